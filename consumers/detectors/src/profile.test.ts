import { pageWith } from '@artifusion/libs/text/testing/typeset';
import { profile } from './profile';

const profileOf = async (...rows: string[]) => (await profile.run({ pages: [pageWith(...rows)] }, { progress() {} }))!;

test('counts the words and describes the pages', async () => {
  expect(await profileOf('Total due 27,80')).toMatchObject({
    wordCount: 3,
    textConfidence: 1,
    pages: [{ number: 1, source: 'text' }],
  });
});

test('the text hash ignores layout, but not a changed digit', async () => {
  const { textHash } = await profileOf('Total due 27,80');
  expect((await profileOf('Total', 'due      27,80')).textHash).toBe(textHash);
  expect((await profileOf('Total due 27,90')).textHash).not.toBe(textHash);
});
