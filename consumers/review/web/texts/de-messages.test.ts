import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inGerman, MESSAGES } from './de-messages';

test.each([
  ['pdfium-text: The PDF is cut off: its end is missing', 'pdfium-text: das PDF ist abgeschnitten: sein Ende fehlt'],
  ['a pipeline failed: page 3 could not be read', 'eine Pipeline ist fehlgeschlagen: Seite 3 war nicht lesbar'],
  ['The document is approved: reopen it first', 'das Dokument ist abgeschlossen: öffnen Sie es zuerst wieder'],
  ['Not ours: a delivery note', 'Not ours: a delivery note'],
])('%s', (english, german) => expect(inGerman(english)).toBe(german));

test('each translation is of words that the server still writes', () => {
  const source = ['cli', 'consumers', 'libs', 'producers', 'topology']
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.ts') && !/\.test\.ts$|de-messages/.test(path))
    .map((path) => readFileSync(path, 'utf8').toLowerCase())
    .join();
  const longestPhraseOf = (pattern: RegExp) =>
    pattern.source
      .toLowerCase()
      .replace(/\(.*?\)|\\\w/g, '|')
      .match(/[a-z][a-z ]*[a-z]/g)
      .reduce((a, b) => (b.length > a.length ? b : a));
  const phrases = MESSAGES.map(([pattern]) => longestPhraseOf(pattern));
  expect(phrases.filter((phrase) => !source.includes(phrase))).toEqual([]);
});
