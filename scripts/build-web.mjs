import { copyFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const source = fileURLToPath(new URL('../consumers/review/web/', import.meta.url));

/** Bundles the workbench's page into `outdir`. pdf.js stays outside: the server hands out the installed copy. */
export async function buildWeb(outdir) {
  await build({
    entryPoints: {
      page: join(source, 'main.tsx'),
      style: join(source, 'styles/style.css'),
      icon: join(source, 'icon.svg'),
    },
    outdir: resolve(outdir, 'assets'),
    tsconfig: fileURLToPath(new URL('../tsconfig.base.json', import.meta.url)),
    loader: { '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    logLevel: 'warning',
  });
  await copyFile(join(source, 'index.html'), join(outdir, 'index.html'));
}
