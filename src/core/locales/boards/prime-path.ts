import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    digits: 'Digits',
    start: 'From',
    goal: 'To',
    digitOf: (v: { digit: number; number: number }) => `The digit ${v.digit} of ${v.number}`,
    usePrime: (v: { prime: number }) => `Use the prime ${v.prime}`,
  },
  {
    digits: '位数',
    start: '起点',
    goal: '终点',
    digitOf: (v) => `${v.number} 中的数字 ${v.digit}`,
    usePrime: (v) => `改用素数 ${v.prime}`,
  },
);
