export interface Conventions {
  decimalMark: '.' | ',';
  monthFirst: boolean;
  writesSlashes: boolean;
}

const known = new Map<string, Conventions>();

/** How a locale writes numbers and dates. */
export function conventionsOf(locale: string): Conventions {
  let conventions = known.get(locale);
  if (!conventions) {
    const parts = new Intl.DateTimeFormat(locale, { timeZone: 'UTC' }).formatToParts(0);
    conventions = {
      decimalMark: new Intl.NumberFormat(locale).format(0.5).includes(',') ? ',' : '.',
      monthFirst: parts[0]?.type === 'month',
      writesSlashes: parts[1]?.value === '/',
    };
    known.set(locale, conventions);
  }
  return conventions;
}
