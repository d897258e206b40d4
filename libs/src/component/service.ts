import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import type { Component, DetectorContext, ExtractorContext } from './component';
import { declarationOf } from './declaration';
import { checkDeclared, OUTSIDE_DEFAULTS } from './declared';
import type { Loaded } from './module';

const INFO_MILLISECONDS = 5_000;
const QUOTED_CHARACTERS = 200;

/** A redirect is not followed, so documents go only where the user sent them. */
async function call(url: URL, init: RequestInit): Promise<unknown> {
  let response: Response;
  let body: string;
  try {
    response = await fetch(url, { ...init, redirect: 'manual' });
    body = await response.text();
  } catch (error) {
    throw new ArtifusionError(
      'unavailable',
      `${url.href} does not answer: ${messageOf((error as Error).cause ?? error)}`,
    );
  }
  const answered = `${url.href} answered ${response.status}`;
  if (!response.ok) {
    const code = [429, 502, 503, 504].includes(response.status) ? 'unavailable' : 'component-failed';
    throw new ArtifusionError(code, `${answered}: ${body.slice(0, QUOTED_CHARACTERS)}`);
  }
  try {
    return response.status === 204 ? null : JSON.parse(body);
  } catch {
    throw new ArtifusionError('component-failed', `${answered} with something other than JSON`);
  }
}

// The only bytes in any artifact are under the key `content`, and travel as base64.
function withBase64(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  return key === 'content' && Buffer.isBuffer(original) ? original.toString('base64') : value;
}

function withBytes(output: unknown): unknown {
  const { images } = (output ?? {}) as { images?: { content: string }[] };
  if (!Array.isArray(images)) return output;
  return {
    ...(output as object),
    images: images.map((image) => ({ ...image, content: Buffer.from(image.content, 'base64') })),
  };
}

/** A service with the papers' contract as a component: `GET /info` declares it, and one POST endpoint runs it. */
export async function describeService(source: string): Promise<Loaded> {
  const base = new URL(source.endsWith('/') ? source : `${source}/`);
  const info = await call(new URL('info', base), { signal: AbortSignal.timeout(INFO_MILLISECONDS) });
  const declared = checkDeclared(info, `${base.href}info`);
  const { endpoint } = info as { endpoint?: unknown };
  if (typeof endpoint !== 'string' || !/^(\/[\w-]+)+\/?$/.test(endpoint)) {
    throw new ArtifusionError('invalid-input', `${base.href}info: "endpoint" must be a path such as /convert`);
  }

  async function run(input: object, { domain, field, feature }: ExtractorContext & DetectorContext): Promise<unknown> {
    const goal = field ? { field: { ...field, lookup: undefined } } : { feature: feature ?? undefined };
    const body = JSON.stringify({ input, domain: domain?.name, locale: domain?.locale, ...goal }, withBase64);
    const headers = { 'content-type': 'application/json' };
    return withBytes(await call(new URL(`.${endpoint}`, base), { method: 'POST', headers, body }));
  }
  const component = { ...declared, run } as Component;
  return { component, declaration: declarationOf(component, { ...OUTSIDE_DEFAULTS, source }) };
}
