/** Plain breadth-first search over rules whose states are numbers or strings. */
export function fewestMoves(rules, board, from) {
  const distance = new Map([[from, 0]]);
  for (const [state, moves] of distance) {
    if (rules.isGoal(board, state)) return [moves];
    for (const move of rules.moves(board, state)) {
      const next = rules.apply(board, state, move).state;
      if (!distance.has(next)) distance.set(next, moves + 1);
    }
  }
  return undefined;
}
