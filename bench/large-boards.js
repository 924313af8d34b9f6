const table = (side, cell) =>
  Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => cell(row, column)),
  );

/** The judge text of a maze whose box must go from one corner to the opposite one. */
export function maze(side, isRock) {
  const cells = table(side, (row, column) => {
    const isNearPiece = Math.max(row, column) < 3 || Math.min(row, column) >= side - 3;
    return !isNearPiece && isRock(row, column) ? '#' : '.';
  });
  cells[0][0] = 'S';
  cells[1][1] = 'B';
  cells[side - 2][side - 2] = 'T';
  return `${side} ${side}\n${cells.map((row) => `${row.join('')}\n`).join('')}0 0\n`;
}

/** Lanes three cells wide that snake down a square, with room to get round a box at each turn. */
export const isLaneWall = (side) => (row, column) =>
  row % 4 === 3 && row < side - 1 && (row % 8 === 3 ? column < side - 3 : column >= 3);

/** The judge text of a minefield with A and B in opposite corners and that share of signs flipped. */
export function field(side, flipped, random) {
  const cells = table(
    side,
    (row, column) => '+-'[(row + column + Number(random.chance(flipped))) % 2],
  );
  cells[0][0] = 'A';
  cells[side - 1][side - 1] = 'B';
  return `${side}\n${cells.map((row) => `${row.join(' ')}\n`).join('')}`;
}

/** Planes whose landings fill most of the day, each with fuel for a few dozen landings at most. */
export function randomPlanes(count, random) {
  const [day, mostFuel] = [count * random.integer(450, 600), random.integer(5000, 30_000)];
  const planes = Array.from({ length: count }, () => ({
    arrival: random.integer(0, day),
    fuel: random.integer(0, mostFuel),
    landing: random.integer(1, 1000),
  }));
  return { planes };
}

/** Planes whose windows are a few landings wide, round a schedule that has almost no gaps. */
export function packedPlanes(count, random) {
  const slack = random.integer(500, 6000);
  let start = 0;
  const planes = Array.from({ length: count }, () => {
    const arrival = Math.max(0, start - random.integer(0, slack));
    const fuel = start - arrival + random.integer(0, slack);
    const landing = random.integer(1, 1000);
    start += landing + random.integer(0, 30);
    return { arrival, fuel, landing };
  });
  return { planes: random.shuffled(planes) };
}
