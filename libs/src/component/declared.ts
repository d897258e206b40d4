import { z } from 'zod';
import { INPUT_TYPES } from '@artifusion/schemas/artifacts';
import { ArtifusionError } from '@artifusion/schemas/errors';

/** Unless it says otherwise, a component from outside is taken to be slower than the built-in ones. */
export const OUTSIDE_DEFAULTS = { cost: 100 };

const names = z.array(z.string().min(1)).optional();

const DECLARED = z
  .object({
    name: z.string().regex(/^[A-Za-z0-9][\w.-]{0,63}$/, 'expected up to 64 letters, digits, ".", "_" or "-"'),
    version: z.string().min(1).max(64),
    consumes: z.enum(INPUT_TYPES),
    produces: z.enum(['ImgDocument', 'TextDocument', 'Paragraph', 'Table', 'Information', 'Feature']),
    domain: z.string().nullish(),
    fields: names,
    fieldTypes: names,
    features: names,
    cost: z.number().nonnegative().optional(),
    quality: z.number().min(0).max(1).optional(),
    slow: z.boolean().optional(),
    needsTextLayer: z.boolean().optional(),
  })
  .refine(
    ({ produces, fields, fieldTypes }) => produces !== 'Information' || fields?.length || fieldTypes?.length,
    'an extractor needs "fields" or "fieldTypes"',
  )
  .refine(({ produces, features }) => produces !== 'Feature' || features?.length, 'a detector needs "features"');

/** Checks what a module or service says of itself. */
export function checkDeclared(declared: unknown, source: string): z.infer<typeof DECLARED> {
  const checked = DECLARED.safeParse(declared);
  if (checked.success) return checked.data;
  const { path, message } = checked.error.issues[0]!;
  throw new ArtifusionError('invalid-input', `${source} declares no component: ${[...path, message].join(': ')}`);
}
