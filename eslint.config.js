import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const mayImport = {
  schemas: [],
  libs: ['schemas'],
  topology: ['schemas'],
  domain: ['schemas', 'libs'],
  producer: ['schemas', 'libs', 'topology'],
  consumer: ['schemas', 'libs', 'topology', 'producer'],
  wiring: ['*'],
};

export default defineConfig(
  { ignores: ['dist', '.nx', '.artifusion', '.cache', '**/*.generated.ts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // Modules are loaded lazily one by one to keep start-up short, not project by project.
          checkDynamicDependenciesExceptions: ['@artifusion/**'],
          depConstraints: Object.entries(mayImport).map(([sourceTag, onlyDependOnLibsWithTags]) => ({
            sourceTag,
            onlyDependOnLibsWithTags,
          })),
        },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc']",
          message: 'Await it, or the property cannot fail its test.',
        },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: ['**/*.test.ts', '**/testing/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['**/*.js', '**/*.mjs'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
);
