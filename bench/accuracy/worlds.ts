import type { Dice } from '@artifusion/energy/generator/dice';
import type { MeasuredDocument } from '@artifusion/libs/routing/measured';
import { domainWith, goldDocument, minute, pipeline, says, TRUTH } from '@artifusion/libs/routing/testing/gold-set';
import type { Domain } from '@artifusion/schemas/domain/domain';
import type { Pipeline } from '@artifusion/schemas/pipeline';

/** Made-up documents and pipelines whose true error rates are known. */
export interface World {
  domain: Domain;
  pipelines: Pipeline[];
  /** Each is added at a time of its own. `risk` is the true chance that a field is read wrongly, by any one pipeline. */
  draw(dice: Dice, number: number): MeasuredDocument & { risk: number };
}

export const numbers = (count: number): number[] => Array.from({ length: count }, (_, number) => number);

interface Shape {
  fields: number;
  pipelinesPerField: number;
  /** The true chance that a document is wrong in some field. */
  riskOf(dice: Dice): number;
  /** Whether the extractors' confidence knows anything of that risk. */
  informative: boolean;
}

/**
 * The pipelines of a field are equally good and err independently, which gives luck the most room. They share one
 * extractor, since agreement between two would make the policy truly better than the limit.
 */
export function worldOf({ fields, pipelinesPerField, riskOf, informative }: Shape): World {
  const domain = domainWith(
    `fields:\n${numbers(fields)
      .map((field) => `  field${field}: { type: text }`)
      .join('\n')}`,
  );
  const pipelines = domain.fields.flatMap(({ name }) =>
    numbers(pipelinesPerField).map((converter) => pipeline(`${name}: converter-${converter} > extractor`)),
  );
  const draw: World['draw'] = (dice, number) => {
    const risk = riskOf(dice);
    const perField = 1 - (1 - risk) ** (1 / fields);
    const blurred = (informative ? perField : 0.05) * 2 ** (dice.between(-150, 150) / 100);
    const confidence = Math.max(0.05, 1 - blurred);
    const [right, wrong] = [says(TRUTH, confidence), says('wrong', confidence)];
    const readings = pipelines.map(() => (dice.chance(perField) ? wrong : right));
    return { ...goldDocument(domain, number, readings, { addedAt: minute(number) }), risk };
  };
  return { domain, pipelines, draw };
}
