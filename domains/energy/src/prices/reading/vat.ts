export const GENERAL_VAT = 0.19;
/** Besides the general rate: that on gas from October 2022 to March 2024, and that of late 2020. */
const VAT_RATES = [GENERAL_VAT, 0.07, 0.16];
/** Gross prices are often cut to two decimals, or computed from a net price with more of them. */
export const LEAST_SLACK = 0.0101;

/** Half of the last printed digit, and at most half a cent. */
export function roundingOf(value: string): number {
  const point = value.indexOf('.');
  const decimals = point < 0 ? 0 : value.length - point - 1;
  return decimals <= 2 ? 0.005 : 0.5 * 10 ** -decimals;
}

/** The VAT rate that leads from one amount to the other, within their rounding. */
export function vatBetween(net: string, gross: string): number | undefined {
  const low = Number(net);
  const high = Number(gross);
  if (high === 0 && low === 0) return VAT_RATES[0];
  if (high <= low || high > low * (1 + GENERAL_VAT) + 2 * LEAST_SLACK) return undefined;
  return VAT_RATES.find(
    (rate) =>
      Math.abs(low * (1 + rate) - high) <= Math.max(LEAST_SLACK, roundingOf(net) * (1 + rate) + roundingOf(gross)),
  );
}
