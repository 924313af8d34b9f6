import { defineTexts } from '../texts';

/** For each method its idea, its cost and when it is the wrong choice; for each option, one line. */
export const texts = defineTexts(
  {
    bfs: 'Take states from a queue in the order they were found, so that all states one move away come before any that are two away, and the first goal taken is a nearest one. Each state gets a number (a cell, or the Cantor rank of an arrangement) that indexes a table of those seen, so it is expanded once. Time and memory grow with the number of states nearer than the goal. It is the wrong choice when those do not fit in memory, as in the 4 × 4 puzzle, or when moves differ in cost.',
    'two-way-bfs':
      'Search outwards from the start and from the goal, a whole level at a time, always on the side with the smaller frontier, until the two meet. With b choices a move and d moves to go, two searches of depth d/2 take about the square root of the states that one of depth d takes. It is the wrong choice when there are many goal states or moves cannot be undone, and it gains little where the frontier hardly grows.',
    dfs: 'Follow one line of moves as far as it goes, and at a dead end take back the last move and try the next. Trying moves in order makes the first solution found the first in that order. It keeps only the current path, but its time can be exponential in the depth, so everything depends on pruning early. It is the wrong choice for a shortest solution: the first that it finds may be any length.',
    backtracking:
      'Try every path that does not cross itself, and keep the shortest that reaches the goal. A cell is unmarked on the way back, so it is visited again for every path that leads to it. That needs little memory and exponential time; cutting paths that are already as long as the best helps only once a good one is known. It is the wrong choice for shortest paths in all but tiny grids: breadth-first search visits each cell once.',
    'iterative-deepening':
      'Run depth-first search with a limit of 0 moves, then 1, then 2, until a round reaches the goal, which is then a nearest one. It keeps only the current path, and when the tree branches well the last round costs more than all the others together. It remembers no states, so it is the wrong choice when few states are reached by many paths, or when there may be no solution: it would never stop.',
    'uniform-cost':
      'Dijkstra’s algorithm: always expand the waiting state that was cheapest to reach, and keep the better way whenever a state is reached twice. Here a cost is a pair, pushes and then moves, and a state is both the box’s cell and the player’s, so a maze of n cells has up to n² states, each paying for a heap operation. It is the wrong choice when all moves cost the same, since a plain queue does, or when most steps can be folded into larger ones.',
    'a-star':
      'Always expand the state with the least f = g + h: the moves made so far, plus an estimate of those that remain. As long as the estimate is never too high, the first goal taken is a nearest one, and the closer the estimate, the fewer states are expanded. It stores every state that it meets. It is the wrong choice when the estimate says little or there is no solution: it then does the work of breadth-first search and pays for a heap as well.',
    'ida-star':
      'Run depth-first search, cutting off wherever f = g + h passes a bound; if no goal is found, raise the bound to the least f that was cut off and start again. It finds a shortest solution like A* while storing only one path, at the price of meeting states many times. It is the wrong choice with a weak estimate, where many paths lead to the same state, or when there may be no solution: check parity first, or it never stops.',
    nested:
      'The outer search moves only the box: a state is the box’s cell and the player’s side of it, taken by fewest pushes and then fewest moves. For each push, an inner breadth-first search finds the shortest walk to the far side of the box, if there is one. A maze of n cells has only 4n outer states, but each push may search the whole floor. It is the wrong choice for large open mazes, where those walks are found again and again.',

    'dead-ends':
      'Turn back when a free square can no longer be reached, or when two could each only be the last.',
    overshoot: 'Past the cow, stepping forward or doubling only adds to the way back.',
    'odd-counts': 'Cards leave in pairs, so a letter with an odd count can never be cleared.',
    'crossed-pairs':
      'When the last two cards of two letters cross in a 2 × 2 square, each pair blocks the other.',
    remember:
      'Many orders of removal lead to one position. One that has failed is not tried again.',
    'cut-longer': 'A path as long as the best solution so far cannot improve on it.',
    deadlines: 'Turn back as soon as the runway is busy past some waiting plane’s last moment.',
    'skip-undo': 'A shortest solution never takes back the move that it has just made.',

    manhattan: 'The rows and columns between each piece and its place, added up.',
    misplaced: 'The number of tiles that are not in their places.',
    'linear-conflict':
      'Manhattan distance, plus two for each tile that must leave its own row or column to let others by.',
    digits: 'The number of digits that differ from the goal’s.',
  },
  {
    bfs: '按发现的先后从队列中取出状态：一步能到的状态全部排在两步能到的之前，所以最先取出的目标就是最近的。每个状态对应一个编号（格子序号，或排列的康托展开），用它查表判重，因此只扩展一次。时间和内存都与比目标更近的状态数成正比。若这些状态内存放不下（如 4 × 4 数码），或各步代价不同，就不该用它。',
    'two-way-bfs':
      '从起点和终点同时向外搜索，每次挑边界较小的一侧扩展一整层，直到两侧相遇。设每步有 b 种走法、答案为 d 步，两次深度 d/2 的搜索所需的状态数，约为一次深度 d 的平方根。若目标状态很多，或走法不可逆，就不该用它；边界几乎不增长时，它也省不了多少。',
    dfs: '沿一条路走到底，走不通就撤回上一步，换下一种走法。按顺序尝试走法，最先找到的解就是该顺序下的第一个解。它只保存当前路径，但时间可能随深度指数增长，成败全看剪枝是否及时。求最短解时不该用它：最先找到的解可能任意长。',
    backtracking:
      '枚举所有不自交的路径，保留到达终点的最短一条。回退时要撤销标记，所以有多少条路通向一个格子，它就会被访问多少次。内存很省，时间却是指数级的；剪掉不短于当前最优解的路径，也要先找到较好的解才见效。除非网格极小，求最短路都不该用它：广度优先搜索每格只访问一次。',
    'iterative-deepening':
      '把深度优先搜索的步数依次限制为 0、1、2……直到某一轮到达目标，这就是最短解。它只保存当前路径；分支较多时，最后一轮的开销超过之前各轮之和。它不记录状态，所以状态少而路径多时不该用它；可能无解时也不行，因为它永远不会停。',
    'uniform-cost':
      '即 Dijkstra 算法：总是扩展到达代价最小的待处理状态，重复到达同一状态时保留更优的走法。这里的代价是二元组，先比推动次数，再比总步数；状态同时包含箱子和人的位置，n 格的迷宫最多有 n² 个状态，每个都要做堆操作。若每步代价相同，普通队列就够了；若多数步可以合并成大步，也不该用它。',
    'a-star':
      '总是扩展 f = g + h 最小的状态：g 是已走的步数，h 是对剩余步数的估计。只要估计从不偏高，最先取出的目标就是最近的；估计越准，扩展的状态越少。它要保存遇到的每个状态。若估价函数区分度很低，或问题无解，就不该用它：工作量与广度优先搜索相同，还多了堆的开销。',
    'ida-star':
      '做深度优先搜索，一旦 f = g + h 超过上限就剪枝；若没找到目标，就把上限提高到被剪掉的最小 f，再从头来过。它和 A* 一样能求出最短解，却只保存一条路径，代价是同一状态会遇到很多次。估价太弱、通向同一状态的路径太多时不该用它；可能无解时要先判奇偶性，否则它永远不会停。',
    nested:
      '外层搜索只管箱子：状态是箱子的位置和人站在哪一侧，先按推动次数、再按总步数取最小。每推一次之前，用内层的广度优先搜索求人绕到箱子另一侧的最短路。n 格的迷宫只有 4n 个外层状态，但每次推动都可能搜遍整片空地。迷宫又大又空时不该用它，因为同样的路要反复地找。',

    'dead-ends': '若某个空格再也到不了，或有两个空格都只能作为终点，立即回退。',
    overshoot: '已经超过牛时，再前进或翻倍只会让回头路更长。',
    'odd-counts': '牌总是成对消去，张数为奇数的字母不可能消完。',
    'crossed-pairs': '两种字母各剩两张，且在 2 × 2 方格中交叉摆放时，它们互相挡死。',
    remember: '不同的消除顺序会得到同一局面，失败过的局面不再重试。',
    'cut-longer': '长度已达到当前最优解的路径，不可能更优。',
    deadlines: '一旦跑道占用超过了某架待降飞机的最晚时刻，立即回退。',
    'skip-undo': '最短解不会撤销刚走的那一步。',

    manhattan: '每个棋子到目标位置的行距与列距之和。',
    misplaced: '不在目标位置上的数字块个数。',
    'linear-conflict': '在曼哈顿距离之上，每有一块必须离开本行或本列给别的块让路，就加 2。',
    digits: '与目标不同的数位个数。',
  },
);
