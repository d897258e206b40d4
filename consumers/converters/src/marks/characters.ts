/** Stands for a glyph whose font does not say which character it is. */
export const UNKNOWN_GLYPH = '\ufffd';

export const isSpace = (code: number): boolean =>
  code === 32 || code === 0xa0 || code === 9 || (code >= 0x2000 && code <= 0x200a) || code === 0x202f;

/** No font draws these. They are glyph numbers that came through for want of a Unicode map. */
export const isControl = (code: number): boolean => code < 32 || (code >= 0x7f && code < 0xa0);
