import { defineTexts, plural } from '../texts';

export const texts = defineTexts(
  {
    atCase: (v: { number: number; verdict: string }) => `Case ${v.number}: ${v.verdict}`,
    atTest: (v: { name: string; verdict: string; milliseconds: number }) =>
      `${v.name}: ${v.verdict} (${v.milliseconds} ms)`,
    tally: (v: { passed: number; count: number }) =>
      v.passed === v.count
        ? `Accepted: ${plural(v.count, 'case')}.`
        : `Failed: ${v.passed.toLocaleString('en')} of ${plural(v.count, 'case')} passed.`,
    hunting: (v: { seed: number; seconds: number }) =>
      `Testing for up to ${v.seconds} s with seed ${v.seed}…`,
    nothingFound: (v: { count: number }) => `No failure in ${plural(v.count, 'case')}.`,
    skipped: (v: { count: number }) =>
      `Skipped ${plural(v.count, 'case')} that Searchlight did not settle in time.`,
    input: 'Input',
    expected: 'Expected output',
    output: 'Actual output',
    errors: 'Standard error',
    wroteCounterexample: (v: { count: number; folder: string }) =>
      `Tried ${plural(v.count, 'case')}. Wrote counterexample.in, .ans and .out to ${v.folder}`,
    beyondJudge: (v: { count: number; judge: string }) =>
      `Beyond the limits of ${v.judge}, and exported all the same: ${plural(v.count, 'case')}.`,
    exported: (v: { count: number; path: string }) =>
      `Exported ${plural(v.count, 'test')} to ${v.path}`,
  },
  {
    atCase: (v) => `第 ${v.number} 组：${v.verdict}`,
    atTest: (v) => `${v.name}：${v.verdict}（${v.milliseconds} 毫秒）`,
    tally: (v) =>
      v.passed === v.count
        ? `全部通过，共 ${v.count} 组数据。`
        : `未通过：${v.count} 组数据中通过 ${v.passed} 组。`,
    hunting: (v) => `开始对拍，最多 ${v.seconds} 秒，随机种子 ${v.seed}……`,
    nothingFound: (v) => `对拍了 ${v.count} 组数据，没有发现错误。`,
    skipped: (v) => `有 ${v.count} 组数据 Searchlight 未能及时解出，已跳过。`,
    input: '输入',
    expected: '期望输出',
    output: '实际输出',
    errors: '标准错误',
    wroteCounterexample: (v) =>
      `共对拍 ${v.count} 组数据。counterexample.in、.ans 和 .out 已写入 ${v.folder}`,
    beyondJudge: (v) => `有 ${v.count} 组数据超出 ${v.judge} 的范围，仍已导出。`,
    exported: (v) => `已导出 ${v.count} 个测试点到 ${v.path}`,
  },
);
