import { definePuzzleTexts } from '../puzzle-texts';

export const texts = definePuzzleTexts(
  {
    name: 'Card Swap',
    tagline: 'Slide the cards until A and B have changed places.',
    description:
      'A tray of two rows and three columns holds the cards A and B, three plain cards and a blank. A move slides a neighbouring card into the blank. Find the fewest moves after which A and B have changed places; the other cards and the blank may end anywhere.',
    mistakes: `Reading the rows as words. The blank is a space, so each row has to be read as a whole line.
Expecting three characters in a row whose trailing space was trimmed.
Asking the blank to return to its cell. Only A and B matter.
Leaving the blank out of the state, and marking only where A and B are.`,
    howToEdit: 'Drag a card onto another cell to swap the two.',
    howToPlay: 'Click a card beside the blank, or move the blank with the arrow keys.',

    card: 'A, B, * or a space',
    noCard: (v: { card: string }) => `the board has no card ${v.card}`,
    noBlank: 'the board has no blank; one of its six cells must be a space',
    secondBlank: 'this is a second blank; the board has five cards and one space',
    tabForBlank: 'the judge writes the blank as a space, not a tab',
    paddedRow:
      'this row has only two cells, so the blank was put at its end; it may have lost a leading space instead',

    corners: 'Across the top',
    cornersNote: 'A and B are two cells apart, and changing places takes 12 moves.',
    longest: 'The longest',
    longestNote: 'A and B are neighbours, yet this takes 18 moves, the most of any board.',
    trailingSpace: 'A trailing space',
    trailingSpaceNote: 'The blank is the last character of the file, where editors trim it away.',
  },
  {
    name: '卡片换位',
    tagline: '滑动卡片，让 A 和 B 互换位置。',
    description:
      '两行三列的格子里有卡片 A、B、三张普通卡片和一个空格。每一步把相邻的卡片滑入空格。求让 A 和 B 互换位置的最少步数，其余卡片和空格的位置不限。',
    mistakes: `按单词读入。空位就是空格字符，必须整行读入。
行末的空格被删掉之后，仍然认为每行有三个字符。
要求空格也回到原位。其实只看 A 和 B。
状态里只记 A 和 B 的位置，漏掉了空格。`,
    howToEdit: '把卡片拖到另一格，即可交换两者。',
    howToPlay: '点击空格旁的卡片，或用方向键移动空格。',

    card: ' A、B、* 或空格',
    noCard: (v) => `棋盘上没有卡片 ${v.card}`,
    noBlank: '棋盘上没有空位，六格中必须有一格是空格',
    secondBlank: '这是第二个空位，棋盘上应有五张卡片和一个空格',
    tabForBlank: '评测数据用空格表示空位，而不是制表符',
    paddedRow: '这一行只有两格，已把空位补在行末；丢失的也可能是行首的空格',

    corners: '隔格相望',
    cornersNote: 'A 和 B 相距两格，互换需要 12 步。',
    longest: '最长的一局',
    longestNote: 'A 和 B 紧挨着，却要 18 步，是所有局面中最多的。',
    trailingSpace: '行末的空格',
    trailingSpaceNote: '空位是文件的最后一个字符，很容易被编辑器删掉。',
  },
);
