import { pageWith } from '@artifusion/libs/text/testing/typeset';
import { linesIn, quiet } from './testing/fixtures';
import { textCleaner } from './text-cleaner';

test('repairs one page, leaves the other equal and does not change its input', async () => {
  const pages = [pageWith('Total 27, 80'), pageWith('Total 27,80')];
  const cleaned = (await textCleaner.run({ pages }, quiet))!.pages;
  expect([linesIn(cleaned[0]!), linesIn(pages[0]!)]).toEqual([['Total 27,80'], ['Total 27, 80']]);
  expect(cleaned[1]).toEqual(pages[1]);
});
