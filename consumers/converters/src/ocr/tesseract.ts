import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Worker as Thread } from 'node:worker_threads';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import type { Worker } from 'tesseract.js';

export type Language = 'deu' | 'eng';

export interface RecognisedWord {
  text: string;
  x0: number;
  x1: number;
  /** From 0 to 1. */
  confidence: number;
}

const TSV_WORD_LEVEL = '5';

const threadOf = (worker: Worker): Thread => (worker as Worker & { worker: Thread }).worker;

/** The engine runs in a thread of its own, which ends with the thread that started it. */
async function start(language: Language): Promise<Worker> {
  const { createWorker, OEM, PSM } = await import('tesseract.js');
  const data = createRequire(import.meta.url).resolve(`@tesseract.js-data/${language}/package.json`);
  const worker = await new Promise<Worker>((resolve, reject) => {
    // createWorker never settles when the model cannot be loaded. Only the error handler hears of that.
    const options = { langPath: join(dirname(data), '4.0.0_best_int'), cacheMethod: 'none', errorHandler: reject };
    createWorker(language, OEM.LSTM_ONLY, options).then(resolve, reject);
  });
  // Lines are found and inverted before they get here.
  await worker.setParameters({ tessedit_pageseg_mode: PSM.RAW_LINE, tessedit_do_invert: '0', user_defined_dpi: '300' });
  return worker;
}

const engines = new Map<Language, { worker: Promise<Worker>; jobs: number }>();

/** The German model knows the Turkish dotless i, and answers with it for a faint dot. */
function wordsIn(tsv: string): RecognisedWord[] {
  return tsv
    .split('\n')
    .map((row) => row.split('\t'))
    .filter((cells) => cells[0] === TSV_WORD_LEVEL && cells[11]?.trim())
    .map((cells) => ({
      text: cells[11]!.trim().replaceAll('ı', 'i'),
      x0: Number(cells[6]),
      x1: Number(cells[6]) + Number(cells[8]),
      confidence: Number(cells[10]) / 100,
    }));
}

/** Reads the image of one line of text. */
export async function recogniseLine(
  { width, height, pixels }: GreyImage,
  language: Language,
): Promise<RecognisedWord[]> {
  const engine = engines.get(language) ?? { worker: start(language), jobs: 0 };
  engines.set(language, engine);
  let worker: Worker | undefined;
  engine.jobs++;
  try {
    worker = await engine.worker;
    threadOf(worker).ref();
    const graymap = Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), pixels]);
    const { data } = await worker.recognize(graymap, {}, { text: false, tsv: true });
    return wordsIn(data.tsv ?? '');
  } catch (error) {
    if (engines.get(language) === engine) engines.delete(language);
    throw new ArtifusionError('component-failed', `OCR failed: ${messageOf(error)}`);
  } finally {
    // An idle engine must not keep the process alive, and one that failed is not used again.
    if (--engine.jobs === 0 && worker) {
      if (engines.get(language) === engine) threadOf(worker).unref();
      else await worker.terminate();
    }
  }
}
