import { defineTexts } from '../texts';

export const texts = defineTexts(
  { card: (v: { letter: string }) => `Card ${v.letter}`, empty: 'Empty cell' },
  { card: (v) => `${v.letter} 牌`, empty: '空格' },
);
