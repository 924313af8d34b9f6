import { areaOf, neighbour, symbolAt, widthOf, type Grid } from '../../grid/grid';
import type { Phrase } from '../../locales/phrase';
import { flood } from '../../search/algorithms/breadth-first';
import { depthFirstSearch } from '../../search/algorithms/depth-first';
import { switchedOn, type Methods } from '../../search/method';
import { after, selfNumbered, type GraphProblem, type Successor } from '../../search/problem';
import type { Search } from '../../search/search';
import { CHUNK_BITS, StateTable } from '../../search/state-table';
import { cardsByLetter, EMPTY, pairMove, rules, say } from './rules';

const MOST_SEGMENTS = 3;
const CELLS_A_STEP = 16;

/** Lines from a card: a move is one whole straight segment, which ends at the first card it meets. */
function segments(cards: Grid, card: number): GraphProblem<number> {
  return {
    ...selfNumbered(areaOf(cards)),
    start: card,
    isGoal: () => false,
    *successors(from) {
      if (from !== card && symbolAt(cards, from) !== EMPTY) return;
      for (let direction = 0; direction < 4; direction++) {
        for (let cell = from; (cell = neighbour(cards, cell, direction)) >= 0;) {
          yield { move: direction, state: cell };
          if (symbolAt(cards, cell) !== EMPTY) break;
        }
      }
    },
  };
}

/** Takes the cards in row order, and searches for the partners of each only when its turn comes. */
function* removals(board: Grid, cards: Grid, search: Search<Grid>): Iterable<Successor<Grid>> {
  const cells = cards.rows.join('');
  for (let card = 0; card < cells.length; card++) {
    if (cells[card] === EMPTY || !cells.includes(cells[card], card + 1)) continue;
    const partners = search.inner(
      (cell: number) => cell,
      (inner) => {
        const { nodes } = flood(segments(cards, card), inner, MOST_SEGMENTS);
        const reached = Array.from({ length: nodes.size }, (_, node) => nodes.stateAt(node));
        return reached.filter((cell) => cell > card && cells[cell] === cells[card]);
      },
    );
    for (const partner of partners) {
      const move = pairMove(card, partner);
      yield { move, state: after(rules, board, cards, move) };
    }
  }
}

function oddCount(cards: Grid): Phrase | undefined {
  const odd = [...cardsByLetter(cards)].find(([, cells]) => cells.length % 2 === 1);
  return odd && say('oddCount', { letter: odd[0], count: odd[1].length });
}

/** A line between diagonal neighbours needs a third turn unless it passes one of the other two. */
function hasCrossedPairs(cards: Grid): boolean {
  const width = widthOf(cards);
  const lastPairs = [...cardsByLetter(cards).values()].filter((cells) => cells.length === 2);
  return lastPairs.some(
    ([corner, opposite]) =>
      opposite === corner + width + 1 &&
      opposite % width > 0 &&
      lastPairs.some(([first, second]) => first === corner + 1 && second === corner + width),
  );
}

/** Cards never move, so a position is the set of cells that still hold one. */
function* occupancy({ rows }: Grid): Iterable<number> {
  const cells = rows.join('');
  for (let first = 0; first < cells.length; first += CHUNK_BITS) {
    let chunk = 0;
    for (const symbol of cells.slice(first, first + CHUNK_BITS)) {
      chunk = 2 * chunk + Number(symbol !== EMPTY);
    }
    yield chunk;
  }
}

export const methods: Methods<Grid, Grid> = {
  all: [
    {
      name: 'dfs',
      switches: ['odd-counts', 'crossed-pairs', 'remember'],
      run({ board, from, setting, search }) {
        search.weight = 4 * Math.ceil(areaOf(board) / CELLS_A_STEP);
        const positions = new StateTable(search);
        const key = (cards: Grid): number => positions.internChunks(occupancy(cards));
        return depthFirstSearch(
          {
            start: from,
            successors: (cards) => removals(board, cards, search),
            isGoal: (cards) => rules.isGoal(board, cards),
            prunings: switchedOn(setting, {
              'odd-counts': (cards: Grid) => oddCount(cards) !== undefined,
              'crossed-pairs': hasCrossedPairs,
            }),
          },
          setting.switches.includes('remember') ? { key, remembers: true } : {},
          search,
        );
      },
    },
  ],
  disprove: (_board, from) => oddCount(from),
};
