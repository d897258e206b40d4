import type { RecordName } from './avro';
import type { ArtifactType, AvroRecords } from './types.generated';

/** The record that holds an artifact of each type. */
export const ARTIFACT_RECORDS = {
  PdfDocument: 'PdfDocument',
  ImgDocument: 'ImgDocument',
  TextDocument: 'TextDocument',
  Paragraph: 'Paragraphs',
  Table: 'Tables',
  Information: 'Information',
  Feature: 'Feature',
  Profile: 'Profile',
} as const satisfies Record<ArtifactType, RecordName>;

export type Artifact<Type extends ArtifactType> = AvroRecords[(typeof ARTIFACT_RECORDS)[Type]];

/** The types that components can consume. The others end a chain. */
export const INPUT_TYPES = ['PdfDocument', 'ImgDocument', 'TextDocument', 'Paragraph', 'Table'] as const;
export type InputType = (typeof INPUT_TYPES)[number];

export const isInputType = (type: ArtifactType): type is InputType => INPUT_TYPES.some((input) => input === type);
