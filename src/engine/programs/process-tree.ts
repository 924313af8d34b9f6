import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { promisify } from 'node:util';

/** A started program. On POSIX systems it leads a process group of its own. */
export interface Root {
  readonly pid: number;
  /** Its working folder, which no other run shares. */
  readonly folder: string;
}

export interface Usage {
  readonly bytes: number;
  /** Time spent waiting for a core, which a busy machine causes and the program does not. */
  readonly waitedMilliseconds: number;
}

/** What each operating system offers for watching and ending a program with its children. */
interface ProcessTree {
  readonly millisecondsBetweenSamples: number;
  /** Rejects when the program has just ended. */
  measure(root: Root): Promise<Usage>;
  /** Synchronous, since it also runs while Searchlight exits. */
  end(root: Root, hasExited: boolean): void;
}

const run = promisify(execFile);

/** Any process may end between being listed and being looked at. */
function unlessGone<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const kill = (pid: number): unknown => unlessGone(() => process.kill(pid, 'SIGKILL'));

/** A child may leave the process group, but it starts later and in the run's own folder. */
function descendantsOf({ pid, folder }: Root): number[] {
  return readdirSync('/proc')
    .map(Number)
    .filter(
      (other) => other > pid && unlessGone(() => readlinkSync(`/proc/${other}/cwd`)) === folder,
    );
}

function residentBytes(pid: number): number {
  const status = unlessGone(() => readFileSync(`/proc/${pid}/status`, 'latin1')) ?? '';
  return Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0) * 1024;
}

const linux: ProcessTree = {
  millisecondsBetweenSamples: 20,
  async measure(root) {
    const schedule = unlessGone(() => readFileSync(`/proc/${root.pid}/schedstat`, 'latin1'));
    return {
      bytes: [root.pid, ...descendantsOf(root)].reduce((sum, pid) => sum + residentBytes(pid), 0),
      waitedMilliseconds: Number(schedule?.split(' ')[1] ?? 0) / 1e6,
    };
  },
  end(root) {
    kill(-root.pid);
    descendantsOf(root).forEach(kill);
  },
};

const posix: ProcessTree = {
  millisecondsBetweenSamples: 100,
  async measure({ pid }) {
    const { stdout } = await run('ps', ['-A', '-o', 'pgid=', '-o', 'rss=']);
    const members = stdout.matchAll(new RegExp(`^ *${pid} +(\\d+)`, 'gm'));
    const kibibytes = [...members].reduce((sum, [, size]) => sum + Number(size), 0);
    return { bytes: kibibytes * 1024, waitedMilliseconds: 0 };
  },
  end: ({ pid }) => void kill(-pid),
};

const windows: ProcessTree = {
  millisecondsBetweenSamples: 200,
  async measure({ pid }) {
    const query = ['/fi', `PID eq ${pid}`, '/fo', 'csv', '/nh'];
    const { stdout } = await run('tasklist', query, { windowsHide: true });
    // The last column reads like "12,345 K", with the separators of the user's region.
    const kibibytes = /"([^"]*)"\s*$/.exec(stdout)?.[1].replace(/\D/g, '');
    return { bytes: Number(kibibytes ?? 0) * 1024, waitedMilliseconds: 0 };
  },
  end({ pid }, hasExited) {
    // Windows hands the number of an ended process straight to another.
    if (!hasExited) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
  },
};

const TREES: Partial<Record<NodeJS.Platform, ProcessTree>> = { linux, win32: windows };

export const processTree = TREES[process.platform] ?? posix;
