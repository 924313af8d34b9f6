import { defineTexts } from '../texts';

/** The lines match one for one across languages; `search/trace/narration.ts` lights them. */
export const texts = defineTexts(
  {
    bfs: `queue ← [start]
while s ← queue.pop():
  if s is the goal: return
  for each move s → t:
    if pruned or seen: skip
    else: queue.push(t)`,
    'two-way-bfs': `ahead ← [start]; back ← [goal]
while both have states:
  for s in the smaller one:
    for each move s → t:
      if t is theirs: return
      if t is ours: skip
      else: add t to next level`,
    dfs: `search(s):
  if s is the goal: stop
  for each move s → t:
    if pruned: skip
    else: search(t)
  go back`,
    backtracking: `search(s):
  if s is the goal: keep the best
  for each move s → t:
    if on the path or cut: skip
    else: search(t)
  unmark s and go back`,
    'iterative-deepening': `for limit ← 0, 1, 2, …:
  search(s):
    if s is the goal: stop
    for each move s → t:
      if too deep or pruned: skip
      else: search(t)
    go back`,
    'ida-star': `bound ← h(start), then least cut f:
  search(s):
    if s is the goal: stop
    for each move s → t:
      if f > bound or pruned: skip
      else: search(t)
    go back`,
    'uniform-cost': `heap ← [start]
while s ← cheapest in heap:
  if s is the goal: return
  for each move s → t:
    if no better than before: skip
    else: heap.push(t, cost)`,
    'a-star': `heap ← [start]
while s ← least g + h in heap:
  if s is the goal: return
  for each move s → t:
    if no better than before: skip
    else: heap.push(t, g + h)`,
    nested: `heap ← [start]
while s ← cheapest in heap:
  if s is the goal: return
  for each push s → t:
    walk ← BFS to that side
    if none, or no better: skip
    else: heap.push(t, cost)`,
  },
  {
    bfs: `队列 ← [起点]
当 s ← 队首出队:
  若 s 是目标: 返回
  对每种走法 s → t:
    若被剪枝或见过: 跳过
    否则: t 入队`,
    'two-way-bfs': `正向 ← [起点]; 反向 ← [目标]
当两侧都不为空:
  对较小一侧的每个 s:
    对每种走法 s → t:
      若对侧见过 t: 返回
      若本侧见过 t: 跳过
      否则: t 加入下一层`,
    dfs: `搜索(s):
  若 s 是目标: 结束
  对每种走法 s → t:
    若被剪枝: 跳过
    否则: 搜索(t)
  回退`,
    backtracking: `搜索(s):
  若 s 是目标: 更新最优解
  对每种走法 s → t:
    若在路径上或被剪枝: 跳过
    否则: 搜索(t)
  撤销 s 的标记并回退`,
    'iterative-deepening': `深度限制依次取 0, 1, 2, …:
  搜索(s):
    若 s 是目标: 结束
    对每种走法 s → t:
      若太深或被剪枝: 跳过
      否则: 搜索(t)
    回退`,
    'ida-star': `上限取 h(起点), 再取被剪的最小 f:
  搜索(s):
    若 s 是目标: 结束
    对每种走法 s → t:
      若 f > 上限或被剪枝: 跳过
      否则: 搜索(t)
    回退`,
    'uniform-cost': `堆 ← [起点]
当 s ← 堆中代价最小者:
  若 s 是目标: 返回
  对每种走法 s → t:
    若不比原来更优: 跳过
    否则: (t, 代价) 入堆`,
    'a-star': `堆 ← [起点]
当 s ← 堆中 g + h 最小者:
  若 s 是目标: 返回
  对每种走法 s → t:
    若不比原来更优: 跳过
    否则: (t, g + h) 入堆`,
    nested: `堆 ← [起点]
当 s ← 堆中代价最小者:
  若 s 是目标: 返回
  对每种推法 s → t:
    用 BFS 求走到那一侧的路
    若走不到或不更优: 跳过
    否则: (t, 代价) 入堆`,
  },
);
