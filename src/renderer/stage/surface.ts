import Konva from 'konva/lib/Core';
import type { Piece } from '../boards/board-view';
import { visibleArea, type Camera, type Size } from '../boards/camera';
import type { Palette } from '../boards/palette';
import { Pen } from '../boards/pen';

type Paint = (pen: Pen) => void;

export interface Viewing {
  readonly camera: Camera;
  readonly size: Size;
  readonly palette: Palette;
}

// The stage draws when Vue says so, once a frame, and finds cells by arithmetic.
Konva.autoDrawEnabled = false;

/** The Konva stage: a layer for what stands still, and one for marks, pieces and highlights. */
export class Surface {
  private readonly stage: InstanceType<typeof Konva.Stage>;
  private readonly groundLayer = new Konva.Layer({ listening: false });
  private readonly actionLayer = new Konva.Layer({ listening: false });
  private readonly ground = new Konva.Shape();
  private readonly marks = new Konva.Shape();
  private readonly pieces = new Konva.Group();
  private readonly overlay = new Konva.Shape();
  private readonly nodes = new Map<string, InstanceType<typeof Konva.Shape>>();

  constructor(container: HTMLDivElement) {
    this.stage = new Konva.Stage({ container, width: 1, height: 1, listening: false });
    this.stage.add(
      this.groundLayer.add(this.ground),
      this.actionLayer.add(this.marks, this.pieces, this.overlay),
    );
  }

  drawGround(viewing: Viewing, paint: Paint): void {
    const pen = this.penFor(this.groundLayer, viewing);
    this.ground.sceneFunc(() => paint(pen));
    this.groundLayer.drawScene();
  }

  drawAction(viewing: Viewing, marks: Paint, pieces: readonly Piece[], overlay: Paint): void {
    const pen = this.penFor(this.actionLayer, viewing);
    this.marks.sceneFunc(() => marks(pen));
    this.overlay.sceneFunc(() => overlay(pen));
    this.placePieces(pen, pieces);
    this.actionLayer.drawScene();
  }

  destroy(): void {
    this.stage.destroy();
  }

  private penFor(layer: typeof this.groundLayer, { camera, size, palette }: Viewing): Pen {
    if (this.stage.width() !== size.width || this.stage.height() !== size.height) {
      // Resizing draws every layer, which must not use pens made for the old size.
      for (const shape of [this.ground, this.marks, this.overlay]) shape.sceneFunc(() => undefined);
      this.stage.size(size);
    }
    return new Pen(layer.getContext()._context, palette, visibleArea(camera, size), camera.scale);
  }

  private placePieces(pen: Pen, pieces: readonly Piece[]): void {
    const unused = new Set(this.nodes.keys());
    pieces.forEach((piece, index) => {
      let node = this.nodes.get(piece.key);
      if (!node) {
        this.nodes.set(piece.key, (node = new Konva.Shape({ perfectDrawEnabled: false })));
        this.pieces.add(node);
      }
      unused.delete(piece.key);
      node.position({ x: pen.x(piece.x), y: pen.y(piece.y) });
      node.opacity(piece.opacity ?? 1);
      node.sceneFunc(() => piece.paint(pen.forPieceAt(piece)));
      if (node.index !== index && index < this.nodes.size) node.zIndex(index);
    });
    for (const key of unused) {
      this.nodes.get(key)?.destroy();
      this.nodes.delete(key);
    }
  }
}
