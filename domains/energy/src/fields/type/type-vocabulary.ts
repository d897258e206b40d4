import { defineExtractor } from '@artifusion/libs/component/component';
import { perInput } from '@artifusion/libs/component/per-input';
import { WITH_LEGAL_FORM } from '../../text/legal-forms';
import { AMOUNT, evidenceIn, paragraphPassages, type Passage } from '../passage';
import { energiesIn, termsIn, type Energy, type EnergyMention } from './energy-words';

const POINTS = { heading: 4, label: 2, text: 1, term: 0.7 };
/** A sheet sells both where the rarer energy has this share of the points, and a heading or label of its own. */
const BOTH_SHARE = 0.15;
const LABEL_WORDS = 5;
/** Points at which one energy is beyond doubt. */
const CONVINCING = 5;

/** An offer's heading or label. A bonus for also buying the other energy is advertised under such a heading too. */
const isTitle = perInput(
  ({ role, text, plain, wordCount }: Passage): boolean =>
    (role === 'heading' || (role === 'body' && wordCount <= LABEL_WORDS)) &&
    !WITH_LEGAL_FORM.test(text) &&
    !/\?|bonus|rabatt|\bauch\b|mix|kennzeichnung/.test(plain),
);

const pointsFor = ({ passage }: EnergyMention): number =>
  passage.role === 'heading' ? POINTS.heading : isTitle(passage) ? POINTS.label : POINTS.text;

/** Weighs every word of the electricity and the gas trade in the whole sheet. */
export const typeVocabulary = defineExtractor({
  name: 'type-vocabulary',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'Paragraph',
  fields: ['productType'],
  cost: 0.2,
  quality: 0.98,
  run(input) {
    const passages = paragraphPassages(input);
    // A label beside a percentage is a row of the fuel mix.
    const names = passages.filter((_, at) => !/^[\d,]+ ?%$/.test(passages[at + 1]?.plain ?? '')).flatMap(energiesIn);
    const mentions = [
      ...names.map((mention) => ({ mention, points: pointsFor(mention) })),
      ...passages.flatMap(termsIn).map((mention) => ({ mention, points: POINTS.term })),
    ].sort((a, b) => b.points - a.points);
    if (mentions.length === 0) return null;
    const total = (energy: Energy): number =>
      mentions.reduce((sum, { mention, points }) => sum + (mention.energy === energy ? points : 0), 0);
    const [major, minor]: [Energy, Energy] =
      total('gas') > total('electricity') ? ['gas', 'electricity'] : ['electricity', 'gas'];
    const share = total(minor) / (total(minor) + total(major));
    const lastPrice = passages.findLast(({ plain }) => AMOUNT.test(plain))?.depth ?? Infinity;
    const hasOffer = (energy: Energy): boolean =>
      names.some((name) => name.energy === energy && isTitle(name.passage) && name.passage.depth <= lastPrice);
    const isBoth = share >= BOTH_SHARE && hasOffer(minor) && hasOffer(major);
    const shown = (isBoth ? [major, minor] : [major]).map(
      (energy) => mentions.find(({ mention }) => mention.energy === energy)!.mention,
    );
    return {
      value: isBoth ? 'both' : major,
      confidence: isBoth ? 0.6 + 0.7 * share : (0.7 + 0.29 * Math.min(1, total(major) / CONVINCING)) * (1 - share),
      evidence: shown.map(({ passage, start, end }) => evidenceIn(passage, start, end)),
    };
  },
});
