export const SCALAR_TYPES = ['text', 'id', 'decimal', 'date', 'duration', 'enum'] as const;
export type ScalarType = (typeof SCALAR_TYPES)[number];

/** A record of the user's base data. */
export interface LookupEntry {
  id: string;
  name: string;
  aliases: string[];
}

export interface Column {
  name: string;
  type: ScalarType;
  optional: boolean;
  /** The words printed beside or above the value. */
  labels: string[];
  /** The values of an enum. */
  values: string[];
}

export interface Field extends Omit<Column, 'type'> {
  type: ScalarType | 'rows';
  many: boolean;
  columns: Column[];
  lookup: LookupEntry[] | null;
  /** `fap` is null unless the field has a limit of its own. */
  limits: { n1: number; n2: number; fap: number | null };
}

export interface FeatureDefinition {
  name: string;
  /** The quality at which a detector is admitted. */
  limit: number;
}

export interface Domain {
  name: string;
  /** A digest of everything else here, base data included. */
  version: string;
  locale: string;
  fap: number;
  fields: Field[];
  features: FeatureDefinition[];
  /** What the review page calls fields, columns, enum values and features, by language and name. */
  titles?: Record<string, Record<string, string>>;
}

/** What a component's `fieldTypes` call this field: its type, with `[]` where it is `many`. */
export const fieldTypeOf = (field: Field): string => (field.many ? `${field.type}[]` : field.type);

export const isList = (field: Field): boolean => field.many || field.type === 'rows';
