import { perInput } from '@artifusion/libs/component/per-input';
import type { Passage } from '../prices/mention';
import { fold } from '../text/fold';
import { LEGAL_FORMS, WITH_LEGAL_FORM } from '../text/legal-forms';
import { everyMatch } from '../text/patterns';
import { remembered } from '../text/remembered';

const COMPANY = new RegExp(
  String.raw`(?:(?<!\p{L})\p{Lu}[\p{L}.-]{0,40} (?:und |& )?){1,6}(?:${LEGAL_FORMS})\b(?: & Co\. ?KG)?`,
  'gu',
);
const COMPANY_SIGN = new RegExp(
  String.raw`\b(?:${LEGAL_FORMS}|ist eine Marke)\b|\.(?:de|com|eu|example)\b|(?:Stadt|Gemeinde)werke \S+`,
  'g',
);
/** In characters: a company's name starts no further before its legal form. */
const LONGEST_COMPANY = 60;

export const withoutCompanies = (text: string): string =>
  WITH_LEGAL_FORM.test(text) ? text.replace(COMPANY, ',') : text;

/** As a web address would spell it. */
const lettersOf = remembered((text) =>
  fold(text)
    .replace(/[^a-z\d]/g, '')
    .replace(/([aou])e/g, '$1'),
);

/** Tells a logo from a product: it repeats part of the company's name, or of its web address. */
export const companyTestOf = perInput((passages: readonly Passage[]): ((name: string) => boolean) => {
  const companies = passages.flatMap(({ text }) =>
    everyMatch(text, COMPANY_SIGN).map(({ 0: sign, index }) => {
      const before = sign.includes('werke') ? '' : text.slice(Math.max(0, index - LONGEST_COMPANY), index);
      return lettersOf(before.split(sign.startsWith('.') ? /[\s@/]/ : /[,:|·]|\. | (?:der|die|von) /).at(-1) + sign);
    }),
  );
  return (name) => {
    const letters = lettersOf(name);
    return companies.some((company) => company.includes(letters));
  };
});
