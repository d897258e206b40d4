import type { Catalogue } from './catalogue';
import type { MeasuredDocument } from './measured';
import { detectorFor } from './plan';
import type { DetectorReport } from './report';
import { bestOf, take, type Ranking } from './routes';
import type { Detection, Features } from './table';
import type { Tally } from './tally';

/** From this many labels on, admission goes by the measured share alone. Below, one slip would decide it. */
const LABELS_TO_JUDGE = 5;

export interface Detectors {
  detections: Detection[];
  reports: DetectorReport[];
}

/**
 * The best detector of each feature. One that gold shows to be below its limit is left out. One that only its shipped
 * quality puts there still reports its feature, but forms no groups.
 */
export function chooseDetectors(catalogue: Catalogue, tally: Tally, qualities: number[]): Detectors {
  const [onText, onScans] = [false, true].map((needsOcr) => {
    const ranking: Ranking = { catalogue, qualities, produced: new Set() };
    return catalogue.domain.features.map(({ name }) => {
      const pipeline = bestOf(ranking, catalogue.candidates('Feature', name, needsOcr));
      return pipeline === undefined ? null : take(ranking, pipeline);
    });
  }) as [(number | null)[], (number | null)[]];

  const chosen: Detectors = { detections: [], reports: [] };
  catalogue.domain.features.forEach(({ name: feature, limit }, index) => {
    const [text, scan] = [onText[index] ?? null, onScans[index] ?? null];
    // Gold that holds only scans has measured only the pipelines that read them.
    const best = (!tally.labelled[text ?? -1] && tally.labelled[scan ?? -1] ? scan : text) ?? -1;
    const labelled = tally.labelled[best] ?? 0;
    const quality = labelled >= LABELS_TO_JUDGE ? tally.right[best]! / labelled : (qualities[best] ?? 0);
    const pipeline = catalogue.pipelines[best]?.id ?? null;
    const admitted = pipeline !== null && quality >= limit;
    chosen.reports.push({ feature, pipeline, labelled, quality, limit, admitted });
    if (admitted || (pipeline !== null && !labelled && catalogue.starter?.percentages[pipeline])) {
      chosen.detections.push({ feature, onText: text, onScans: scan, admitted });
    }
  });
  return chosen;
}

/** A gold document's features as production would find them, not as they are labelled. */
export function detectedFeatures(detections: Detection[], { readings, needsOcr }: MeasuredDocument): Features {
  const features: Features = {};
  for (const detection of detections) {
    const reading = readings[detectorFor(detection, needsOcr) ?? -1];
    if (detection.admitted && reading && !reading.failed) features[detection.feature] = reading.value === true;
  }
  return features;
}
