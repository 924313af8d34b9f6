import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    move: 'Move frogs',
    recolour: 'Change a frog’s colour',
    remove: 'Remove a frog with its cup',
    addWhite: 'Add a white frog',
    addBlack: 'Add a black frog',
    start: 'Start',
    now: 'Now',
    goal: 'Goal',
    white: 'white frog',
    black: 'black frog',
    empty: 'empty',
    cup: (v: { row: string; cup: number; holds: string }) => `${v.row}, cup ${v.cup}: ${v.holds}`,
  },
  {
    move: '移动青蛙',
    recolour: '改变青蛙的颜色',
    remove: '移除青蛙和它的杯子',
    addWhite: '添加白青蛙',
    addBlack: '添加黑青蛙',
    start: '初始',
    now: '当前',
    goal: '目标',
    white: '白青蛙',
    black: '黑青蛙',
    empty: '空',
    cup: (v) => `${v.row}，第 ${v.cup} 个杯子：${v.holds}`,
  },
);
