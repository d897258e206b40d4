import { runParts } from './parts';
import { muchGold, year } from './speed/scale';

await runParts({ year, gold: muchGold });
