import { isAscii } from 'node:buffer';
import { closeSync, createReadStream, fstatSync, openSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '@core/locales/phrase';
import { sayReading } from '@core/text/phrases';
import { MOST_FILE_BYTES } from '@core/text/read-cases';

export const MEBIBYTE = 2 ** 20;
const STANDARD_INPUT = 0;

export function refuseIfLarger(bytes: number, most = MOST_FILE_BYTES): void {
  if (bytes > most) throw new Refusal(sayReading('tooLarge', { mebibytes: most / MEBIBYTE }));
}

/** Reads a file, or standard input when no path is given, and stops at the limit. */
export async function readBytes(path?: string, most = MOST_FILE_BYTES): Promise<Buffer> {
  const file = path === undefined ? STANDARD_INPUT : openSync(path, 'r');
  try {
    const status = fstatSync(file);
    refuseIfLarger(status.size, most);
    if (status.isFile() || status.isDirectory()) return readFileSync(file);

    // A pipe does not know its size beforehand.
    const stream =
      path === undefined ? process.stdin : createReadStream('', { fd: file, autoClose: false });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      refuseIfLarger((size += chunk.length), most);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    if (path !== undefined) closeSync(file);
  }
}

export interface Decoded {
  readonly text: string;
  /** False also where a byte-order mark was dropped from the text. */
  readonly isAscii: boolean;
}

/** UTF-8, or what a byte-order mark says. */
export function decode(bytes: Uint8Array): Decoded {
  return { text: legacyHookDecode(bytes), isAscii: isAscii(bytes) };
}
