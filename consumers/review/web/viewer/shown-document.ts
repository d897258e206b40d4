import type { Page, PageInfo, TextDocument } from '@artifusion/schemas/types.generated';
import type { Api } from '../api';
import type { PageSource } from './page-source';
import { openPdf } from './pdf';

/** Drawn pages that are kept for scrolling back. Each takes some 10 MB. */
const KEPT_DRAWINGS = 4;

async function openImages(api: Api, path: string): Promise<PageSource> {
  return {
    sizes: await api.get<PageInfo[]>(`${path}/images`),
    async draw(number) {
      const image = Object.assign(new Image(), { src: api.url(`${path}/images/${number}`), alt: '' });
      await image.decode();
      return image;
    },
    close() {},
  };
}

async function openSource(api: Api, path: string): Promise<PageSource> {
  const original = await api.fetch('GET', `${path}/original`);
  if (original.headers.get('content-type') === 'application/pdf') return openPdf(await original.arrayBuffer());
  // Browsers cannot show a TIFF, so the server draws the pages of every image file.
  void original.body?.cancel();
  return openImages(api, path);
}

/** A document that starts to load when it is made, so that it can be ready before it is shown. */
export class ShownDocument {
  readonly source: Promise<PageSource>;
  /** Empty where the words cannot be had. The pages still show, but nothing can be picked. */
  readonly words: Promise<Page[]>;
  private readonly drawings = new Map<string, ReturnType<PageSource['draw']>>();
  private readonly closing = new AbortController();

  constructor(
    api: Api,
    readonly documentId: string,
  ) {
    const path = `documents/${documentId}`;
    this.source = openSource(api, path);
    // The viewer reports a failure once it shows the document.
    this.source.catch(() => {});
    this.words = api
      .fetch('GET', `${path}/words`, { signal: this.closing.signal })
      .then(async (response) => ((await response.json()) as TextDocument).pages)
      .catch(() => []);
  }

  draw(number: number, pixelWidth: number): ReturnType<PageSource['draw']> {
    const key = `${number}/${pixelWidth}`;
    const drawing = this.drawings.get(key) ?? this.source.then((source) => source.draw(number, pixelWidth));
    this.drawings.delete(key);
    this.drawings.set(key, drawing);
    for (const oldest of [...this.drawings.keys()].slice(0, -KEPT_DRAWINGS)) this.drawings.delete(oldest);
    return drawing;
  }

  close(): void {
    this.closing.abort();
    this.source.then(
      (source) => source.close(),
      () => {},
    );
  }
}
