import { grouped } from '@artifusion/libs/lists/lists';
import type { Passage } from '../prices/mention';
import type { Price } from '../prices/reading/price';
import { agreeOn, contradict } from '../prices/reading/scopes';
import { sameBand, type Band } from '../prices/wording/bands';
import { markersFor, sharedTestOf, type Marker } from './markers';
import { nameOfContext } from './names';

export interface Partition {
  marker: Marker;
  groups: Price[][];
}

const STAGING = /bestabrechnung|bestpreis|günstigste|stufe|staffel|\bzone/i;

/** A band with one limit printed ends where its neighbour begins, so it overlaps only a band like itself. */
function bandsOverlap(a: Band | undefined, b: Band | undefined): boolean {
  if (!a || !b || sameBand(a, b)) return true;
  const startsInside = (inner: Band, outer: Band): boolean =>
    inner.from !== undefined &&
    outer.from !== undefined &&
    inner.to !== undefined &&
    inner.from >= outer.from &&
    inner.from < (outer.to ?? Infinity);
  return startsInside(a, b) || startsInside(b, a);
}

/** Two prices that one customer would be billed at one time. A price for all groups is also one for each. */
const clash = ({ scope: a }: Price, { scope: b }: Price): boolean =>
  a !== b && a.rate === b.rate && a.meter === b.meter && !contradict(a, b, ['group']) && bandsOverlap(a.band, b.band);

const clashesIn = (groups: readonly (readonly Price[])[]): number =>
  groups.reduce((count, group) => count + group.filter((a) => group.some((b) => clash(a, b))).length, 0);

const groupedBy = (marker: Marker, prices: readonly Price[]): Price[][] =>
  grouped(prices, (price) => marker(price)?.key);

/** The day price and the night price are one offer, whatever each is called. */
const areRates = ({ groups }: Partition): boolean =>
  ['peak', 'off-peak'].every((rate) => groups.some((group) => group.every(({ scope }) => scope.rate === rate)));

/** Names that each go with a band of their own are those of one offer's stages. Brands need more signs of that. */
function areStages({ groups, marker }: Partition, passages: readonly Passage[]): boolean {
  const firsts = groups.flatMap((group) => group.slice(0, 1));
  const bands = firsts.map(({ scope }) => scope.band ?? {});
  const differInBandAlone =
    groups.every((group) => group.every(({ scope }) => scope.band && agreeOn('band', scope, group[0]?.scope ?? {}))) &&
    new Set(bands.map((band) => JSON.stringify(band))).size === bands.length &&
    new Set(firsts.map(({ scope }) => scope.group)).size === 1;
  if (!differInBandAlone || firsts.some((price) => marker(price)?.name?.strength !== 'strong'))
    return differInBandAlone;

  const isChained = bands.some(
    ({ from = 0, rest }) => rest ?? bands.some(({ to }) => to !== undefined && [to, to + 1].includes(from)),
  );
  const shared = firsts.flatMap(({ printed }) => printed).filter(sharedTestOf(groups));
  const isOneOffer = shared.some(
    (context) => nameOfContext(context)?.strength === 'strong' || context.cues.contract === 'basic-supply',
  );
  return isChained && (isOneOffer || passages.some(({ text }) => STAGING.test(text)));
}

/** How the commodity prices divide into offers: in the first way that leaves the fewest clashes. Undefined for one offer. */
export function partitionOf(prices: readonly Price[], passages: readonly Passage[]): Partition | undefined {
  if (prices.length < 2) return undefined;
  const undivided = clashesIn([prices]);
  const options = markersFor(prices, passages).flatMap(({ marker, evident }) => {
    const partition = { marker, groups: groupedBy(marker, prices) };
    if (partition.groups.length < 2 || areRates(partition) || areStages(partition, passages)) return [];
    const clashes = clashesIn(partition.groups);
    return clashes < undivided || (evident && prices.every(marker)) ? { partition, clashes } : [];
  });
  return options.sort((a, b) => a.clashes - b.clashes)[0]?.partition;
}
