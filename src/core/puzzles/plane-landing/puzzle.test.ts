import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { translate } from '../../locales/translate';
import { replay } from '../../replay';
import { Budget } from '../../search/budget';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { readCases } from '../../text/read-cases';
import { carlierSearch } from './carlier';
import { addPlane, mirror, removePlane, shift } from './edits';
import { airportOf } from './examples';
import { generator } from './generate';
import { puzzle } from './index';
import { AIRBORNE, rules } from './rules';
import { schema } from './schema';
import { slotsOf } from './slots';
import { solver } from './solve';
import { subsetSearch } from './subsets';
import { takeTurns } from './turns';

const parts = { puzzle, solver, generator, schema };
const [lanqiao] = puzzle.formats;

function canLand(planes, time) {
  if (planes.some(({ arrival, fuel }) => arrival + fuel < time)) return false;
  const landFirst = ({ arrival, landing }, index) =>
    canLand(planes.toSpliced(index, 1), Math.max(time, arrival) + landing);
  return planes.length === 0 || planes.some(landFirst);
}

function exhaustive({ planes }, { starts, freeAt }) {
  const airborne = planes.filter((_, index) => starts[index] === AIRBORNE);
  return canLand(airborne, freeAt) ? [airborne.length] : undefined;
}

function crowded(random, count, unit = 1) {
  const value = (most) => random.integer(0, most) * unit;
  const plane = () => ({ arrival: value(3 * count), fuel: value(14), landing: value(7) });
  return { planes: Array.from({ length: count }, plane) };
}

function landsAll(airport, moves) {
  const { state, illegal } = replay(rules, airport, moves);
  return !illegal && rules.isGoal(airport, state);
}

describeContract(parts, {
  exhaustive,
  smallBoard: (random) => crowded(random, random.integer(1, 8)),
});

describe('plane landing', () => {
  it('answers the sample', () => {
    const text = '2\n3\n0 100 10\n10 10 10\n0 2 20\n3\n0 10 20\n10 10 20\n20 10 20\n';
    expect(answersTo(parts, text)).toEqual(['YES', 'NO']);
  });

  it('keeps an instant landing out of the middle of another', () => {
    expect(answersTo(parts, '2\n2\n0 0 10\n5 0 0\n3\n0 0 10\n0 0 0\n10 0 0\n')).toEqual([
      'NO',
      'YES',
    ]);
  });

  it.each([subsetSearch, carlierSearch])('%o agrees with trying every order', (search) => {
    const random = new Random(5);
    const wrong = [];
    for (let round = 0; round < 2000; round++) {
      const airport = crowded(random, random.integer(2, 11), random.pick([1, 30_000_000]));
      const order = takeTurns([search(slotsOf(airport, rules.start(airport)), new Budget())]);
      const isRight = order
        ? landsAll(
            airport,
            order.map(({ plane }) => plane),
          )
        : !canLand(airport.planes, 0);
      if (!isRight) wrong.push(airport);
    }
    expect(wrong).toEqual([]);
  });

  it('gets the same answer from both searches with too many planes to try every order', () => {
    const random = new Random(7);
    const answers = new Set();
    for (let round = 0; round < 300; round++) {
      const value = (most) => random.integer(0, most);
      const airport = airportOf(
        ...Array.from({ length: 40 }, () => [value(200), value(40), value(9)]),
      );
      const slots = slotsOf(airport, rules.start(airport));
      const isSolved = solveNow(parts, airport).kind === 'solved';
      answers.add(isSolved);
      for (const search of [subsetSearch, carlierSearch]) {
        expect(takeTurns([search(slots, new Budget())]) !== undefined).toBe(isSolved);
      }
    }
    expect(answers.size).toBe(2);
  });

  it('lands 200 planes whose windows surround a schedule without gaps', () => {
    const random = new Random(6);
    for (let round = 0; round < 10; round++) {
      let start = 0;
      const planes = Array.from({ length: 200 }, () => {
        const arrival = Math.max(0, start - random.integer(0, 1e7));
        const fuel = start - arrival + random.integer(0, 1e7);
        const landing = random.chance(0.1) ? 0 : random.integer(1, 4e6);
        start += landing;
        return { arrival, fuel, landing };
      });
      const airport = { planes: random.shuffled(planes) };
      expect(landsAll(airport, solveNow(parts, airport).moves)).toBe(true);
    }
  });

  it('gives the simple reasons', () => {
    const reason = (airport, from) => translate(solveNow(parts, airport, from).reason, 'en');
    expect(reason(airportOf([0, 1, 5], [2, 1, 5]))).toMatch(/^Whichever of planes 1 and 2/);
    expect(reason(puzzle.examples()[3].board)).toBe(
      '3 landings must fit between 0 and 27, but together they take 30.',
    );
    const airport = airportOf([0, 12, 10], [3, 2, 6]);
    expect(reason(airport, replay(rules, airport, [0]).state)).toMatch(
      /^Plane 2 runs out of fuel at 5/,
    );
  });

  it.each(['1\n2\n0 1\n2 3 4 5\n', '1\n1 0 1 2\n', '1\n0\n', '1\n201\n', '1\n1\n0 0 1000000001\n'])(
    'refuses %j',
    (text) => expect(() => readCases(puzzle, lanqiao, text)).toThrow(),
  );

  it('edits within the range', () => {
    const airport = airportOf([5, 10, 3]);
    expect(shift(airport, 0, 'whole', -9)).toEqual(airportOf([0, 10, 3]));
    expect(shift(airport, 0, 'arrival', 99)).toEqual(airportOf([15, 0, 3]));
    expect(shift(airport, 0, 'lastEnd', 0.2)).toBe(airport);
    expect(removePlane(addPlane(airport), 1)).toEqual(airport);
    expect(removePlane(airport, 0)).toBe(airport);
  });

  it('has examples whose notes are true, and whose mirror images land in reverse', () => {
    const [rush, , empty, tooMany, fit] = puzzle.examples().map(({ board }) => board);
    const order = (airport) => [...solveNow(parts, airport).moves];
    expect(order(rush).indexOf(0)).toBe(2);
    expect(order(empty)).toEqual([1, 0]);
    expect([0, 1, 2].every((index) => canLand(removePlane(tooMany, index).planes, 0))).toBe(true);
    expect(replay(rules, fit, order(fit)).state.freeAt).toBe(42);
    expect(landsAll(mirror(rush), order(rush).reverse())).toBe(true);
  });
});
