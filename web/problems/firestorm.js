// Firestorm: blocks of ice that turn, and cells that melt.
import { start } from "../app.js";
import { between, shifted } from "../pen.js";
import { counted, place, same, say } from "../words.js";
/** @import { Colour, Pen, Point } from "../pen.js" */
/** @import { Shot } from "../types.js" */

/** @type {[Colour, Colour]} */
const ICE = [
  [211, 240, 246],
  [13, 104, 133],
];

/** @param {string} command */
const blockSide = (command) => (command ? 2 ** Number(command.split("=")[1]) : 1);

/** Each cell swings round the middle of its block. @param {Pen} pen @param {Shot} shot @param {number[]} destinations */
function turning(pen, shot, destinations) {
  const block = blockSide(shot.frame.command);
  const angle = (shot.progress * Math.PI) / 2;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const squeeze = 1 / (sin + cos);
  pen.blank();
  shot.before.board.forEach((value, cell) => {
    const from = pen.middle(cell);
    const [x, y] = from.map((at) => (Math.floor(at / block) + 0.5) * block);
    const [dx, dy] = [from[0] - x, from[1] - y];
    const { context } = pen;
    context.save();
    context.translate(x + (dx * cos - dy * sin) * squeeze, y + (dx * sin + dy * cos) * squeeze);
    context.scale(squeeze, squeeze);
    context.rotate(angle);
    if (value) pen.tile([0, 0], pen.tint(shot.depth(value), ICE));
    context.rotate(-angle);
    const seen = between(from, pen.middle(destinations[cell]), shot.progress);
    context.translate(-seen[0], -seen[1]);
    if (value) pen.write(shot.exact(value), seen, pen.inkOn(shot.depth(value), ICE));
    context.restore();
  });
}

/** Whether cells went a quarter turn clockwise in their blocks. @type {(shot: Shot, destinations: number[]) => boolean} */
function isClockwise({ side, frame }, destinations) {
  const block = blockSide(frame.command);
  return destinations.every((to, from) => {
    const [row, column] = [Math.floor(from / side) % block, from % block];
    return to === from + (column - row) * side + (block - 1 - row - column);
  });
}

/** Each cell goes straight to its new place. @param {Pen} pen @param {Shot} shot @param {number[]} destinations */
function gliding(pen, { before, progress, depth, exact }, destinations) {
  pen.blank();
  before.board.forEach((value, cell) => {
    if (!value) return;
    const middle = between(pen.middle(cell), pen.middle(destinations[cell]), progress);
    pen.tile(middle, pen.tint(depth(value), ICE));
    pen.write(exact(value), middle, pen.inkOn(depth(value), ICE));
  });
}

/** The outline of a set of cells. @param {Pen} pen @param {number[][]} marks */
function lump(pen, marks) {
  const cells = new Set(marks.map(([cell]) => cell));
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => x >= 0 && x < pen.side && cells.has(y * pen.side + x);
  const trace = (/** @type {CanvasRenderingContext2D} */ path) => {
    for (const [x, y] of [...cells].map((cell) => pen.middle(cell))) {
      for (const [dx, dy] of [
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
      ].filter(([dx, dy]) => !has(x - 0.5 + dx, y - 0.5 + dy))) {
        path.moveTo(x + (dx - dy) / 2, y + (dy - dx) / 2);
        path.lineTo(x + (dx + dy) / 2, y + (dy + dx) / 2);
      }
    }
  };
  pen.shape(trace, null, pen.colours.ink, Math.max(0.06, 2.5 / pen.scale));
}

/** @param {Pen} pen @param {Point} middle @param {number} loss */
function melting(pen, middle, loss) {
  pen.tile(middle, null, pen.colours.orange, pen.scale < 30 ? 0.14 : 0.06);
  pen.badge(`−${loss}`, shifted(middle, [0, 0.35]), pen.colours.orange, 0.17);
}

