import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Launch } from '@core/protocol/bridge';
import type { Tickets } from './tickets';

/** What the app's arguments ask for: `[FILE...] [--puzzle ID]`, among Chromium's own switches. */
export function launchFrom(argv: readonly string[], folder: string, tickets: Tickets): Launch {
  const options = { puzzle: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args: argv.slice(1), options, strict: false });
  // Under a bare Electron, the first argument is the app itself.
  const paths = positionals.slice(process.defaultApp ? 1 : 0).map((path) => resolve(folder, path));
  return {
    ticket: paths.length > 0 ? tickets.issue(paths) : undefined,
    puzzle: typeof values.puzzle === 'string' ? values.puzzle : undefined,
  };
}
