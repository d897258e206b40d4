import { defineExtractor } from '@artifusion/libs/component/component';
import { usualSize } from '@artifusion/libs/paragraphs/style';
import { anyOf } from '../../text/patterns';
import { AMOUNT, bodySizeOf, paragraphPassages, wordsAround, type Passage } from '../passage';
import { EXAMPLE, groupsIn, groupsOf, type GroupMention } from './group-words';

/** `named`: where the definition counts it. `aside`: only in small print. `ruled-out`: plainly not the audience. */
type Standing = 'named' | 'aside' | 'ruled-out';

const LAW =
  /im sinne|i\. ?s\. ?[dv]\.|letztverbraucher|§ ?3 n|schlichtung|streitbeil|widerruf|\bbgb\b|konzessionsabg|als haushaltskunden? g/;
const EXCLUDED_BEFORE = anyOf(
  /(?:\bnicht (?:\w+ ){0,2}(?:fur|an)|\bkeine?|ausgenommen|ausgeschlossen|auss?er|getrennt vom) (?:[\w-]+,? ){0,4}$/,
  /(?:unabhangig vom|zusammen mit dem|gemeinsam mit dem|ubrigen) (?:[\w-]+,? ){0,4}$/,
);
const EXCLUDED_AFTER = anyOf(
  /^[^,]{0,70}auf anfrage/,
  /^[^,]{0,70}(?:(?:gesondert|eigen|separat|individuell|ander)\w* (?:preisbl|angebot|preise|tarif|kondition|vertrag))/,
  /^[^,]{0,70}(?:ausgeschlossen|ausgenommen|wenden sich|sprechen uns)/,
  /^[^,]{0,70}(?:nicht (?:beliefer|abschlie|verfugbar|erhaltlich|wahl)|\bnicht\.)/,
  /^:? ?(?:tel|0\d{2,4}[ /-])/,
);
const LEADS_TO_AUDIENCE =
  /\b(?:fur|an|von|beliefern|beliefert|versorgen|versorgt|liebe|geehrte|als|nur|kundengruppe:?|zielgruppe:?) (?:[\w.,/()-]+ ){0,9}$/;
const ABOUT_THE_OFFER =
  /angebot|tarif|produkt|preis|vertrag|gilt|gelten|gultig|richte[tn]|liefer|versorg|biete|strom|gas\b|wahlen|abschlie|erhaltlich/;
/** A heading or a table's label has no more words than this. */
const LABEL_WORDS = 10;
/** Type below this share of the body size is small print. */
const SMALL_PRINT = 0.9;

function standingOf({ passage, start, end }: GroupMention, passages: Passage[], firstPrice: number): Standing {
  const { before, after } = wordsAround(passage, start, end);
  const sentence = before + passage.plain.slice(start, end) + after;
  if (EXAMPLE.test(sentence) || EXCLUDED_BEFORE.test(before) || EXCLUDED_AFTER.test(after)) return 'ruled-out';
  const opensSheet = passage.depth <= firstPrice;
  if (LAW.test(sentence) && passage.role !== 'heading')
    return opensSheet && !/sind|gelten als|gilt als/.test(sentence) ? 'named' : 'aside';
  if (opensSheet || passage.role === 'heading') return 'named';
  if (passage.role === 'margin') return 'aside';
  const isLabel = passage.wordCount <= LABEL_WORDS && !/\w{3}[.!?]$/.test(passage.plain);
  if (isLabel) return passage.role === 'footnote' ? 'aside' : 'named';
  const saysForWhom =
    (LEADS_TO_AUDIENCE.test(before) || before.trim() === '') &&
    ABOUT_THE_OFFER.test(sentence) &&
    !after.startsWith(':');
  const isSmallPrint =
    passage.role === 'footnote' ||
    usualSize(passage.lines) < SMALL_PRINT * bodySizeOf(passages) ||
    passage.depth > firstPrice + 1;
  if (!saysForWhom) return 'aside';
  return !isSmallPrint || /(?:angebot|tarif|produkt|preise)\w* (?:gilt|gelten|richte[tn])/.test(sentence)
    ? 'named'
    : 'aside';
}

/** Judges each mention of a group by its sentence and its part in the sheet. */
export const groupPhrases = defineExtractor({
  name: 'group-phrases',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'Paragraph',
  fields: ['customerGroups'],
  cost: 0.2,
  quality: 0.92,
  run(input) {
    const passages = paragraphPassages(input);
    const firstPrice = passages.find(({ plain }) => AMOUNT.test(plain))?.depth ?? 1;
    const mentions = passages
      .flatMap(groupsIn)
      .map((mention) => ({ mention, standing: standingOf(mention, passages, firstPrice) }));
    const named = mentions.filter(({ standing }) => standing === 'named').map(({ mention }) => mention);
    const isNamed = ({ group }: GroupMention): boolean => named.some((mention) => mention.group === group);
    const isDisputed = mentions.some(({ mention, standing }) => standing === 'aside' && !isNamed(mention));
    return groupsOf(named, isDisputed ? 0.7 : 0.96);
  },
});
