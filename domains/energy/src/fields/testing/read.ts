import { fileURLToPath } from 'node:url';
import { paragraphsOf } from '@artifusion/libs/paragraphs/paragraphs';
import { loadDomain } from '@artifusion/schemas/domain/load-domain';
import type { Line, Page } from '@artifusion/schemas/types.generated';
import { sheetComponents } from '../components';

const domain = loadDomain(fileURLToPath(new URL('../../../domain.yaml', import.meta.url)));
const SIZES = { '# ': 16, '~ ': 7 };

/** A page from plain text. `# ` starts a heading, `~ ` small print, and ` || ` a column. An empty line parts paragraphs. */
export function pageOf(text: string): Page {
  let y = 40;
  const lines = text.split('\n').flatMap((row): Line[] => {
    const marked: number | undefined = SIZES[row.slice(0, 2)];
    const size = marked ?? 10;
    const [y0, y1] = [y, y + size];
    y += 1.3 * size;
    return row
      .slice(marked ? 2 : 0)
      .split(' || ')
      .flatMap((cell, column) => {
        let x = 50 + column * 260;
        const words = cell
          .split(' ')
          .filter(Boolean)
          .map((word) => {
            const x0 = x;
            x += (word.length + 0.6) * 0.45 * size;
            return { text: word, x0, y0, x1: x - 0.27 * size, y1, size, bold: false, raised: false, confidence: 1 };
          });
        return words.length > 0 ? [{ x0: words[0]!.x0, y0, x1: words.at(-1)!.x1, y1, words }] : [];
      });
  });
  return {
    number: 1,
    width: 595,
    height: 842,
    turn: 0,
    source: 'text',
    lines,
    rules: [],
    shades: [],
    imageRules: [],
    pictures: [],
  };
}

/** What the component of that name answers on a page. */
export function read(name: string, content: string | Page, fieldChanges = {}) {
  const component = sheetComponents.find((each) => each.name === name)!;
  const pages = [typeof content === 'string' ? pageOf(content) : content];
  const input = component.consumes === 'Paragraph' ? { pages, paragraphs: paragraphsOf(pages) } : { pages };
  const field = {
    ...domain.fields.find((each) => 'fields' in component && component.fields?.includes(each.name)),
    ...fieldChanges,
  };
  return component.run(input as never, { domain, field, progress() {} } as never) as {
    value;
    confidence;
    evidence;
  } | null;
}

export const PRICES =
  '\n\nArbeitspreis || 31,20 ct/kWh\nGrundpreis || 120,00 €/Jahr\nAlle Preise enthalten die Umsatzsteuer.\n\n';
