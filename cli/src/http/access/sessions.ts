import { sha256 } from '@artifusion/schemas/hash';
import { timestampOf, type Platform } from '@artifusion/topology/runtime/platform';
import { defineCollection, type Store } from '@artifusion/topology/store/store';
import { newSecret, tokenByHash, type Token } from './tokens';

export const SESSION_SECONDS = 30 * 24 * 3600;

/** By the hash of the cookie. A session stands for its token, and ends when that is revoked. */
const SESSIONS = defineCollection<{ tokenHash: string; expiresAt: string }, 'expiry'>('browser-sessions', {
  expiry: ({ expiresAt }) => expiresAt,
});

/** Returns the cookie's value. */
export async function openBrowserSession({ store, clock }: Platform, token: Token): Promise<string> {
  const expired = await store.scan(SESSIONS, { index: 'expiry', before: timestampOf(clock) });
  await store.remove(
    SESSIONS,
    expired.map(({ key }) => key),
  );
  const secret = newSecret();
  const expiresAt = new Date(clock.now() + SESSION_SECONDS * 1000).toISOString();
  await store.put(SESSIONS, sha256(secret), { tokenHash: token.hash, expiresAt });
  return secret;
}

export async function tokenOfBrowserSession({ store, clock }: Platform, secret: string): Promise<Token | undefined> {
  const session = (await store.get(SESSIONS, sha256(secret)))?.value;
  return session && session.expiresAt > timestampOf(clock) ? tokenByHash(store, session.tokenHash) : undefined;
}

export const closeBrowserSession = (store: Store, secret: string): Promise<void> =>
  store.remove(SESSIONS, [sha256(secret)]);
