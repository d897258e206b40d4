import { defineTransformer } from '@artifusion/libs/component/component';
import { pageInfoOf } from '@artifusion/libs/geometry/words';
import { layoutSketchOf } from '@artifusion/libs/text/layout-sketch';
import { sha256 } from '@artifusion/schemas/hash';

export const profile = defineTransformer({
  name: 'profile',
  version: '1.0.0',
  consumes: 'TextDocument',
  produces: 'Profile',
  cost: 0.1,
  quality: 1,
  run({ pages }) {
    let text = '';
    let wordCount = 0;
    let confidence = 0;
    for (const { lines } of pages) {
      for (const { words } of lines) {
        wordCount += words.length;
        // Without spaces, so that copies whose words were cut differently still count as one.
        for (const word of words) {
          text += word.text;
          confidence += word.confidence;
        }
      }
    }
    return {
      pages: pages.map(pageInfoOf),
      wordCount,
      textConfidence: wordCount && confidence / wordCount,
      textHash: sha256(text),
      layout: layoutSketchOf(pages),
    };
  },
});
