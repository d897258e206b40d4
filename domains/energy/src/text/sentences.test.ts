import { clauseAround, sentencesOf } from './sentences';

test.each([
  ['Die Preise gelten ab 1. Januar 2025.', 'Sie enthalten alle Steuern.'],
  ['Wir passen die Preise an.', 'Es liefert die Aachwerk AG.', 'Fragen Sie uns!'],
  ['Die Preise enthalten alle Umlagen.', '(Stand: Oktober 2018)'],
  ['Sie zahlen 9,90 € inkl. Umsatzsteuer bzw. Mehrwertsteuer (z. B. in St. Aach).'],
])('parts "%s" from what follows', (...sentences) => expect(sentencesOf(sentences.join(' '))).toEqual(sentences));

test('a clause ends with its sentence or at a semicolon', () => {
  const text = 'Das war früher. Gültig ab 1. Mai 2025; Irrtum vorbehalten.';
  const { from, to } = clauseAround(text, text.indexOf('1.'), text.indexOf(';'));
  expect(text.slice(from, to).trim()).toBe('Gültig ab 1. Mai 2025;');
});
