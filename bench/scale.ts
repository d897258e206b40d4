import { runParts } from './parts';
import { limits } from './speed/limits';
import { muchGold, year } from './speed/scale';

await runParts({ year, gold: muchGold, limits });
