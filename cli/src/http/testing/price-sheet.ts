import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib';

export const SHEET_SIZE = { width: 595, height: 842 };
/** Where the words of the supplier's name and of the second date stand, in points from the top left. */
export const SUPPLIER_LINE = { x0: 58, x1: 400, y: 66 };
export const SECOND_DATE = { x: 240, y: 186 };

interface Content {
  supplier: string;
  validFrom: string;
  /** A date that no extractor would take unless it is taught to. */
  firstBilling: string;
  net: string;
}

/** One layout, whose every word is known. */
export async function priceSheet({ supplier, validFrom, firstBilling, net }: Content): Promise<Buffer> {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([SHEET_SIZE.width, SHEET_SIZE.height]);
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const gross = (Number(net.replace(',', '.')) * 1.19).toFixed(2).replace('.', ',');
  const lines: [number, number, ...string[]][] = [
    [70, 13, supplier],
    [120, 18, 'Preisblatt Strom Grundversorgung'],
    [145, 11, 'für Haushaltskunden im Niederspannungsnetz'],
    [170, 11, `Preise gültig ab ${validFrom}`],
    [190, 11, 'Erste Abrechnung zum', firstBilling],
    [240, 11, 'Preisbestandteil', 'Einheit', 'netto', 'brutto'],
    [260, 11, 'Arbeitspreis', 'ct/kWh', net, gross],
    [280, 11, 'Grundpreis', 'Euro/Jahr', '100,00', '119,00'],
    [330, 9, 'Die Bruttopreise enthalten die Umsatzsteuer von 19 %. Abgerechnet wird einmal im Jahr.'],
    [345, 9, 'Fragen zu Ihrem Vertrag beantwortet unser Kundenzentrum an allen Werktagen.'],
  ];
  for (const [top, size, ...cells] of lines) {
    cells.forEach((text, column) =>
      page.drawText(text, { x: [60, 220, 340, 440][column], y: SHEET_SIZE.height - top, size, font }),
    );
  }
  return Buffer.from(await pdf.save());
}
