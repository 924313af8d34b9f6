import { MOVE_LETTERS, PUSH, rules } from '../rules';

/** Routes of equal cost compare by their pushes alone, then by all their directions. */
function isBetter(a, b) {
  if (a.pushes.length !== b.pushes.length) return a.pushes.length < b.pushes.length;
  if (a.steps.length !== b.steps.length) return a.steps.length < b.steps.length;
  return a.pushes === b.pushes ? a.steps < b.steps : a.pushes < b.pushes;
}

/** Relaxes single moves over every position until no route improves. */
export function bestRoute(maze, from = rules.start(maze)) {
  const keyOf = ({ player, box }) => `${player} ${box}`;
  const pending = [{ state: from, pushes: '', steps: '', letters: '' }];
  const best = new Map([[keyOf(from), pending[0]]]);
  let winner;
  for (const route of pending) {
    if (best.get(keyOf(route.state)) !== route) continue;
    if (rules.isGoal(maze, route.state)) {
      if (!winner || isBetter(route, winner)) winner = route;
      continue;
    }
    for (const move of rules.moves(maze, route.state)) {
      const next = {
        state: rules.apply(maze, route.state, move).state,
        pushes: route.pushes + (move >= PUSH ? move : ''),
        steps: route.steps + (move % PUSH),
        letters: route.letters + MOVE_LETTERS[move],
      };
      const known = best.get(keyOf(next.state));
      if (known && !isBetter(next, known)) continue;
      best.set(keyOf(next.state), next);
      pending.push(next);
    }
  }
  return winner;
}
