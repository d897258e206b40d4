import { domains } from './accuracy/domains';
import { energy } from './accuracy/energy';
import { guarantee } from './accuracy/guarantee';
import { papers } from './accuracy/papers';
import { scans } from './accuracy/scans';
import { tables } from './accuracy/tables';
import { runParts } from './parts';

await runParts({ energy, tables, scans, domains, guarantee, papers });
