import type { Extractor } from '@artifusion/libs/component/component';
import { domainWith } from '@artifusion/libs/routing/testing/gold-set';
import { Sheet } from '@artifusion/libs/tables/testing/typeset';
import type { Artifact, InputType } from '@artifusion/schemas/artifacts';
import type { Information, TextDocument } from '@artifusion/schemas/types.generated';
import { valueFault } from '@artifusion/schemas/values/check-value';
import type { Value } from '@artifusion/schemas/values/value';

/** A page with one row of print for each text. A bar starts the next column. */
export function form(...rows: string[]): TextDocument {
  const sheet = new Sheet();
  rows.forEach((row, down) =>
    row.split('|').forEach((text, across) => text.trim() && sheet.put(text.trim(), 50 + 170 * across, 60 + 16 * down)),
  );
  return { pages: [sheet.page] };
}

export function prose(...paragraphs: string[]): TextDocument {
  return { pages: [paragraphs.reduce((sheet, text) => sheet.text(text), new Sheet()).page] };
}

/** As OCR would report it. It doubts the words that end in `?`. */
export function scanned(document: TextDocument): TextDocument {
  for (const page of document.pages) {
    page.source = 'ocr';
    for (const word of page.lines.flatMap((line) => line.words))
      Object.assign(word, { confidence: word.text.endsWith('?') ? 0.5 : 0.95, text: word.text.replace(/\?$/, '') });
  }
  return document;
}

/** Trains an extractor for a field such as `total: { type: decimal }`, and reads with the model that went through JSON. */
export function trained<In extends InputType, Model>(
  extractor: Extractor<In, Model>,
  declaration: string,
  gold: [Artifact<In>, Value][] = [],
) {
  const domain = domainWith(`fields:\n  ${declaration}`);
  const context = { domain, field: domain.fields[0]!, progress() {}, model: undefined };
  const examples = gold.map(([input, value]) => ({ input, value }));
  const json = JSON.stringify(extractor.train?.(examples, context) ?? null);
  const model = JSON.parse(json) as Model;
  function read(input: Artifact<In>): Information | null {
    const information = extractor.run(input, { ...context, model }) as Information | null;
    const fault = information && valueFault(context.field, information.value);
    if (fault) throw new Error(fault);
    return information;
  }
  return Object.assign(read, { json });
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
