// Drawing on a board, in units of one cell.

/** @typedef {[number, number]} Point A position as x and y, where cell 0 has its middle at (0.5, 0.5). */
/** @typedef {[number, number, number]} Colour */

/** Okabe-Ito accents, which people with any kind of colour blindness can tell apart. */
const LIGHT = {
  card: "#ffffff",
  empty: "#eef1f5",
  ink: "#17212e",
  faint: "#6b7787",
  line: "#c3cbd6",
  blue: "#0072b2",
  sky: "#56b4e9",
  orange: "#e69f00",
  red: "#d55e00",
  green: "#009e73",
  purple: "#b4578d",
};
const DARK = {
  ...LIGHT,
  card: "#171f2b",
  empty: "#202a38",
  ink: "#e9eef5",
  faint: "#8b99ab",
  line: "#435166",
  blue: "#56b4e9",
  red: "#ff8a3d",
  purple: "#e29ac3",
};
export const INK_ON_LIGHT = "#101923";
/** Smaller than this, in pixels, nobody could read it. */
const SMALLEST_TEXT = 7.5;
/** How far text may be narrowed to keep that height. */
const NARROWEST = 0.85;
/** For text one pixel high. @type {Map<string, number>} */
const letterWidths = new Map();
const THOUSANDS = ["", "K", "M", "B", "T"];

/** 1234567 becomes 1.2M, or 1M. @type {(text: string, kept: number) => string} */
function shortened(text, kept) {
  return text.replace(/\d{4,}/g, (digits) => {
    const [lead, power] = Number(digits)
      .toExponential(kept - 1)
      .split("e+");
    const suffix = THOUSANDS[Math.floor(Number(power) / 3)];
    return suffix ? Number(`${lead}e${Number(power) % 3}`) + suffix : `${lead}e${power}`;
  });
}

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = ([x0, y0], [x1, y1], share) => [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];

/** One step in a direction, counted clockwise from up. @type {(direction: number) => Point} */
export const stride = (direction) => [
  [0, 1, 1, 1, 0, -1, -1, -1][direction % 8],
  [-1, -1, 0, 1, 1, 1, 0, -1][direction % 8],
];

/** @type {(point: Point, by: Point, times?: number) => Point} */
export const shifted = ([x, y], [dx, dy], times = 1) => [x + dx * times, y + dy * times];

