import type { Domain } from '@artifusion/schemas/domain/domain';
import { messageOf } from '@artifusion/schemas/errors';
import { de } from './de';
import { inGerman } from './de-messages';
import { en, type Texts } from './en';

export type Language = 'de' | 'en';

/** Everything that is said differently in another language. */
export interface Wording {
  language: Language;
  t: Texts;
  /** Of a field, column, enum value or feature. */
  title(name: string): string;
  /** A reason from the server, which writes them in English. */
  reason(text: string): string;
  /** Without those that stand at their fields. */
  documentReasons(texts: string[]): string[];
  problem(error: unknown): string;
  count(value: number): string;
  percent(share: number): string;
  time(timestamp: string): string;
  day(date: string): string;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `dateOfValidity` and `HAS_TABLES` as words. A code such as `EUR` stays as it is. */
function spelledOut(name: string): string {
  const words = name.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ');
  return words === name && name === name.toUpperCase() ? name : capitalised(words.toLowerCase());
}

export function wordingOf(language: Language, domain: Domain): Wording {
  const locale = navigator.languages.find((each) => each.startsWith(language)) ?? language;
  const titles = new Map(Object.entries(domain.titles?.[language] ?? {}));
  const title = (name: string): string => titles.get(name) ?? spelledOut(name);
  const fieldNamedIn = (text: string): string | undefined =>
    domain.fields.find(({ name }) => text.startsWith(`${name}: `))?.name;
  const translated = (text: string): string => (language === 'de' ? inGerman(text) : text).replace(/`(.*?)`/g, '“$1”');
  const reason = (text: string): string => {
    const field = fieldNamedIn(text);
    return field ? `${title(field)}: ${translated(text.slice(field.length + 2))}` : capitalised(translated(text));
  };
  const times = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const days = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return {
    language,
    t: { de, en }[language],
    title,
    reason,
    // A reviewer has no use for advice on which command to run.
    documentReasons: (texts) =>
      texts.filter((text) => !fieldNamedIn(text)).map((text) => reason(text.replace(/: `artifusion .*/, ''))),
    problem: (error) => `${capitalised(translated(messageOf(error).replace(/\.$/, '')))}.`,
    count: new Intl.NumberFormat(locale).format,
    percent: new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 1 }).format,
    time: (timestamp) => times.format(new Date(timestamp)),
    day: (date) => days.format(new Date(date)),
  };
}
