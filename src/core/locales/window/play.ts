import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    tab: 'Play',
    best: (v: { cost: string }) => `Best: ${v.cost}`,
    illegal: (v: { cause: string }) => `That move ${v.cause}.`,
    thinking: 'Looking for the best move.',
    tryMove: (v: { notation: string }) => `The best move is ${v.notation}.`,
    makeIt: 'Make the move',
    noHint: (v: { cause: string }) => `No hint: ${v.cause}.`,
    neverSolvable: 'This case has no solution, whatever you play.',
    lost: 'The goal can no longer be reached from here.',
    lostBy: (v: { number: number; notation: string }) =>
      `The goal can no longer be reached. Move ${v.number} (${v.notation}) lost it.`,
    noMoves: 'No move is left. Undo, or ask for a hint.',
    won: 'Solved!',
    wonBest: 'Solved, and nobody can do better!',
    wonDearly: 'Solved! There is a shorter way, though.',
  },
  {
    tab: '试玩',
    best: (v) => `最优：${v.cost}`,
    illegal: (v) => `这一步${v.cause}。`,
    thinking: '正在寻找最佳走法。',
    tryMove: (v) => `最佳走法是 ${v.notation}。`,
    makeIt: '走这一步',
    noHint: (v) => `无法给出提示：${v.cause}。`,
    neverSolvable: '这个用例本来就无解，怎么走都不行。',
    lost: '从这里已无法到达目标。',
    lostBy: (v) => `已无法到达目标，错在第 ${v.number} 步（${v.notation}）。`,
    noMoves: '无路可走了。可以撤销，或查看提示。',
    won: '完成！',
    wonBest: '完成，而且是最优解！',
    wonDearly: '完成！不过还有更短的走法。',
  },
);