export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context Already scaled to cells.
   * @param {import("./types.js").Size} size
   * @param {number} scale Pixels a cell.
   * @param {number[]} view The left, top, right and bottom of what is on screen, in cells.
   */
  constructor(context, { rows, side }, scale, view) {
    this.context = context;
    this.rows = rows;
    this.side = side;
    this.scale = scale;
    this.view = view;
    this.isDark = document.documentElement.dataset.theme === "dark";
    this.colours = this.isDark ? DARK : LIGHT;
    this.font = getComputedStyle(document.body).fontFamily;
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
  }

  /** @type {(cell: number) => Point} */
  middle(cell) {
    return [(cell % this.side) + 0.5, Math.floor(cell / this.side) + 0.5];
  }

  /** @param {Point} point */
  sees([x, y]) {
    return x > this.view[0] - 1 && y > this.view[1] - 1 && x < this.view[2] + 1 && y < this.view[3] + 1;
  }

  /** @param {(cell: number, middle: Point) => void} visit Called for each cell on screen. */
  eachCell(visit) {
    const [left, top, right, bottom] = this.view.map((edge, nth) =>
      Math.min(nth % 2 ? this.rows : this.side, Math.max(0, nth < 2 ? Math.floor(edge) : Math.ceil(edge))),
    );
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) visit(row * this.side + column, [column + 0.5, row + 0.5]);
    }
  }

  /**
   * Colours every cell by its depth, from `shallow` to `deep`; depth 0 is an empty cell.
   * @param {(cell: number) => number} depth
   * @param {[Colour, Colour]} ramp
   */
  shade(depth, ramp) {
    if (this.scale >= 9) return this.eachCell((cell, middle) => this.tile(middle, this.tint(depth(cell), ramp)));
    // Too many cells to draw singly: one pixel each, enlarged.
    const image = new ImageData(this.side, this.rows);
    const [shallow, deep] = this.#oriented(ramp);
    for (let cell = 0; cell < this.rows * this.side; cell++) {
      const share = depth(cell);
      for (let part = 0; part < 3; part++)
        image.data[4 * cell + part] = shallow[part] + (deep[part] - shallow[part]) * share;
      image.data[4 * cell + 3] = share > 0 ? 255 : 0;
    }
    const sheet = new OffscreenCanvas(this.side, this.rows);
    sheet.getContext("2d")?.putImageData(image, 0, 0);
    Object.assign(this.context, { imageSmoothingEnabled: this.scale < 1, fillStyle: this.colours.empty });
    this.context.fillRect(0, 0, this.side, this.rows);
    this.context.drawImage(sheet, 0, 0);
  }

  /** A board of empty cells. */
  blank() {
    this.shade(
      () => 0,
      [
        [0, 0, 0],
        [0, 0, 0],
      ],
    );
  }

  /** More stands out more from the page. @type {(ramp: [Colour, Colour]) => Colour[]} */
  #oriented([light, dark]) {
    return this.isDark ? [dark, light] : [light, dark];
  }

  /** @type {(depth: number, ramp: [Colour, Colour]) => string} */
  tint(depth, ramp) {
    const [shallow, deep] = this.#oriented(ramp);
    return depth > 0
      ? `rgb(${shallow.map((part, nth) => Math.round(part + (deep[nth] - part) * depth)).join()})`
      : this.colours.empty;
  }

  /** Ink that can be read on that tint. @type {(depth: number, ramp: [Colour, Colour]) => string} */
  inkOn(depth, ramp) {
    const [shallow, deep] = this.#oriented(ramp);
    const brightness = [0.3, 0.59, 0.11].reduce(
      (sum, weight, nth) => sum + weight * (shallow[nth] + (deep[nth] - shallow[nth]) * depth),
      0,
    );
    if (depth === 0) return this.colours.faint;
    return brightness > 135 ? INK_ON_LIGHT : "#ffffff";
  }

  /** @type {(trace: (context: CanvasRenderingContext2D) => void, fill: string | null, stroke?: string, width?: number) => void} */
  shape(trace, fill, stroke, width = 0.04) {
    const { context } = this;
    context.beginPath();
    trace(context);
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = Math.max(width, 0.8 / this.scale);
      context.stroke();
    }
  }

  /** @type {(middle: Point, fill: string | null, stroke?: string, width?: number) => void} */
  tile([x, y], fill, stroke, width = 0.06) {
    const half = stroke ? 0.47 - width / 2 : 0.47;
    this.shape(
      (path) => path.roundRect(x - half, y - half, 2 * half, 2 * half, this.scale > 14 ? 0.08 : 0),
      fill,
      stroke,
      width,
    );
  }

  /** @type {(middle: Point, radius: number, fill: string | null, stroke?: string, width?: number) => void} */
  disc([x, y], radius, fill, stroke, width) {
    if (this.sees([x, y]))
      this.shape((path) => path.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI), fill, stroke, width);
  }

  /** @type {(points: Point[], colour: string, width: number) => void} */
  line(points, colour, width) {
    this.shape((path) => points.forEach(([x, y]) => path.lineTo(x, y)), null, colour, width);
  }

  /** @type {(from: Point, to: Point, colour: string, width: number) => void} */
  arrow(from, to, colour, width) {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
    const [dx, dy] = [((to[0] - from[0]) / length) * width, ((to[1] - from[1]) / length) * width];
    const neck = shifted(to, [dx, dy], -2.6);
    this.line([from, neck], colour, width);
    this.shape(
      (path) =>
        [to, shifted(neck, [-dy, dx], 1.7), shifted(neck, [dy, -dx], 1.7)].forEach(([x, y]) => path.lineTo(x, y)),
      colour,
    );
  }

  /** Draws an SVG path that was made for a box from -50 to 50. @type {(outline: Path2D, middle: Point, size: number, fill: string, stroke?: string, angle?: number) => void} */
  icon(outline, [x, y], size, fill, stroke, angle = 0) {
    if (!this.sees([x, y])) return;
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(size / 100, size / 100);
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke ?? fill, lineWidth: 5 });
    context.fill(outline);
    if (stroke) context.stroke(outline);
    context.restore();
  }

  /** For text one pixel high. @param {string} text */
  #widthOf(text) {
    let width = 0;
    for (const letter of text) {
      if (!letterWidths.has(letter)) {
        this.context.font = `600 100px ${this.font}`;
        letterWidths.set(letter, this.context.measureText(letter).width / 100);
      }
      width += letterWidths.get(letter) ?? 0;
    }
    return width;
  }

  /** Small text is drawn a little larger than asked. @param {number} size */
  #heightOf(size) {
    return Math.max(size * this.scale, Math.min(12, 1.45 * size * this.scale));
  }

  /** @type {(text: string, size: number, room: number) => number} */
  #pixels(text, size, room) {
    const fitting = (room * this.scale) / this.#widthOf(text);
    return Math.min(this.#heightOf(size), Math.max(fitting, Math.min(SMALLEST_TEXT, fitting / NARROWEST)));
  }

  /** Whether text could be read, with all its digits. @type {(text: string, size: number, room?: number) => boolean} */
  fits(text, size, room = 0.84) {
    return this.#pixels(text, size, room) >= SMALLEST_TEXT;
  }

  /** Writes text no wider than `room`, with long numbers shortened if need be. @type {(text: string, middle: Point, colour: string, size?: number, room?: number) => void} */
  write(full, [x, y], colour, size = 0.4, room = 0.84) {
    if (!full || !this.sees([x, y])) return;
    const text = this.fits(full, size, room)
      ? full
      : [2, 1].map((kept) => shortened(full, kept)).find((it) => this.fits(it, size, room));
    if (!text) return;
    const pixels = this.#pixels(text, size, room);
    const { context } = this;
    // Browsers lay out a font of a fraction of a pixel badly, so text is drawn at its real size.
    context.save();
    context.translate(x, y);
    context.scale(1 / this.scale, 1 / this.scale);
    Object.assign(context, { font: `600 ${pixels.toFixed(1)}px ${this.font}`, fillStyle: colour });
    context.fillText(text, 0, 0, room * this.scale);
    context.restore();
  }

  /** Text on a pill. @type {(text: string, middle: Point, fill: string, size?: number) => void} */
  badge(text, [x, y], fill, size = 0.17) {
    const em = this.#heightOf(size) / this.scale;
    if (em * this.scale < SMALLEST_TEXT) return;
    const [width, height] = [em * (this.#widthOf(text) + 0.5), em * 1.2];
    this.shape((path) => path.roundRect(x - width / 2, y - height / 2, width, height, height / 2), fill);
    this.write(text, [x, y], fill === this.colours.orange || this.isDark ? INK_ON_LIGHT : "#ffffff", size, width);
  }

  /** @type {(opacity: number, draw: () => void) => void} */
  faded(opacity, draw) {
    const full = this.context.globalAlpha;
    this.context.globalAlpha = full * opacity;
    if (opacity > 0) draw();
    this.context.globalAlpha = full;
  }

  /** Draws only what falls on the board. @param {() => void} draw */
  onBoard(draw) {
    this.context.save();
    this.shape((path) => path.rect(0, 0, this.side, this.rows), null);
    this.context.clip();
    draw();
    this.context.restore();
  }

  /** Draws something wherever it shows on a board whose edges are joined. @type {(middle: Point, draw: (middle: Point) => void) => void} */
  wrapped(middle, draw) {
    const { side } = this;
    const [xs, ys] = middle
      .map((at) => ((at % side) + side) % side)
      .map((at) => [at - side, at, at + side].filter((copy) => copy > -0.5 && copy < side + 0.5));
    for (const x of xs) for (const y of ys) draw([x, y]);
  }
}

/** The spiral of an odd board, from its middle outwards, as its corners. @param {number} side */
export function spiral(side) {
  /** @type {Point[]} */
  const corners = [[side / 2, side / 2]];
  for (let leg = 0; leg < 2 * side - 1; leg++) {
    corners.push(shifted(corners[leg], stride(6 + 6 * leg), Math.min(side - 1, 1 + (leg >> 1))));
  }
  return corners;
}

export const SHARK = new Path2D(
  "M50 4Q30-14 4-15L-8-38L-14-14Q-27-11-34-5L-50-24L-44 1L-50 20L-33 8Q-20 16-4 18L-10 32L12 18Q36 17 50 4Z M31-2a3 3 0 1 0 .1 0Z",
);
