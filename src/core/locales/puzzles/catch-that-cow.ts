import { definePuzzleTexts } from '../puzzle-texts';

export const texts = definePuzzleTexts(
  {
    name: 'Catch That Cow',
    tagline: 'Step or double along a number line to reach the cow.',
    description:
      'A farmer stands at N on a number line, and a cow grazes at K. In one move the farmer goes from X to X − 1, X + 1 or 2X. The cow stays where it is. Find the fewest moves that reach it.',
    mistakes: `Never going past the cow. Doubling beyond it and stepping back is often shorter.
Doubling greedily. It can pay to walk away from the cow first.
Reading the visited array before checking that the position is inside it.
Printing something other than 0 when the farmer starts at the cow.
Searching recursively: from 100000 to 0 takes 100,000 moves.`,
    howToEdit: 'Drag the farmer and the cow. Scroll to zoom along the line.',
    howToPlay: 'Press ← or → to step and ↑ to double, or click a button.',

    farmerPosition: 'the farmer’s position',
    cowPosition: 'the cow’s position',
    belowZero: 'steps below 0',
    pastLineEnd: (v: { end: number }) => `goes past ${v.end}, where the line ends`,

    overshoot: 'One too far',
    overshootNote: 'The shortest way passes the cow and steps back.',
    backFirst: 'A run-up',
    backFirstNote: 'Two steps away from the cow line up three doublings.',
    farPasture: 'The far pasture',
    farPastureNote: 'Doublings cross the judge’s whole line in 22 moves.',
    longWalk: 'The long walk home',
    longWalkNote: 'Nothing halves, so the way back is 100,000 single steps.',
  },
  {
    name: '抓住那头牛',
    tagline: '在数轴上走一步或翻一倍，尽快抓到牛。',
    description:
      '农夫站在数轴上的 N 处，牛在 K 处吃草。农夫每一步可以从 X 走到 X − 1、X + 1 或 2X，牛始终不动。求抓到牛最少需要多少步。',
    mistakes: `不允许越过牛。先翻倍越过去再往回走，常常更快。
贪心地翻倍。有时要先朝反方向走几步。
先访问判重数组，后检查位置是否越界。
农夫和牛在同一位置时没有输出 0。
用递归搜索：从 100000 走到 0 需要十万步。`,
    howToEdit: '拖动农夫和牛；滚动滚轮缩放数轴。',
    howToPlay: '按 ← 或 → 走一步，按 ↑ 翻倍，或点击按钮。',

    farmerPosition: '农夫的位置',
    cowPosition: '牛的位置',
    belowZero: '走到了 0 的左边',
    pastLineEnd: (v) => `越过了数轴的尽头 ${v.end}`,

    overshoot: '多走一步',
    overshootNote: '最短的走法先越过牛，再退回一步。',
    backFirst: '以退为进',
    backFirstNote: '先后退两步，正好连续翻倍三次。',
    farPasture: '远方的牧场',
    farPastureNote: '靠翻倍，22 步就能走完原题的整条数轴。',
    longWalk: '漫漫归途',
    longWalkNote: '没有减半的走法，往回只能一步一步走十万步。',
  },
);
