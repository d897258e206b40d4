export const GENERAL_VAT = 0.19;
/** Besides the general rate: that on gas from October 2022 to March 2024, and that of late 2020. */
const VAT_RATES = [GENERAL_VAT, 0.07, 0.16];
/** Gross prices are often cut to two decimals, or computed from a net price with more of them. */
const LEAST_SLACK = 0.0101;

export const roundingOf = (value: string): number =>
  0.5 * 10 ** -Math.max(2, value.includes('.') ? value.length - value.indexOf('.') - 1 : 0);

/** The VAT rate that leads from one amount to the other, within their rounding. */
export function vatBetween(net: string, gross: string): number | undefined {
  const [low, high] = [Number(net), Number(gross)];
  if (high === 0 && low === 0) return VAT_RATES[0];
  if (high <= low || high > low * (1 + GENERAL_VAT) + 2 * LEAST_SLACK) return undefined;
  return VAT_RATES.find(
    (rate) =>
      Math.abs(low * (1 + rate) - high) <= Math.max(LEAST_SLACK, roundingOf(net) * (1 + rate) + roundingOf(gross)),
  );
}
