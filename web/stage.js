// One board on a canvas, with its zoom, its rulers and the cell that is pointed at.
import { Pen } from "./pen.js";
/** @import { Painter, Shot } from "./types.js" */

/** Pixels beside the board for the row and column numbers. */
const RULER = 26;
/** Zooming in stops with this many cells across. */
const FEWEST_CELLS = 3;

/**
 * Sizes a canvas to its box on the screen, and returns a context that draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function fitted(canvas) {
  const { width, height } = canvas.getBoundingClientRect();
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  return { context, width, height };
}

/** What all stages look at, so that boards side by side stay in step. */
export class Camera {
  /** @param {number} side @param {number} margin */
  constructor(side, margin) {
    this.side = side;
    this.whole = side + 2 * margin;
    /** Cells across, and the point in the middle. */
    this.span = this.whole;
    this.x = this.y = side / 2;
    /** @type {number | null} */
    this.pointed = null;
  }

  get isZoomed() {
    return this.span < this.whole;
  }

  get canZoomIn() {
    return this.span > FEWEST_CELLS;
  }

  /** Keeps the point (x, y) where it is on the screen. @param {number} factor */
  zoom(factor, x = this.x, y = this.y) {
    const span = Math.min(this.whole, Math.max(FEWEST_CELLS, this.span / factor));
    const kept = span / this.span;
    this.span = span;
    this.lookAt(x + (this.x - x) * kept, y + (this.y - y) * kept);
  }

  /** @param {number} x @param {number} y */
  lookAt(x, y) {
    const slack = (this.whole - this.span) / 2;
    [this.x, this.y] = [x, y].map((at) => Math.min(this.side / 2 + slack, Math.max(this.side / 2 - slack, at)));
  }
}

export class Stage {
  /** @param {HTMLElement} parent @param {Camera} camera @param {() => void} redraw */
  constructor(parent, camera, redraw) {
    this.camera = camera;
    this.figure = parent.appendChild(document.createElement("figure"));
    const caption = this.figure.appendChild(document.createElement("figcaption"));
    this.title = caption.appendChild(document.createElement("span"));
    this.totals = caption.appendChild(document.createElement("span"));
    this.canvas = this.figure.appendChild(document.createElement("canvas"));
    this.canvas.role = "img";
    /** Pixels a cell, and where the board's corner is on the canvas. */
    this.layout = { scale: 1, left: 0, top: 0 };
    this.#listen(redraw);
  }

  /** @param {() => void} redraw */
  #listen(redraw) {
    const { camera, canvas } = this;
    /** @param {MouseEvent} event */
    const under = (event) => [
      (event.offsetX - this.layout.left) / this.layout.scale,
      (event.offsetY - this.layout.top) / this.layout.scale,
    ];
    /** @type {number[] | null} */
    let grabbed = null;
    /** @param {PointerEvent} event */
    const point = (event) => {
      const [x, y] = under(event);
      if (event.type === "pointerdown") grabbed = [x, y];
      if (event.buttons && grabbed) camera.lookAt(camera.x + grabbed[0] - x, camera.y + grabbed[1] - y);
      const isOnBoard = Math.min(x, y) >= 0 && Math.max(x, y) < camera.side;
      camera.pointed = isOnBoard ? Math.floor(y) * camera.side + Math.floor(x) : null;
      redraw();
    };
    canvas.addEventListener("pointerdown", point);
    canvas.addEventListener("pointermove", point);
    canvas.addEventListener("pointerleave", (event) => {
      grabbed = null;
      // A finger leaves as soon as it is lifted, and its cell should stay explained.
      if (event.pointerType === "mouse") camera.pointed = null;
      redraw();
    });
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const [x, y] = under(event);
        camera.zoom(Math.exp(-event.deltaY / 300), x, y);
        redraw();
      },
      { passive: false },
    );
  }

  /** @param {Painter} painter @param {Shot} shot @param {number[]} differing Cells to call out. */
  draw(painter, shot, differing) {
    const { camera } = this;
    const { context, width, height } = fitted(this.canvas);
    this.canvas.classList.toggle("zoomed", camera.isZoomed);
    const size = Math.max(1, Math.min(width, height) - RULER - 14);
    const scale = size / camera.span;
    const [boxLeft, boxTop] = [(width - size + RULER - 8) / 2, (height - size + RULER - 8) / 2];
    const view = [-1, 1].flatMap((sign) => [camera.x + (sign * camera.span) / 2, camera.y + (sign * camera.span) / 2]);
    this.layout = { scale, left: boxLeft - view[0] * scale, top: boxTop - view[1] * scale };

    context.save();
    context.rect(boxLeft - 1, boxTop - 1, size + 2, size + 2);
    context.clip();
    context.translate(this.layout.left, this.layout.top);
    context.scale(scale, scale);
    const pen = new Pen(context, camera.side, scale, view);
    painter.draw(pen, shot);
    if (shot.progress === 1) differing.forEach((cell) => callOut(pen, cell));
    if (camera.pointed !== null) pen.tile(pen.middle(camera.pointed), null, pen.colours.ink, Math.max(0.03, 2 / scale));
    context.restore();
    this.#drawRulers(context, pen, [boxLeft, boxTop]);
  }

  /** @param {CanvasRenderingContext2D} context @param {Pen} pen @param {number[]} box */
  #drawRulers(context, pen, [boxLeft, boxTop]) {
    const { scale, left, top } = this.layout;
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find((gap) => gap * scale >= 26) ?? 500;
    Object.assign(context, {
      font: `12px ${pen.font}`,
      fillStyle: pen.colours.faint,
      textAlign: "center",
      textBaseline: "middle",
    });
    for (let number = every; number <= pen.side; number += every) {
      const at = number - 0.5;
      if (at > pen.view[0] && at < pen.view[2]) context.fillText(String(number), left + at * scale, boxTop - 11);
      if (at > pen.view[1] && at < pen.view[3]) context.fillText(String(number), boxLeft - 14, top + at * scale);
    }
  }
}

/** A heavy dashed frame, which no painter uses. @param {Pen} pen @param {number} cell */
export function callOut(pen, cell) {
  const middle = pen.middle(cell);
  if (!pen.sees(middle)) return;
  pen.tile(middle, null, pen.colours.card, 0.06);
  pen.context.setLineDash([0.11, 0.11]);
  pen.tile(middle, null, pen.colours.red, 0.05);
  pen.context.setLineDash([]);
}
