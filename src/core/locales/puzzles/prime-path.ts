import { definePuzzleTexts } from '../puzzle-texts';
import { plural } from '../texts';

export const texts = definePuzzleTexts(
  {
    name: 'Prime Path',
    tagline: 'Turn one prime into another, a digit at a time.',
    description:
      'Two primes have the same number of digits. Turn the first into the second by changing one digit at a time, so that every number on the way is a prime and none begins with 0. Find the fewest changes.',
    mistakes: `Letting the first digit become 0, which opens short cuts through smaller primes.
Changing only the digits that differ from the goal. A digit may have to change several times.
Keeping the visited marks or the queue from the case before.
Printing something other than 0 when the two primes are equal.`,
    howToEdit: 'Drag or scroll a wheel, or click the digit above or below.',
    howToPlay: 'Click a marked digit, or choose it with the arrow keys and press Enter.',

    startPrime: 'the first prime',
    goalPrime: 'the second prime',
    changes: (v: { count: number }) => plural(v.count, 'change'),
    notPrime: (v: { number: number; product: string }) =>
      `${v.number} is not a prime: it is ${v.product}`,
    unequalLengths: (v: { start: number; goal: number }) =>
      `${v.start} and ${v.goal} do not have the same number of digits`,
    changesNothing: 'leaves the digit as it is',
    leadingZero: 'puts a 0 in front',
    makesComposite: (v: { number: number; product: string }) =>
      `makes ${v.number}, which is ${v.product}`,
    isolated: (v: { prime: number }) => `No change of one digit turns ${v.prime} into a prime.`,
    cutOff: (v: { prime: number; others: number }) =>
      `${v.prime} is connected to only ${plural(v.others, 'other prime')}.`,

    farApart: 'As far as it gets',
    farApartNote: 'No two four-digit primes are more than these 8 changes apart.',
    noShortCut: 'No short cut',
    noShortCutNote:
      'A program that lets the first digit become 0 finds a ladder that is too short.',
    sixDigits: 'Six digits',
    sixDigitsNote: 'From the smallest six-digit prime to the largest.',
    island: 'An island',
    islandNote: 'Change any one digit of 294001 and the result is composite.',
  },
  {
    name: '素数路径',
    tagline: '每次改一位数字，把一个素数变成另一个。',
    description:
      '给定两个位数相同的素数。每次改动一位数字，把第一个变成第二个；途中的每个数都必须是素数，且不能以 0 开头。求最少的改动次数。',
    mistakes: `允许首位变成 0，从而借道位数更少的素数。
只改与目标不同的数位。同一位可能要改好几次。
没有清空上一组数据留下的判重标记或队列。
两个素数相同时没有输出 0。`,
    howToEdit: '拖动或滚动数字轮，也可以点击上下相邻的数字。',
    howToPlay: '点击标出的数字，或用方向键选择后按回车。',

    startPrime: '第一个素数',
    goalPrime: '第二个素数',
    changes: (v) => `改 ${v.count} 次`,
    notPrime: (v) => `${v.number} 不是素数，它等于 ${v.product}`,
    unequalLengths: (v) => `${v.start} 和 ${v.goal} 的位数不同`,
    changesNothing: '没有改变这一位',
    leadingZero: '把首位改成了 0',
    makesComposite: (v) => `得到的 ${v.number} 等于 ${v.product}，不是素数`,
    isolated: (v) => `${v.prime} 无论改哪一位都得不到素数。`,
    cutOff: (v) => `${v.prime} 只与另外 ${v.others} 个素数连通。`,

    farApart: '相距最远',
    farApartNote: '这一对要改 8 次，四位素数之间没有更远的了。',
    noShortCut: '没有捷径',
    noShortCutNote: '允许首位变成 0 的程序会得到偏小的答案。',
    sixDigits: '六位数',
    sixDigitsNote: '从最小的六位素数到最大的六位素数。',
    island: '孤岛',
    islandNote: '294001 改动任何一位，得到的都是合数。',
  },
);
