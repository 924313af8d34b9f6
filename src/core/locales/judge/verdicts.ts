import { defineTexts, plural } from '../texts';

export const texts = defineTexts(
  {
    accepted: 'Accepted',
    wrongAnswer: 'Wrong answer',
    presentationError: 'Presentation error',
    timeLimit: 'Time limit exceeded',
    outputLimit: 'Output limit exceeded',
    memoryLimit: 'Memory limit exceeded',
    runtimeError: 'Runtime error',
    compileError: 'Compile error',
    notReached: 'Not reached',
    explained: (v: { verdict: string; explanation: string }) => `${v.verdict}: ${v.explanation}`,

    noAnswer: 'prints no answer for this case',
    shouldBe: (v: { found: string; wanted: string }) => `\`${v.found}\` should be \`${v.wanted}\``,
    falseNo: (v: { found: string }) => `says ${v.found}, but there is a solution`,
    falseNoWithPath: (v: { found: string; path: string }) =>
      `says ${v.found}, but here is a solution: ${v.path}`,
    falseNoWithCost: (v: { found: string; cost: string }) =>
      `says ${v.found}, but there is a solution in ${v.cost}`,
    falseYes: (v: { found: string }) => `says ${v.found}, but there is no solution`,
    because: (v: { claim: string; reason: string }) => `${v.claim}. ${v.reason}`,
    pushes: (v: { count: number }) => plural(v.count, 'push', 'pushes'),
    tooMany: (v: { found: string; best: number }) =>
      `${v.found} where ${v.best.toLocaleString('en')} ${v.best === 1 ? 'suffices' : 'suffice'}`,
    tooFew: (v: { found: string; least: string }) =>
      `says ${v.found}, but it takes at least ${v.least}`,
    extraMoves: (v: { count: number }) =>
      `the right pushes, but ${plural(v.count, 'move')} too many`,
    notAMove: (v: { found: string; column: number }) =>
      `\`${v.found}\` at column ${v.column} is not a move`,
    illegalMove: (v: { number: number; cause: string }) => `move ${v.number} ${v.cause}`,
    stopsShort: (v: { count: number }) =>
      `the path ends after ${plural(v.count, 'move')} without solving the puzzle`,
    longer: (v: { count: number }) =>
      `a valid path, ${plural(v.count, 'move')} longer than the shortest`,
    notFirstTour: (v: { number: number }) =>
      `a valid tour, but not the first: they part at move ${v.number}`,
    notFirstPath: (v: { number: number }) =>
      `an optimal path, but not the one that this judge wants: they part at move ${v.number}`,
    surplus: (v: { found: string }) => `prints \`${v.found}\` after the last answer`,
    missingEmptyLine: 'an empty line must follow this answer',
    missingEmptyAnswer: 'a board that starts solved is answered by an empty line',
    extraEmptyLine: 'there is an empty line too many',
    indented: 'a line starts with a space',

    stillRunning: (v: { seconds: number }) => `still running after ${v.seconds} s`,
    printsTooMuch: (v: { kibibytes: number }) => `printed more than ${v.kibibytes} KiB`,
    usesTooMuch: (v: { mebibytes: number }) => `needs more than ${v.mebibytes} MiB`,
    exitStatus: (v: { status: string }) => `ended with status ${v.status}`,
    badAccess: (v: { status: string }) =>
      `${v.status}, most often an index out of range or recursion too deep`,
    badDivision: (v: { status: string }) => `${v.status}, most often a division by zero`,
    aborted: (v: { status: string }) =>
      `${v.status}, most often an uncaught exception or an array overrun`,
    notAlone: (v: { cause: string }) => `${v.cause}, though not on one case alone`,
    usesFreopen: (v: { line: number }) =>
      `Line ${v.line} calls freopen. The judge uses standard input and output, not files.`,
    usesPause: (v: { line: number }) =>
      `Line ${v.line} calls system("pause"). Remove it before you submit.`,
    beyondJudge: (v: { cause: string }) => `The judge would not give this case: ${v.cause}`,
  },
  {
    accepted: '通过',
    wrongAnswer: '答案错误',
    presentationError: '格式错误',
    timeLimit: '运行超时',
    outputLimit: '输出超限',
    memoryLimit: '内存超限',
    runtimeError: '运行错误',
    compileError: '编译错误',
    notReached: '未运行到',
    explained: (v) => `${v.verdict}：${v.explanation}`,

    noAnswer: '没有输出这组数据的答案',
    shouldBe: (v) => `\`${v.found}\` 应为 \`${v.wanted}\``,
    falseNo: (v) => `输出了 ${v.found}，但其实有解`,
    falseNoWithPath: (v) => `输出了 ${v.found}，但其实有解：${v.path}`,
    falseNoWithCost: (v) => `输出了 ${v.found}，但其实有解（${v.cost}）`,
    falseYes: (v) => `输出了 ${v.found}，但其实无解`,
    because: (v) => `${v.claim}。${v.reason}`,
    pushes: (v) => `推 ${v.count} 次`,
    tooMany: (v) => `程序的答案是 ${v.found}，而最少只需 ${v.best}`,
    tooFew: (v) => `输出了 ${v.found}，但至少需要 ${v.least}`,
    extraMoves: (v) => `推动次数正确，但多走了 ${v.count} 步`,
    notAMove: (v) => `第 ${v.column} 列的 \`${v.found}\` 不是合法的走法`,
    illegalMove: (v) => `第 ${v.number} 步${v.cause}`,
    stopsShort: (v) => `路径在 ${v.count} 步后结束，但还没有达到目标`,
    longer: (v) => `路径合法，比最短路径多 ${v.count} 步`,
    notFirstTour: (v) => `路线合法，但不是字典序最小的：从第 ${v.number} 步起不同`,
    notFirstPath: (v) => `路径最优，但不是该评测要求的那一条：从第 ${v.number} 步起不同`,
    surplus: (v) => `最后一个答案之后还输出了 \`${v.found}\``,
    missingEmptyLine: '这个答案之后应有一个空行',
    missingEmptyAnswer: '初始即为目标状态时，应输出一个空行',
    extraEmptyLine: '多输出了空行',
    indented: '行首多了空格',

    stillRunning: (v) => `${v.seconds} 秒后仍未结束`,
    printsTooMuch: (v) => `输出超过 ${v.kibibytes} KiB`,
    usesTooMuch: (v) => `所需内存超过 ${v.mebibytes} MiB`,
    exitStatus: (v) => `退出状态为 ${v.status}`,
    badAccess: (v) => `${v.status}，多半是数组越界或递归过深`,
    badDivision: (v) => `${v.status}，多半是除以零`,
    aborted: (v) => `${v.status}，多半是未捕获的异常或数组越界`,
    notAlone: (v) => `${v.cause}（单独运行一组数据时不会出现）`,
    usesFreopen: (v) => `第 ${v.line} 行调用了 freopen。评测使用标准输入输出，不读写文件。`,
    usesPause: (v) => `第 ${v.line} 行调用了 system("pause")，提交前请删去。`,
    beyondJudge: (v) => `原题不会给出这组数据：${v.cause}`,
  },
);
