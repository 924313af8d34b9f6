import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    unknownMethod: (v: { name: string; known: string }) =>
      `there is no method “${v.name}” for this puzzle; choose from ${v.known}`,
    unknownOption: (v: { option: string; method: string; known: string }) =>
      `${v.method} has no option “${v.option}”; choose from ${v.known}`,
    noOptions: (v: { option: string; method: string; known: string }) =>
      `${v.method} takes no options for this puzzle, but was given “${v.option}”`,

    bfs: 'Breadth-first',
    'two-way-bfs': 'Two-way breadth-first',
    dfs: 'Depth-first',
    backtracking: 'Backtracking',
    'iterative-deepening': 'Iterative deepening',
    'uniform-cost': 'Uniform cost',
    'a-star': 'A*',
    'ida-star': 'IDA*',
    nested: 'Nested search',

    'dead-ends': 'Prune dead ends',
    overshoot: 'Only step back past the cow',
    'odd-counts': 'Odd counts',
    'crossed-pairs': 'Crossed pairs',
    remember: 'Remember failures',
    'cut-longer': 'Cut longer paths',
    deadlines: 'Check deadlines',
    'skip-undo': 'Don’t undo',

    manhattan: 'Manhattan distance',
    misplaced: 'Misplaced tiles',
    'linear-conflict': 'Linear conflict',
    digits: 'Differing digits',
  },
  {
    unknownMethod: (v) => `这道题没有“${v.name}”方法，可选：${v.known}`,
    unknownOption: (v) => `${v.method} 没有“${v.option}”选项，可选：${v.known}`,
    noOptions: (v) => `在这道题中 ${v.method} 不带选项，却给出了“${v.option}”`,

    bfs: '广度优先',
    'two-way-bfs': '双向广搜',
    dfs: '深度优先',
    backtracking: '回溯',
    'iterative-deepening': '迭代加深',
    'uniform-cost': '一致代价',
    'a-star': 'A*',
    'ida-star': 'IDA*',
    nested: '嵌套搜索',

    'dead-ends': '死路剪枝',
    overshoot: '超过牛后只后退',
    'odd-counts': '奇数张剪枝',
    'crossed-pairs': '交叉对剪枝',
    remember: '记住失败局面',
    'cut-longer': '最优性剪枝',
    deadlines: '检查最晚时刻',
    'skip-undo': '不走回头路',

    manhattan: '曼哈顿距离',
    misplaced: '错位数',
    'linear-conflict': '线性冲突',
    digits: '不同的位数',
  },
);
