import { hash } from 'node:crypto';

export const sha256 = (content: string | Uint8Array): string => hash('sha256', content);

/** A short name for JSON data. 64 bits keep millions of names apart. */
export const digestOf = (data: unknown): string => sha256(JSON.stringify(data)).slice(0, 16);

/** A reproducible number in [0, 1), for samples and folds. */
export const uniformOf = (text: string): number => parseInt(sha256(text).slice(0, 12), 16) / 2 ** 48;
