// Generated from schemas/avro by `npm run generate:types`.

/** The file as it was submitted. Despite the papers' name for it, it may be a PNG, JPEG or TIFF. */
export interface PdfDocument {
  mediaType: string;
  content: Buffer;
}

export interface Box {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

export interface Word {
  text: string;
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  /** Font size in points. */
  size: number;
  bold: boolean;
  /** A raised footnote mark or exponent, kept apart from the word before it. */
  raised: boolean;
  /** 1 for a text layer, otherwise the OCR engine's confidence from 0 to 1. */
  confidence: number;
}

/** Words on one baseline, from left to right. A gap as wide as a column gutter starts another line. */
export interface Line {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  words: Word[];
}

/** Where a page's words came from. `unread`: it shows something, but has no usable text layer and was not OCRed. */
export type PageSource = 'text' | 'ocr' | 'unread';

export interface PageInfo {
  number: number;
  width: number;
  height: number;
  /** Degrees clockwise, about its centre, by which the page as displayed was turned to stand upright. */
  turn: number;
  source: PageSource;
}

export interface Page {
  number: number;
  width: number;
  height: number;
  turn: number;
  source: PageSource;
  /** In reading order. */
  lines: Line[];
  /** Drawn horizontal and vertical lines, as thin boxes. */
  rules: Box[];
  /** Filled areas that differ from the paper. */
  shades: Box[];
  /** Horizontal and vertical lines found in the pixels of an OCRed page. */
  imageRules: Box[];
  /** Where images stand. */
  pictures: Box[];
}

export interface TextDocument {
  pages: Page[];
}

export interface PageImage {
  number: number;
  dpi: number;
  mediaType: string;
  content: Buffer;
}

/** Pixels for the pages that need them. `pages` holds every page, so that a mixed document can be read whole. */
export interface ImgDocument {
  pages: Page[];
  images: PageImage[];
}

export type ParagraphRole = 'heading' | 'body' | 'footnote' | 'margin';

export interface Paragraph {
  page: number;
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  role: ParagraphRole;
  /** The lines joined, with hyphenation undone and without footnote marks. */
  text: string;
  lines: Line[];
}

/** The artifact type `Paragraph`: all text of a document, in reading order. */
export interface Paragraphs {
  pages: PageInfo[];
  paragraphs: Paragraph[];
}

export interface Cell {
  row: number;
  col: number;
  rowSpan: number;
  colSpan: number;
  /** Wrapped lines are joined by line feeds. */
  text: string;
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  words: Word[];
  /** Texts of the header cells left of this one, outermost first. */
  rowHeaders: string[];
  /** Texts of the header cells above this one, outermost first. */
  columnHeaders: string[];
  /** Text of the section row that this cell stands under. */
  section: null | string;
}

export interface Table {
  page: number;
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  caption: null | string;
  headerRows: number;
  /** Goes on from the last table of the page before, whose headers and caption it shares. */
  continued: boolean;
  cells: Cell[];
}

/** The artifact type `Table`: a document's tables, and the paragraphs outside them. */
export interface Tables {
  pages: PageInfo[];
  tables: Table[];
  paragraphs: Paragraph[];
}

/** Where a value was read. `box` is x0, y0, x1, y1. */
export interface Evidence {
  page: number;
  box: number[];
  text: string;
}

/** One field's value. Null or an empty list says that the document does not have it. */
export interface Information {
  /** Text for a single value, a list of texts for a `many` field, a list of maps for `rows`. */
  value: null | string | (string | Record<string, null | string>)[];
  /** The extractor's own estimate, from 0 to 1, that the whole value is right. */
  confidence: number;
  evidence: Evidence[];
}

export interface Feature {
  value: boolean;
}

/** Facts about a document's text that routing and certification need in every domain. */
export interface Profile {
  pages: PageInfo[];
  wordCount: number;
  /** Mean confidence of the words. */
  textConfidence: number;
  /** Equal for documents with the same text, whatever their bytes. */
  textHash: string;
  /** A sketch of the layout. The share of equal positions in two sketches estimates their similarity. */
  layout: number[];
}

export type ArtifactType =
  'PdfDocument' | 'ImgDocument' | 'TextDocument' | 'Paragraph' | 'Table' | 'Information' | 'Feature' | 'Profile';

/** One submission of a document. */
export interface Submission {
  id: string;
  file: null | string;
  correlationId: null | string;
  /** The submitter looks for its answer in the store. */
  awaited: boolean;
}

export interface DocumentReceived {
  documentId: string;
  domain: string;
  submission: Submission;
}

export interface ComponentDeclaration {
  name: string;
  version: string;
  consumes: ArtifactType;
  produces: ArtifactType;
  /** The only domain that it serves, if it does not serve all. */
  domain: null | string;
  /** The fields that an extractor fills, or the features that a detector finds. */
  goals: string[];
  /** For an extractor without goals: the kinds of field that it fills, such as `date` or `text[]` for `many` texts. */
  fieldTypes: string[];
  /** Rough milliseconds per page. Among pipelines of nearly equal quality the cheaper wins. */
  cost: number;
  /** The share of right answers that is assumed until gold measures it. */
  quality: number;
  /** May take seconds, so it runs apart from the quick components. */
  slow: boolean;
  /** Cannot read a page that has no text layer. */
  needsTextLayer: boolean;
  /** Needs a model that is trained on gold. */
  learns: boolean;
  /** A memory: it speaks only on layouts that it knows, so it is asked beside the best pipeline and may correct it. */
  recalls: boolean;
  /** The module's file URL or the service's URL. Null for a built-in component. */
  source: null | string;
}

export type RegistrationAction = 'register' | 'remove';

export interface ComponentRegistration {
  id: string;
  at: string;
  action: RegistrationAction;
  declaration: ComponentDeclaration;
}

/** A component as a chain names it, with what its host needs to know. */
export interface Step {
  name: string;
  version: string;
  model: null | string;
  produces: ArtifactType;
  slow: boolean;
  source: null | string;
}

/** A pipeline as it runs. `goal` is the field or feature that its last step is asked for. */
export interface Chain {
  steps: Step[];
  goal: null | string;
}

export type RunPurpose = 'production' | 'evaluation' | 'inspection';

export interface Run {
  id: string;
  purpose: RunPurpose;
  documentId: string;
  domain: string;
  domainVersion: string;
}

export interface ArtifactsRequested {
  id: string;
  run: Run;
  chains: Chain[];
}

/** A stored artifact and the chains that go on from it. */
export interface ArtifactReference {
  lineage: Step[];
  /** SHA-256 of the content, under which the store holds it. */
  hash: string;
  /** Pages that no step so far could read. */
  unreadPages: number[];
  wanted: Chain[];
}

export interface ArtifactsProduced {
  run: Run;
  artifacts: ArtifactReference[];
}

export type Outcome = 'found' | 'nothing' | 'failed';

export interface Failure {
  code: string;
  message: string;
}

/** How one chain ended. */
export interface Answer {
  chainId: string;
  outcome: Outcome;
  information: null | Information;
  feature: null | Feature;
  profile: null | Profile;
  /** Where the chain ends in a document or in elements: the hash of that artifact. */
  hash: null | string;
  failure: null | Failure;
  unreadPages: number[];
}

export interface ChainsAnswered {
  run: Run;
  answers: Answer[];
}

/** A field's right value, with others that are equally right. */
export interface Label {
  value: null | string | (string | Record<string, null | string>)[];
  alternatives: (null | string | (string | Record<string, null | string>)[])[];
}

/** `import` and `audit` are fair samples and may certify. `review` and `generated` only train and rank. */
export type GoldOrigin = 'import' | 'audit' | 'review' | 'generated';

/** `removed` is the user's doing, `retired` the document manager's. The labels are kept either way. */
export type GoldState = 'active' | 'removed' | 'retired';

export interface GoldDocument {
  domain: string;
  documentId: string;
  file: string;
  origin: GoldOrigin;
  state: GoldState;
  /** A field that is not labelled has no entry. */
  fields: Record<string, Label>;
  features: Record<string, boolean>;
  /** When it first became gold. */
  addedAt: string;
  /** Of two updates of one document the later wins, in whatever order they arrive. */
  updatedAt: string;
}

/** A domain's definition was stored, for the first time or anew. */
export interface DomainUpdated {
  domain: string;
  version: string;
}

/** Announces a table. The table itself is in the store, because it can outgrow a message. */
export interface RoutingTablePublished {
  domain: string;
  version: number;
  at: string;
  certificate: null | string;
}

export interface CertificateRevoked {
  domain: string;
  certificate: string;
  at: string;
  reason: string;
}

export type Status = 'approved' | 'review' | 'reviewed' | 'rejected';

export type Decision = 'n1' | 'n2' | 'manual';

export type Author = 'machine' | 'human';

/** Another pipeline's value for a field. */
export interface Candidate {
  value: null | string | (string | Record<string, null | string>)[];
  pipeline: string[];
  evidence: Evidence[];
}

export interface FieldResult {
  value: null | string | (string | Record<string, null | string>)[];
  /** For a field with a lookup: the id of the matching base data record. */
  id: null | string;
  by: Author;
  decision: Decision;
  /** The share of gold documents of this kind that the pipeline got right. */
  quality: number;
  confidence: number;
  pipelines: string[][];
  evidence: Evidence[];
  /** Why the field needs a look. */
  reason: null | string;
  candidates: Candidate[];
}

export interface FieldChange {
  field: string;
  before: null | string | (string | Record<string, null | string>)[];
  after: null | string | (string | Record<string, null | string>)[];
}

export interface Review {
  reviewer: string;
  at: string;
  changes: FieldChange[];
  /** Feature labels that the reviewer set. */
  features: Record<string, boolean>;
}

export interface Result {
  file: null | string;
  correlationId: null | string;
  documentId: string;
  domain: string;
  status: Status;
  /** Rises with each new decision on this document. A reader keeps the highest. */
  revision: number;
  routingTable: null | number;
  reasons: string[];
  features: Record<string, boolean>;
  fields: Record<string, FieldResult>;
  confidence: null | number;
  /** The certificate under which the machine approved it. A later review keeps it. */
  certificate: null | string;
  /** In the random audit sample: a reviewer confirms every field, whatever the status. */
  audit: boolean;
  review: null | Review;
  decidedAt: string;
}

export type ReviewAction = 'accept' | 'reject' | 'reopen';

/** A reviewer's decision, from the workbench or a team's own tool. */
export interface ReviewDecision {
  domain: string;
  documentId: string;
  /** The revision that the reviewer saw. */
  revision: number;
  reviewer: string;
  action: ReviewAction;
  /** Only the fields that the reviewer typed or confirmed one by one. */
  fields: Record<string, null | string | (string | Record<string, null | string>)[]>;
  features: Record<string, boolean>;
  reason: null | string;
}

/** A message that a consumer gave up on. */
export interface DeadLetter {
  id: string;
  at: string;
  consumer: string;
  topic: string;
  key: null | string;
  failure: Failure;
}

export interface AvroRecords {
  PdfDocument: PdfDocument;
  Box: Box;
  Word: Word;
  Line: Line;
  PageInfo: PageInfo;
  Page: Page;
  TextDocument: TextDocument;
  PageImage: PageImage;
  ImgDocument: ImgDocument;
  Paragraph: Paragraph;
  Paragraphs: Paragraphs;
  Cell: Cell;
  Table: Table;
  Tables: Tables;
  Evidence: Evidence;
  Information: Information;
  Feature: Feature;
  Profile: Profile;
  Submission: Submission;
  DocumentReceived: DocumentReceived;
  ComponentDeclaration: ComponentDeclaration;
  ComponentRegistration: ComponentRegistration;
  Step: Step;
  Chain: Chain;
  Run: Run;
  ArtifactsRequested: ArtifactsRequested;
  ArtifactReference: ArtifactReference;
  ArtifactsProduced: ArtifactsProduced;
  Failure: Failure;
  Answer: Answer;
  ChainsAnswered: ChainsAnswered;
  Label: Label;
  GoldDocument: GoldDocument;
  DomainUpdated: DomainUpdated;
  RoutingTablePublished: RoutingTablePublished;
  CertificateRevoked: CertificateRevoked;
  Candidate: Candidate;
  FieldResult: FieldResult;
  FieldChange: FieldChange;
  Review: Review;
  Result: Result;
  ReviewDecision: ReviewDecision;
  DeadLetter: DeadLetter;
}
