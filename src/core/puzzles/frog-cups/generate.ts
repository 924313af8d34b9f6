import type { Random } from '../../design/random';
import type { GenerateContext, Generator } from '../../generator';
import { recolourFrog, removeCup, reversed, ROW_NAMES, swapInRow } from './edits';
import { JUDGE_CUPS } from './format';
import { BLACK, EMPTY, swapCups, WHITE, type Cups } from './rules';

const FEWEST_CUPS = 2;

function withEmptyCup(frogs: string, cup: number): string {
  return frogs.slice(0, cup) + EMPTY + frogs.slice(cup);
}

function randomCups(cups: number, random: Random): Cups {
  const frogs = Array.from({ length: cups - 1 }, () => random.pick([WHITE, BLACK]));
  const row = (): string => random.shuffled([...frogs, EMPTY]).join('');
  return { start: row(), goal: row() };
}

function edgeCups(cups: number, random: Random): Cups {
  const { start } = randomCups(cups, random);
  const [common, rare] = random.shuffled([WHITE, BLACK]);
  const crowd = common.repeat(cups - 2);
  const mirrored = (row: string): Cups => ({ start: row, goal: reversed(row) });
  return random.pick([
    { start, goal: start },
    mirrored(EMPTY + common),
    mirrored(EMPTY + crowd + common),
    mirrored(crowd + common + EMPTY),
    mirrored(rare + crowd + EMPTY),
    { start: EMPTY + rare + crowd, goal: EMPTY + crowd + rare },
  ]);
}

/** Two even teams change sides, so every frog of one must pass every frog of the other. */
function hardCups(cups: number, random: Random): Cups {
  const [left, right] = random.shuffled([WHITE, BLACK]);
  const leftCount = (cups - random.integer(0, 1)) >> 1;
  const frogs = left.repeat(leftCount).padEnd(cups - 1, right);
  const anyCup = (): number => random.integer(0, cups - 1);
  return { start: withEmptyCup(frogs, anyCup()), goal: withEmptyCup(reversed(frogs), anyCup()) };
}

export const generator: Generator<Cups> = {
  profiles: () => ['random', 'edge', 'hard'],

  generate(profile, { random, scale }: GenerateContext<Cups>) {
    const most = FEWEST_CUPS + Math.round((JUDGE_CUPS - FEWEST_CUPS) * scale);
    if (profile === 'edge') return edgeCups(most, random);
    if (profile === 'hard') {
      return hardCups(Math.max(FEWEST_CUPS, most - random.integer(0, 1)), random);
    }
    return randomCups(random.size(FEWEST_CUPS, JUDGE_CUPS, scale), random);
  },

  /** Simpler means fewer cups, and then fewer cups in which the rows differ. */
  *simplify(cups) {
    const { start, goal } = cups;
    for (const name of ROW_NAMES) {
      for (let cup = 0; cup < start.length && start.length > FEWEST_CUPS; cup++) {
        if (cups[name][cup] !== EMPTY) yield removeCup(cups, name, cup);
      }
    }
    const differing = [...start].flatMap((symbol, cup) => (symbol === goal[cup] ? [] : [cup]));
    for (const cup of differing) {
      for (const other of differing.filter((it) => goal[it] === start[cup])) {
        yield { start, goal: swapCups(goal, cup, other) };
      }
    }
  },

  tweak(cups, random) {
    const name = random.pick(ROW_NAMES);
    const anyCup = (): number => random.integer(0, cups.start.length - 1);
    if (random.chance(0.2)) return recolourFrog(cups, name, anyCup());
    return swapInRow(cups, name, anyCup(), anyCup());
  },
};
