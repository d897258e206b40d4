import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';

/** A folder for one test file, removed after its tests. */
export function testFolder() {
  const root = mkdtempSync(join(tmpdir(), 'artifusion-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  let count = 0;
  return {
    root,
    /** A path that is not in use. */
    fresh: (name = 'data') => join(root, `${count++}-${name}`),
    write(name: string, content: string | Uint8Array) {
      const path = join(root, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      return path;
    },
  };
}

export async function pdfOf(lines: string[], password?: string) {
  const document = await PDFDocument.create({ updateMetadata: false });
  const page = document.addPage();
  lines.forEach((text, line) => page.drawText(text, { x: 72, y: 760 - 24 * line, size: 12 }));
  if (password) document.encrypt({ userPassword: password });
  return Buffer.from(await document.save());
}
