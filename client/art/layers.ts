/** One filled or stroked SVG path. The menus draw layers as SVG and the board on a canvas, so both show the same. */
export interface Layer {
  readonly path: string;
  readonly ink: string;
  /** Left out, the path is filled. */
  readonly width?: number;
  readonly dash?: readonly number[];
  readonly cap?: CanvasLineCap;
  /** How far down it is moved, to serve as a side or a shadow. */
  readonly drop?: number;
}

export function paintLayers(pen: CanvasRenderingContext2D, layers: readonly Layer[]): void {
  pen.lineJoin = 'round';
  for (const { path, ink, width, dash = [], cap = 'round', drop = 0 } of layers) {
    if (path === '') continue;
    pen.fillStyle = pen.strokeStyle = ink;
    pen.translate(0, drop);
    if (width === undefined) pen.fill(new Path2D(path));
    else {
      [pen.lineWidth, pen.lineCap] = [width, cap];
      pen.setLineDash([...dash]);
      pen.stroke(new Path2D(path));
    }
    pen.translate(0, -drop);
  }
}
