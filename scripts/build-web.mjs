import { copyFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

const source = join(import.meta.dirname, '../consumers/review/web');

/** Bundles the workbench's page into `outdir`. pdf.js stays outside: the server hands out the installed copy. */
export async function buildWeb(outdir) {
  await build({
    entryPoints: {
      page: join(source, 'main.tsx'),
      style: join(source, 'styles/style.css'),
      icon: join(source, 'icon.svg'),
    },
    outdir: resolve(outdir, 'assets'),
    tsconfig: join(import.meta.dirname, '../tsconfig.base.json'),
    loader: { '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    logLevel: 'warning',
  });
  await copyFile(join(source, 'index.html'), join(outdir, 'index.html'));
}
