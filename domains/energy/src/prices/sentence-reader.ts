import { evidenceOf, wordsOf } from '@artifusion/libs/geometry/words';
import type { Evidence, Paragraph } from '@artifusion/schemas/types.generated';
import { nameInSentence } from '../products/names';
import { sentencesOf } from '../text/sentences';
import { contextOf, type Context, type Mention } from './mention';
import { Outline } from './outline';
import { passageOf } from './passages';
import { amountsIn, MOST_CLAUSES, unitAhead, type Amount } from './wording/amounts';

const MAY_HOLD_AMOUNT = /\d,\d\d|\d ?(?:€|eur|ct|cent)/i;

/** The amounts in running text. `isRead` says which paragraphs no other reader covers. */
export function mentionsInSentences(
  paragraphs: readonly Paragraph[],
  isRead: (paragraph: Paragraph) => boolean,
): Mention[] {
  const isPriced = paragraphs.map((paragraph) => isRead(paragraph) && MAY_HOLD_AMOUNT.test(paragraph.text));
  const outline = new Outline();
  return paragraphs.slice(0, isPriced.lastIndexOf(true) + 1).flatMap((paragraph, index) => {
    if (paragraph.role === 'heading') outline.enter({ ...passageOf(paragraph), prose: false });
    if (paragraph.role === 'margin') return [];
    const headings = paragraph.role === 'heading' ? [] : outline.govern();
    if (!isPriced[index]) return [];
    const locate = locatorIn(paragraph);
    const setting = passageOf(paragraph).prose ? 'prose' : 'list';
    // A product stays the subject until another is named.
    let subject: Context[] = [];
    return sentencesOf(paragraph.text).flatMap((sentence, number, sentences) => {
      const amounts = amountsIn(sentence);
      const name = nameInSentence(sentence);
      if (name) subject = [contextOf(name.text, 'heading', passageOf(paragraph))];
      const earlier = sentences.slice(Math.max(0, number - 1), number).map((text) => contextOf(text, 'prose'));
      return amounts.map((amount, at): Mention => ({
        value: amount.value,
        evidence: locate(sentence.slice(amount.start, amount.end)),
        setting,
        row: `sentence ${index} ${number}`,
        contexts: [...clausesAround(amounts, at), ...subject, ...earlier, ...headings],
      }));
    });
  });
}

/** The amount's unit, the words that lead up to it, those that follow, then the clauses before. */
function clausesAround(amounts: readonly Amount[], at: number): Context[] {
  const { before = '', after = '' } = amounts[at] ?? {};
  const unit = unitAhead(after);
  const following =
    (amounts[at + 1]?.before ?? after.slice(unit.length)).split(/[,;(]|\b(?:und|sowie|bzw|beziehungsweise)\b/)[0] ?? '';
  const lead = amounts[at - 1] ? before.replace(/^.*?(?:[,;]|\bund\b|\bsowie\b)/, '') : before;
  const earlier = amounts.slice(Math.max(0, at - MOST_CLAUSES), at).reverse();
  // "von 30 auf 32 Cent" names the old price first.
  const replaced =
    /\bvon(?: \p{L}+)?$/u.test(before) &&
    amounts.slice(at + 1, at + 3).some((next) => /\bauf(?: \p{L}+)?$/u.test(next.before));
  const age = replaced ? 'bisher' : /\bauf(?: \p{L}+)?$/u.test(before) && at > 0 ? 'neu' : '';
  return [
    contextOf(`${/(?:netto|brutto):?$/i.exec(before)?.[0] ?? ''} ${unit} ${age}`, 'own'),
    contextOf(lead, 'row'),
    contextOf(amounts[at + 1] && !/^ ?(?:für|im|in|während|bei|als|pro|je)\b/.test(following) ? '' : following, 'row'),
    ...earlier.map((amount) =>
      contextOf(
        amount.before.replace(
          /\(?(?:netto|brutto):?$|\(?(?:statt )?(?:bisher|statt|vorher|zuvor)\S*(?: netto| brutto)?$/i,
          '',
        ),
        'heading',
      ),
    ),
  ];
}

/** Finds the printed amounts among the paragraph's words, one after the other. */
function locatorIn(paragraph: Paragraph): (printed: string) => Evidence {
  const words = wordsOf(paragraph);
  let next = 0;
  return (printed) => {
    for (let at = next; at < words.length; at++) {
      if (!words[at]?.text.includes(printed)) continue;
      next = at + 1;
      return evidenceOf(paragraph.page, words.slice(at, next));
    }
    return { ...passageOf(paragraph).evidence, text: printed };
  };
}
