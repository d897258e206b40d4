import { mapStepwise, type Stepwise } from '@artifusion/libs/lists/stepwise';
import { inSlices } from './in-slices';

function* until(isOver: () => boolean): Stepwise<string> {
  while (!isOver()) yield;
  return 'over';
}

test('gives what the work returns', async () => {
  const work = mapStepwise(['a', 'b'], (item, at) => item + at);
  expect(await inSlices(work, new AbortController().signal)).toEqual(['a0', 'b1']);
});

test('lets timers run while the work goes on', async () => {
  let fired = false;
  setTimeout(() => (fired = true), 1);
  const giveUp = Date.now() + 10_000;
  await inSlices(
    until(() => fired || Date.now() > giveUp),
    new AbortController().signal,
  );
  expect(fired).toBe(true);
});

test('stops the work when the signal aborts', async () => {
  const giveUp = Date.now() + 10_000;
  const work = until(() => Date.now() > giveUp);
  await expect(inSlices(work, AbortSignal.timeout(1))).rejects.toMatchObject({ name: 'TimeoutError' });
});
