import { hashOf } from '../../text/fnv-hash';
import { squeeze } from '../squeezed';

const keys = (words: string): Set<number> => new Set(words.split(' ').map(hashOf));

const SHORT_FORMS =
  'inc corp co ltd llc llp lp lllp plc pty pte bhd sdn gmbh mbh ag kg kgaa ohg gbr ug eg se sa sarl sas nv bv ab oy spa srl';

/** What ends a company's name. */
export const LEGAL_FORMS = keys(`${SHORT_FORMS} incorporated corporation company limited berhad`);

/** What follows a person's name after a comma. */
export const NAME_SUFFIXES = keys('jr sr ii iii iv');

/** Words whose full stop ends no sentence. */
export const ABBREVIATIONS = keys(`${SHORT_FORMS} jr sr st mr mrs ms dr prof bros mfg intl`);

export const TITLES = keys('mr mrs ms dr prof herr frau');

export const ARTICLES = keys('the der die das');

/** Small words that may stand inside a name. */
export const CONNECTORS = keys('& and of the for de la du van von der und für am im an');

const SPELLED_OUT: Record<string, string> = {
  INCORPORATED: 'INC',
  LIMITED: 'LTD',
  CORPORATION: 'CORP',
  COMPANY: 'CO',
  BERHAD: 'BHD',
  AND: '',
  UND: '',
};
const SPELLED_OUT_WORD = new RegExp(`\\b(?:${Object.keys(SPELLED_OUT).join('|')})\\b`, 'g');

/** Equal for spellings of one name: "Smith & Sons, Limited" and "SMITH AND SONS LTD.". */
export const nameKeyOf = (name: string): string =>
  squeeze(name.toUpperCase().replace(SPELLED_OUT_WORD, (word) => SPELLED_OUT[word]!));
