import { isIllegal, type Puzzle } from '@core/puzzle';
import type { Moment } from '@core/search/trace/moment';
import type { Path } from '@core/search/trace/paths';
import type { BoardView, Picture, Scene } from '../../boards/board-view';
import { memoByObject } from '../../boards/kit/memo';
import { drawPlaces } from './draw-places';

/** A search jumps about too much for the camera to follow it. */
const heldStill = memoByObject((view: BoardView): BoardView => ({ ...view, zoomsToFocus: false }));

export function pictureOfPath(view: BoardView, path: Path, mode: Scene['mode']): Picture {
  const { board, state, moves } = path;
  return {
    view: heldStill(view),
    scene: { board, state, route: moves, played: moves.length, mode },
  };
}

/** The board at a step. While `progress` is below 1, the step's move is still under way. */
export function pictureOfMoment(
  { rules }: Puzzle,
  view: BoardView,
  moment: Moment,
  progress: number,
): Picture {
  const { board, moves, previous } = moment.path;
  let { scene } = pictureOfPath(view, moment.path, 'watch');
  if (moment.isMove && progress < 1) {
    const played = moves.length - 1;
    const step = rules.apply(board, previous, moves[played]);
    const motion = isIllegal(step) ? undefined : { ...step, move: moves[played], progress };
    scene = { ...scene, state: previous, played, motion };
  }
  const { placeArea } = view;
  const underlay: Picture['underlay'] =
    placeArea && ((pen) => drawPlaces(pen, moment, (place) => placeArea(board, place)));
  return { view: heldStill(view), scene, underlay };
}
