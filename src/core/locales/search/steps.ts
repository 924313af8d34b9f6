import { defineTexts, plural } from '../texts';

type Move = { move: string };
type Ranked = { first: number; second: number };

/** One sentence for each thing that a search can do. */
export const texts = defineTexts(
  {
    start: 'Begin with the start state.',
    startDepth: (v: Ranked) => `Begin a round that goes at most ${plural(v.first, 'move')} deep.`,
    startBound: (v: Ranked) => `Begin a round that cuts off wherever f is over ${v.first}.`,
    startBackward: 'Begin a second search, backwards from the goal.',
    expand: (v: { depth: number }) => `Expand a state ${plural(v.depth, 'move')} from the start.`,
    expandBackward: (v: { depth: number }) =>
      `Expand a state ${plural(v.depth, 'move')} from the goal.`,
    expandEstimate: (v: Ranked) =>
      `Expand the most promising state: f = ${v.first - v.second} + ${v.second} = ${v.first}.`,
    expandCost: (v: { cost: string }) => `Expand the cheapest state: ${v.cost}.`,
    generate: (v: Move) => `“${v.move}” leads to a new state, which joins the queue.`,
    improve: (v: Move) =>
      `“${v.move}” is a better way to a waiting state, and replaces the old one.`,
    descend: (v: Move & { depth: number }) => `Try “${v.move}” and go on at depth ${v.depth}.`,
    seen: (v: Move) => `“${v.move}” leads to a state seen before.`,
    seenOnPath: (v: Move) => `“${v.move}” leads to a state that is already on the path.`,
    prune: (v: Move & { why: string }) => `“${v.move}” is pruned: ${v.why}.`,
    backtrack: 'Nothing is left to try here, so go back.',
    goal: (v: { cost: string }) => `The goal is reached: ${v.cost}.`,
    meet: (v: Move & { count: number }) =>
      `“${v.move}” joins the two searches: a path of ${plural(v.count, 'move')}.`,
    walkFrom: 'Search for a walk to the far side of the box.',
    walk: 'The inner search reaches another cell.',
    approach: (v: Move) => `Follow the walk that was found: “${v.move}”.`,
    linkFrom: 'Search for the partners of this card.',
    link: 'A line of at most three segments reaches this cell.',

    'dead-ends': 'it leaves a square that no tour can pass through',
    overshoot: 'the farmer is already past the cow',
    'odd-counts': 'a letter has an odd number of cards',
    'crossed-pairs': 'two last pairs block each other',
    remember: 'this position has failed before',
    deadlines: 'a waiting plane can no longer land',
    'skip-undo': 'it undoes the last move',
    'cut-longer': (v: Ranked) => `the best so far takes only ${plural(v.first, 'move')}`,
    'depth-limit': 'it goes deeper than this round allows',
    bound: (v: Ranked) => `f = ${v.first - v.second} + ${v.second} = ${v.first} is over the bound`,
  },
  {
    start: '从初始状态开始。',
    startDepth: (v) => `开始新的一轮，最多走 ${v.first} 步。`,
    startBound: (v) => `开始新的一轮，f 超过 ${v.first} 就剪枝。`,
    startBackward: '再从目标出发，开始反向搜索。',
    expand: (v) => `扩展一个距起点 ${v.depth} 步的状态。`,
    expandBackward: (v) => `扩展一个距目标 ${v.depth} 步的状态。`,
    expandEstimate: (v) =>
      `扩展最有希望的状态：f = ${v.first - v.second} + ${v.second} = ${v.first}。`,
    expandCost: (v) => `扩展代价最小的状态：${v.cost}。`,
    generate: (v) => `“${v.move}”得到新状态，加入队列。`,
    improve: (v) => `“${v.move}”是到达队列中某个状态的更优走法，取代原来的走法。`,
    descend: (v) => `尝试“${v.move}”，进入第 ${v.depth} 层。`,
    seen: (v) => `“${v.move}”得到的状态已经见过。`,
    seenOnPath: (v) => `“${v.move}”得到的状态已在当前路径上。`,
    prune: (v) => `剪掉“${v.move}”：${v.why}。`,
    backtrack: '这里已无路可试，回退一步。',
    goal: (v) => `到达目标：${v.cost}。`,
    meet: (v) => `“${v.move}”让两侧的搜索相遇，全程 ${v.count} 步。`,
    walkFrom: '寻找绕到箱子另一侧的走法。',
    walk: '内层搜索又到达一格。',
    approach: (v) => `沿找到的路走：“${v.move}”。`,
    linkFrom: '寻找能与这张牌相连的牌。',
    link: '不超过三段的连线可以到达这一格。',

    'dead-ends': '它留下了无法走通的格子',
    overshoot: '农夫已经超过了牛',
    'odd-counts': '有一种字母的张数是奇数',
    'crossed-pairs': '最后两对牌互相挡死',
    remember: '这个局面已经失败过',
    deadlines: '有一架待降飞机已来不及降落',
    'skip-undo': '它撤销了上一步',
    'cut-longer': (v) => `当前最优解只需 ${v.first} 步`,
    'depth-limit': '超过了本轮的深度限制',
    bound: (v) => `f = ${v.first - v.second} + ${v.second} = ${v.first}，超过了上限`,
  },
);
