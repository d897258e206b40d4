import type { GreyImage } from '@artifusion/libs/pdf/render';
import type { PageImage } from '@artifusion/schemas/types.generated';
import type { Sharp, SharpOptions } from 'sharp';

/** sharp is loaded at its first use, since most documents never need it. */
export async function openImage(content: Uint8Array, options?: SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  // No image is read twice, so libvips's cache would only hold memory.
  sharp.cache(false);
  return sharp(content, options);
}

export const openGrey = ({ width, height, pixels }: GreyImage): Promise<Sharp> =>
  openImage(pixels, { raw: { width, height, channels: 1 } });

export async function greyOf(image: Sharp): Promise<GreyImage> {
  const { data, info } = await image.toColourspace('b-w').raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}

/** High enough for small print. A noisy scan as PNG would take several times the room. */
const JPEG_QUALITY = 92;

export async function pageImageOf(image: Sharp, number: number, dpi: number): Promise<PageImage> {
  const content = await image.toColourspace('b-w').jpeg({ quality: JPEG_QUALITY, optimiseCoding: false }).toBuffer();
  return { number, dpi, mediaType: 'image/jpeg', content };
}
