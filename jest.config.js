import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8')).compilerOptions;

export default {
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.nx', '<rootDir>/.cache'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: { '\\.tsx?$': ['@swc/jest', { jsc: { target: 'esnext' } }] },
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([alias, [folder]]) => [
      `^${alias.replace('*', '(.*)')}$`,
      folder.replace('./', '<rootDir>/').replace('*', '$1'),
    ]),
  ),
  testTimeout: 120_000,
};
