import { covers, type Role } from '../http/access/roles';
import { createToken, listTokens, revokeToken } from '../http/access/tokens';
import { signInLink, urlOf } from '../http/address';
import { withConnection } from '../session';
import type { Flags } from '../settings';
import { note, printColumns, printJson, printLine } from '../terminal/print';

/** Only the token goes to standard output, so that a script can capture it. */
export function create(name: string, flags: Flags & { role: Role; url?: string }): Promise<void> {
  return withConnection(flags, async ({ platform, settings }) => {
    const secret = await createToken(platform, name, flags.role);
    await printLine(secret);
    note(`This token has the role ${flags.role}, and is shown only once.`);
    const url = flags.url ?? urlOf(settings.host, settings.port);
    if (covers(flags.role, 'reviewer')) note(`Sign in with ${signInLink(url, secret)}`);
  });
}

export function list(flags: Flags & { json?: boolean }): Promise<void> {
  return withConnection(flags, async ({ platform }) => {
    const tokens = (await listTokens(platform.store)).map(({ name, role, createdAt }) => ({ name, role, createdAt }));
    if (flags.json) for (const token of tokens) await printJson(token);
    else if (tokens.length) await printColumns([['name', 'role', 'created'], ...tokens.map(Object.values)]);
    else note('There are no tokens. "artifusion token create NAME" makes one.');
  });
}

export function revoke(name: string, flags: Flags): Promise<void> {
  return withConnection(flags, async ({ platform }) => {
    await revokeToken(platform.store, name);
    await printLine(`Revoked ${name}.`);
  });
}
