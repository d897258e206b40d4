import type { GreyImage } from '@artifusion/libs/pdf/render';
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

export const pngOf = (image: Sharp): Promise<Buffer> =>
  image.toColourspace('b-w').png({ compressionLevel: 1 }).toBuffer();
