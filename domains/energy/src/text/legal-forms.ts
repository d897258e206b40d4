/** Also as OCR misreads it: "GrnbH". */
const GMBH = '(?:g?[Gg])?(?:m|rn)[bh]H|GMBH|Gmbh';
export const LEGAL_FORMS = [
  GMBH,
  'AG|eG|SE|KG|KGaA|[Oo]HG|A[öoÖ]R|AdöR|g?KU|GbR|UG(?: \\(haftungsbeschränkt\\))?',
  'e\\. ?(?:G|K|Kfm|Kfr|V)\\.?|A\\. ?ö\\. ?R\\.?',
  'Aktiengesellschaft|AKTIENGESELLSCHAFT|Kommunalunternehmen|Kommanditgesellschaft',
  'Anstalt (?:des )?öffentlichen Rechts|[Ee]ingetragene Genossenschaft|Gesellschaft mit beschränkter Haftung',
].join('|');
const PARTNERSHIP = ' ?(?:&|und|u\\.|\\+) ?C[Oo][.,]? ?(?:\\S+ )??(?:KGaA|KG|[Oo]HG)';
const FORM = `\\(?(?:${LEGAL_FORMS})(?:${PARTNERSHIP}|(?<=Kommunalunternehmen) \\(?AöR)?[).,;:“"]{0,3}(?= |$)`;

/** Those of nearly all suppliers, for patterns on plain text, where the rarer ones would be ordinary words. */
export const PLAIN_LEGAL_FORMS = 'g?mbh|ag|eg|kg';

const LEGAL_FORM_HERE = new RegExp(`(?:\\p{L}+-)?${FORM}`, 'uy');

/** The legal form that starts at an offset of the text. "Versorgungs-AG" is a word that ends in one. */
export function legalFormAt(text: string, offset = 0): string | undefined {
  LEGAL_FORM_HERE.lastIndex = offset;
  return LEGAL_FORM_HERE.exec(text)?.[0];
}

/** Any legal form in a text. */
export const WITH_LEGAL_FORM = new RegExp(`(?<=[ -])${FORM}`, 'u');
