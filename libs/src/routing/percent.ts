/** Rounded down, so that a share just under a limit never reads as the limit. The epsilon absorbs binary fractions. */
export const percent = (share: number): string => `${Math.floor(share * 1000 + 1e-9) / 10} %`;
