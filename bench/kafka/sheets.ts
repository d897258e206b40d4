import type { SentFile } from '@artifusion/cli/testing/outsider';
import { generateSheet } from '@artifusion/energy/generator/generate-sheet';

/** Generated price sheets with a text layer, no two alike. */
export async function textSheets(seed: number, count: number): Promise<SentFile[]> {
  const sheets: SentFile[] = [];
  for (let index = 0; index < count; index++) {
    const { bytes } = await generateSheet({ seed, index, scanShare: 0 });
    sheets.push({ name: `${seed}-${index}.pdf`, bytes });
  }
  return sheets;
}
