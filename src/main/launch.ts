import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Launch } from '@core/protocol/bridge';
import type { Tickets } from './tickets';

/** How the app was started. */
interface Invocation {
  readonly argv: readonly string[];
  readonly folder: string;
}

/**
 * For a second launch to send to the first, since Chromium reorders the arguments that it passes
 * on itself. In ASCII, because Electron's message breaks on wider characters, as in a Chinese name.
 */
export const packInvocation = (invocation: Invocation): Record<string, string> => ({
  encoded: encodeURIComponent(JSON.stringify(invocation)),
});

export const unpackInvocation = (data: unknown): Invocation =>
  JSON.parse(decodeURIComponent((data as Record<string, string>).encoded));

/** What the app's arguments ask for: `[FILE...] [--puzzle ID]`, among Chromium's own switches. */
export function launchFrom({ argv, folder }: Invocation, tickets: Tickets): Launch {
  const options = { puzzle: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args: argv.slice(1), options, strict: false });
  // Under a bare Electron, the first argument is the app itself.
  const paths = positionals.slice(process.defaultApp ? 1 : 0).map((path) => resolve(folder, path));
  return {
    ticket: paths.length > 0 ? tickets.issue(paths) : undefined,
    puzzle: typeof values.puzzle === 'string' ? values.puzzle : undefined,
  };
}
