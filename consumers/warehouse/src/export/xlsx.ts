import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { inBlocks } from './blocks';
import type { ExportTable, Results } from './tables';
import { SPREADSHEET_NAMESPACE, STYLES, worksheetOf, XML_HEAD } from './worksheet';

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const MAX_SHEET_NAME = 31;

/** Field names hold nothing that XML or Excel forbids in a sheet's name, but they may be too long. */
const sheetName = (name: string, index: number): string =>
  name.length > MAX_SHEET_NAME ? `${name.slice(0, MAX_SHEET_NAME - 4)}~${index}` : name;

function relationships(targets: { type: string; path: string }[]): string {
  const items = targets.map(
    ({ type, path }, index) => `<Relationship Id="r${index}" Type="${RELATIONSHIPS}/${type}" Target="${path}"/>`,
  );
  return `${XML_HEAD}<Relationships xmlns="${PACKAGE}/relationships">${items.join('')}</Relationships>`;
}

const sheetPath = (index: number): string => `worksheets/sheet${index + 1}.xml`;

function fixedParts(tables: ExportTable[]): Record<string, string> {
  const parts = [
    ...tables.map((_, index) => ({ type: 'worksheet', path: sheetPath(index) })),
    { type: 'styles', path: 'styles.xml' },
  ];
  const overrides = [...parts, { type: 'sheet.main', path: 'workbook.xml' }].map(
    ({ type, path }) => `<Override PartName="/xl/${path}" ContentType="${CONTENT_TYPE}.${type}+xml"/>`,
  );
  const sheets = tables.map(
    ({ name }, index) => `<sheet name="${sheetName(name, index)}" sheetId="${index + 1}" r:id="r${index}"/>`,
  );
  return {
    '[Content_Types].xml': `${XML_HEAD}<Types xmlns="${PACKAGE}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${overrides.join('')}</Types>`,
    '_rels/.rels': relationships([{ type: 'officeDocument', path: 'xl/workbook.xml' }]),
    'xl/workbook.xml': `${XML_HEAD}<workbook xmlns="${SPREADSHEET_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">
<bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(parts),
    'xl/styles.xml': STYLES,
  };
}

/** A workbook with a sheet per table. A zip file is written part by part, so the results are read once per table. */
export function xlsxOf(tables: ExportTable[], readResults: () => Results): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on('error', fail);
  for (const [path, xml] of Object.entries(fixedParts(tables))) zip.addBuffer(Buffer.from(xml), path);
  tables.forEach((table, index) =>
    zip.addReadStreamLazy(`xl/${sheetPath(index)}`, (give) =>
      give(null, Readable.from(inBlocks(worksheetOf(table, readResults())), { objectMode: false }).on('error', fail)),
    ),
  );
  zip.end();
  return output;
}
