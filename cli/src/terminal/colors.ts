import picocolors from 'picocolors';

/** Only for a terminal. Left to itself, picocolors also colours what is piped wherever `CI` is set. */
export const colors = picocolors.createColors(Boolean(process.stdout.isTTY) && picocolors.isColorSupported);
