import { isIPv6 } from 'node:net';

/** Where a browser on this machine finds a server that listens there. */
export function urlOf(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

export const signInLink = (url: string, secret: string): string => `${url.replace(/\/$/, '')}/sign-in?token=${secret}`;
