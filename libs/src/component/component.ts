import type { Artifact, InputType } from '@artifusion/schemas/artifacts';
import type { Domain, Field } from '@artifusion/schemas/domain/domain';
import type { ArtifactType, ComponentDeclaration, Feature, Information } from '@artifusion/schemas/types.generated';
import type { Value } from '@artifusion/schemas/values/value';

/** Null says "nothing found". A thrown error is a failure. */
type Answered<Output> = Output | null | Promise<Output | null>;

type Declared<In extends InputType> = Pick<ComponentDeclaration, 'name' | 'version'> &
  Partial<Pick<ComponentDeclaration, 'domain' | 'cost' | 'quality' | 'slow' | 'needsTextLayer'>> & { consumes: In };

export interface StepContext {
  /** Names a sign of progress, such as a finished page, and so starts the step's deadline anew. */
  progress(): void;
}

export interface ExtractorContext<Model = undefined> extends StepContext {
  domain: Domain;
  field: Field;
  model: Model;
}

export interface DetectorContext extends StepContext {
  domain: Domain;
  feature: string;
}

export interface TrainingExample<In extends InputType> {
  input: Artifact<In>;
  value: Value;
}

/** A converter, a decomposer or the profiler. Its output depends on its input alone, so all domains share it. */
export interface Transformer<In extends InputType, Out extends ArtifactType> extends Declared<In> {
  produces: Out;
  run(input: Artifact<In>, context: StepContext): Answered<Artifact<Out>>;
}

export interface Extractor<In extends InputType, Model = undefined> extends Declared<In> {
  produces: 'Information';
  /** The fields that it fills, by name. */
  fields?: string[];
  /** Or by kind: a field type, with `[]` for a `many` field. */
  fieldTypes?: string[];
  /** Makes it a memory: it answers only on layouts that it knows, and wins where the best pipeline had to be corrected. */
  recalls?: boolean;
  /** Makes it a learning extractor. Examples come oldest first, and the model must survive JSON. */
  train?(examples: TrainingExample<In>[], context: ExtractorContext): Model | Promise<Model>;
  run(input: Artifact<In>, context: ExtractorContext<Model>): Answered<Information>;
}

export interface Detector<In extends InputType> extends Declared<In> {
  produces: 'Feature';
  features: string[];
  run(input: Artifact<In>, context: DetectorContext): Answered<Feature>;
}

export type Component =
  | Transformer<InputType, Exclude<ArtifactType, 'Information' | 'Feature'>>
  | Extractor<InputType, unknown>
  | Detector<InputType>;

export function defineTransformer<In extends InputType, Out extends Exclude<ArtifactType, 'Information' | 'Feature'>>(
  transformer: Transformer<In, Out>,
): Transformer<In, Out> {
  return transformer;
}

export function defineExtractor<In extends InputType, Model = undefined>(
  extractor: Omit<Extractor<In, Model>, 'produces'>,
): Extractor<In, Model> {
  return { ...extractor, produces: 'Information' };
}

export function defineDetector<In extends InputType>(detector: Omit<Detector<In>, 'produces'>): Detector<In> {
  return { ...detector, produces: 'Feature' };
}
