// Rain: baskets that fill with water, and the clouds over them.
import { start } from "../app.js";
import { shifted, stride } from "../pen.js";
import { ARROWS, PAGE, counted, joined, same, say } from "../words.js";
/** @import { Colour, Pen, Point } from "../pen.js" */
/** @import { Shot } from "../types.js" */

const CLOUD = new Path2D("M-28 26a20 20 0 0 1-2-40a27 27 0 0 1 50-7a24 24 0 0 1 6 47Z");
const DROP = new Path2D("M0-46Q32-2 32 14a32 32 0 0 1-64 0Q-32-2 0-46Z");
/** @type {[Colour, Colour]} */
const WATER = [
  [196, 226, 247],
  [16, 84, 148],
];
/** Up-left, up-right, down-left, down-right, as the marks list them. */
const DIAGONALS = [7, 1, 5, 3];
/** With fewer pixels a cell, the colour alone shows the depth. */
const DETAILED = 34;

/** @param {Pen} pen @param {Point} middle */
function cloud(pen, middle, size = pen.scale < DETAILED ? 0.8 : 0.5) {
  const at = pen.scale < DETAILED ? middle : shifted(middle, [0, -0.29]);
  pen.faded(pen.scale < DETAILED ? 0.8 : 1, () => pen.icon(CLOUD, at, size, "#ffffff", "#566273"));
}

/** @param {Pen} pen @param {Shot} shot */
function baskets(pen, { frame, before, progress, depth, exact }) {
  const level = (/** @type {number} */ cell) =>
    depth(before.board[cell]) * (1 - progress) + depth(frame.board[cell]) * progress;
  const isDetailed = pen.scale >= DETAILED;
  pen.shade(isDetailed ? () => 0 : level, WATER);
  if (isDetailed) {
    pen.eachCell((cell, [x, y]) => {
      const height = 0.94 * level(cell) ** 2;
      const colour = pen.isDark ? "#1f5f96" : "#a5d3f3";
      if (height > 0)
        pen.shape(
          (path) => path.roundRect(x - 0.47, y + 0.47 - height, 0.94, height, [0.02, 0.02, 0.08, 0.08]),
          colour,
        );
    });
  }
  if (pen.scale < 9) return;
  pen.eachCell((cell, middle) => {
    const ink = isDetailed && frame.board[cell] ? pen.colours.ink : pen.inkOn(level(cell), WATER);
    pen.write(exact(frame.board[cell]), shifted(middle, [0, isDetailed ? 0.03 : 0]), ink, isDetailed ? 0.34 : 0.42);
  });
}

/** @param {Pen} pen @param {Shot} shot */
function clouds(pen, { side, frame, before, progress }) {
  const [arrow, distance] = frame.command.split(" ");
  const [from, to] = [before, frame].map(({ marks }) => marks.clouds.map(([cell]) => pen.middle(cell)));
  const way =
    frame.phase === "drift" && shifted([0, 0], stride(ARROWS.indexOf(arrow)), Number(distance) % side || side);
  // Clouds that did not go as the command says are not shown on any way.
  const wentThatWay =
    way &&
    from.length === to.length &&
    from.every((start, nth) => shifted(start, way).every((at, axis) => (at - to[nth][axis]) % side === 0));
  if (wentThatWay && progress < 1) {
    for (const start of from) pen.wrapped(shifted(start, way, progress), (middle) => cloud(pen, middle));
  } else {
    pen.faded(progress, () => to.forEach((middle) => cloud(pen, middle)));
  }
  if (frame.phase === "rain")
    pen.faded(1 - progress, () => before.marks.clouds.forEach(([cell]) => cloud(pen, pen.middle(cell))));
}

/** @param {Pen} pen @param {Shot} shot */
function rainfall(pen, { frame, before, progress }) {
  for (const [cell] of frame.marks.rained_on) {
    if (pen.sees(pen.middle(cell))) pen.tile(pen.middle(cell), null, pen.colours.blue, 0.035);
    if (pen.scale >= DETAILED) pen.icon(DROP, shifted(pen.middle(cell), [0, -0.3]), 0.2, pen.colours.blue);
  }
  if (pen.scale < 16) return;
  for (const [cell, ...wet] of frame.marks.wet_diagonals) {
    if (!pen.sees(pen.middle(cell))) continue;
    for (const direction of DIAGONALS.filter((_, nth) => wet[nth])) {
      const along = (/** @type {number} */ distance) => shifted(pen.middle(cell), stride(direction), distance);
      pen.faded(progress, () => pen.arrow(along(0.64), along(0.3), pen.colours.orange, 0.045));
    }
  }
  if (frame.phase === "drift") return;
  pen.eachCell((cell, middle) => {
    const gain = frame.board[cell] - before.board[cell];
    if (gain)
      pen.badge(
        gain > 0 ? `+${gain}` : `−${-gain}`,
        shifted(middle, [0, 0.35]),
        gain > 0 ? pen.colours.blue : pen.colours.purple,
        0.17,
      );
  });
}

start({
  legibleAt: DETAILED,
  ramp: WATER,
  // For arrows from beyond the edge.
  margin: 0.12,
  draw(pen, shot) {
    baskets(pen, shot);
    rainfall(pen, shot);
    pen.onBoard(() => clouds(pen, shot));
  },
  explain({ frame, before, isRight }, cell) {
    const [old, now] = [before.board[cell], frame.board[cell]];
    const mark = (/** @type {string} */ kind) => frame.marks[kind].find(([at]) => at === cell);
    const wet = mark("wet_diagonals")?.slice(1).filter(Boolean).length;
    if (frame.phase === "rain" && now > old)
      return say(`${old} + 비 ${now - old} = ${now}`, `${old} + ${now - old} of rain = ${now}`);
    if (wet !== undefined)
      return say(`${old} + 물이 있는 대각선 ${wet}개 = ${now}`, `${old} + ${counted(wet, "wet diagonal")} = ${now}`);
    if (now < old && mark("clouds"))
      return say(`${old} − 구름이 된 물 ${old - now} = ${now}`, `${old} − ${old - now} for a new cloud = ${now}`);
    if (now !== old) return same(`${old} → ${now}`);
    if (frame.phase === "evaporate" && isRight) {
      return mark("rained_on")
        ? say(`${now}, 방금 비를 맞아 구름이 생기지 않습니다`, `${now}; it was just rained on, so no cloud forms`)
        : say(`${now}, 물이 2보다 적어 구름이 생기지 않습니다`, `${now}; that is less than 2, so no cloud forms`);
    }
    if (mark("clouds")) return say(`${now}, 구름 아래에 있습니다`, `${now}, under a cloud`);
    return joined([same(`${now}`), PAGE.unchanged], ", ");
  },
  legend: [
    { name: say("구름", "cloud"), draw: (pen) => cloud(pen, [0.5, 0.5], 0.95) },
    { name: say("비 맞은 칸", "rained on"), draw: (pen) => pen.tile([0.5, 0.5], null, pen.colours.blue, 0.1) },
    {
      name: say("물이 있는 대각선", "wet diagonal"),
      draw: (pen) => pen.arrow([0.15, 0.15], [0.85, 0.85], pen.colours.orange, 0.12),
    },
  ],
});
