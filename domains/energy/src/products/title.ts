import { perInput } from '@artifusion/libs/component/per-input';
import type { Evidence } from '@artifusion/schemas/types.generated';
import type { Passage } from '../prices/mention';
import { cuesOf } from '../prices/wording/cues';
import { fold } from '../prices/wording/fold';
import { nameIn, nameInSentence, type Name } from './names';

export interface TitleName extends Name {
  evidence: Evidence;
}

/** What speaks for and against a line's being the product's name, and the score that a name needs. */
const WEIGHT = {
  strong: 3,
  announced: 2,
  keyed: 3,
  largest: 2,
  prominent: 1,
  repeated: 1,
  slogan: -3,
  aside: -2,
  company: -5,
  needed: 3,
};

const KEY = /^(?:Ihr )?(?:Produkt|Tarif)(?:name|bezeichnung)?:?$/;

const lettersOf = (text: string): string =>
  fold(text)
    .replace(/[^a-z\d]/g, '')
    .replace(/([aou])e/g, '$1');

const COMPANY_SIGN =
  /\b(?:G?mbH|AG|eG|AöR|KG|SE|Aktiengesellschaft|ist eine Marke)\b|\.(?:de|com|eu|example)\b|(?:Stadt|Gemeinde)werke \S+/g;
/** In characters: a company's name starts no further before its legal form. */
const LONGEST_COMPANY = 60;

/** Tells a logo from a product: it repeats part of the company's name, or of its web address. */
export const companyTestOf = perInput((passages: readonly Passage[]): ((name: string) => boolean) => {
  const companies = passages.flatMap(({ text }) =>
    [...text.matchAll(COMPANY_SIGN)].map(({ 0: sign, index }) => {
      const before = text.slice(Math.max(0, index - LONGEST_COMPANY), index);
      const start = sign.startsWith('.') ? /[\s@/]/ : sign.includes('werke') ? /./ : /[,:|·]|\. | (?:der|die|von) /;
      return lettersOf((before.split(start).at(-1) ?? '') + sign);
    }),
  );
  return (name) => companies.some((company) => company.includes(lettersOf(name)));
});

/** A year at a title's end dates the sheet where the prices start in it. Another year belongs to the name. */
function withoutEdition(name: string, text: string): string {
  const [, stem, year] = /^(.+) (20\d\d)$/.exec(name) ?? [];
  return stem && new RegExp(String.raw`\bab [^|]{5,22}${year}`, 'i').test(text) && text.split(name).length === 2
    ? stem
    : name;
}

/** The name that the title gives to the offer, or failing that the one that the running text quotes. */
export function titleNameOf(lead: readonly Passage[], passages: readonly Passage[]): TitleName | undefined {
  if (passages.length === 0) return undefined;
  const text = passages.map((passage) => passage.text).join(' | ');
  const candidates = lead.flatMap((passage) => {
    const name = passage.prose
      ? undefined
      : (passage.lines
          .map(nameIn)
          .find(
            (found) =>
              found?.strength === 'strong' &&
              passage.lines.length > 1 &&
              !passage.lines.some((line) => /-$/.test(line)),
          ) ?? nameIn(passage.text));
    // "Strom Gewerbe" is a name where the running text uses it as one.
    const isUsed =
      name &&
      name.text.includes(' ') &&
      /^\S*(?:strom|gas)/i.test(name.text) &&
      passages.some((other) => other.prose && other.text.includes(name.text));
    return name && (name.strength !== 'generic' || isUsed)
      ? { name, passage, company: companyTestOf(passages)(name.text) }
      : [];
  });
  const sizes = lead
    .filter(
      (passage) =>
        !candidates.some((other) => other.passage === passage && other.company) &&
        !/werke?\b|GmbH|\beG\b|\bAG\b/i.test(passage.text),
    )
    .map(({ size }) => size);
  const bodySize = passages.reduce((longest, passage) =>
    passage.text.length > longest.text.length ? passage : longest,
  ).size;
  const scored = candidates.map(({ name, passage, company }) => {
    const holds = {
      strong: name.strength === 'strong',
      announced: name.announced,
      keyed:
        KEY.test(passage.text.split(':')[0] ?? '') ||
        lead.some((key) => KEY.test(key.text) && key.evidence.box[1] === passage.evidence.box[1] && !passage.bold),
      largest: passage.size >= Math.max(...sizes) && passage.size > 1.15 * bodySize,
      prominent: passage.bold || passage.size > 1.15 * bodySize,
      repeated: text.split(name.text).length > 2,
      slogan:
        (/[.!?]$/.test(passage.text) && passage.text.replace(/\W+$/, '').endsWith(name.text)) ||
        (name.strength === 'weak' && !name.announced && !passage.text.startsWith(name.text)),
      company,
      aside:
        name.strength === 'weak' &&
        (/^\p{Ll}/u.test(name.text) || cuesOf(passage.text).band !== undefined) &&
        passage.size < Math.max(...sizes),
    };
    const score = (Object.keys(holds) as (keyof typeof holds)[]).reduce(
      (sum, sign) => sum + (holds[sign] ? WEIGHT[sign] : 0),
      0,
    );
    return { ...name, text: withoutEdition(name.text, text), evidence: passage.evidence, score };
  });
  return scored.sort((a, b) => b.score - a.score).find(({ score }) => score >= WEIGHT.needed) ?? nameInProse(passages);
}

function nameInProse(passages: readonly Passage[]): TitleName | undefined {
  for (const passage of passages.filter(({ prose }) => prose)) {
    const name =
      /(?:Tarif|Produkt) [A-Z]|[„"»]|[a-zäöü][A-Z][a-z]{2}| [a-z]{3,}(?:strom|gas)\b/.test(passage.text) &&
      /tarif|produkt|vertrag|angebot|strom|gas/i.test(passage.text)
        ? nameInSentence(passage.text)
        : undefined;
    if (name?.strength === 'strong' && !companyTestOf(passages)(name.text))
      return { ...name, strength: 'weak', evidence: passage.evidence };
  }
  return undefined;
}
