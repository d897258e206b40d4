import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deploymentOf } from './deployment';
import { loadSettings, SETTING_KEYS } from './settings';

const folder = mkdtempSync(join(tmpdir(), 'artifusion-'));
afterAll(() => rmSync(folder, { recursive: true }));

function load(yaml, environment = {}, flags = {}) {
  const config = join(folder, 'artifusion.yaml');
  writeFileSync(config, yaml);
  return loadSettings({ config, ...flags }, environment);
}

test('a flag wins over the environment, that over the file, and that over the default', () => {
  const yaml = 'port: 1\nworkers: 1\ndataDir: file\nauditRate: 0\nkafkaBrokers: [a:1, b:2]';
  const environment = { ARTIFUSION_PORT: '2', ARTIFUSION_WORKERS: '2', ARTIFUSION_AUDIT_RATE: '' };
  expect(load(yaml, environment, { port: '0', data: 'flag' })).toMatchObject({
    port: 0,
    workers: 2,
    auditRate: 0,
    dataDir: 'flag',
    host: '127.0.0.1',
    kafkaBrokers: ['a:1', 'b:2'],
  });
});

test('a password stays the text that was written', () => {
  expect(load('kafkaSaslPassword: 007e3').kafkaSaslPassword).toBe('007e3');
});

test.each([
  ['prot: 1', {}, /"prot" is no setting/],
  ['auditRate: 5', {}, /auditRate in .* must be a number from 0 to 1/],
  ['host: { a: b }', {}, /host in .* must be a text/],
  ['', { ARTIFUSION_PORT: '80a' }, /ARTIFUSION_PORT must be a whole number/],
  ['- port', {}, /must hold lines/],
  ['kafkaSaslPassword: "s3cret\nport: [', {}, /^(?![^]*s3cret)Cannot read/],
])('refuses %j %j', (yaml, environment, message) => {
  expect(() => load(yaml, environment)).toThrow(message);
});

test('half a deployment is refused and never falls back to embedded mode', () => {
  expect(deploymentOf(load(''))).toBeUndefined();
  expect(() => deploymentOf(load('kafkaBrokers: a:1'))).toThrow(
    /also set ARTIFUSION_SCHEMA_REGISTRY_URL and ARTIFUSION_MONGODB_URL/,
  );
});

test('the docs list every setting', () => {
  const docs = readFileSync('docs/settings.md', 'utf8');
  expect(SETTING_KEYS.filter((key) => !docs.includes(`\`${key}\``))).toEqual([]);
});
