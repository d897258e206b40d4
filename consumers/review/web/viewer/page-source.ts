/** In points. */
export interface Size {
  width: number;
  height: number;
}

/** The pages of a PDF or an image file, as it would be displayed. */
export interface PageSource {
  sizes: Size[];
  draw(number: number, pixelWidth: number): Promise<HTMLCanvasElement | HTMLImageElement>;
  close(): void;
}
