/** Each may do all that those before it may. */
export const ROLES = ['ingest', 'reviewer', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const covers = (held: Role, needed: Role): boolean => ROLES.indexOf(held) >= ROLES.indexOf(needed);
