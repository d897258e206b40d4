import { checkPageCount, refuseAbove, unreadable } from '@artifusion/libs/pdf/refusals';
import { messageOf } from '@artifusion/schemas/errors';
import { LIMITS } from '@artifusion/schemas/limits';
import type { Page, PageImage, PdfDocument } from '@artifusion/schemas/types.generated';
import { A4, unreadPage } from '../marks/page';
import { openImage, pageImageOf } from './sharp';

/** OCR works on at most this many pixels, which is A4 at 400 dpi. More only cost time and memory. */
const WORKING_PIXELS = 16_000_000;
/** Lower resolutions in a file's header are a screen's default, not a scanner's setting. */
const LOWEST_STATED_DPI = 100;
const USUAL_DPI = 200;

export const isImage = ({ mediaType }: PdfDocument): boolean => mediaType.startsWith('image/');

/** The given resolution, or a lower one at which the page fits the working size. */
export const workingDpi = (dpi: number, { width, height }: Page): number =>
  Math.min(dpi, 72 * Math.sqrt(WORKING_PIXELS / (width * height)));

export interface Frame {
  page: Page;
  dpi: number;
}

function refuseImage(error: unknown): never {
  throw unreadable(`The image is damaged or cut off (${messageOf(error).split('\n')[0]})`);
}

async function frameOf(content: Buffer, index: number): Promise<Frame & { count: number }> {
  const image = await openImage(content, { page: index, limitInputPixels: false });
  const { autoOrient, density = 0, pages = 1 } = await image.metadata().catch(refuseImage);
  const { width, height } = autoOrient;
  refuseAbove(LIMITS.pixelsPerPage, width * height, 'pixels on a page');
  const dpi = density >= LOWEST_STATED_DPI ? density : Math.max(USUAL_DPI, (72 * Math.min(width, height)) / A4.width);
  return { page: unreadPage(index + 1, (72 * width) / dpi, (72 * height) / dpi), dpi, count: pages };
}

/** The pages of a PNG, JPEG or TIFF, from its headers alone. */
export async function framesOf(content: Buffer): Promise<Frame[]> {
  refuseAbove(LIMITS.documentBytes, content.length, 'bytes');
  if (content.length === 0) throw unreadable('The file is empty');
  const frames = [await frameOf(content, 0)];
  const { count } = frames[0]!;
  checkPageCount(count);
  for (let index = 1; index < count; index++) frames.push(await frameOf(content, index));
  return frames;
}

export const unreadPagesOf = async (content: Buffer): Promise<Page[]> =>
  (await framesOf(content)).map(({ page }) => page);

export async function imageOfFrame(content: Buffer, frame: Frame): Promise<PageImage> {
  const { number, width } = frame.page;
  const dpi = workingDpi(frame.dpi, frame.page);
  // Scanners write harmless oddities that count as warnings. Missing pixels are not harmless.
  const image = await openImage(content, { page: number - 1, autoOrient: true, failOn: 'truncated' });
  if (dpi < frame.dpi) image.resize({ width: Math.max(1, Math.round((width * dpi) / 72)) });
  return pageImageOf(image.flatten({ background: 'white' }), number, dpi).catch(refuseImage);
}
