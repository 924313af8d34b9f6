import { definePuzzleTexts } from '../puzzle-texts';

export const texts = definePuzzleTexts(
  {
    name: 'Nine Grid',
    tagline: 'Slide one arrangement of tiles into another.',
    description:
      'Eight numbered tiles and a blank fill a 3×3 tray, and a move slides a neighbouring tile into the blank. Given a start and a goal, find the fewest moves from one to the other, or that there is no way.',
    mistakes: `Testing the parity of the start alone. It has to match the goal’s, which may be odd.
Letting the blank step from the end of one row to the start of the next.
Missing the answer 0 when the start is already the goal.
Forgetting to print -1 when the queue runs empty.`,
    howToEdit: 'Drag a tile onto another cell to swap the two, in the start or in the goal.',
    howToPlay: 'Click a tile beside the blank, or move the blank with the arrow keys.',

    spacedOut: 'the judge writes the nine cells on one line, without spaces',
    fixedGoal: 'this judge’s goal is always 123804765',
    onlySolvable: 'this judge gives only boards that can be solved',

    longer: 'Second sample',
    longerNote: 'From the problem statement: 22 moves, with every tile out of place.',
    ring: 'Half a turn',
    ringNote: 'Turning the ring halfway round takes 30 moves, the most for this goal.',
    oddGoal: 'An odd goal',
    oddGoalNote: 'The start has no inversions, but the goal has seven, so the answer is -1.',
  },
  {
    name: '九宫重排',
    tagline: '把一种排列滑成另一种。',
    description:
      '3×3 的九宫格里有八个数字块和一个空格，每一步把相邻的数字块滑入空格。给定初始局面和目标局面，求最少的步数，或判定无法到达。',
    mistakes: `只判断初始局面的奇偶性。它必须与目标一致，而目标也可能是奇排列。
让空格从一行的末尾走到下一行的开头。
初始局面就是目标时，漏掉了答案 0。
队列搜空之后忘记输出 -1。`,
    howToEdit: '把数字块拖到另一格即可交换，初始局面和目标局面都能修改。',
    howToPlay: '点击空格旁的数字块，或用方向键移动空格。',

    spacedOut: '评测数据把九个格子写在同一行，中间没有空格',
    fixedGoal: '该题的目标局面固定为 123804765',
    onlySolvable: '该题保证有解',

    longer: '样例二',
    longerNote: '来自题面：每个数字块都不在原位，需要 22 步。',
    ring: '转半圈',
    ringNote: '把外圈转半圈需要 30 步，是这个目标下最多的。',
    oddGoal: '目标是奇排列',
    oddGoalNote: '初始局面没有逆序对，目标却有七个，所以答案是 -1。',
  },
);
