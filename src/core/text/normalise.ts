/* eslint-disable no-control-regex -- stray control characters are what this file looks for */

const UNUSUAL = /[^\t\n\r -~]/;
const FULL_WIDTH_SHIFT = 0xfee0;

/**
 * What web pages, word processors and Chinese input methods put in place of ASCII. No sign
 * becomes a letter here, since any letter may be a card.
 */
const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\u200b-\u200f\u2060\ufeff]/g, ''],
  [/[\u0085\u2028\u2029]/g, '\n'],
  [/[\p{Zs}\v\f]/gu, ' '],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/[。·]/g, '.'],
  [/∗/g, '*'],
];

export interface Normalised {
  readonly text: string;
  /** The offset of the first character that a judge's file would not hold, or -1. */
  readonly firstUnusual: number;
}

/** Gives text as people save it the characters of a clean file, keeping lines and columns. */
export function normalise(saved: string): Normalised {
  let text = saved.includes('\r') ? saved.replace(/\r\r\n|\r\n?/g, '\n') : saved;
  const firstUnusual = text.search(UNUSUAL);
  if (firstUnusual < 0) return { text, firstUnusual };

  for (const [pattern, replacement] of LOOK_ALIKES) text = text.replace(pattern, replacement);
  text = text.replace(/[！-～]/g, (wide) =>
    String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT),
  );
  const controlZ = text.indexOf('\x1a');
  const closesFile = controlZ >= 0 && !/[^\s\x1a]/.test(text.slice(controlZ));
  return { text: closesFile ? text.slice(0, controlZ) : text, firstUnusual };
}
