// The default painter, which draws any problem from what its layers say of themselves.
import { start } from "./app.js";
import { between, shifted, stride } from "./pen.js";
import { ARROWS, PAGE, joined, same, say } from "./words.js";
/** @import { Colour, Pen, Point } from "./pen.js" */
/** @import { Code, FilmData, Kind, Painter, Shot, Words } from "./types.js" */

/** @type {[Colour, Colour]} */
const AMOUNTS = [
  [240, 229, 208],
  [122, 82, 34],
];
const POINTER = new Path2D("M0-46L36 38L0 18L-36 38Z");
/** A stack shows so many of its members, from the top. */
const MOST_STACKED = 4;

/** @type {(pen: Pen, code: Code, middle: Point) => void} */
function drawCode(pen, { tone, letter }, middle) {
  const { faint, sky, orange, green, ink } = pen.colours;
  pen.faded(tone === "solid" ? 0.85 : 0.6, () =>
    pen.tile(middle, { solid: faint, cool: sky, warm: orange, green }[tone]),
  );
  if (letter) pen.write(letter, middle, ink);
}

/** How a layer looks follows from its first detail, and from whether its order matters. @type {(kind: Kind) => typeof drawPath} */
function lookOf({ details, isOrdered }) {
  if (details[0] === "heading") return drawActors;
  if (details[0] === "side") return drawWalls;
  return isOrdered && !details.length ? drawPath : drawPieces;
}

/** @type {(pen: Pen, marks: number[][], before: number[][], progress: number) => void} */
function drawPath(pen, marks) {
  const points = marks.map(([cell]) => pen.middle(cell));
  pen.line(points, pen.colours.green, 0.42);
  if (points.length === 1) pen.disc(points[0], 0.21, pen.colours.green);
}

/** @type {typeof drawPath} */
function drawActors(pen, marks, before, progress) {
  marks.forEach(([cell, heading], nth) => {
    const from = before.length === marks.length ? before[nth][0] : cell;
    const middle = between(pen.middle(from), pen.middle(cell), progress);
    pen.icon(POINTER, middle, 0.66, pen.colours.ink, pen.colours.card, (heading * Math.PI) / 4);
  });
}

/** @type {typeof drawPath} */
function drawWalls(pen, marks) {
  for (const [cell, side] of marks) {
    const [edge, along] = [shifted(pen.middle(cell), stride(side), 0.5), stride(side + 2)];
    pen.line([shifted(edge, along, -0.5), shifted(edge, along, 0.5)], pen.colours.ink, 0.12);
  }
}

/** Those of one cell lie on each other, the last on top. @type {typeof drawPath} */
function drawPieces(pen, marks) {
  /** @type {Map<number, number[][]>} */
  const stacks = new Map();
  for (const [cell, ...details] of marks) stacks.set(cell, [...(stacks.get(cell) ?? []), details]);
  for (const [cell, stack] of stacks) {
    stack.slice(-MOST_STACKED).forEach((details, nth) => {
      const middle = shifted(pen.middle(cell), [0, -0.2], nth - 1.5);
      pen.disc(middle, 0.1, pen.colours.purple);
      if (details.length) pen.badge(details.join(" "), middle, pen.colours.purple, 0.14);
    });
  }
}

/** A note's sentence, or a piece with its details. @type {(kind: Kind, details: number[], shot: Shot) => Words} */
function describeMark({ name, details: keys, isCompared }, details, { exact }) {
  const filled = (/** @type {string} */ sentence) => sentence.replace(/\{(\d+)\}/g, (_, nth) => exact(details[nth]));
  if (!isCompared) return say(filled(name.ko), filled(name.en));
  const isWay = (/** @type {string} */ key) => key === "heading" || key === "side";
  return joined(
    [name, ...keys.map((key, nth) => same(isWay(key) ? ARROWS[details[nth]] : `${key} ${exact(details[nth])}`))],
    " ",
  );
}

/** @type {(film: FilmData) => Painter} */
function defaultPainter({ codes, kinds }) {
  const codeOf = (/** @type {number} */ value) => codes.find((code) => code.value === value);
  const layers = kinds.filter(({ isCompared }) => isCompared);
  const told = kinds.filter(({ name }) => name.en);
  /** Where a positive number is a code, the others are not amounts either. */
  const hasAmounts = codes.every(({ value }) => value < 0);
  /** @type {(shot: Shot, value: number) => Words} */
  const valueOf = ({ exact }, value) => codeOf(value)?.name ?? same(exact(value));
  return {
    legibleAt: hasAmounts ? 26 : 12,
    ramp: AMOUNTS,
    draw(pen, shot) {
      const { frame, before, progress } = shot;
      const depth = (/** @type {number} */ cell) => (codeOf(frame.board[cell]) ? 0 : shot.depth(frame.board[cell]));
      pen.shade(depth, AMOUNTS);
      pen.eachCell((cell, middle) => {
        const [value, code] = [frame.board[cell], codeOf(frame.board[cell])];
        if (code) drawCode(pen, code, middle);
        else if (value || hasAmounts) pen.write(shot.exact(value), middle, pen.inkOn(depth(cell), AMOUNTS), 0.36);
        if (value !== before.board[cell]) pen.tile(middle, null, pen.colours.blue, 0.04);
      });
      for (const kind of layers) lookOf(kind)(pen, frame.marks[kind.key], before.marks[kind.key], progress);
    },
    explain(shot, cell) {
      const [old, now] = [shot.before, shot.frame].map(({ board }) => board[cell]);
      const marks = told.flatMap((kind) =>
        shot.frame.marks[kind.key]
          .filter(([at]) => at === cell)
          .map(([, ...details]) => describeMark(kind, details, shot)),
      );
      const value = joined(
        (old === now ? [now] : [old, now]).map((it) => valueOf(shot, it)),
        " → ",
      );
      return joined([value, ...(marks.length || old !== now || !shot.frame.step ? marks : [PAGE.unchanged])], " · ");
    },
    legend: [
      ...codes.map((code) => ({ name: code.name, draw: (/** @type {Pen} */ pen) => drawCode(pen, code, [0.5, 0.5]) })),
      ...layers.map((kind) => ({
        name: kind.name,
        draw: (/** @type {Pen} */ pen) => lookOf(kind)(pen, [[0, ...kind.details.map(() => 2)]], [], 1),
      })),
      { name: say("바뀐 칸", "changed"), draw: (pen) => pen.tile([0.5, 0.5], null, pen.colours.blue, 0.08) },
    ],
  };
}

start(defaultPainter);
