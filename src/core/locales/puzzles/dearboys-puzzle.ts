import { definePuzzleTexts } from '../puzzle-texts';
import { plural } from '../texts';

export const texts = definePuzzleTexts(
  {
    name: 'Dearboy’s Puzzle',
    tagline: 'Clear the board by linking equal cards.',
    description:
      'Lettered cards lie on a grid. Two cards with the same letter can be removed when a line with at most two turns joins them through empty cells, without leaving the board. Decide whether every card can be removed.',
    mistakes: `Removing the first pair found and never going back. The choice of partner matters.
Marking a cell as visited whatever the direction and the number of turns, which misses legal links.
Letting a link run outside the board.
Trying every order of the easy pairs when a few cards are deadlocked, which takes exponential time.`,
    howToEdit: 'Pick a letter and paint cards. Drag the corner to resize.',
    howToPlay: 'Click a card, then one of its marked partners.',

    cost: (v: { pairs: number }) => plural(v.pairs, 'pair'),
    lateLetter: (v: { letter: string }) =>
      `the judge’s cards are A to D, but this board has ${v.letter}`,
    picksEmpty: 'picks an empty cell',
    lettersDiffer: (v: { letter: string; other: string }) => `pairs ${v.letter} with ${v.other}`,
    noLink: 'needs a link with more than two turns, or has no way through',
    oddCount: (v: { letter: string; count: number }) =>
      `There is an odd number of ${v.letter} cards: ${v.count}.`,
    deadlock: (v: { letters: string }) =>
      `Cards of ${new Intl.ListFormat('en-GB').format(v.letters)} block each other in every order of play.`,

    table: 'Card table',
    tableNote: 'The empty border lets links go round the outside.',
    wrongPartner: 'Wrong partner',
    wrongPartnerNote: 'Pairing the two cards in the top row leaves the other four deadlocked.',
    noWayRound: 'No way round',
    noWayRoundNote: 'Links stay inside the board. Add an empty border and the answer changes.',
    island: 'Island',
    islandNote: 'Six cards are deadlocked. Plain backtracking tries every way to clear the rest.',
  },
  {
    name: '连连看',
    tagline: '连接相同的牌，把棋盘清空。',
    description:
      '网格上摆着写有字母的牌。两张字母相同的牌，如果能用一条至多拐两次弯、只经过空格且不出棋盘的折线连起来，就可以一起消去。判断能否消去所有的牌。',
    mistakes: `找到一对就消去，不再回溯。和哪一张配对会影响结果。
判重时不区分方向和拐弯次数，漏掉合法的连线。
让连线绕到了棋盘外面。
少数几张牌已成死局，却仍枚举其余牌的所有消法，耗时呈指数增长。`,
    howToEdit: '选一个字母来摆牌；拖动右下角调整大小。',
    howToPlay: '先点一张牌，再点一张标出的同字母牌。',

    cost: (v) => `${v.pairs} 对`,
    lateLetter: (v) => `原题的牌只有 A 到 D，此处却有 ${v.letter}`,
    picksEmpty: '选中了空格',
    lettersDiffer: (v) => `把 ${v.letter} 和 ${v.other} 配成了一对`,
    noLink: '选的两张牌无法在两次拐弯内连通',
    oddCount: (v) => `${v.letter} 牌有 ${v.count} 张，是奇数。`,
    deadlock: (v) => `无论按什么顺序消，${[...v.letters].join('、')} 牌都会互相挡住。`,

    table: '牌桌',
    tableNote: '四周留有一圈空格，连线可以从外围绕过去。',
    wrongPartner: '配错对',
    wrongPartnerNote: '先消去第一行的两张牌，剩下四张就成了死局。',
    noWayRound: '无路可绕',
    noWayRoundNote: '连线不能出棋盘。加一圈空白边框，答案就变了。',
    island: '孤岛',
    islandNote: '六张牌已成死局，朴素的回溯却会试遍其余牌的所有消法。',
  },
);
