import { defineTexts, plural } from '../texts';

export const texts = defineTexts(
  {
    located: (v: { line: number; column: number; cause: string }) =>
      `line ${v.line}, column ${v.column}: ${v.cause}`,
    expected: (v: { what: string; found: string }) => `expected ${v.what}, but found “${v.found}”`,
    endsEarly: (v: { what: string }) => `expected ${v.what}, but the input ends here`,
    lineEndsEarly: (v: { what: string }) => `expected ${v.what}, but the line ends here`,
    outOfRange: (v: { what: string; least: number; most: number; found: string }) =>
      `${v.what} must be from ${v.least} to ${v.most}, but is ${v.found}`,
    notText: 'this is not UTF-8 or UTF-16 text; save the file as UTF-8',
    lineEnd: 'the end of the line',
    noCases: 'there is no case in the input',
    caseCount: 'the number of cases',
    fewerCases: (v: { count: number; found: number }) =>
      `the count says ${plural(v.count, 'case')}, but the input holds ${v.found}`,
    moreCases: (v: { count: number }) =>
      `the count says ${plural(v.count, 'case')}, but more data follows`,
    afterTerminator: 'data follows the terminator “0 0”',
    tooManyCases: (v: { most: number }) => `a file may hold at most ${plural(v.most, 'case')}`,
    tooLarge: (v: { mebibytes: number }) => `a file may hold at most ${v.mebibytes} MiB`,

    notAscii: 'the judge’s files hold plain ASCII only',
    lineEnds: 'the judge ends lines with LF or CRLF, never with CR alone',
    heading: 'a heading is not part of the data',
    noTerminator: 'the terminator “0 0” is missing',
    letterCase: (v: { found: string; wanted: string }) => `“${v.found}” should be “${v.wanted}”`,
    oddNumber: (v: { found: string }) => `the judge does not write a number as “${v.found}”`,
    judgeCaseCount: (v: { most: number }) =>
      `one of the judge’s files holds at most ${plural(v.most, 'case')}`,
    judgeRange: (v: { what: string; least: number; most: number; found: number }) =>
      `the judge keeps ${v.what} from ${v.least} to ${v.most}, but it is ${v.found}`,
    cannotHold: (v: { name: string; format: string; cause: string }) =>
      `${v.name} cannot be written for ${v.format}: ${v.cause}`,
    caseNumber: (v: { number: number }) => `Case ${v.number}`,

    rowCount: 'the number of rows',
    columnCount: 'the number of columns',
    row: (v: { row: number; rows: number }) => `row ${v.row} of ${v.rows}`,
    oneOf: (v: { symbols: string }) => `one of ${v.symbols}`,
    rowLength: (v: { found: number; wanted: number }) =>
      `this row has ${plural(v.found, 'cell')}, but should have ${v.wanted}`,
    secondSymbol: (v: { symbol: string }) => `this is a second “${v.symbol}”; a case has only one`,
    emptyLineInGrid: 'the judge puts no empty line inside a case',
    spacesInRow: 'the judge puts no spaces before or between the cells of a row',
    noSpacesInRow: 'the judge puts a space between the cells of a row',
  },
  {
    located: (v) => `第 ${v.line} 行第 ${v.column} 列：${v.cause}`,
    expected: (v) => `此处应为${v.what}，却是“${v.found}”`,
    endsEarly: (v) => `此处应为${v.what}，但输入已结束`,
    lineEndsEarly: (v) => `此处应为${v.what}，但这一行已结束`,
    outOfRange: (v) => `${v.what}应在 ${v.least} 到 ${v.most} 之间，实际为 ${v.found}`,
    notText: '这不是 UTF-8 或 UTF-16 文本，请将文件另存为 UTF-8',
    lineEnd: '行尾',
    noCases: '输入中没有用例',
    caseCount: '用例数',
    fewerCases: (v) => `用例数写的是 ${v.count}，实际只有 ${v.found} 个`,
    moreCases: (v) => `用例数写的是 ${v.count}，但后面还有数据`,
    afterTerminator: '结束标志“0 0”之后还有数据',
    tooManyCases: (v) => `一个文件最多容纳 ${v.most} 个用例`,
    tooLarge: (v) => `文件不能超过 ${v.mebibytes} MiB`,

    notAscii: '评测数据只含 ASCII 字符',
    lineEnds: '评测数据以 LF 或 CRLF 换行，不会单用 CR',
    heading: '标题不属于数据',
    noTerminator: '缺少结束标志“0 0”',
    letterCase: (v) => `“${v.found}”应为“${v.wanted}”`,
    oddNumber: (v) => `评测数据不会把数写成“${v.found}”`,
    judgeCaseCount: (v) => `原题的一个文件最多有 ${v.most} 个用例`,
    judgeRange: (v) => `原题的${v.what}在 ${v.least} 到 ${v.most} 之间，此处为 ${v.found}`,
    cannotHold: (v) => `${v.name} 无法写成 ${v.format} 格式：${v.cause}`,
    caseNumber: (v) => `用例 ${v.number}`,

    rowCount: '行数',
    columnCount: '列数',
    row: (v) => `第 ${v.row} 行（共 ${v.rows} 行）`,
    oneOf: (v) => ` ${v.symbols} 之一`,
    rowLength: (v) => `这一行有 ${v.found} 格，应为 ${v.wanted} 格`,
    secondSymbol: (v) => `这是第二个“${v.symbol}”，每个用例只能有一个`,
    emptyLineInGrid: '评测数据的用例内部没有空行',
    spacesInRow: '评测数据的行首和格子之间没有空格',
    noSpacesInRow: '评测数据的格子之间有一个空格',
  },
);
