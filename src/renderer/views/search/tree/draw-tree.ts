import { NONE } from '@core/search/search';
import type { Moment } from '@core/search/trace/moment';
import { GOAL, PRUNED, type Tree } from '@core/search/trace/tree';
import { around, clamp, type Point } from '../../../boards/geometry';
import { packed } from '../../../boards/kit/grid-pixels';
import { faded } from '../../../boards/palette';
import type { Pen } from '../../../boards/pen';
import { colourOf, TONE_OF_KIND } from '../colours';
import type { Projection } from './viewport';

export interface TreeFrame {
  readonly tree: Tree;
  readonly projection: Projection;
  /** The sketch's nodes that have been born. */
  readonly nodes: readonly number[];
  readonly moment: Moment;
  readonly inspected?: number;
  labelOf(node: number): string;
}

const NODE_TONES = ['waiting', 'visited', 'pruned', 'goal'] as const;
/** A larger tree has edges only to its first nodes, since the rest would merge into grey. */
const EDGES = { mostInAll: 1500, ofLargerTree: 150 };
const MOST_WITH_SHAPES = 700;
const ROOM_FOR_LABELS = { width: 44, height: 22 };

/** Kept from frame to frame, to spare the garbage collector. */
let sheet: ImageData | undefined;

const pointOf = ({ projection }: TreeFrame, node: number): Point => ({
  x: projection.x(node),
  y: projection.y(node),
});

function drawEdges({ canvas, palette }: Pen, { tree, projection, nodes }: TreeFrame): void {
  canvas.beginPath();
  for (const node of nodes.length > EDGES.mostInAll ? nodes.slice(0, EDGES.ofLargerTree) : nodes) {
    if (tree.parent[node] === NONE) continue;
    canvas.moveTo(projection.x(tree.parent[node]), projection.y(tree.parent[node]));
    canvas.lineTo(projection.x(node), projection.y(node));
  }
  canvas.strokeStyle = faded(palette.inkSoft, 0.38);
  canvas.lineWidth = 1;
  canvas.stroke();
}

function toneOf({ tree, moment }: TreeFrame, node: number): (typeof NODE_TONES)[number] {
  if (tree.leftAt[node] > moment.step) return 'waiting';
  if (tree.flags[node] & GOAL) return 'goal';
  return tree.flags[node] & PRUNED ? 'pruned' : 'visited';
}

function drawShapes(pen: Pen, frame: TreeFrame, radius: number): void {
  for (const node of frame.nodes) {
    const tone = toneOf(frame, node);
    const colour = colourOf(pen.palette, tone);
    const at = pointOf(frame, node);
    const outline = { stroke: colour, width: Math.max(1, radius / 2.6) };
    if (tone === 'waiting') pen.circle(at, radius, { fill: pen.palette.surface, ...outline });
    else if (tone === 'visited') pen.circle(at, radius, { fill: colour });
    else if (tone === 'goal') pen.rect(around(at, 2 * radius + 3), { fill: colour });
    else {
      const arm = 0.75 * radius;
      for (const rise of [arm, -arm]) {
        pen.line(
          [-1, 1].map((side) => ({ x: at.x + side * arm, y: at.y + side * rise })),
          outline,
        );
      }
    }
  }
}

/** Thousands of nodes as bars of whole pixels, written straight into an image. */
function drawBars({ canvas, palette }: Pen, frame: TreeFrame): void {
  const { projection } = frame;
  const { width, height } = canvas.canvas;
  const density = width / projection.size.width;
  const barWidth = Math.round(2 * density);
  const barHeight = Math.round(density * clamp(projection.rowHeight - 1, 2, 6));
  const inks = Object.fromEntries(
    NODE_TONES.map((tone) => [tone, packed(colourOf(palette, tone))]),
  );
  if (sheet?.width !== width || sheet.height !== height) sheet = new ImageData(width, height);
  const dots = new Uint32Array(sheet.data.buffer).fill(0);
  for (const node of frame.nodes) {
    const left = Math.round(projection.x(node) * density - barWidth / 2);
    const top = Math.round(projection.y(node) * density - barHeight / 2);
    if (left < 0 || left + barWidth > width) continue;
    const ink = inks[toneOf(frame, node)];
    for (let y = Math.max(0, top); y < Math.min(height, top + barHeight); y++) {
      for (let x = left; x < left + barWidth; x++) dots[y * width + x] = ink;
    }
  }
  canvas.putImageData(sheet, 0, 0);
}

/** The way from the root to a node, leaving out points that fall on the one before. */
function branchTo(frame: TreeFrame, node: number): Point[] {
  const points = [pointOf(frame, node)];
  for (let at = node; at !== NONE; at = frame.tree.parent[at]) {
    if (Math.abs(frame.projection.y(at) - points[points.length - 1].y) >= 1) {
      points.push(pointOf(frame, at));
    }
  }
  return points;
}

/** Draws with a pen whose unit is a pixel. */
export function drawTree(pen: Pen, frame: TreeFrame): void {
  const { palette } = pen;
  const { projection, nodes, moment, inspected } = frame;
  const { leafWidth, rowHeight } = projection;
  const radius = clamp(0.36 * Math.min(leafWidth, rowHeight), 1.7, 5);
  const current = { stroke: colourOf(palette, 'current'), width: 2.5 };
  const stroke = colourOf(palette, TONE_OF_KIND[moment.kind]);
  const hasShapes = nodes.length <= MOST_WITH_SHAPES;

  if (!hasShapes) drawBars(pen, frame);
  drawEdges(pen, frame);
  pen.line(branchTo(frame, inspected ?? moment.node), current);
  if (moment.twin !== NONE && inspected === undefined) {
    const ends = [moment.node, moment.twin].map((node) => pointOf(frame, node));
    if (TONE_OF_KIND[moment.kind] === 'goal') pen.line(branchTo(frame, moment.twin), current);
    pen.line(ends, { stroke, width: 1.5, dash: [3, 4] });
    pen.circle(ends[1], radius + 3, { stroke, width: 1.5 });
  }
  if (hasShapes) drawShapes(pen, frame, radius);

  const ring = inspected === undefined ? current.stroke : palette.ink;
  pen.circle(pointOf(frame, inspected ?? moment.node), radius + 3.5, { stroke: ring, width: 2 });

  if (leafWidth < ROOM_FOR_LABELS.width || rowHeight < ROOM_FOR_LABELS.height) return;
  for (const node of nodes) {
    const { x, y } = pointOf(frame, node);
    const style = { size: 10, fill: palette.inkSoft, weight: 500, align: 'left' } as const;
    pen.text(frame.labelOf(node), { x: x + radius + 5, y }, style);
  }
}
