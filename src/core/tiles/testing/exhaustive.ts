/** The layouts one slide away, worked out apart from the rules. */
function slides(layout) {
  const columns = layout.length === 16 ? 4 : 3;
  const blank = layout.indexOf('.');
  const cells = [blank - columns, blank + columns];
  if (blank % columns > 0) cells.push(blank - 1);
  if (blank % columns < columns - 1) cells.push(blank + 1);
  return cells
    .filter((cell) => cell >= 0 && cell < layout.length)
    .map((cell) =>
      `${layout.slice(0, cell)}.${layout.slice(cell + 1)}`
        .split('')
        .with(blank, layout[cell])
        .join(''),
    );
}

/** Plain breadth-first search: the distance of every layout within `most` moves of the start. */
export function distancesFrom(start, most = Infinity) {
  const distances = new Map([[start, 0]]);
  for (const [layout, distance] of distances) {
    if (distance === most) break;
    for (const next of slides(layout)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

/** The cost by two searches that meet halfway, or undefined past twice `half` moves. */
export function costBetween(start, goal, half) {
  const fromGoal = distancesFrom(goal, half);
  let best = Infinity;
  for (const [layout, distance] of distancesFrom(start, half)) {
    best = Math.min(best, distance + (fromGoal.get(layout) ?? Infinity));
  }
  return best < Infinity ? [best] : undefined;
}
