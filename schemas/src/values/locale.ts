export interface Conventions {
  decimalMark: '.' | ',';
  monthFirst: boolean;
}

const known = new Map<string, Conventions>();

/** How a locale writes numbers and dates. */
export function conventionsOf(locale: string): Conventions {
  let conventions = known.get(locale);
  if (!conventions) {
    const parts = new Intl.DateTimeFormat(locale, { timeZone: 'UTC' }).formatToParts(0).map((part) => part.type);
    conventions = {
      decimalMark: new Intl.NumberFormat(locale).format(0.5).includes(',') ? ',' : '.',
      monthFirst: parts[0] === 'month',
    };
    known.set(locale, conventions);
  }
  return conventions;
}
