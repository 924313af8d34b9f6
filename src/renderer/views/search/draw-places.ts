import { NONE } from '@core/search/search';
import type { Moment } from '@core/search/trace/moment';
import { VISITED, WAITING } from '@core/search/trace/survey';
import { around, centreOf, inset, type Rect } from '../../boards/geometry';
import { faded } from '../../boards/palette';
import type { Pen } from '../../boards/pen';
import { colourOf, TONE_OF_KIND } from './colours';

type AreaOf = (place: number) => Rect;

/** Places narrower than this on screen are not told apart, but drawn as runs. */
const SMALLEST_PLACE_PIXELS = 9;

const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The places `first` to `last` as one rectangle for each row that they lie in. */
function addRows(rows: Rect[], areaOf: AreaOf, first: number, last: number): void {
  const [left, right] = [areaOf(first), areaOf(last)];
  if (left.y === right.y) {
    rows.push({ ...left, width: right.x + right.width - left.x });
    return;
  }
  const middle = (first + last) >> 1;
  addRows(rows, areaOf, first, middle);
  addRows(rows, areaOf, middle + 1, last);
}

/** The visible places with this mark, in runs. */
function runsOf(pen: Pen, places: Uint8Array, mark: number, areaOf: AreaOf): Rect[] {
  const rows: Rect[] = [];
  for (let first = places.indexOf(mark); first >= 0;) {
    let last = first;
    while (places[last + 1] === mark) last++;
    addRows(rows, areaOf, first, last);
    first = places.indexOf(mark, last + 1);
  }
  return rows.filter((row) => overlaps(row, pen.visible));
}

/** Joins runs of one row that lie less than a pixel apart, and makes each at least a pixel thick. */
function joinRuns({ pixel }: Pen, runs: Rect[]): Rect[] {
  const joined: Rect[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last?.y === run.y && run.x - (last.x + last.width) < pixel) {
      joined[joined.length - 1] = { ...last, width: run.x + run.width - last.x };
    } else joined.push(run);
  }
  return joined.map((run) =>
    around(centreOf(run), Math.max(run.width, pixel), Math.max(run.height, pixel)),
  );
}

function* splitRuns(pen: Pen, runs: Rect[], width: number): Iterable<Rect> {
  const { visible } = pen;
  for (const run of runs) {
    const hidden = Math.max(0, Math.floor((visible.x - run.x) / width));
    const end = Math.min(run.x + run.width - width / 2, visible.x + visible.width);
    for (let x = run.x + hidden * width; x < end; x += width) {
      yield inset({ ...run, x, width }, 0.07 * width);
    }
  }
}

/** Expanded places are tinted, waiting ones outlined, and an inner search's dotted. */
export function drawPlaces(pen: Pen, moment: Moment, areaOf: AreaOf): void {
  const { palette, pixel } = pen;
  const { width } = areaOf(0);
  const [visited, waiting] = [VISITED, WAITING].map((mark) =>
    runsOf(pen, moment.places, mark, areaOf),
  );
  const [visitedColour, waitingColour] = [
    colourOf(palette, 'visited'),
    colourOf(palette, 'waiting'),
  ];
  const radius = 0.14 * width;

  if (width < SMALLEST_PLACE_PIXELS * pixel) {
    pen.rects(joinRuns(pen, visited), { fill: faded(visitedColour, 0.45) });
    pen.rects(joinRuns(pen, waiting), { fill: faded(waitingColour, 0.85) });
  } else {
    pen.rects(splitRuns(pen, visited, width), { fill: faded(visitedColour, 0.36), radius });
    const outline = { stroke: waitingColour, width: 1.5 * pixel, radius };
    pen.rects(splitRuns(pen, waiting, width), { fill: faded(waitingColour, 0.16), ...outline });
  }

  const dots = moment.probes.map((place) => around(centreOf(areaOf(place)), 0.3 * width));
  pen.rects(dots, { fill: faded(colourOf(palette, 'probe'), 0.7), radius: 0.15 * width });

  // The card that a link search began at stays ringed while its lines spread.
  const stroke = colourOf(palette, TONE_OF_KIND[moment.kind]);
  for (const place of new Set([moment.probes.at(0) ?? NONE, moment.place])) {
    if (place !== NONE)
      pen.rect(inset(areaOf(place), 0.02 * width), { stroke, width: 2.5 * pixel, radius });
  }
}
