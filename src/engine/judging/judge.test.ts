import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { CompileError } from '../programs/languages';
import { buildProgram, hasSanitizers } from '../programs/program';
import { judgeTests } from './judge';
import { casesIn, contestFor, english } from './testing/contests';

const folder = mkdtempSync(join(tmpdir(), '我的 程序 $(x);-'));
afterAll(() => rmSync(folder, { recursive: true }));

const C = (body) => ({
  language: 'c',
  text: `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) { ${body} }`,
});
const script = (text) => ({ language: 'javascript', text });

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return { path: join(folder, name) };
}

async function judge(source, options, input = '5 17', id = 'catch-that-cow') {
  const contest = await contestFor(id, source, options);
  return judgeTests(contest, [await casesIn(contest.reference, input)], options);
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An ended process that nobody has collected yet still answers to its number.
    return process.platform !== 'linux' || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe('running a program', () => {
  it.for([
    ['gcc', '牛 1.c', C('int a, b; scanf("%d%d", &a, &b); printf("%d\\n", b - a - 8);').text],
    ['g++', '牛 2.cpp', '#include <cstdio>\nint main() { char s[9]; gets(s); std::puts("4"); }'],
    ['python3', '牛 3.py', 'a, b = map(int, input().split())\nprint(b - a - 8)'],
    ['node', '牛 4.js', 'console.log(require("fs").readFileSync(0, "utf8").length - 1)'],
    [
      'javac',
      '牛 5.java',
      'package a.b;\npublic class Cow { public static void main(String[] a) { System.out.println(4); } }',
    ],
  ])(
    'accepts a right answer through %s, whatever the path',
    async ([tool, name, text], { skip }) => {
      skip(!which.sync(tool, { nothrow: true }));
      expect(await judge(saved(name, text))).toMatchObject([{ kind: 'accepted' }]);
    },
  );

  it('runs an executable, and refuses a file that is no program', async ({ skip }) => {
    const built = await buildProgram(C('puts("4");'));
    expect(await judge({ path: built.command.file })).toMatchObject([{ kind: 'accepted' }]);
    await built.dispose();
    skip(process.platform === 'win32');
    await expect(judge(saved('notes.txt', '4'))).rejects.toThrow('notAProgram');
  });

  it.each([
    ['loops for ever', 'for (;;);', 'timeLimit', /still running after 0.3 s/, 0.3],
    ['prints without end', 'for (;;) puts("4");', 'outputLimit', /printed more than/],
    ['fills standard error', 'for (;;) fputs("oh", stderr);', 'timeLimit', /still running/, 0.3],
    [
      'eats memory',
      'for (;;) { char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }',
      'memoryLimit',
      /512 MiB/,
    ],
    ['crashes', 'volatile int *volatile p = 0; *p = 1;', 'runtimeError', /out of range/],
    ['aborts', 'abort();', 'runtimeError', /uncaught exception|status 3/],
    ['fails after its answer', 'puts("4"); return 7;', 'runtimeError', /ended with status 7/],
    ['prints nothing', '', 'wrongAnswer', /no answer/],
  ])('judges a program that %s', async (_, body, kind, says, seconds = 10) => {
    const [report] = await judge(C(body), { seconds });
    expect(report.kind).toBe(kind);
    expect(english(report.explanation)).toMatch(says);
  });

  it('sees the endless output of a runtime that would queue it for a pipe', async () => {
    expect(await judge(script('for (;;) console.log(4)'))).toMatchObject([{ kind: 'outputLimit' }]);
  });

  it('judges a program that never reads a large input', async () => {
    const field = `300\nAB${'+'.repeat(298)}\n${`${'+'.repeat(300)}\n`.repeat(299)}`;
    expect(await judge(C('puts("1");'), {}, field, 'minefield')).toMatchObject([
      { kind: 'accepted' },
    ]);
  });

  it('finds the case that stops a program whose output is held back', async () => {
    const body =
      'int n, a, b; for (scanf("%d", &n); n--; puts("0")) if (scanf("%d%d", &a, &b) && a != b) _Exit(9);';
    const reports = await judge(C(body), {}, '3\n1033 1033\n1033 8179\n1033 1033', 'prime-path');
    expect(reports.map(({ kind }) => kind)).toEqual(['accepted', 'runtimeError', 'notReached']);
  });

  it('says when only several cases together stop a program', async () => {
    const body = 'int n; scanf("%d", &n); if (n > 1) return 1; puts("0");';
    const [report] = await judge(C(body), {}, '2\n1033 1033\n1033 1033', 'prime-path');
    expect(english(report.explanation)).toBe('ended with status 1, though not on one case alone');
  });

  it('gives each case a run of its own where the judge does, and marks those beyond it', async () => {
    const reports = await judge(C('puts("4");'), {}, '5 17\n0 200000');
    expect(reports).toMatchObject([{ kind: 'accepted' }, { beyondJudge: expect.anything() }]);
  });

  it('catches with sanitizers an overrun that passes without', async ({ skip }) => {
    skip(!(await hasSanitizers('c', {})));
    const source = C(
      'static int a[17]; int n, k; scanf("%d%d", &n, &k); printf("%d\\n", 4 + 0 * ((volatile int *)a)[k] + 0 * a[k]++);',
    );
    expect(await judge(source)).toMatchObject([{ kind: 'accepted' }]);
    const [report] = await judge(source, { sanitize: true });
    expect(report).toMatchObject({
      kind: 'runtimeError',
      errors: expect.stringMatching(/main.c:4/),
    });
  });

  it('passes on the compiler’s messages, and names a missing compiler', async () => {
    await expect(judge(C('nonsense;'))).rejects.toThrow(/nonsense/);
    await expect(judge(script('let let'))).rejects.toThrow(CompileError);
    const missing = await judge(C(''), { commands: { c: '"no such cc" -O1' } }).catch((it) => it);
    expect(english(missing.phrase)).toMatch(/^no such cc was not found/);
  });
});

describe.skipIf(process.platform === 'win32')('a program’s children', () => {
  const pidFile = join(folder, 'pid');
  const parent = (detached, rest) =>
    script(`const options = { stdio: 'inherit', detached: ${detached} };
      const child = require('child_process').spawn('sleep', ['60'], options);
      child.unref();
      require('fs').writeFileSync(${JSON.stringify(pidFile)}, String(child.pid));
      ${rest}`);
  const childPid = () => Number(readFileSync(pidFile, 'utf8'));
  const expectGone = () => vi.waitFor(() => expect(isRunning(childPid())).toBe(false), 5000);

  it.for([false, true])('end with it (own session: %s)', async (detached, { skip }) => {
    skip(detached && process.platform !== 'linux');
    expect(await judge(parent(detached, 'console.log(4)'))).toMatchObject([{ kind: 'accepted' }]);
    await expectGone();
  });

  it('end on a time-out', async () => {
    const reports = await judge(parent(false, 'for (;;);'), { seconds: 1 });
    expect(reports).toMatchObject([{ kind: 'timeLimit' }]);
    await expectGone();
  });

  it('end on Cancel', async () => {
    rmSync(pidFile, { force: true });
    const stop = new AbortController();
    const judging = judge(parent(false, 'for (;;);'), { signal: stop.signal });
    await vi.waitFor(() => expect(childPid()).toBeGreaterThan(0), 20_000);
    stop.abort();
    await expect(judging).rejects.toThrow(/abort/);
    await expectGone();
  });
});
