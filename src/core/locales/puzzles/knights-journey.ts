import { definePuzzleTexts } from '../puzzle-texts';
import { plural } from '../texts';

export const texts = definePuzzleTexts(
  {
    name: 'A Knight’s Journey',
    tagline: 'Visit every square once with a knight.',
    description:
      'A board has p numbered rows and q lettered columns. A knight may start on any square and must land on every square exactly once, ending anywhere. Of all such tours, give the one that comes first when squares are compared by letter and then by number.',
    mistakes: `Swapping p and q. The first counts the numbers and the second the letters.
Trying the eight moves in another order than by letter and then by number, which finds a tour but not the first.
Leaving a square marked after backtracking, or the board marked from the last case.
Printing “impossible” for the 1 × 1 board, or forgetting the empty line after each scenario.`,
    howToEdit: 'Drag the corner to resize the board.',
    howToPlay: 'Click any square to start, then a marked square for each move.',

    cost: (v: { squares: number }) => plural(v.squares, 'square'),
    rowCount: 'the number of rows (p)',
    columnCount: 'the number of columns (q)',
    squareCount: 'the number of squares',
    leavesBoard: 'leaves the board',
    revisits: (v: { to: string }) => `returns to ${v.to}`,
    noLeap: (v: { from: string; to: string }) =>
      `goes from ${v.from} to ${v.to}, which is not a knight’s move`,
    cutOff: (v: { from: string; to: string }) => `The knight cannot get from ${v.from} to ${v.to}.`,

    fiveByFive: 'Five by five',
    fiveByFiveNote: 'Colours alternate, so a tour of 25 squares starts on the corners’ colour.',
    onItsSide: 'On its side',
    onItsSideNote: 'The sample with p and q swapped has a different answer.',
    fourByFour: 'Four by four',
    fourByFourNote: 'The knight can reach every square, yet there is no tour.',
    chessboard: 'Chessboard',
    chessboardNote: 'The classic 8 × 8 board, larger than any that the judge gives.',
  },
  {
    name: '骑士的旅程',
    tagline: '让骑士不重复地走遍每一格。',
    description:
      '棋盘有 p 行 q 列，行用数字编号，列用字母编号。骑士走“日”字，可以从任意一格出发、在任意一格结束，每一格都要恰好经过一次。格子先比字母、再比数字，求字典序最小的路线。',
    mistakes: `把 p 和 q 弄反。p 是数字的个数，q 是字母的个数。
八个方向没有按先字母、后数字的顺序尝试，找到的路线不是字典序最小的。
回溯时没有撤销标记，或者没有清空上一个用例的标记。
对 1 × 1 的棋盘输出“impossible”，或漏掉每个用例之后的空行。`,
    howToEdit: '拖动右下角，调整棋盘大小。',
    howToPlay: '点击任意一格出发，之后每步点击一个标出的格子。',

    cost: (v) => `${v.squares} 格`,
    rowCount: '行数（p）',
    columnCount: '列数（q）',
    squareCount: '格子数',
    leavesBoard: '跳出了棋盘',
    revisits: (v) => `回到了走过的 ${v.to}`,
    noLeap: (v) => `从 ${v.from} 到 ${v.to}，走的不是“日”字`,
    cutOff: (v) => `骑士无法从 ${v.from} 到达 ${v.to}。`,

    fiveByFive: '五乘五',
    fiveByFiveNote: '每走一步格子都会变色，所以要走遍 25 格，必须从与四角同色的格子出发。',
    onItsSide: '行列互换',
    onItsSideNote: '把样例的 p 和 q 对调，答案就不同了。',
    fourByFour: '四乘四',
    fourByFourNote: '每一格都到得了，却无法不重复地走遍。',
    chessboard: '国际象棋棋盘',
    chessboardNote: '经典的 8 × 8 棋盘，超出了原题的范围。',
  },
);
