import type { Evidence } from '@artifusion/schemas/types.generated';
import type { Passage } from '../prices/mention';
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
  company: -5,
  needed: 3,
};

const KEY = /^(?:Ihr )?(?:Produkt|Tarif)(?:name|bezeichnung)?:?$/;

const lettersOf = (text: string): string =>
  fold(text)
    .replace(/[^a-z\d]/g, '')
    .replace(/([aou])e/g, '$1');

/** A logo repeats the start of the company's name, or its web address. */
function isCompany(name: string, text: string): boolean {
  const letters = lettersOf(name);
  const companies =
    text.match(
      /(?:\S+ ){1,5}(?:GmbH|mbH|AG|eG|AöR|KG|SE|Aktiengesellschaft)\b|[\w-]+\.(?:de|com|eu|example)\b|(?:Stadt|Gemeinde)werke \S+|\S+ (?:\S+ )?ist eine Marke/g,
    ) ?? [];
  return companies.some(
    (company) =>
      lettersOf(company.replace(/^.*\b(?:der|die|von) /, '')).includes(letters) ||
      (/Marke$/.test(company) && lettersOf(company).includes(letters)),
  );
}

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
    return name && name.strength !== 'generic' ? { name, passage, company: isCompany(name.text, text) } : [];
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
    };
    const score = (Object.keys(holds) as (keyof typeof holds)[]).reduce(
      (sum, sign) => sum + (holds[sign] ? WEIGHT[sign] : 0),
      0,
    );
    return { ...name, text: withoutEdition(name.text, text), evidence: passage.evidence, score };
  });
  return (
    scored.sort((a, b) => b.score - a.score).find(({ score }) => score >= WEIGHT.needed) ?? nameInProse(passages, text)
  );
}

function nameInProse(passages: readonly Passage[], text: string): TitleName | undefined {
  for (const passage of passages.filter(({ prose }) => prose)) {
    const name = /[Tt]arif|[Pp]rodukt|[Vv]ertrag|[Aa]ngebot|[Ss]trom|[Gg]as/.test(passage.text)
      ? nameInSentence(passage.text)
      : undefined;
    if (name?.strength === 'strong' && !isCompany(name.text, text))
      return { ...name, strength: 'weak', evidence: passage.evidence };
  }
  return undefined;
}
export { isCompany };
