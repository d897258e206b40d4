import type { Grid, GridCell, GridRow } from '../print/table-piece';
import { captionIn, keyIn, splitBy, usedIn, type Dimension, type Fact } from './facts';
import { unitOf, type Sheet } from './sheet';

/** Where a price table puts each dimension. Facts that it leaves in one cell follow each other in brackets. */
export interface Pivot {
  rows: Dimension[];
  columns: Dimension[];
  /** How a row shows all its names but the last. */
  outerNames: 'section-rows' | 'own-columns' | 'joined';
  units: 'cell' | 'name' | 'own-column';
  /** Set after the heading of the gross amounts. */
  footnoteMark: string;
}

const ITEM_ORDER = ['single', 'peak', 'off-peak', 'basic', 'monthly'];

const STUB_HEADINGS: Partial<Record<Dimension, string>> = {
  product: 'Tarif',
  group: 'Bedarfsart',
  meter: 'Messung',
  band: 'Jahresverbrauch',
};

/** One fact for each row or column, nested by the dimensions, with the basic price after the prices per kWh. */
function axisOf(facts: Fact[], [outer, ...inner]: Dimension[]): Fact[] {
  if (!outer) return facts.slice(0, 1);
  const parts = splitBy(facts, [outer]);
  if (outer === 'item') parts.sort((a, b) => ITEM_ORDER.indexOf(a[0]!.item) - ITEM_ORDER.indexOf(b[0]!.item));
  return parts.flatMap((part) => axisOf(part, inner));
}

export function pivotGrid(sheet: Sheet, facts: Fact[], pivot: Pivot): Grid {
  const [rows, columns] = [usedIn(facts, pivot.rows), usedIn(facts, pivot.columns)];
  const hasUnitColumn = pivot.units === 'own-column' && rows.includes('item');
  const nameOf = (fact: Fact, dimension: Dimension, inHeader: boolean): string => {
    const name = fact.names[dimension];
    if (dimension === 'item' && pivot.units !== 'cell' && !hasUnitColumn)
      return `${name}${inHeader ? '\n' : ' in '}${unitOf(sheet, fact.item)}`;
    return dimension === 'tax' && fact.tax === 'gross' && pivot.footnoteMark ? `${name}^${pivot.footnoteMark}` : name;
  };

  // A price's net, gross, old and new rows keep its name beside them.
  const leafStart = Math.max(
    0,
    rows.findLastIndex((dimension) => dimension !== 'tax' && dimension !== 'period'),
  );
  const outer = pivot.outerNames === 'section-rows' ? rows.slice(0, leafStart) : [];
  const isOneEach = pivot.outerNames === 'own-columns' || rows.length === 0;
  const stubs = isOneEach ? rows.map((dimension) => [dimension]) : [rows.slice(outer.length)];
  const lead = stubs.length + Number(hasUnitColumn);
  const across = axisOf(facts, columns);

  const header = columns.map((dimension, level): GridRow => {
    const isLast = level === columns.length - 1;
    const corner = stubs.map((stub) => (isLast && stub.length === 1 ? (STUB_HEADINGS[stub[0]!] ?? '') : ''));
    if (hasUnitColumn) corner.push(isLast ? 'Einheit' : '');
    const spans = splitBy(across, columns.slice(0, level + 1));
    const cells = spans.map((span) => ({ text: nameOf(span[0]!, dimension, true), span: span.length }));
    return { role: 'header', cells: [...corner.map((text) => ({ text })), ...cells] };
  });

  const cellAt = (row: Fact, column: Fact): GridCell => {
    const [first, second] = facts.filter(
      (fact) => keyIn(fact, rows) === keyIn(row, rows) && keyIn(fact, columns) === keyIn(column, columns),
    );
    if (!first) return { text: '–' };
    const unit = pivot.units === 'cell' ? ` ${unitOf(sheet, first.item)}` : '';
    return { text: `${first.amount}${unit}${second ? `${unit ? '\n' : ' '}(${second.amount}${unit})` : ''}` };
  };

  const body = axisOf(facts, rows).flatMap((row, at, all): GridRow[] => {
    const starts = (dimensions: Dimension[]): boolean =>
      at === 0 || keyIn(all[at - 1]!, dimensions) !== keyIn(row, dimensions);
    const names = stubs.map((stub, level) => {
      const parts = stub.map((dimension) => nameOf(row, dimension, false)).filter(Boolean);
      if (!starts([...outer, ...stubs.slice(0, level + 1).flat()])) return '';
      return parts.length > 1 ? parts.join(', ').replaceAll('\n', ' ') : (parts[0] ?? '');
    });
    if (hasUnitColumn) names.push(unitOf(sheet, row.item));
    const line: GridRow = {
      role: 'body',
      cells: [...names.map((text) => ({ text })), ...across.map((column) => cellAt(row, column))],
    };
    if (outer.length === 0 || !starts(outer)) return [line];
    return [{ role: 'section', cells: [{ text: captionIn(row, outer), span: lead + across.length }] }, line];
  });
  return { stubs: lead, rows: [...header, ...body] };
}
