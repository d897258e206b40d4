import { runParts } from './parts';
import { evaluation } from './speed/evaluation';
import { coldAndScans, textPdfs } from './speed/peers';
import { longScan } from './speed/long-scan';
import { pages } from './speed/pages';

await runParts({ text: textPdfs, cold: coldAndScans, evaluation, pages, 'long-scan': longScan });
