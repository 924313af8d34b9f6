import { createHash } from 'node:crypto';

/** Tells one text of a suite file from another, whatever the clock says. */
export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex');
