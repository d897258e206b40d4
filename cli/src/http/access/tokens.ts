import { randomBytes } from 'node:crypto';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { sha256 } from '@artifusion/schemas/hash';
import { timestampOf, type Platform } from '@artifusion/topology/runtime/platform';
import { defineCollection, type Store } from '@artifusion/topology/store/store';
import type { Role } from './roles';

export interface Token {
  name: string;
  role: Role;
  /** SHA-256 is enough, because a secret is 256 random bits and no password. */
  hash: string;
  createdAt: string;
}

const TOKENS = defineCollection<Token, 'hash'>('tokens', { hash: ({ hash }) => hash });

const NAME = /^[\p{L}\p{N}][\p{L}\p{N} .@_-]{0,63}$/u;

export const newSecret = (): string => `afn_${randomBytes(32).toString('base64url')}`;

/** Returns the secret, which is stored nowhere. */
export async function createToken({ store, clock }: Platform, name: string, role: Role): Promise<string> {
  if (!NAME.test(name)) {
    throw new ArtifusionError('usage', 'The name of a token has at most 64 letters, digits, spaces and ".@_-"');
  }
  const secret = newSecret();
  if (await store.compareAndSet(TOKENS, name, 0, { name, role, hash: sha256(secret), createdAt: timestampOf(clock) })) {
    return secret;
  }
  throw new ArtifusionError('conflict', `There is a token named "${name}" already. Revoke it, or choose another name`);
}

export async function revokeToken(store: Store, name: string): Promise<void> {
  if (!(await store.get(TOKENS, name))) {
    throw new ArtifusionError('not-found', `There is no token named ${JSON.stringify(name)}`);
  }
  await store.remove(TOKENS, [name]);
}

export const listTokens = async (store: Store): Promise<Token[]> =>
  (await store.scan(TOKENS)).map(({ value }) => value);

export async function tokenByHash(store: Store, hash: string): Promise<Token | undefined> {
  const [found] = await store.scan(TOKENS, { index: 'hash', prefix: hash, limit: 1 });
  return found?.value;
}

export const tokenOf = (store: Store, secret: string): Promise<Token | undefined> => tokenByHash(store, sha256(secret));
