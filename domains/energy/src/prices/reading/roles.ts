import { hasBrand } from '../../products/names';
import { isLocal, isPrinted, nearest, type Context, type Mention } from '../mention';
import { isProse } from '../passages';
import type { Kind } from '../wording/vocabulary';

/** `bare`: nothing says what it is, but it may still be the other half of a price. */
export type Role = 'price' | 'bare' | 'component' | 'vat' | 'unrelated';

/** Outside these limits an amount is something else, in ct/kWh and in euros. */
const POSSIBLE = { perKwh: [2.5, 200], fixed: [0, 20_000] } as const;

/** "TalStrom Bonus" under "Arbeitspreis" is a product, not a bonus. */
function labelsOf({ contexts }: Mention): Context[] {
  const local = contexts.filter(isLocal);
  return local.some(({ cues }) => cues.kind) ? local.filter(({ text, cues }) => cues.kind ?? !hasBrand(text)) : local;
}

/** A bonus, a fee, a worked example, or the price of something other than electricity and gas. */
function isUnrelated(mention: Mention, labels: readonly Context[], kind: Kind): boolean {
  const headings = mention.contexts.filter(({ place }) => place === 'heading').slice(0, 2);
  const isNamed = labels.some(({ cues }) => cues.kind ?? cues.item);
  const isWorkedOut =
    kind !== 'commodity' &&
    labels.some(({ cues }) => cues.sample) &&
    (mention.setting === 'prose' || !isNamed || labels.some(({ cues }) => cues.total || cues.kind === 'commodity'));
  return (
    isWorkedOut ||
    labels.some(({ cues }) => cues.extra) ||
    (headings[0]?.cues.extra === true && !isNamed) ||
    [...labels, ...headings].some(({ cues }) => cues.example) ||
    nearest(labels, 'per') === 'other' ||
    nearest([...labels, ...headings], 'energy') === 'other'
  );
}

/** A row's label says what the amount is. A header that also states the tax only says what the amount includes. */
function callsItComponent({ cues, place }: Context, { setting }: Mention): boolean {
  if (setting === 'prose' && cues.kind) return false;
  const isLabel = place === 'row' || (place === 'own' && setting === 'list');
  return cues.component && (isLabel || !(cues.tax ?? cues.withoutLevies));
}

export function roleOf(mention: Mention, kind: Kind, value: number): Role {
  const labels = labelsOf(mention);
  if (isUnrelated(mention, labels, kind)) return 'unrelated';
  if (labels.some(({ cues, place }) => cues.vat && (place !== 'own' || mention.setting === 'list'))) return 'vat';
  if (labels.some((label) => callsItComponent(label, mention))) return 'component';
  if (kind !== 'metering' && labels.some(({ cues }) => cues.surcharge)) return 'unrelated';
  const [least, most] = POSSIBLE[kind === 'commodity' ? 'perKwh' : 'fixed'];
  return value >= least && value <= most ? 'price' : 'unrelated';
}

/** A breakdown repeats the prices that it explains, so standing in one speaks against an amount but does not rule it out. */
export function isInBreakdown({ contexts }: Mention): boolean {
  if (contexts.some((context) => isPrinted(context) && context.place !== 'own' && context.cues.breakdown)) return true;
  const heading = contexts.find(({ place }) => place === 'heading');
  return heading?.cues.component === true && !heading.cues.kind && !hasBrand(heading.text) && !isProse(heading.text);
}
