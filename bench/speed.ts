import { runParts } from './parts';
import { evaluation } from './speed/evaluation';
import { coldAndScans, textPdfs } from './speed/peers';
import { pages } from './speed/scale';

await runParts({ text: textPdfs, cold: coldAndScans, evaluation, pages });
