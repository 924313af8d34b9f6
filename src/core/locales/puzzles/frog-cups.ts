import { definePuzzleTexts } from '../puzzle-texts';
import { plural } from '../texts';

export const texts = definePuzzleTexts(
  {
    name: 'Frog Cups',
    tagline: 'Rearrange a row of frogs through one empty cup.',
    description:
      'White and black frogs sit in a row of cups, one of which is empty. In a move, a frog jumps into the empty cup from the next cup, or over one or two other frogs. Find the fewest moves that turn the start row into the goal row.',
    mistakes: `Leaving out a jump. There are six: one, two or three cups, from either side.
Looking for a frog past either end of the row.
Testing for the goal only after a jump, which misses the answer 0.
Not swapping the cups back before trying the next jump.`,
    howToEdit: 'Drag frogs along either row. The other tools recolour or remove them.',
    howToPlay: 'Click a marked frog, or choose one with the arrow keys and press Enter.',

    startRow: 'the start row',
    goalRow: 'the goal row',
    cupCount: 'the number of cups',
    rowsDiffer: (v: { found: number; wanted: number }) =>
      `the goal row has ${plural(v.found, 'cup')}, but the start row has ${v.wanted}`,
    secondEmptyCup: 'this is a second empty cup; a row has only one',
    spacesInRow: 'the judge puts no spaces between the cups',
    lacksEmptyCup: (v: { row: string }) => `${v.row} has no empty cup (*)`,
    frogsDiffer: (v: { start: number; goal: number }) =>
      `the start row has ${plural(v.start, 'white frog')}, but the goal row has ${v.goal}`,
    noFrog: 'starts from the empty cup',
    tooFar: (v: { distance: number }) => `jumps ${v.distance} cups, but a frog manages only 3`,

    changingSides: 'Changing sides',
    changingSidesNote: 'Three white frogs and three black ones pass each other in ten jumps.',
    alreadyThere: 'Already there',
    alreadyThereNote:
      'The answer is 0. A search that tests for the goal only after a jump misses it.',
    sorting: 'Sorting',
    sortingNote: 'The empty cup ends where it began, but it has to travel the whole row.',
    fullHouse: 'The longest',
    fullHouseNote: 'No case within the judge’s limits takes more than these 46 jumps.',
  },
  {
    name: '青蛙跳杯子',
    tagline: '借助一个空杯子，给一排青蛙重新排队。',
    description:
      '一排杯子里坐着白青蛙和黑青蛙，其中一个杯子是空的。每一步，一只青蛙可以从相邻的杯子跳进空杯，也可以隔着一只或两只青蛙跳进去。求从初始局面变成目标局面的最少步数。',
    mistakes: `漏掉某种跳法。一共有六种：从左边或右边，跳一、二、三格。
到这一排的两端之外去找青蛙，造成越界。
跳过之后才判断是否到达目标，漏掉答案 0。
尝试下一种跳法之前，没有把杯子换回去。`,
    howToEdit: '在任一排里拖动青蛙；换用其他工具可以改颜色或移除。',
    howToPlay: '点击标出的青蛙，或用方向键选中后按回车。',

    startRow: '初始局面',
    goalRow: '目标局面',
    cupCount: '杯子数',
    rowsDiffer: (v) => `目标局面有 ${v.found} 个杯子，初始局面却有 ${v.wanted} 个`,
    secondEmptyCup: '这是第二个空杯子，每排只能有一个',
    spacesInRow: '评测数据的杯子之间没有空格',
    lacksEmptyCup: (v) => `${v.row}里没有空杯子（*）`,
    frogsDiffer: (v) => `初始局面有 ${v.start} 只白青蛙，目标局面却有 ${v.goal} 只`,
    noFrog: '选的是空杯子',
    tooFar: (v) => `要跳 ${v.distance} 格，而青蛙最多跳 3 格`,

    changingSides: '交换阵地',
    changingSidesNote: '三只白青蛙和三只黑青蛙，十步就能互换位置。',
    alreadyThere: '原地不动',
    alreadyThereNote: '答案是 0。跳过之后才判断目标的搜索会漏掉它。',
    sorting: '黑白归队',
    sortingNote: '空杯子最后回到原处，中途却要走遍整排。',
    fullHouse: '最长的一局',
    fullHouseNote: '在原题的范围内，没有比这 46 步更长的用例。',
  },
);
