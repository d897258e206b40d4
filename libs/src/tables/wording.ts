/** A figure with its sign, brackets and symbols, or a range of two. */
const FIGURE = /^[([<>≤≥~±+−–$€£ -]{0,4}[.,]?\d[\d.,' ]{0,18}(?:[–-] ?[−–-]?\d[\d.,]{0,14}|[–-])? ?[%‰$€£)\]]{0,3}$/;
/** A figure and a unit, as in "12 kg", "3.5 million" and "27,80 €/m". */
const QUANTITY =
  /^[<>≤≥~±+−–$€£-]{0,2}\d[\d.,]{0,14} ?(?:[\p{L}$€£%]{1,7}[.²³]?)(?: ?\/ ?\p{L}{1,7}[.²³]?| (?:pro|je|im|per) \p{L}{1,7})?$/u;
/** What stands in a column of figures where there is none. */
const NO_FIGURE = /^(?:[-–—−]{1,3}|\.{2,3}|…|n\.?\/?a\.?|[†‡#*]{1,3})$/i;
/** A figure with another in brackets, such as a count with its share. */
const PAIR = /^[−–-]?\d[\d.,]{0,14}%? ?[([][−–-]?\d[\d.,–-]{0,20}%?[)\]]$/;
const DATE = /^\(?(?:(?:19|20)\d\d(?:[–/-]\d{2,4})?|\d\d?([./])\d\d?\1(?:19|20)?\d\d)\)?$/;
const CAPTION = /^(?:table|tableau|tabelle|tabla|tab\.|exhibit|schedule) ?[A-Z]{0,3}[.-]?(?:\d|[IVX]+\b)/i;
const FIGURE_CAPTION = /^(?:figure|fig\.|chart|graph|diagram|abbildung|abb\.) ?[A-Z]{0,3}[.-]?\d/i;
const NOTE = /^(?:(?:sources?|notes?|quellen?|anmerkung(?:en)?|hinweise?|abbreviations?) ?[:.]|\*)/i;
/** No wrapped text ends with one of these. */
const OPEN_END =
  /(?:\p{L}[-‐/]|[,&]| (?:and|or|of|the|for|to|in|with|by|on|per|und|oder|der|des|für|mit|von|je|nach|bis))$/u;

export const isFigure = (text: string): boolean => FIGURE.test(text);
export const isAmount = (text: string): boolean =>
  FIGURE.test(text) || QUANTITY.test(text) || NO_FIGURE.test(text) || PAIR.test(text) || DATE.test(text);
/** A day, a year or a span of years. */
export const isDate = (text: string): boolean => DATE.test(text);
export const isTableCaption = (text: string): boolean => CAPTION.test(text);
export const isFigureCaption = (text: string): boolean => FIGURE_CAPTION.test(text);
export const isNote = (text: string): boolean => NOTE.test(text);
export const isCurrencySign = (text: string): boolean => text === '$' || text === '€' || text === '£';
export const endsOpen = (text: string): boolean => OPEN_END.test(text.slice(-6));
export const startsInLowerCase = (text: string): boolean => /^\(?\p{Ll}/u.test(text);

/** The figure as a number with a decimal point, or NaN. Good for comparing neighbours, not for reading amounts. */
export const numberIn = (text: string): number =>
  /\d/.test(text) ? Number(text.replace(/[,%$€ ]/g, '').replace(/[−–]/, '-')) : NaN;
