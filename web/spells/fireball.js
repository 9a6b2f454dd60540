// Fireball: each ball with its mass inside, and an arrow with its speed.
import { start } from "../app.js";
import { between, shifted, stride } from "../pen.js";
import { ARROWS, joined, say } from "../words.js";
/** @import { Pen, Point } from "../pen.js" */
/** @import { Shot } from "../types.js" */

const LISTED = 5;

/** @param {Pen} pen @param {Point} middle @param {number[]} ball @param {number} size 1 for a ball that has its cell to itself. */
function fireball(pen, middle, [, mass, speed, direction], size) {
  if (!pen.sees(middle)) return;
  if (pen.scale * size < 9) return pen.disc(middle, 0.42 * size, pen.colours.red);
  const heading = stride(direction);
  const along = (/** @type {number} */ distance) =>
    shifted(middle, heading, (size * distance) / Math.hypot(...heading));
  pen.arrow(middle, along(0.48), pen.colours.red, 0.065 * size);
  pen.disc(middle, 0.27 * size, pen.colours.orange, pen.colours.red, 0.03 * size);
  const hasSpeed = pen.scale * size > 50;
  pen.write(String(mass), shifted(middle, [0, hasSpeed ? -0.05 * size : 0]), "#101923", 0.22 * size, 0.46 * size);
  if (hasSpeed) pen.write(`s ${speed}`, shifted(middle, [0, 0.13 * size]), "#4a2a00", 0.12 * size, 0.4 * size);
}

/** Balls that share a cell stand in a ring, each on the side that it is heading for. @param {Pen} pen @param {number[][]} balls */
function seats(pen, balls) {
  /** @type {Map<number, number[][]>} */
  const crowds = new Map();
  for (const ball of balls) crowds.get(ball[0])?.push(ball) ?? crowds.set(ball[0], [ball]);
  for (const crowd of crowds.values()) crowd.sort((a, b) => a[3] - b[3]);
  return balls.map((ball) => {
    const crowd = crowds.get(ball[0]) ?? [ball];
    const angle = (crowd[0][3] / 8 + crowd.indexOf(ball) / crowd.length) * 2 * Math.PI;
    const middle = shifted(pen.middle(ball[0]), [Math.sin(angle), -Math.cos(angle)], crowd.length > 1 ? 0.24 : 0);
    return { middle, size: crowd.length > 1 ? Math.min(0.6, 1.16 / Math.sqrt(crowd.length)) : 1 };
  });
}

/** @param {Pen} pen @param {Shot} shot */
function flying(pen, { side, frame, before, progress }) {
  const [from, to] = [seats(pen, before.marks.balls), seats(pen, frame.marks.balls)];
  frame.marks.balls.forEach((ball, nth) => {
    // Whole laps are left out, or a fast ball would only flicker.
    const start = shifted(pen.middle(ball[0]), stride(ball[3]), -(ball[2] % side));
    const seat = shifted(from[nth].middle, pen.middle(before.marks.balls[nth][0]), -1);
    const size = from[nth].size + (to[nth].size - from[nth].size) * progress;
    pen.wrapped(between(shifted(start, seat), to[nth].middle, progress), (middle) => fireball(pen, middle, ball, size));
  });
}

/** @param {Pen} pen @param {number[][]} balls */
function resting(pen, balls) {
  seats(pen, balls).forEach(({ middle, size }, nth) => fireball(pen, middle, balls[nth], size));
}

/** @param {number[][]} balls */
function listed(balls) {
  const each = balls
    .slice(0, LISTED)
    .map(([, mass, speed, direction]) =>
      say(`${ARROWS[direction]} 질량 ${mass}, 속력 ${speed}`, `${ARROWS[direction]} mass ${mass}, speed ${speed}`),
    );
  return joined(balls.length > LISTED ? [...each, say("…", "…")] : each, "; ");
}

start({
  draw(pen, shot) {
    const { frame, before, progress } = shot;
    pen.shade(
      () => 0,
      [
        [0, 0, 0],
        [0, 0, 0],
      ],
    );
    for (const [cell] of frame.marks.merges) pen.faded(0.28, () => pen.tile(pen.middle(cell), pen.colours.purple));
    if (frame.phase === "fly" && progress < 1 && frame.marks.balls.length === before.marks.balls.length)
      return pen.onBoard(() => flying(pen, shot));
    const merged = new Set(frame.marks.merges.map(([cell]) => cell));
    resting(
      pen,
      frame.marks.balls.filter(([cell]) => !merged.has(cell)),
    );
    pen.faded(1 - progress, () =>
      resting(
        pen,
        before.marks.balls.filter(([cell]) => merged.has(cell)),
      ),
    );
    pen.faded(progress, () =>
      resting(
        pen,
        frame.marks.balls.filter(([cell]) => merged.has(cell)),
      ),
    );
  },
  explain({ frame, before }, cell) {
    const [old, now] = [before, frame].map(({ marks }) => marks.balls.filter(([at]) => at === cell));
    if (!frame.marks.merges.some(([at]) => at === cell))
      return now.length ? listed(now) : say("파이어볼이 없습니다", "no fireball");
    const [mass, speed] = [1, 2].map((detail) => old.reduce((sum, ball) => sum + ball[detail], 0));
    const [from, to] = [old, now].map((balls) =>
      balls
        .slice(0, 12)
        .map((ball) => ball[3])
        .join(" "),
    );
    if (!now.length)
      return say(
        `${old.length}개의 질량 합 ${mass}을(를) 나누면 0이라 사라집니다`,
        `${old.length} balls of total mass ${mass} leave pieces of mass 0, which vanish`,
      );
    return say(
      `${old.length}개가 합쳐짐: 질량 합 ${mass} → ${now[0][1]}씩, 속력 합 ${speed} → ${now[0][2]}, 방향 ${from} → ${to}`,
      `${old.length} merged: total mass ${mass} → ${now[0][1]} each, total speed ${speed} → ${now[0][2]}, directions ${from} → ${to}`,
    );
  },
  legend: [
    {
      name: say("질량, 속력 s, 방향", "mass, speed s and direction"),
      draw: (pen) => fireball(pen, [0.4, 0.6], [0, 5, 1, 1], 1.3),
    },
    {
      name: say("합쳐진 칸", "merged here"),
      draw: (pen) => pen.faded(0.4, () => pen.tile([0.5, 0.5], pen.colours.purple)),
    },
  ],
});
