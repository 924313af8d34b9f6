/*
 * The records of the search, as offsets into arrays of 32-bit integers.
 *
 * A position has two views: itself, and its mirror image in the main diagonal. The goal is its own
 * mirror image, so both views are equally far from it, and the larger estimate holds for both.
 */

export const MOST_PATTERNS = 3;
/** How many nodes are expanded together. */
export const BATCH = 64;
/** Room for the children of one batch. */
export const LAYER_SIZE = 4 * BATCH;
/** No position of the fifteen puzzle needs more moves. */
const LONGEST_ROUTE = 80;

/** A node begins with two words that hold, in four bits a cell, the home of the tile there. */
export const NODE_SIZE = 16;
/** The move that led here (`4 * parent + direction`), above four bits for the blank's cell. */
export const NODE_LINK = 2;
/** A byte for the estimate of each view, and above them the state of the move filter. */
export const NODE_ESTIMATES = 3;
const NODE_PARTS = 4;

export const FILTER_SHIFT = 16;
export const DISTANCE_SHIFT = 16;

/** A pattern's part of a node: its cells with its table's entry above them, and then its order. */
export const partOffset = (view: number, pattern: number): number =>
  NODE_PARTS + 2 * (view * MOST_PATTERNS + pattern);

/** A trial is a move that is being weighed. It begins with `4 * parent + direction`. */
export const TRIAL_SIZE = 16;

/** Where a trial keeps the fields below for one view. */
export const viewOffset = (view: number): number => 1 + 5 * view;

/** Four bits each, from the lowest: the tile's cell, the blank's cell, the tile's home. */
export const VIEW_SLIDE = 0;
/** The offset of the one part that the move changes, and that part's two new words. */
export const VIEW_PART = 1;
export const VIEW_CELLS = 2;
export const VIEW_ORDER = 3;
export const VIEW_ESTIMATE = 4;

/** Mirrors a cell, or the three of a slide at once, by exchanging the bits of row and column. */
export const mirrorCells = (cells: number): number =>
  ((cells & 0x333) << 2) | ((cells >> 2) & 0x333);

// As constants of a module these arrays are compiled into the loops, which is markedly faster.
export const nodes = new Int32Array((LONGEST_ROUTE + 1) * LAYER_SIZE * NODE_SIZE);
export const trials = new Int32Array(LAYER_SIZE * TRIAL_SIZE);
/** The offsets of the trials that are still within the bound. */
export const alive = new Int32Array(LAYER_SIZE);
