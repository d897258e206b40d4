import { defineExtractor } from '@artifusion/libs/component/component';
import { isBold } from '@artifusion/libs/paragraphs/style';
import { bodySizeOf, evidenceIn, linePassages } from '../passage';
import { energiesIn } from './energy-words';

/** Headings of one rank differ in size by less than this share, on a scan too. */
const SAME_RANK = 0.93;

/** Believes the largest type that names an energy. */
export const typeTitle = defineExtractor({
  name: 'type-title',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'TextDocument',
  fields: ['productType'],
  cost: 0.2,
  quality: 0.93,
  run(input) {
    const lines = linePassages(input);
    const mentions = lines.flatMap(energiesIn);
    const largest = mentions.reduce((size, { passage }) => Math.max(size, passage.size), 0);

    const prominent = mentions.filter(({ passage }) => passage.size >= SAME_RANK * largest);
    const [first] = prominent;
    if (!first) return null;
    const isHeading = largest > bodySizeOf(lines) || first.passage.lines.every(isBold);
    // In running text the other energy is mostly an aside, so only the same line can add it.
    const other = prominent.find(
      ({ energy, passage }) => energy !== first.energy && (isHeading || passage === first.passage),
    );
    return {
      value: other ? 'both' : first.energy,
      confidence: isHeading ? (other ? 0.85 : 0.97) : 0.75,
      evidence: (other ? [first, other] : [first]).map(({ passage, start, end }) => evidenceIn(passage, start, end)),
    };
  },
});
