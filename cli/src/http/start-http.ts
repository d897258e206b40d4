import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { createToken, listTokens } from './access/tokens';
import { signInLink, urlOf } from './address';
import { createApp, type AppOptions } from './app';
import { watchInbox } from './inbox/watch-inbox';

export interface HttpOptions extends Omit<AppOptions, 'webRoot'> {
  host: string;
  port: number;
  /** A folder whose files are submitted to the default domain. */
  inbox?: string;
}

export interface HttpService {
  url: string;
  close(): Promise<void>;
}

/** After this, a stalled upload or download no longer holds up a shutdown. */
const CLOSING_GRACE_MS = 5_000;

async function greeting(platform: Platform, url: string): Promise<string> {
  const address = `The workbench and the API are at ${url}\n`;
  const later = `${address}"artifusion token create NAME" makes a sign-in link.\n`;
  if ((await listTokens(platform.store)).length) return later;
  try {
    const link = signInLink(url, await createToken(platform, 'admin', 'admin'));
    return `${address}Sign in with this link, which is shown only once:\n\n  ${link}\n\n`;
  } catch (error) {
    // Another replica started first.
    if (error instanceof ArtifusionError && error.code === 'conflict') return later;
    throw error;
  }
}

/** Listens, watches the inbox, and tells the user where to go. */
export async function startHttp(platform: Platform, options: HttpOptions): Promise<HttpService> {
  const { host, port, inbox, defaultDomain } = options;
  const app = await createApp(platform, { ...options, webRoot: fileURLToPath(new URL('web/', import.meta.url)) });
  await app.listen({ host, port }).catch((error: unknown) => {
    const message = `Cannot listen on ${host}, port ${port}: ${messageOf(error)}. Choose another with --host or --port`;
    throw new ArtifusionError('unavailable', message);
  });
  const url = urlOf(host, (app.server.address() as AddressInfo).port);
  let stopInbox: (() => Promise<void>) | undefined;
  const close = async (): Promise<void> => {
    const impatience = setTimeout(() => app.server.closeAllConnections(), CLOSING_GRACE_MS);
    await Promise.all([app.close(), stopInbox?.()]);
    clearTimeout(impatience);
  };
  try {
    if (inbox) stopInbox = await watchInbox(platform, inbox, defaultDomain);
    if (options.workbench) process.stderr.write(await greeting(platform, url));
  } catch (error) {
    await close();
    throw error;
  }
  return { url, close };
}
