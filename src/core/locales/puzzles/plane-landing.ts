import { definePuzzleTexts } from '../puzzle-texts';
import { plural } from '../texts';

export const texts = definePuzzleTexts(
  {
    name: 'Plane Landing',
    tagline: 'Bring every plane down on one runway before its fuel runs out.',
    description:
      'An airport has one runway. A plane arrives at time T and can circle for D more, so it must start to land between T and T + D. Its landing holds the runway for L, and the next may start the instant that it ends. Decide whether all the planes can land.',
    mistakes: `Sorting the planes by arrival or by deadline. No greedy order is always right.
Starting a landing before the plane has arrived: it starts at the later of T and the time the runway is free.
Requiring the landing to end by T + D. It only has to start by then.
Refusing a landing that starts exactly at T + D.
Keeping the answer or the used marks from the case before.`,
    howToEdit:
      'Drag a plane’s bar to move it, or its handles to stretch the window and the landing.',
    howToPlay: 'Click the plane that lands next, or choose it with ↑ ↓ and press Enter.',

    planeCount: 'the number of planes',
    arrival: 'a plane’s arrival time T',
    fuel: 'a plane’s circling time D',
    landing: 'a plane’s landing time L',
    landings: (v: { count: number }) => plural(v.count, 'landing'),
    landsTwice: (v: { plane: number }) => `lands plane ${v.plane}, which is already down`,
    landsTooLate: (v: { plane: number; start: number; last: number }) =>
      `lands plane ${v.plane} at ${v.start}, but its fuel lasts only until ${v.last}`,
    outOfFuel: (v: { plane: number; last: number }) =>
      `Plane ${v.plane} runs out of fuel at ${v.last}, before the runway is free.`,
    clash: (v: { first: number; second: number }) =>
      `Whichever of planes ${v.first} and ${v.second} lands first, the other runs out of fuel.`,
    overload: (v: { count: number; from: number; until: number; needed: number }) =>
      `${v.count} landings must fit between ${v.from} and ${v.until}, but together they take ${v.needed}.`,

    rushHour: 'Rush hour',
    rushHourNote: 'The first plane to arrive must let two others go ahead.',
    emptyRunway: 'An empty runway',
    emptyRunwayNote: 'The first plane must circle although the runway is free.',
    oneTooMany: 'One too many',
    oneTooManyNote: 'Any two of these planes can land, but not all three.',
    perfectFit: 'A perfect fit',
    perfectFitNote:
      'The landings before the last plane must add up to exactly 19. No sorting finds them.',
  },
  {
    name: '飞机降落',
    tagline: '只有一条跑道，让所有飞机在燃油耗尽前降落。',
    description:
      '机场只有一条跑道。每架飞机在 T 时刻到达，最多还能盘旋 D 个单位时间，即必须在 T 到 T + D 之间开始降落。降落要占用跑道 L 个单位时间，前一架刚结束，后一架就可以开始。判断所有飞机能否全部降落。',
    mistakes: `按到达时刻或最晚时刻排序。没有哪种贪心顺序总是对的。
飞机还没到就开始降落：开始时刻应取 T 与跑道空出时刻中较晚的一个。
要求在 T + D 之前降落完毕。其实只需在此之前开始。
不允许恰好在 T + D 时刻开始降落。
没有清空上一组数据留下的答案或标记。`,
    howToEdit: '拖动飞机的时间条可平移；拖动手柄可调整盘旋和降落的时长。',
    howToPlay: '点击下一架要降落的飞机，或用 ↑ ↓ 选择后按回车。',

    planeCount: '飞机数',
    arrival: '到达时刻 T',
    fuel: '盘旋时间 D',
    landing: '降落时间 L',
    landings: (v) => `降落 ${v.count} 架`,
    landsTwice: (v) => `让已经落地的 ${v.plane} 号飞机再次降落`,
    landsTooLate: (v) => `让 ${v.plane} 号飞机在 ${v.start} 时刻降落，但它的燃油只够撑到 ${v.last}`,
    outOfFuel: (v) => `${v.plane} 号飞机的燃油在 ${v.last} 时刻耗尽，那时跑道还没有空出来。`,
    clash: (v) => `${v.first} 号和 ${v.second} 号飞机无论谁先降落，另一架都会耗尽燃油。`,
    overload: (v) =>
      `有 ${v.count} 架飞机必须在 ${v.from} 到 ${v.until} 之间完成降落，但总共需要 ${v.needed} 个单位时间。`,

    rushHour: '高峰时段',
    rushHourNote: '最先到达的飞机必须让另外两架先降落。',
    emptyRunway: '空着的跑道',
    emptyRunwayNote: '跑道明明空着，第一架飞机却必须继续盘旋。',
    oneTooMany: '多了一架',
    oneTooManyNote: '任意两架都能降落，三架一起就不行。',
    perfectFit: '严丝合缝',
    perfectFitNote: '排在末号飞机之前的降落时间之和必须恰好是 19，靠排序是找不到的。',
  },
);
