import { definePuzzleTexts } from '../puzzle-texts';

export const texts = definePuzzleTexts(
  {
    name: 'Minefield',
    tagline: 'Drive from A to B, changing sign at every step.',
    description:
      'Every cell of a square field is charged + or −, except the start A and the goal B. A tank drives one cell up, down, left or right at a time, and never from a sign to the same sign. Find the fewest moves from A to B, or −1 if there is no way.',
    mistakes: `Trying every path depth first. An open 7 × 7 field already has hundreds of millions.
Giving A or B a sign. Either sign may follow A, and either may lead to B.
Reading the spaces between the cells as cells.
Forgetting to print -1 when B cannot be reached.`,
    howToEdit: 'Paint the signs; equal neighbours get a wall. Drag A, B or the corner.',
    howToPlay: 'Use the arrow keys, or click a marked cell.',

    side: 'the side of the field',
    lacksEnd: (v: { end: string }) => `the field has no ${v.end}`,
    drivesOut: 'drives out of the field',
    sameSign: (v: { sign: string }) => `drives from “${v.sign}” to “${v.sign}”`,

    winding: 'Winding road',
    windingNote: 'Equal signs side by side make walls, and the road winds between them.',
    eitherSign: 'Either sign first',
    eitherSignNote: 'A has no sign. The road that starts on + is a dead end; the one on − is not.',
    chequerboard: 'Chequerboard',
    chequerboardNote:
      'Every step is allowed, so a search that tries every path does not finish in time.',
    fault: 'Fault line',
    faultNote: 'Two equal columns cut the field in half, however open each half is.',
  },
  {
    name: '穿越雷区',
    tagline: '从 A 开到 B，每一步都要正负交替。',
    description:
      '方形雷区中，除起点 A 和终点 B 外，每格都带有正（+）或负（−）能量。坦克每次向上、下、左、右移动一格，且不能连续经过两个符号相同的格子。求从 A 到 B 的最少步数，无法到达则输出 −1。',
    mistakes: `用深度优先搜索枚举所有路径。畅通的 7 × 7 雷区就有数亿条路径。
给 A 或 B 也算上符号。从 A 出发可以走任一符号，任一符号也都能走到 B。
把格子之间的空格也当成格子读入。
到不了 B 时忘记输出 -1。`,
    howToEdit: '涂画正负号，同号相邻处会出现一道墙；拖动 A、B 或右下角。',
    howToPlay: '按方向键，或点击标出的格子。',

    side: '雷区边长',
    lacksEnd: (v) => `雷区里没有 ${v.end}`,
    drivesOut: '驶出了雷区',
    sameSign: (v) => `从“${v.sign}”驶入了“${v.sign}”`,

    winding: '蜿蜒小路',
    windingNote: '相邻的相同符号形成一道道墙，道路在其间蜿蜒。',
    eitherSign: '先正先负都行',
    eitherSignNote: 'A 没有符号。先走 + 是死路，先走 − 才能到达。',
    chequerboard: '棋盘格',
    chequerboardNote: '每一步都合法，枚举所有路径的搜索必然超时。',
    fault: '断层',
    faultNote: '两列完全相同，雷区就被一分为二，两边再畅通也过不去。',
  },
);
