import { defineTexts } from '../texts';

export const texts = defineTexts(
  { rock: 'Rock', floor: 'Floor', player: 'Player', box: 'Box', target: 'Target' },
  { rock: '岩石', floor: '空地', player: '人', box: '箱子', target: '目标' },
);
