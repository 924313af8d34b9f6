import { defineTexts, plural } from '../texts';

export const texts = defineTexts(
  {
    unknownFormat: (v: { name: string; puzzle: string; known: string }) =>
      `${v.puzzle} has no format “${v.name}”. Its formats are: ${v.known}.`,
    judge: (v: { name: string }) => v.name,
    moves: (v: { count: number }) => plural(v.count, 'move'),
    noSuchMove: 'is not a move of this puzzle',
    sample: 'Sample',
    sampleNote: 'From the problem statement.',
  },
  {
    unknownFormat: (v) => `${v.puzzle} 没有“${v.name}”格式。可用的格式：${v.known}。`,
    judge: (v) => v.name.replace('Lanqiao Cup', '蓝桥杯').replace('Luogu', '洛谷'),
    moves: (v) => `${v.count} 步`,
    noSuchMove: '不是本题的走法',
    sample: '样例',
    sampleNote: '来自题面。',
  },
);
