import { definePuzzleTexts } from '../puzzle-texts';

export const texts = definePuzzleTexts(
  {
    name: 'Eight',
    tagline: 'Slide the tiles back into order.',
    description:
      'Eight numbered tiles and a blank fill a 3×3 tray. A move slides a neighbouring tile into the blank, and is named for the way the blank goes: u, d, l or r. Put the tiles in order with the blank last, or find that it cannot be done. The workbench also solves the 4×4 fifteen puzzle in the fewest moves.',
    mistakes: `Naming a move for the way the tile goes. The letters follow the blank.
Letting the blank step from the end of one row to the start of the next.
Counting the blank when testing the parity of the inversions.
Searching back from the goal, and then not reversing both the order and the direction of the moves.
Keeping the visited marks of one board for the next.`,
    howToEdit: 'Drag a tile onto another cell to swap the two.',
    howToPlay: 'Click a tile beside the blank, or move the blank with the arrow keys.',

    mixedSizes: 'a file holds boards of one size, either 3×3 or 4×4',
    judgeSize: 'the judge gives only 3×3 boards',

    farthest: 'As far as it gets',
    farthestNote: 'One of the only two positions that take 31 moves.',
    twoSwapped: 'Two tiles swapped',
    twoSwappedNote: 'It looks almost solved, yet no slides put 7 and 8 right.',
    rowEnd: 'The end of a row',
    rowEndNote: 'A program that lets the blank run on into the next row prints “rrr”.',
    fifteen: 'Fifteen',
    fifteenNote: 'The 4×4 puzzle, solved in the fewest moves with pattern databases.',
  },
  {
    name: '八数码',
    tagline: '滑动数字块，恢复顺序。',
    description:
      '3×3 的棋盘上有八个数字块和一个空格。每一步把相邻的数字块滑入空格，并按空格移动的方向记为 u、d、l、r。求把数字按顺序排好、空格位于最后的走法，或判定无解。工作台还能求出 4×4 十五数码的最优解。',
    mistakes: `按数字块的移动方向输出。字母表示的是空格的方向。
让空格从一行的末尾走到下一行的开头。
用逆序对判断奇偶性时把空格也算了进去。
从目标反向搜索，却没有把走法的顺序和方向都反过来。
处理下一组数据前没有清空判重标记。`,
    howToEdit: '把数字块拖到另一格，即可交换两者。',
    howToPlay: '点击空格旁的数字块，或用方向键移动空格。',

    mixedSizes: '同一个文件里的棋盘必须同为 3×3 或同为 4×4',
    judgeSize: '原题只有 3×3 的棋盘',

    farthest: '最远的局面',
    farthestNote: '需要 31 步的局面只有两个，这是其中之一。',
    twoSwapped: '两块对调',
    twoSwappedNote: '看似只差一点，但无论怎样滑动都换不回 7 和 8。',
    rowEnd: '行末陷阱',
    rowEndNote: '允许空格从行末走到下一行的程序会输出“rrr”。',
    fifteen: '十五数码',
    fifteenNote: '4×4 的棋盘，借助模式数据库求出最少步数。',
  },
);