start({
  legibleAt: 32,
  ramp: ICE,
  margin: 0.05,
  draw(pen, shot) {
    const { frame, before, progress, side } = shot;
    const block = blockSide(frame.command);
    if (frame.shuffle && progress < 1 && block > 1 && side <= 64) {
      (isClockwise(shot, frame.shuffle) ? turning : gliding)(pen, shot, frame.shuffle);
    } else {
      pen.shade((cell) => shot.depth(frame.board[cell]), ICE);
      if (pen.scale >= 9)
        pen.eachCell((cell, middle) =>
          pen.write(shot.exact(frame.board[cell]), middle, pen.inkOn(shot.depth(frame.board[cell]), ICE)),
        );
    }
    if (frame.phase === "turn" && block > 1 && block * pen.scale > 8) {
      for (let at = 0; at <= side; at += block) {
        pen.line(
          [
            [at, 0],
            [at, side],
          ],
          pen.colours.purple,
          Math.min(0.12, 4 / pen.scale),
        );
        pen.line(
          [
            [0, at],
            [side, at],
          ],
          pen.colours.purple,
          Math.min(0.12, 4 / pen.scale),
        );
      }
    }
    if (frame.phase === "melt" && pen.scale >= 3) {
      pen.faded(progress, () =>
        pen.eachCell((cell, middle) => {
          if (frame.board[cell] < before.board[cell]) melting(pen, middle, before.board[cell] - frame.board[cell]);
        }),
      );
    }
    pen.faded(progress, () => lump(pen, frame.marks.largest_lump));
  },
  explain({ side, frame, before, isRight }, cell) {
    const [old, now] = [before.board[cell], frame.board[cell]];
    const from = frame.shuffle?.indexOf(cell) ?? cell;
    if (from !== cell)
      return say(`${now}, ${place(from, side)}에서 돌아서 왔습니다`, `${now}, turned here from ${place(from, side)}`);
    if (frame.phase !== "melt" || (old === 0 && now === 0)) return say(`얼음 ${now}`, `${now} of ice`);
    const beside = [cell - side, cell + side, cell % side ? cell - 1 : -1, (cell + 1) % side ? cell + 1 : -1];
    const miscounted = frame.marks.miscounted.find(([at]) => at === cell);
    const icy = miscounted?.[1] ?? beside.filter((other) => before.board[other] > 0).length;
    const size = frame.marks.largest_lump.some(([at]) => at === cell) ? frame.marks.largest_lump.length : 0;
    const lumped = isRight
      ? say(`. 가장 큰 덩어리(${size}칸)에 속합니다`, `. It is in the largest lump, of ${size}`)
      : say(`. 가장 크다고 센 덩어리(${size}칸)에 속합니다`, `. It is in the lump taken as largest, of ${size}`);
    const { ko, en } = size ? lumped : same("");
    const outcome = now < old ? same(`${old} − ${old - now} = ${now}`) : say(`${now} 그대로`, `it stays ${now}`);
    if (miscounted)
      return say(
        `얼음 이웃을 ${icy}개로 셈: ${outcome.ko}${ko}`,
        `${counted(icy, "icy neighbour")} counted: ${outcome.en}${en}`,
      );
    return say(`얼음 이웃 ${icy}개: ${outcome.ko}${ko}`, `${counted(icy, "icy neighbour")}: ${outcome.en}${en}`);
  },
  legend: [
    {
      name: say("도는 부분 격자", "turning block"),
      draw: (pen) => pen.tile([0.5, 0.5], null, pen.colours.purple, 0.1),
    },
    { name: say("녹은 칸", "melted"), draw: (pen) => pen.tile([0.5, 0.5], null, pen.colours.orange, 0.14) },
    {
      name: say("가장 큰 덩어리", "largest lump"),
      draw: (pen) =>
        pen.line(
          [
            [0.1, 0.1],
            [0.5, 0.1],
            [0.5, 0.5],
            [0.9, 0.5],
            [0.9, 0.9],
            [0.1, 0.9],
            [0.1, 0.1],
          ],
          pen.colours.ink,
          0.1,
        ),
    },
  ],
});
