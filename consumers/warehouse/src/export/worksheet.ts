import { ArtifusionError } from '@artifusion/schemas/errors';
import { isNumber, type Cell, type ExportTable, type Results, type TableColumn } from './tables';

export const XML_HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SPREADSHEET_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

/** Excel's limits. */
const MAX_ROWS = 1_048_576;
const MAX_CELL_LENGTH = 32_767;
const EXACT_DIGITS = 15;
/** Excel believes in 29 February 1900, so its day numbers are right only from here on. */
const FIRST_DATE = '1900-03-01';
const DAY_NUMBER_OF_1970 = 25_569;

/** Amounts show as many decimals as were printed, up to this many. */
const DECIMAL_FORMATS = ['0', '0.0', '0.00', '0.000', '0.0000', '0.00000', '0.000000'];
const STYLE = { general: 0, header: 1, text: 2, date: 3, firstDecimal: 4 };
const FIRST_CUSTOM_FORMAT = 164;

export const STYLES = `${XML_HEAD}<styleSheet xmlns="${SPREADSHEET_NAMESPACE}">
<numFmts>${DECIMAL_FORMATS.map((code, index) => `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + index}" formatCode="${code}"/>`).join('')}</numFmts>
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
<cellXfs><xf/><xf fontId="1" applyFont="1"/><xf quotePrefix="1"/><xf numFmtId="14" applyNumberFormat="1"/>
${DECIMAL_FORMATS.map((_, index) => `<xf numFmtId="${FIRST_CUSTOM_FORMAT + index}" applyNumberFormat="1"/>`).join('')}</cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

/** What XML cannot hold is written as `_xHHHH_`, and so is an underscore that would read as such an escape. */
const escaped = (text: string): string =>
  text
    .replace(/_(?=x[\da-f]{4}_)|[^\t\n\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/giu, (character) => {
      return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
    })
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A string cell is never evaluated, and its quote prefix keeps it text when someone edits it. */
function textCell(text: string, style: number): string {
  const fitting = text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH - 1)}…` : text;
  return `<c s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped(fitting)}</t></is></c>`;
}

function cellXml(column: TableColumn | undefined, cell: Cell): string {
  if (!cell) return '<c/>';
  if (isNumber(column, cell) && cell.replace(/\D/g, '').length <= EXACT_DIGITS) {
    const decimals = cell.split('.')[1]?.length ?? 0;
    return `<c s="${decimals < DECIMAL_FORMATS.length ? STYLE.firstDecimal + decimals : STYLE.general}"><v>${cell}</v></c>`;
  }
  const days = column?.type === 'date' && cell >= FIRST_DATE ? Date.parse(cell) / 86_400_000 : NaN;
  if (Number.isInteger(days)) return `<c s="${STYLE.date}"><v>${days + DAY_NUMBER_OF_1970}</v></c>`;
  return textCell(cell, STYLE.text);
}

/** One table as a worksheet part, with its header frozen. */
export async function* worksheetOf(table: ExportTable, results: Results): AsyncGenerator<string> {
  const { columns } = table;
  const widths = columns.map(({ name, type }, index) => {
    const width = Math.max(name.length + 3, type === 'text' ? 26 : 12);
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });
  yield `${XML_HEAD}<worksheet xmlns="${SPREADSHEET_NAMESPACE}"><sheetViews><sheetView workbookViewId="0">`;
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';
  yield `<cols>${widths.join('')}</cols><sheetData>`;
  yield `<row r="1">${columns.map(({ name }) => textCell(name, STYLE.header)).join('')}</row>`;
  let rowNumber = 1;
  for await (const result of results) {
    let xml = '';
    for (const row of table.rowsOf(result)) {
      xml += `<row r="${++rowNumber}">${row.map((cell, index) => cellXml(columns[index], cell)).join('')}</row>`;
    }
    if (rowNumber > MAX_ROWS) {
      throw new ArtifusionError(
        'limit-exceeded',
        `${table.name} has more than the ${MAX_ROWS} rows that a worksheet holds: export fewer days, or CSV`,
      );
    }
    if (xml) yield xml;
  }
  yield '</sheetData></worksheet>';
}
