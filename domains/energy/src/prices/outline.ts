import { sentencesOf } from '../text/sentences';
import { contextOf, type Context, type Passage } from './mention';
import { isProse } from './passages';
import { cuesOf } from './wording/cues';

/** Sizes within this ratio are one style: OCR estimates vary from line to line. */
const SAME_SIZE = 1.1;
/** No sheet nests deeper, and a long run of plain lines must not make every amount slow. */
const MOST_OPEN = 14;

const LEADS_ON = /(?::|\b(?:beträgt|betragen|zusätzlich|wir|berechnet|folgt))$/;

type Heading = Omit<Passage, 'lines' | 'marks'>;

interface Entry {
  passage: Heading;
  context: Context;
  /** 1 for "2.", 2 for "2.1", and 0 without a number. Roman numbers and letters rank above digits. */
  depth: number;
  /** Whether prices or running text have stood under it. */
  used: boolean;
  /** A sentence that leads into a table outlasts the table's plain section rows. */
  introduces: boolean;
}

function depthOf(text: string): number {
  if (!/^(?:\d|\w{1,4}[.)] )/.test(text)) return 0;
  if (/^(?:[IVX]{1,4}|[A-H])[.)] /.test(text)) return 0.5;
  if (/^[a-h]\) /.test(text)) return 4;
  return (
    /^(\d{1,2}(?:\.\d{1,2}){1,2}\.?|\d{1,2}[.)]|\d(?= \p{Lu}\p{L}{3})) /u.exec(text)?.[1]?.match(/\d+/g)?.length ?? 0
  );
}

/** Positive where `a` is the higher heading, 0 for one style. */
function outranks(a: Entry, b: Entry): number {
  if (a.depth && b.depth) return b.depth - a.depth;
  const ratio = a.passage.size / b.passage.size;
  if (ratio > SAME_SIZE || ratio < 1 / SAME_SIZE) return ratio - 1;
  return (
    Number(a.passage.bold) - Number(b.passage.bold) ||
    Number(a.introduces) - Number(b.introduces) ||
    Math.sign(a.depth) - Math.sign(b.depth)
  );
}

const TOPICS = ['group', 'meter', 'band', 'appliance', 'contract', 'kind', 'tax'] as const;
const sameTopic = (a: Entry, b: Entry): boolean =>
  TOPICS.some((topic) => a.context.cues[topic] !== undefined && b.context.cues[topic] !== undefined);

/** The headings and introductions that are in force at a point of the page, as a reader keeps them in mind. */
export class Outline {
  /** Interpreted only once a price follows, which spares the small print at the end. */
  private waiting: Heading[] = [];

  constructor(private open: Entry[] = []) {}

  /** For an offer that stands beside others and has headings of its own. */
  branch(): Outline {
    this.catchUp();
    return new Outline(this.open.map((entry) => ({ ...entry })));
  }

  enter(passage: Heading): void {
    this.waiting.push(passage);
  }

  private catchUp(): void {
    for (const passage of this.waiting.splice(0)) {
      // The sentence that leads into a table heads it.
      const opening = passage.prose && LEADS_ON.test(passage.text) ? sentencesOf(passage.text).at(-1) : undefined;
      if (opening !== passage.text) this.push(passage);
      if (opening) this.push({ ...passage, text: opening.replace(/:?$/, ':'), prose: false });
    }
  }

  private push(passage: Heading): void {
    const isSentence = !passage.prose && isProse(passage.text);
    const isAside = passage.prose || (isSentence && !passage.text.endsWith(':') && !cuesOf(passage.text).breakdown);
    const context = contextOf(passage.text, isAside ? 'prose' : 'heading', passage);
    const entry = {
      passage,
      context,
      depth: depthOf(passage.text),
      used: false,
      introduces: isSentence,
    };
    this.open = this.open.filter(
      (other) => !other.passage.prose || (passage.prose && !other.used && other === this.open.at(-1)),
    );
    if (!passage.prose) this.closeFor(entry);
    else for (const other of this.open) other.used ||= !other.passage.prose;
    this.open.push(entry);
    if (this.open.length > MOST_OPEN) this.open.splice(MOST_OPEN / 2, 1);
  }

  /** The contexts of a price that stands here, nearest first. */
  govern(): Context[] {
    this.catchUp();
    for (const entry of this.open) entry.used = true;
    return this.open.map(({ context }) => context).reverse();
  }

  /** A heading ends its last sibling, and all that stood under it. Two lines of one style in a row are both kept. */
  private closeFor(entry: Entry): void {
    const numbered = this.open.findLastIndex(
      (other) => entry.depth > 0 && other.depth > 0 && other.depth <= entry.depth,
    );
    if (this.open[numbered]?.depth === entry.depth && this.open[numbered]?.passage.bold === entry.passage.bold) {
      this.open.length = numbered;
      return;
    }
    const higher = this.open.findLastIndex((other) => outranks(other, entry) > 0);
    const siblings = this.open.filter((other, at) => at > higher && other.used && outranks(other, entry) === 0);
    const sibling = siblings.findLast((other) => sameTopic(other, entry)) ?? siblings.at(-1);
    const last = this.open.at(-1);
    const continuesHeading = last?.used === false && outranks(last, entry) === 0;
    if (sibling && (!continuesHeading || sameTopic(sibling, entry))) {
      const from = this.open.indexOf(sibling);
      this.open = this.open.filter((other, at) => at < from || !other.used);
    } else if (!sibling) {
      // The plain line under a title is its subtitle, and lasts as long as the title does.
      const isSubtitle = (other: Entry, at: number): boolean =>
        at === higher + 1 && higher >= 0 && !other.passage.bold && !other.depth;
      this.open = this.open.filter((other, at) => at <= higher || !other.used || isSubtitle(other, at));
    }
  }
}
