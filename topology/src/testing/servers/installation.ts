import { execFile, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const run = promisify(execFile);

const KAFKA_VERSION = '4.4.0';
const REGISTRY_VERSION = '3.3.3';
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'artifusion');
const FOLDERS = {
  kafka: join(CACHE, `kafka-${KAFKA_VERSION}`),
  registry: join(CACHE, `apicurio-${REGISTRY_VERSION}`),
  mongodb: join(CACHE, 'mongodb'),
};
const CACHED_MONGOD = join(FOLDERS.mongodb, 'bin', 'mongod');

export const succeeds = (command: string, ...args: string[]): boolean =>
  spawnSync(command, args, { stdio: 'ignore', timeout: 30_000 }).status === 0;

/** What this machine lacks to run the servers without Docker, if anything. */
export function missingTools(): string | undefined {
  if (!succeeds('java', '-version')) return 'Java 25';
  if (!(existsSync(FOLDERS.kafka) && existsSync(FOLDERS.registry)) && !succeeds('mvn', '--version')) return 'Maven';
  const hasMongod = existsSync(CACHED_MONGOD) || succeeds('mongod', '--version') || succeeds('micromamba', '--version');
  return hasMongod ? undefined : 'mongod or micromamba';
}

/** The folder appears whole or not at all, also where two runs fetch it at once. */
async function cached(folder: string, fetchInto: (scratch: string) => Promise<void>): Promise<string> {
  if (existsSync(folder)) return folder;
  await mkdir(CACHE, { recursive: true });
  const scratch = await mkdtemp(`${folder}-`);
  try {
    await fetchInto(scratch);
    await rename(scratch, folder);
  } catch (error) {
    await rm(scratch, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** Maven does the downloading, so the user's mirrors apply. */
async function copyDependencies(folder: string, dependencies: Record<string, string>[]): Promise<void> {
  const xmlOf = (fields: Record<string, string>): string =>
    Object.entries(fields)
      .map(([tag, text]) => `<${tag}>${text}</${tag}>`)
      .join('');
  const project = { modelVersion: '4.0.0', groupId: 'artifusion', artifactId: 'servers', version: '1' };
  const listed = dependencies.map((each) => xmlOf({ dependency: xmlOf(each) })).join('');
  await writeFile(join(folder, 'pom.xml'), xmlOf({ project: xmlOf({ ...project, dependencies: listed }) }));
  await run('mvn', ['-B', '-q', 'dependency:copy-dependencies', `-DoutputDirectory=${folder}`], { cwd: folder });
}

export async function kafkaClassPath(): Promise<string> {
  const folder = await cached(FOLDERS.kafka, (scratch) =>
    copyDependencies(scratch, [
      { groupId: 'org.apache.kafka', artifactId: 'kafka_2.13', version: KAFKA_VERSION },
      { groupId: 'org.slf4j', artifactId: 'slf4j-simple', version: '1.7.36' },
    ]),
  );
  return join(folder, '*');
}

export async function registryJar(): Promise<string> {
  const name = `apicurio-registry-app-${REGISTRY_VERSION}`;
  const folder = await cached(FOLDERS.registry, async (scratch) => {
    const artifact = `io.apicurio:apicurio-registry-app:${REGISTRY_VERSION}:tar.gz:all`;
    await run('mvn', ['-B', '-q', 'dependency:copy', `-Dartifact=${artifact}`, `-DoutputDirectory=${scratch}`], {
      cwd: scratch,
    });
    await run('tar', ['xzf', `${name}-all.tar.gz`], { cwd: scratch });
    await rm(join(scratch, `${name}-all.tar.gz`));
  });
  return join(folder, 'quarkus-run.jar');
}

export async function mongodPath(): Promise<string> {
  if (existsSync(CACHED_MONGOD)) return CACHED_MONGOD;
  if (succeeds('mongod', '--version')) return 'mongod';
  await cached(FOLDERS.mongodb, async (scratch) => {
    await rm(scratch, { recursive: true });
    await run('micromamba', ['create', '-q', '-y', '-p', scratch, '-c', 'conda-forge', 'mongodb']);
  });
  return CACHED_MONGOD;
}
