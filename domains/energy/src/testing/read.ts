import { fileURLToPath } from 'node:url';
import { paragraphsOf } from '@artifusion/libs/paragraphs/paragraphs';
import { tablesOf } from '@artifusion/libs/tables/tables';
import { loadDomain } from '@artifusion/schemas/domain/load-domain';
import type { Page } from '@artifusion/schemas/types.generated';
import { energyComponents } from '../components';
import { typedSheet } from './typed-sheet';

export const domain = loadDomain(fileURLToPath(new URL('../../domain.yaml', import.meta.url)));

export const pageOf = (typed: string): Page => typedSheet(typed).pages[0]!;

function inputOf(type: string, pages: Page[]) {
  if (type === 'Table') return tablesOf(pages, () => ({ rules: [], shades: [], alignment: true }));
  return type === 'Paragraph' ? { pages, paragraphs: paragraphsOf(pages) } : { pages };
}

/** What the component of that name answers on a page, for its first field unless `field` names another. */
export function read(name: string, content: string | Page, field: { name?: string; lookup?: unknown } = {}) {
  const component = energyComponents.find((each) => each.name === name)!;
  const input = inputOf(component.consumes, [typeof content === 'string' ? pageOf(content) : content]);
  const fieldName = field.name ?? ('fields' in component ? component.fields?.[0] : undefined);
  const context = {
    domain,
    field: { ...domain.fields.find((each) => each.name === fieldName), ...field },
    progress() {},
  };
  return component.run(input as never, context as never) as { value; confidence; evidence } | null;
}

export const PRICES =
  '\n\nArbeitspreis || 31,20 ct/kWh\nGrundpreis || 120,00 €/Jahr\nAlle Preise enthalten die Umsatzsteuer.\n\n';
