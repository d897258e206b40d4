import { chainIdOf } from '@artifusion/schemas/pipeline';
import { askOnce } from './ask-once';

const step = (name, produces) => ({ name, produces, version: '1', model: null, slow: false, source: null });
const TEXTS = { first: 'same', second: 'same', third: 'other', broken: null, ruined: null };
const chainsFor = (goals) =>
  Object.keys(TEXTS).flatMap((reader) =>
    goals.map((goal) => ({ goal, steps: [step(reader, 'TextDocument'), step('extractor', 'Information')] })),
  );

function answerTo({ goal, steps: [{ name }, extractor] }) {
  if (!TEXTS[name]) return { hash: null, failure: name };
  return extractor ? { hash: null, information: `${goal} of ${TEXTS[name]}` } : { hash: TEXTS[name] };
}

test.each([
  ['many chains', 10, [5, 40]],
  ['few chains', 2, [10]],
])('gives %s the answers that each would get alone', async (_, goals, sizes) => {
  const chains = chainsFor(Array.from({ length: goals }, (_, at) => `field${at}`));
  const rounds = [];
  const ask = async (asked) => {
    rounds.push(asked.length);
    return new Map(asked.map((chain) => [chainIdOf(chain), answerTo(chain)]));
  };
  expect(await askOnce(ask, chains)).toEqual(chains.map(answerTo));
  expect(rounds).toEqual(sizes);
});
