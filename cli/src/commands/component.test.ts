import { command } from '../testing/command';
import { testFolder } from '../testing/files';

const folder = testFolder();
const DOMAIN = 'name: dates\nfields:\n';
const fields = (count) => Array.from({ length: count }, (_, index) => `  f${index}: { type: date }`).join('\n');

test('neither several components at once nor an edited domain can pass the limit on pipelines', async () => {
  const data = ['--data', folder.fresh()];
  const converters = `export default [...'abcdefgh'].map((name) =>
    ({ name, version: '1', consumes: 'TextDocument', produces: 'TextDocument', run: (text) => text }))`;
  const refused = { code: 1, stderr: expect.stringContaining('more than 5000 pipelines') };

  const narrow = ['--domain', folder.write('narrow.yaml', DOMAIN + fields(1)), ...data];
  expect(await command('component', 'add', folder.write('many.mjs', converters), ...narrow)).toMatchObject(refused);
  const wide = ['--domain', folder.write('wide.yaml', DOMAIN + fields(5_001)), ...data];
  expect(await command('evaluate', ...wide)).toMatchObject(refused);

  expect(await command('evaluate', '--domain', 'dates', ...data)).toMatchObject({ code: 0 });
});
