import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '@artifusion/schemas/hash';
import { openEmbeddedPlatform } from '@artifusion/topology/runtime/embedded-platform';
import { command } from '../testing/command';
import { pdfOf, testFolder } from '../testing/files';

const folder = testFolder();

test("nothing of an erased document stays in the store's files, also while another process has them open", async () => {
  const dataDir = folder.fresh();
  const data = ['--domain', 'examples/invoices/domain.yaml', '--data', dataDir];
  const secret = await pdfOf(['Invoice no ZQ-77114', 'Total 12.50']);
  const files = [folder.write('private.pdf', secret), folder.write('kept.pdf', await pdfOf(['Invoice no KP-20258']))];
  const traces = () => {
    const bytes = Buffer.concat(readdirSync(dataDir).map((name) => readFileSync(join(dataDir, name))));
    return ['ZQ-77114', 'private.pdf', secret, 'KP-20258'].map((trace) => bytes.includes(trace));
  };
  await command('extract', ...files, ...data);
  expect(traces()).toEqual([true, true, true, true]);

  expect(await command('erase', files[0], sha256('unknown'), ...data)).toMatchObject({ code: 1, stdout: '' });
  expect((await command('export', ...data)).lines()).toHaveLength(2);

  const other = await openEmbeddedPlatform({ dataDir });
  expect(await command('erase', files[0], ...data)).toMatchObject({ code: 0, stdout: `Erased ${sha256(secret)}.\n` });
  expect(traces()).toEqual([false, false, false, true]);
  await other.close();
  expect((await command('export', ...data)).lines()).toHaveLength(1);
});
