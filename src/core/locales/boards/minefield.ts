import { defineTexts } from '../texts';

export const texts = defineTexts(
  { plus: 'Plus', minus: 'Minus', start: 'Start (A)', goal: 'Goal (B)' },
  { plus: '正号', minus: '负号', start: '起点（A）', goal: '终点（B）' },
);
