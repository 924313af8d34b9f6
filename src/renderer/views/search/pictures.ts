import { isIllegal, type Puzzle } from '@core/puzzle';
import type { Moment } from '@core/search/trace/moment';
import type { Path } from '@core/search/trace/paths';
import type { BoardView, Picture, Scene } from '../../boards/board-view';
import { drawPlaces } from './draw-places';

export function pictureOfPath(view: BoardView, path: Path, mode: Scene['mode']): Picture {
  const { board, state, moves } = path;
  return { view, scene: { board, state, route: moves, played: moves.length, mode } };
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
  return { view, scene, underlay };
}
