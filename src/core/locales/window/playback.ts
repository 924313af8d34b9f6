import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    transport: 'Playback',
    position: 'Position',
    speed: 'Speed',
    perSecond: (v: { count: string }) => `${v.count} / s`,
    moves: 'Moves',
    move: (v: { number: number; notation: string }) => `Move ${v.number}: ${v.notation}`,
  },
  {
    transport: '播放',
    position: '进度',
    speed: '速度',
    perSecond: (v) => `${v.count} 步/秒`,
    moves: '步骤',
    move: (v) => `第 ${v.number} 步：${v.notation}`,
  },
);
