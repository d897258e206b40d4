// Derives the JSON schemas and the TypeScript types from the Avro IDL. With --check, fails where they are outdated.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import avro from 'avsc';
import { format, resolveConfig } from 'prettier';

type Schema = string | Schema[] | Definition;
interface Definition {
  type: Schema;
  name?: string;
  doc?: string;
  items?: Schema;
  values?: Schema;
  symbols?: string[];
  fields?: Definition[];
}

const PRIMITIVES: Record<string, string> = {
  int: 'number',
  long: 'number',
  float: 'number',
  double: 'number',
  bytes: 'Buffer',
};

function typeOf(schema: Schema): string {
  if (typeof schema === 'string') return PRIMITIVES[schema] ?? schema;
  if (Array.isArray(schema)) return schema.map(typeOf).join(' | ');
  if (schema.items) return `(${typeOf(schema.items)})[]`;
  if (schema.values) return `Record<string, ${typeOf(schema.values)}>`;
  return typeOf(schema.type);
}

const commentOf = ({ doc }: Definition): string => (doc ? `/** ${doc} */\n` : '');

function declarationOf(definition: Definition): string {
  const { name, symbols, fields = [] } = definition;
  if (symbols) return `${commentOf(definition)}export type ${name} = ${symbols.map((s) => `'${s}'`).join(' | ')};`;
  const members = fields.map((field) => `${commentOf(field)}${field.name}: ${typeOf(field.type)};`);
  return `${commentOf(definition)}export interface ${name} {\n${members.join('\n')}\n}`;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const assemble = promisify(avro.assembleProtocol) as unknown as (path: string) => Promise<{ types: Definition[] }>;
const { types } = await assemble(pathOf('../avro/events.avdl'));
const records = types.filter(({ fields }) => fields).map(({ name }) => `${name}: ${name};`);
const outputs = {
  '../src/types.generated.ts': `${types.map(declarationOf).join('\n\n')}\n\nexport interface AvroRecords {\n${records.join('\n')}}`,
  '../src/avro.generated.ts': `export const AVRO_DEFINITIONS: Record<string, object> = ${JSON.stringify(
    Object.fromEntries(types.map((type) => [type.name, { ...type, namespace: 'artifusion' }])),
  )};`,
};

for (const [relative, body] of Object.entries(outputs)) {
  const filepath = pathOf(relative);
  const source = `// Generated from schemas/avro by \`npm run generate:types\`.\n\n${body}`;
  const text = await format(source, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) writeFileSync(filepath, text);
  else if (readFileSync(filepath, 'utf8') !== text)
    throw new Error(`${filepath} is outdated: run npm run generate:types`);
}
