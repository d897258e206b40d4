import type { Evidence } from '@artifusion/schemas/types.generated';
import { cuesOf, type Cues } from './wording/cues';

/** Where a text stands to an amount: in its cell or clause, beside it, above it, or in the running text before it. */
export type Place = 'own' | 'row' | 'column' | 'heading' | 'prose';

export interface Context {
  text: string;
  place: Place;
  cues: Cues;
  evidence?: Evidence;
  /** Higher for larger and bolder type. */
  prominence: number;
}

/** An amount and all that surrounds it. Readers find mentions, and one interpretation serves them all. */
export interface Mention {
  value: string;
  evidence: Evidence;
  /** `table`: in a cell of its own. `list`: on a line with its label. */
  setting: 'table' | 'list' | 'prose';
  /** Equal for amounts of one table row or one sentence. */
  row: string;
  /** Nearest first. */
  contexts: Context[];
}

/** A heading, a line or a paragraph that is no part of a price's cell. */
export interface Passage {
  text: string;
  lines: string[];
  /** The footnote marks in it. A footnote begins with its own. */
  marks: string[];
  size: number;
  bold: boolean;
  prose: boolean;
  evidence: Evidence;
}

export interface Sheet {
  mentions: Mention[];
  /** In reading order. */
  passages: Passage[];
  /** Whether any of its words came from OCR. */
  scanned: boolean;
}

/** Most running text is never asked about, so a text is interpreted only on demand. */
export function contextOf(
  text: string,
  place: Place,
  print?: Pick<Passage, 'size' | 'bold'> & Pick<Context, 'evidence'>,
): Context {
  return new LazyContext(text, place, print ? Math.round(print.size) + (print.bold ? 0.5 : 0) : 0, print?.evidence);
}

class LazyContext implements Context {
  private interpreted?: Cues;

  constructor(
    readonly text: string,
    readonly place: Place,
    readonly prominence: number,
    readonly evidence?: Evidence,
  ) {}

  get cues(): Cues {
    return (this.interpreted ??= cuesOf(this.text));
  }
}

/** What the nearest context that has an opinion says. */
export function nearest<Key extends keyof Cues>(contexts: readonly Context[], key: Key): Cues[Key] | undefined {
  for (let at = 0; at < contexts.length; at++) {
    const cue = contexts[at]!.cues[key];
    if (cue !== undefined) return cue;
  }
  return undefined;
}

export const isLocal = ({ place }: Context): boolean => place !== 'heading' && place !== 'prose';

/** A label, header or heading: not just running text that stands near. */
export const isPrinted = ({ place }: Context): boolean => place !== 'prose';
