import { PROSE } from '../tables/testing/reading';
import { Sheet } from '../tables/testing/typeset';
import { joinLines } from './join-lines';
import { paragraphsOf } from './paragraphs';

const textsOn = ({ page }: Sheet) => paragraphsOf([page]).map(({ text }) => text);

it.each([
  [['the har-', 'vest'], 'the harvest'],
  [['the har\u00ad', 'vest'], 'the harvest'],
  [['Anglo-', 'Saxon'], 'Anglo-Saxon'],
  [['a 12-', 'month term'], 'a 12-month term'],
  [['Obst-', 'und Gartenbau'], 'Obst- und Gartenbau'],
  [['late -', 'again'], 'late - again'],
])('joins %j into %j', (lines, text) => expect(joinLines(lines)).toBe(text));

it('parts paragraphs at blank lines and tells their roles', () => {
  const sheets = [1, 2].map((number) => {
    const sheet = new Sheet(number).at(50, 30).text(`Annual report, sheet ${number}`).at(50, 90);
    return sheet
      .text('The harvest', { size: 14 })
      .text(PROSE)
      .text('Plums', { bold: true })
      .text('^1 Weighed in October', { size: 7 });
  });
  const paragraphs = paragraphsOf(sheets.map(({ page }) => page)).filter(({ page }) => page === 2);
  expect(paragraphs.map(({ role, text }) => [role, text])).toEqual([
    ['margin', 'Annual report, sheet 2'],
    ['heading', 'The harvest'],
    ['body', PROSE],
    ['heading', 'Plums'],
    ['footnote', 'Weighed in October'],
  ]);
});

it('keeps double-spaced text together', () => {
  const sheet = new Sheet().text(PROSE, { width: 300 });
  sheet.page.lines.forEach((line, index) =>
    Object.assign(line, { y0: line.y0 + 10 * index, y1: line.y1 + 10 * index }),
  );
  expect(textsOn(sheet)).toEqual([PROSE]);
});

it('starts a paragraph at each list item, with its marker', () => {
  const sheet = new Sheet();
  ['Buy nets', 'Mend the ladder'].forEach((item, index) => {
    sheet.put('•', 50, 100 + 11 * index);
    sheet.put(item, 70, 100 + 11 * index);
  });
  expect(textsOn(sheet)).toEqual(['• Buy nets', '• Mend the ladder']);
});

it('joins the lines of short texts that stand side by side', () => {
  const sheet = new Sheet().text('The mill is open on every weekday until six', { width: 110 });
  sheet.at(300, 90).text('The shop is closed for the whole of January', { width: 110 });
  sheet.page.lines.sort((a, b) => a.y0 - b.y0);
  expect(textsOn(sheet)).toEqual([
    'The mill is open on every weekday until six',
    'The shop is closed for the whole of January',
  ]);
});

it('takes no body text for a heading where small print outweighs it', () => {
  const sheet = new Sheet().text(
    'Prices apply from the first of March to all members of the society and to their guests at the gate and in the shop',
  );
  expect(paragraphsOf([sheet.text(PROSE, { size: 6 }).page])[0]?.role).toBe('body');
});
