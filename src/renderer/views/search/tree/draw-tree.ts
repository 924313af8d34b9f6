import { NONE } from '@core/search/search';
import type { Moment } from '@core/search/trace/moment';
import { GOAL, PRUNED, type Tree } from '@core/search/trace/tree';
import { around, clamp, type Point } from '../../../boards/geometry';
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

const MOST_WITH_EDGES = 1500;
const MOST_WITH_SHAPES = 700;
const ROOM_FOR_LABELS = { width: 44, height: 22 };

const pointOf = ({ projection }: TreeFrame, node: number): Point => ({
  x: projection.x(node),
  y: projection.y(node),
});

function drawEdges({ canvas, palette }: Pen, { tree, projection, nodes }: TreeFrame): void {
  canvas.beginPath();
  for (const node of nodes) {
    if (tree.parent[node] === NONE) continue;
    canvas.moveTo(projection.x(tree.parent[node]), projection.y(tree.parent[node]));
    canvas.lineTo(projection.x(node), projection.y(node));
  }
  canvas.strokeStyle = faded(palette.inkSoft, 0.38);
  canvas.lineWidth = 1;
  canvas.stroke();
}

function toneOf(
  { tree, moment }: TreeFrame,
  node: number,
): 'waiting' | 'visited' | 'pruned' | 'goal' {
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

/** Whole-pixel bars, which cost a small part of what lines and circles do. */
function drawBars({ canvas, palette }: Pen, frame: TreeFrame): void {
  const { projection } = frame;
  const height = clamp(Math.round(projection.rowHeight) - 1, 2, 6);
  let last;
  for (const node of frame.nodes) {
    const tone = toneOf(frame, node);
    if (tone !== last) canvas.fillStyle = colourOf(palette, (last = tone));
    canvas.fillRect(
      Math.round(projection.x(node) - 1),
      Math.round(projection.y(node) - height / 2),
      2,
      height,
    );
  }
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

  if (nodes.length <= MOST_WITH_EDGES) drawEdges(pen, frame);
  if (!hasShapes) drawBars(pen, frame);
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
