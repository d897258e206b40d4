import type { Evidence } from '@artifusion/schemas/types.generated';
import type { Passage } from '../prices/mention';
import { cuesOf } from '../prices/wording/cues';
import { PLAIN_LEGAL_FORMS } from '../text/legal-forms';
import { companyTestOf } from './companies';
import { hasBrand, nameIn, nameInSentence, type Name } from './names';

export interface Title {
  name: Name;
  evidence: Evidence;
}

/** What speaks for and against a line's being the product's name. */
const WEIGHT = {
  strong: 3,
  keyed: 3,
  announced: 2,
  largest: 2,
  prominent: 1,
  repeated: 1,
  aside: -2,
  slogan: -3,
  company: -5,
};
/** One strong sign makes a name, and so do two weak ones. */
const NEEDED = 3;
/** Type this much larger than the running text stands out. */
const PROMINENT_SIZE = 1.15;
/** A title stands among the first passages of a sheet, however much text comes before the prices. */
const MOST_CANDIDATES = 80;

const KEY = /^(?:Ihr )?(?:Produkt|Tarif)(?:name|bezeichnung)?:?$/;
const OF_A_COMPANY = new RegExp(String.raw`werke?\b|\b(?:${PLAIN_LEGAL_FORMS})\b`, 'i');
const INITIALS = /^\p{Lu}{2,4}$/u;
/** The text below the prices may point to other offers. */
const ADVERTISES = /günstiger|wechsel|\bauch\b|fragen sie|sparen|sonder(?:vertr|tarif|produkt)|weitere|andere/i;
const MAY_NAME =
  /(?:Tarif|Produkt) [A-Z]|[„"»]|[a-zäöü][A-Z][a-z]{2}|(?:-Strom|-Gas|STROM|GAS) [A-Z]| [a-z]{3,}(?:strom|gas)\b/;

/** A line of its own may hold the name, and the next one a description. */
function nameOf({ lines, text }: Passage, passages: readonly Passage[]): Name | undefined {
  const isBrokenByHand = lines.length > 1 && !lines.some((line) => line.endsWith('-'));
  const name =
    (isBrokenByHand ? lines.map(nameIn).find((found) => found?.strength === 'strong') : undefined) ?? nameIn(text);
  if (name?.strength !== 'generic') return name;
  // "Strom Gewerbe" is a name where the running text uses it as one.
  return /^\S*(?:strom|gas)\S* /i.test(name.text) &&
    passages.some((other) => other.prose && other.text.includes(name.text))
    ? name
    : undefined;
}

/** Where type sizes are uncertain, a title runs into the text under it. It is still a short line before a new start. */
function withoutRunningText(passage: Passage): Passage {
  const [first = '', second = ''] = passage.lines;
  const isTitle =
    passage.prose &&
    /^\S+(?: \S+){0,3}$/.test(first) &&
    /[\p{L}\d]$/u.test(first) &&
    /^\p{Lu}/u.test(second) &&
    second.length > 2 * first.length;
  return isTitle ? { ...passage, text: first, lines: [first], prose: false } : passage;
}

/** A year at a title's end dates the sheet where the prices start in it. Another year belongs to the name. */
function withoutEdition(name: Name, text: string): Name {
  const [, stem, year] = /^(.+) (20\d\d)$/.exec(name.text) ?? [];
  const isEdition =
    stem && new RegExp(String.raw`\bab [^|]{5,22}${year}`, 'i').test(text) && text.split(name.text).length === 2;
  return isEdition ? { ...name, text: stem } : name;
}

function nameInProse(lead: readonly Passage[], passages: readonly Passage[]): Title | undefined {
  for (const passage of passages) {
    const { text, prose, evidence } = passage;
    const name =
      prose &&
      MAY_NAME.test(text) &&
      (lead.includes(passage) || !ADVERTISES.test(text)) &&
      /tarif|produkt|vertrag|angebot|strom|gas/i.test(text)
        ? nameInSentence(text)
        : undefined;
    if (name?.strength === 'strong' && !companyTestOf(passages)(name.text))
      return { name: { ...name, strength: 'weak' }, evidence };
  }
  return undefined;
}

/** That of the longest passage. */
const bodySizeOf = (passages: readonly Passage[]): number =>
  passages.length > 0
    ? passages.reduce((longest, next) => (next.text.length > longest.text.length ? next : longest)).size
    : 0;

/** The name that the title gives to the offer, or failing that the one that the running text uses. */
export function titleNameOf(lead: readonly Passage[], passages: readonly Passage[]): Title | undefined {
  const lines = lead
    .map(withoutRunningText)
    .filter(({ prose, text }) => !prose && !text.startsWith('('))
    .slice(0, MOST_CANDIDATES);
  const isCompany = companyTestOf(passages);
  const isLogo = ({ text }: Passage): boolean =>
    OF_A_COMPANY.test(text) || INITIALS.test(text) || isCompany(nameIn(text)?.text ?? text);
  const titleSize = Math.max(...lines.filter((line) => !isLogo(line)).map(({ size }) => size));
  const bodySize = bodySizeOf(passages);
  const allText = passages.map(({ text }) => text).join(' | ');

  const scored = lines.flatMap((passage) => {
    const { text, size, bold, evidence } = passage;
    const name = nameOf(passage, passages);
    if (!name) return [];
    const isProminent = bold || size > PROMINENT_SIZE * bodySize;
    const isWeak = name.strength === 'weak';
    const holds: Record<keyof typeof WEIGHT, boolean> = {
      strong:
        name.strength === 'strong' && (isProminent || name.announced || hasBrand(name.text) || name.text.includes(' ')),
      keyed:
        KEY.test(text.split(':')[0] ?? '') ||
        (!bold && lines.some((key) => KEY.test(key.text) && key.evidence.box[1] === evidence.box[1])),
      announced: name.announced,
      largest: size >= titleSize && size > PROMINENT_SIZE * bodySize,
      prominent: isProminent,
      repeated: allText.split(name.text).length > 2,
      aside: isWeak && size < titleSize && (/^\p{Ll}/u.test(name.text) || cuesOf(text).band !== undefined),
      slogan:
        (/[.!?]$/.test(text) && text.slice(0, -1).endsWith(name.text)) ||
        (isWeak && !name.announced && !text.startsWith(name.text)),
      company: isCompany(name.text) || (INITIALS.test(name.text) && !name.announced),
    };
    const score = (Object.keys(holds) as (keyof typeof holds)[]).reduce(
      (sum, sign) => sum + (holds[sign] ? WEIGHT[sign] : 0),
      0,
    );
    return score >= NEEDED ? { name: withoutEdition(name, allText), evidence, score } : [];
  });
  return scored.sort((a, b) => b.score - a.score)[0] ?? nameInProse(lead, passages);
}
