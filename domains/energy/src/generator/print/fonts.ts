import { StandardFontEmbedder, StandardFonts } from '@cantoo/pdf-lib';

/** Regular and bold faces that every PDF reader has, so that nothing needs embedding. */
const FAMILIES = {
  sans: [StandardFonts.Helvetica, StandardFonts.HelveticaBold],
  serif: [StandardFonts.TimesRoman, StandardFonts.TimesRomanBold],
  typewriter: [StandardFonts.Courier, StandardFonts.CourierBold],
} as const;

export interface Type {
  family: keyof typeof FAMILIES;
  size: number;
  bold?: boolean;
  /** Red, green and blue from 0 to 1. Black where absent. */
  colour?: Colour;
}

export type Colour = readonly [number, number, number];

export const faceOf = ({ family, bold }: Type): StandardFonts => FAMILIES[family][bold ? 1 : 0];

interface Glyph {
  hex: string;
  width: number;
}

const glyphs = new Map<StandardFonts, Map<string, Glyph>>();

/** Measured one by one, because pdf-lib's width of a whole text includes kerning that is not drawn. */
function glyphOf(face: StandardFonts, character: string): Glyph {
  const known = glyphs.getOrInsertComputed(face, () => new Map());
  return known.getOrInsertComputed(character, () => {
    const font = StandardFontEmbedder.for(face as string as Parameters<typeof StandardFontEmbedder.for>[0]);
    return { hex: font.encodeText(character).asString(), width: font.widthOfTextAtSize(character, 1) };
  });
}

export function widthOfText(text: string, type: Type): number {
  const face = faceOf(type);
  let width = 0;
  for (const character of text) width += glyphOf(face, character).width;
  return width * type.size;
}

export function hexOfText(text: string, type: Type): string {
  const face = faceOf(type);
  let hex = '';
  for (const character of text) hex += glyphOf(face, character).hex;
  return hex;
}
