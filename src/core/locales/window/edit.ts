import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    tab: 'Edit',
    harder: 'Harder',
    stop: 'Stop',
    hardest: 'No more edits were found that make it harder.',
    noHarder: 'No edit was found that makes it harder.',
    tooLarge: 'The board would be larger than the workbench allows.',
    whatIfKey: 'Flipping a tinted cell changes the answer by its number; ✗ leaves no solution.',
  },
  {
    tab: '编辑',
    harder: '加难',
    stop: '停止',
    hardest: '没有再找到能加大难度的改动。',
    noHarder: '没有找到能加大难度的改动。',
    tooLarge: '棋盘会超出工作台允许的大小。',
    whatIfKey: '翻转着色的格子，答案就按所标数字变化；✗ 表示变为无解。',
  },
);
