import { runParts } from './parts';
import { limits } from './speed/limits';
import { muchGold, year, yearOnKafka } from './speed/scale';

await runParts({ year, 'year-on-kafka': yearOnKafka, gold: muchGold, limits });
