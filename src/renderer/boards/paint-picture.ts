import type { Picture, Piece } from './board-view';
import { fitCamera, visibleArea, type Size } from './camera';
import type { Palette } from './palette';
import { Pen, type Canvas } from './pen';

function paintPiece(pen: Pen, piece: Piece): void {
  pen.canvas.save();
  pen.canvas.translate(pen.x(piece.x), pen.y(piece.y));
  pen.withOpacity(piece.opacity ?? 1, () => piece.paint(pen.forPieceAt(piece)));
  pen.canvas.restore();
}

/** Paints a whole board, fitted, without a stage: for thumbnails and exported pictures. */
export function paintPicture(
  canvas: Canvas,
  picture: Picture,
  palette: Palette,
  size: Size,
  margin: number,
): void {
  const { view, scene, underlay } = picture;
  const followed = view.zoomsToFocus && scene.mode === 'watch' ? view.focus?.(scene) : undefined;
  const camera = fitCamera(view, followed ?? view.bounds(scene), size, margin);
  const pen = new Pen(canvas, palette, visibleArea(camera, size), camera.scale);
  view.ground(pen, scene.board, scene.mode);
  underlay?.(pen);
  view.marks?.(pen, scene);
  for (const piece of view.pieces(scene)) paintPiece(pen, piece);
}
