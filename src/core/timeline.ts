import { isIllegal, type Rules, type Step } from './puzzle';

const MOVES_A_CHECKPOINT = 128;

/** The states along a run of legal moves. Checkpoints make any of them quick to reach. */
export class Timeline<Board = unknown, State = unknown, Effect = unknown> {
  private readonly checkpoints: State[];
  private last: { index: number; state: State };

  constructor(
    private readonly rules: Rules<Board, State, Effect>,
    readonly board: Board,
    readonly moves: ArrayLike<number>,
  ) {
    this.checkpoints = [rules.start(board)];
    this.last = { index: 0, state: this.checkpoints[0] };
  }

  get length(): number {
    return this.moves.length;
  }

  /** The state after that many moves. */
  stateAt(target: number): State {
    const nearest = Math.min(Math.floor(target / MOVES_A_CHECKPOINT), this.checkpoints.length - 1);
    let index = nearest * MOVES_A_CHECKPOINT;
    let state = this.checkpoints[nearest];
    if (this.last.index > index && this.last.index <= target) ({ index, state } = this.last);
    while (index < target) {
      state = this.apply(state, index++).state;
      if (index === this.checkpoints.length * MOVES_A_CHECKPOINT) this.checkpoints.push(state);
    }
    this.last = { index, state };
    return state;
  }

  /** What the move at this index does. */
  stepAt(index: number): Step<State, Effect> {
    return this.apply(this.stateAt(index), index);
  }

  notationAt(index: number): string {
    return this.rules.notate(this.board, this.stateAt(index), this.moves[index]);
  }

  private apply(state: State, index: number): Step<State, Effect> {
    const step = this.rules.apply(this.board, state, this.moves[index]);
    if (isIllegal(step)) throw new Error(`Move ${index + 1} of a timeline is illegal`);
    return step;
  }
}
