import type { Budget } from '../../search/budget';
import { Cover } from './cover';
import { Deductions } from './deductions';
import { OPEN, type PartialTour } from './partial-tour';

const FIRST_PATIENCE = 16;
const PATIENCE_GROWTH = 1.2;
const BLAME_GROWTH = 1.05;
const MOST_BLAME = 1e100;
/** The blame of an edge that has never failed, as a share of a fresh failure's. */
const BASE_BLAME = 0.01;
const EDGES_PER_STEP = 32;

type Verdict = 'found' | 'none' | 'gave-up';

/**
 * Decides whether a partial tour can be completed, in any order of moves. While the cover has
 * several cycles, it branches on an edge that would join one of them to another.
 */
export class Completion {
  readonly cover: Cover;
  private readonly deductions: Deductions;
  /** How much each edge has lately had to do with dead ends. */
  private readonly blame: Float64Array;
  private readonly cycleOf: Int16Array;
  private readonly savedAtDepth: Int16Array[] = [];
  private nextBlame = 1;
  private patience = 0;

  constructor(
    private readonly tour: PartialTour,
    private readonly budget: Budget,
  ) {
    this.cover = new Cover(tour);
    this.deductions = new Deductions(tour);
    this.blame = new Float64Array(tour.graph.edgeCount);
    this.cycleOf = new Int16Array(tour.graph.nodeCount);
  }

  /** On success the cover is a tour, and all that is decided follows from earlier decisions. */
  find(): boolean {
    // Restarts: blame steers each new attempt to the tight spot that the last one met too late.
    for (let patience = FIRST_PATIENCE; ; patience *= PATIENCE_GROWTH) {
      this.patience = patience;
      const verdict = this.search(0);
      if (verdict !== 'gave-up') return verdict === 'found';
    }
  }

  private search(depth: number): Verdict {
    const { tour } = this;
    for (;;) {
      this.budget.spend(Math.ceil(tour.graph.edgeCount / EDGES_PER_STEP));
      if (!tour.propagate() || !this.cover.mend()) return 'none';
      if (this.cover.cycleFrom(0).length === tour.graph.nodeCount) return 'found';
      if (!this.deduce()) return 'none';
      const edge = this.joiningEdge();
      if (edge < 0) return 'found';

      const saved = this.save(depth);
      const verdict = tour.take(edge) ? this.search(depth + 1) : 'none';
      if (verdict === 'found') tour.reopen(saved);
      else tour.restore(saved);
      if (verdict !== 'none') return verdict;
      this.addBlame(edge);
      tour.drop(edge);
      if (--this.patience < 0) return 'gave-up';
    }
  }

  private deduce(): boolean {
    const { tour, deductions } = this;
    for (;;) {
      const decided = deductions.decideRigidEdges();
      if (decided < 0 || !tour.propagate() || !this.cover.mend()) return false;
      if (decided === 0) return deductions.isBiconnected();
    }
  }

  /**
   * An open edge between two cycles of the cover, or -1 when the cover is one cycle. It fails
   * first: it prefers an edge with much blame, at a cycle with few ways out.
   */
  private joiningEdge(): number {
    const { cycleOf, blame } = this;
    const { status, graph } = this.tour;
    const { ends, nodeCount, edgeCount } = graph;
    const exits: number[] = [];
    cycleOf.fill(-1);
    for (let node = 0; node < nodeCount; node++) {
      if (cycleOf[node] >= 0) continue;
      for (const member of this.cover.cycleFrom(node)) cycleOf[member] = exits.length;
      exits.push(0);
    }
    const joining: number[] = [];
    for (let edge = 0; edge < edgeCount; edge++) {
      const a = cycleOf[ends[2 * edge]];
      const b = cycleOf[ends[2 * edge + 1]];
      if (a === b || status[edge] !== OPEN) continue;
      joining.push(edge);
      exits[a]++;
      exits[b]++;
    }
    let best = -1;
    let bestScore = 0;
    for (const edge of joining) {
      const fewest = Math.min(exits[cycleOf[ends[2 * edge]]], exits[cycleOf[ends[2 * edge + 1]]]);
      const score = (blame[edge] + this.nextBlame * BASE_BLAME) / fewest;
      if (score <= bestScore) continue;
      best = edge;
      bestScore = score;
    }
    return best;
  }

  private addBlame(edge: number): void {
    this.blame[edge] += this.nextBlame;
    this.nextBlame *= BLAME_GROWTH;
    if (this.nextBlame < MOST_BLAME) return;
    this.blame.set(this.blame.map((amount) => amount / this.nextBlame));
    this.nextBlame = 1;
  }

  private save(depth: number): Int16Array {
    const { memory } = this.tour;
    if (depth === this.savedAtDepth.length) {
      this.budget.reserve(memory.byteLength);
      this.savedAtDepth.push(new Int16Array(memory.length));
    }
    this.savedAtDepth[depth].set(memory);
    return this.savedAtDepth[depth];
  }
}
