import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where tables are kept; the window and the command line share it. */
export function defaultTableFolder(): string {
  const caches =
    process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache');
  return join(caches, 'searchlight', 'tables');
}
