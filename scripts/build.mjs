// Bundles the command, its worker threads, the component API and the web page into dist/, or into ARTIFUSION_DIST.
import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { buildWeb } from './build-web.mjs';

const outdir = process.env.ARTIFUSION_DIST ?? 'dist';
const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
// Every command loads these, and a few bundled files load faster than their many small ones.
const BUNDLED = ['avsc', 'commander', 'lru-cache', 'pino'];
const common = {
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node26',
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  banner: {
    js: `import { createRequire as requireIn } from 'node:module'; const require = requireIn(import.meta.url);`,
  },
  tsconfig: 'tsconfig.base.json',
  metafile: true,
};

rmSync(outdir, { recursive: true, force: true });
const [worker] = await Promise.all([
  build({ ...common, entryPoints: { worker: 'cli/src/worker.ts' }, chunkNames: 'worker-[hash]' }),
  build({ ...common, entryPoints: { artifusion: 'cli/src/main.ts' }, chunkNames: 'cli-[hash]' }),
  build({ ...common, entryPoints: { index: 'cli/src/index.ts' } }),
  build({ ...common, entryPoints: { describe: 'cli/src/describe-shipped.ts' }, splitting: false }),
  buildWeb(`${outdir}/web`),
]);

const code = createHash('sha256').update(JSON.stringify(dependencies));
for (const file of Object.keys(worker.metafile.outputs).sort()) code.update(readFileSync(file));
const { describeShipped } = await import(pathToFileURL(resolve(outdir, 'describe.js')).href);
writeFileSync(`${outdir}/shipped.json`, JSON.stringify(describeShipped(version, code.digest('hex').slice(0, 8))));
rmSync(`${outdir}/describe.js`);
