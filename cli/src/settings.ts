import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import { choice, list, number, text, toggle, whole, type Kind } from './setting-kinds';

/** A key such as `dataDir` is written so in artifusion.yaml, and as ARTIFUSION_DATA_DIR in the environment. */
const SETTINGS = {
  dataDir: text().or('.artifusion'),
  domain: text().or('energy'),
  logLevel: choice('trace', 'debug', 'info', 'warn', 'error', 'silent'),
  host: text().or('127.0.0.1'),
  port: whole(0, 65_535).or(8080),
  workers: whole(1, 256).or(Math.min(availableParallelism(), 8)),
  stepTimeoutSeconds: number(0.001, 86_400).or(60),
  documentDeadlineSeconds: number(0.001, 30 * 86_400).or(900),
  ingestFolder: text(),
  serviceLeaseSeconds: number(0.1, 86_400).or(20),
  auditRate: number(0, 1).or(0.05),
  goldSize: whole(1, 10_000_000).or(2_000),

  kafkaBrokers: list(),
  schemaRegistryUrl: text(),
  mongodbUrl: text(),
  topicPrefix: text(/^[\w.-]+$/, 'letters, digits, dots, hyphens and underscores').or('artifusion.'),
  kafkaPartitions: whole(1, 10_000).or(6),
  kafkaReplicationFactor: whole(1, 32),
  kafkaCreateTopics: toggle().or(true),
  kafkaTls: toggle().or(false),
  kafkaTlsCaFile: text(),
  kafkaTlsCertFile: text(),
  kafkaTlsKeyFile: text(),
  kafkaSaslMechanism: choice('plain', 'scram-sha-256', 'scram-sha-512'),
  kafkaSaslUsername: text(),
  kafkaSaslPassword: text(),
  schemaRegistryUsername: text(),
  schemaRegistryPassword: text(),
} satisfies Record<string, Kind<unknown>>;

export type Settings = { [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]['fallback'] };

/** A command's options, as commander gives them. Those that are no setting are passed over. */
export type Flags = { data?: string; config?: string } & { [Key in keyof Settings]?: unknown };

const DEFAULT_FILE = 'artifusion.yaml';

export const SETTING_KEYS = Object.keys(SETTINGS) as (keyof Settings)[];

export const variableOf = (key: string): string => `ARTIFUSION_${key.replace(/[A-Z]/g, '_$&').toUpperCase()}`;

function readSettingsFile(file: string): Record<string, unknown> {
  // Loaded only where there is a file, since it takes a tenth of a short command's time.
  const { parse } = createRequire(import.meta.url)('yaml') as typeof import('yaml');
  let content: unknown;
  try {
    // Pretty errors quote the line, which may hold a password. The failsafe schema leaves each value a text.
    content = parse(readFileSync(file, 'utf8'), { prettyErrors: false, schema: 'failsafe' }) ?? {};
  } catch (error) {
    throw new ArtifusionError('usage', `Cannot read ${file}: ${messageOf(error)}`);
  }
  if (typeof content !== 'object' || Array.isArray(content)) {
    throw new ArtifusionError('usage', `${file} must hold lines such as "port: 8080".`);
  }
  const unknown = Object.keys(content as object).find((key) => !Object.hasOwn(SETTINGS, key));
  if (unknown)
    throw new ArtifusionError('usage', `${file}: "${unknown}" is no setting. Known: ${SETTING_KEYS.join(', ')}.`);
  return content as Record<string, unknown>;
}

/** A flag wins over the environment, and that over the file. */
export function loadSettings(flags: Flags = {}, environment: NodeJS.ProcessEnv = process.env): Settings {
  const named = flags.config ?? (environment.ARTIFUSION_CONFIG || undefined);
  const file = named ?? DEFAULT_FILE;
  const written = named || existsSync(file) ? readSettingsFile(file) : {};

  const settingOf = (key: keyof Settings): unknown => {
    const { read, expected, fallback }: Kind<unknown> = SETTINGS[key];
    const sources = [
      key === 'dataDir' ? ['--data', flags.data] : [`--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`, flags[key]],
      [variableOf(key), environment[variableOf(key)] || undefined],
      [`${key} in ${file}`, written[key] || undefined],
    ] as const;
    const [source, raw] = sources.find(([, value]) => value !== undefined && value !== null) ?? [];
    if (!source) return fallback;
    const value = typeof raw === 'object' && !Array.isArray(raw) ? undefined : read(String(raw));
    if (value === undefined) throw new ArtifusionError('usage', `${source} must be ${expected}.`);
    return value;
  };
  return Object.fromEntries(SETTING_KEYS.map((key) => [key, settingOf(key)])) as Settings;
}
