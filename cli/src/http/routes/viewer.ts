import { framesOf, isImage } from '@artifusion/converters/images/image-file';
import { openImage } from '@artifusion/converters/images/sharp';
import { inspectArtifact } from '@artifusion/producers/artifacts/inspect';
import { ArtifusionError } from '@artifusion/schemas/errors';
import type { Page, PdfDocument } from '@artifusion/schemas/types.generated';
import { originalOf } from '@artifusion/topology/documents';
import { z } from 'zod';
import { documentParams, domainQuery, type Api } from '../api';
import { within } from '../patience';
import { recordSchema } from '../record-schema';

/** The words of a scan may have left the cache, and then need OCR again. */
const WORDS_WAIT_SECONDS = 120;
/** Sharp on a large screen at double zoom. */
const IMAGE_SIZE = { width: 2_400, height: 12_000 };

/** What a viewer needs to show a document. */
export function viewerRoutes(api: Api): void {
  const { app, platform, closing } = api;
  const config = { access: 'reviewer' } as const;
  const onDocument = { tags: ['documents'], params: documentParams };

  async function original(documentId: string): Promise<PdfDocument> {
    const found = await originalOf(platform.store, documentId);
    if (!found) throw new ArtifusionError('not-found', `The document ${documentId} is not stored`);
    return found;
  }

  async function imageFile(documentId: string): Promise<{ content: Buffer; pages: Page[] }> {
    const document = await original(documentId);
    if (!isImage(document)) throw new ArtifusionError('invalid-input', 'The document is a PDF: fetch its original');
    return { content: document.content, pages: (await framesOf(document.content)).map(({ page }) => page) };
  }

  app.get('/api/documents/:documentId/original', {
    config,
    schema: { ...onDocument, summary: 'The file as it was submitted' },
    handler: async ({ params: { documentId } }, reply) => {
      const { mediaType, content } = await original(documentId);
      // As an attachment, so that a browser never runs what a PDF holds under our origin.
      const disposition = `attachment; filename="${documentId.slice(0, 12)}.${mediaType.split('/')[1]}"`;
      return reply.type(mediaType).header('content-disposition', disposition).send(content);
    },
  });

  app.get('/api/documents/:documentId/words', {
    config,
    schema: {
      ...onDocument,
      summary: "The document's words with their boxes, of scans too",
      querystring: domainQuery(api),
      response: { 200: recordSchema('TextDocument') },
    },
    handler: async ({ query, params: { documentId } }, reply) => {
      await original(documentId);
      const text = await within(WORDS_WAIT_SECONDS, reply, closing, (signal) =>
        inspectArtifact(platform, query.domain, documentId, 'TextDocument', { signal }),
      );
      if (text === undefined) throw new ArtifusionError('timeout', 'The words were not read in time');
      return text ?? { pages: [] };
    },
  });

  app.get('/api/documents/:documentId/images', {
    config,
    schema: {
      ...onDocument,
      summary: 'The pages of an image file',
      response: { 200: z.array(recordSchema('PageInfo')) },
    },
    handler: async ({ params }) => (await imageFile(params.documentId)).pages,
  });

  app.get('/api/documents/:documentId/images/:page', {
    config,
    schema: {
      ...onDocument,
      summary: 'One page of an image file, as a JPEG',
      params: documentParams.extend({ page: z.coerce.number().int().min(1) }),
    },
    handler: async ({ params: { documentId, page } }, reply) => {
      const { content, pages } = await imageFile(documentId);
      if (page > pages.length) throw new ArtifusionError('not-found', `The document has no page ${page}`);
      const image = await openImage(content, { page: page - 1, autoOrient: true, failOn: 'none' });
      image.resize({ ...IMAGE_SIZE, fit: 'inside', withoutEnlargement: true }).flatten({ background: 'white' });
      return reply.type('image/jpeg').send(await image.jpeg({ quality: 88, optimiseCoding: false }).toBuffer());
    },
  });
}
