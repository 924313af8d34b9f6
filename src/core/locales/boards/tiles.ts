import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    blank: 'Blank',
    tile: (v: { number: number }) => `Tile ${v.number}`,
    card: (v: { letter: string }) => `Card ${v.letter}`,
    plainCard: 'Plain card',
    inGoal: (v: { what: string }) => `${v.what} of the goal`,
    side: 'Side',
    flipParity: 'Flip solvability',
    exchange: 'Swap start and goal',
  },
  {
    blank: '空格',
    tile: (v) => `数字块 ${v.number}`,
    card: (v) => `卡片 ${v.letter}`,
    plainCard: '普通卡片',
    inGoal: (v) => `目标局面的${v.what}`,
    side: '边长',
    flipParity: '切换有解／无解',
    exchange: '交换初始与目标',
  },
);
