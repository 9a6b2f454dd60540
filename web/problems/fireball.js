// Fireball: each ball with its mass inside, and an arrow with its speed.
import { start } from "../app.js";
import { between, shifted, stride } from "../pen.js";
import { ARROWS, joined, say } from "../words.js";
/** @import { Pen, Point } from "../pen.js" */
/** @import { Shot } from "../types.js" */

const LISTED = 5;

/** @type {(pen: Pen, middle: Point, direction: number, size: number) => void} */
function course(pen, middle, direction, size) {
  const heading = stride(direction);
  pen.arrow(middle, shifted(middle, heading, (0.5 * size) / Math.hypot(...heading)), pen.colours.red, 0.065 * size);
}

/** @param {Pen} pen @param {Point} middle @param {number[]} ball @param {number} size 1 for a ball that has its cell to itself. */
function fireball(pen, middle, [, mass, speed, direction], size) {
  if (!pen.sees(middle)) return;
  if (pen.scale * size < 9) return pen.disc(middle, 0.42 * size, pen.colours.red);
  course(pen, middle, direction, size);
  twoNumbers(pen, middle, [String(mass), `s${speed}`], size);
}

/** A disc with a mass, and below it more if there is room. @type {(pen: Pen, middle: Point, texts: string[], size: number) => void} */
function twoNumbers(pen, middle, [mass, more], size) {
  pen.disc(middle, 0.31 * size, pen.colours.orange, pen.colours.red, 0.03 * size);
  const hasMore = pen.fits(more, 0.15 * size, 0.46 * size);
  pen.write(
    mass,
    shifted(middle, [0, hasMore ? -0.09 * size : 0]),
    "#101923",
    (hasMore ? 0.19 : 0.28) * size,
    0.56 * size,
  );
  if (hasMore) pen.write(more, shifted(middle, [0, 0.16 * size]), "#4a2a00", 0.15 * size, 0.46 * size);
}

/** @param {number[][]} balls */
function crowdsOf(balls) {
  /** @type {Map<number, number[][]>} */
  const crowds = new Map();
  for (const ball of balls) crowds.get(ball[0])?.push(ball) ?? crowds.set(ball[0], [ball]);
  for (const crowd of crowds.values()) crowd.sort((a, b) => a[3] - b[3]);
  return crowds;
}

/** Balls that share a cell stand in a ring, each on the side that it is heading for. @param {Pen} pen @param {number[][]} balls */
function seats(pen, balls) {
  const crowds = crowdsOf(balls);
  return balls.map((ball) => {
    const crowd = crowds.get(ball[0]) ?? [ball];
    const angle = (crowd[0][3] / 8 + crowd.indexOf(ball) / crowd.length) * 2 * Math.PI;
    const middle = shifted(pen.middle(ball[0]), [Math.sin(angle), -Math.cos(angle)], crowd.length > 1 ? 0.27 : 0);
    return { middle, size: crowd.length > 1 ? Math.min(0.56, 2.3 / crowd.length) : 1 };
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

/** A crowd too tight for its numbers is one disc, with its total mass and its count. @param {Pen} pen @param {number[][]} balls */
function resting(pen, balls) {
  for (const [cell, crowd] of crowdsOf(balls)) {
    const [middle, seated] = [pen.middle(cell), seats(pen, crowd)];
    const { size } = seated[0];
    if (
      crowd.length === 1 ||
      pen.scale < 9 ||
      crowd.every(([, mass]) => pen.fits(String(mass), 0.19 * size, 0.56 * size))
    ) {
      seated.forEach((seat, nth) => fireball(pen, seat.middle, crowd[nth], size));
    } else if (pen.sees(middle)) {
      for (const direction of new Set(crowd.map((ball) => ball[3]))) course(pen, middle, direction, 1);
      twoNumbers(pen, middle, [`Σ${crowd.reduce((sum, ball) => sum + ball[1], 0)}`, `×${crowd.length}`], 1);
    }
  }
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
  legibleAt: 40,
  draw(pen, shot) {
    const { frame, before, progress } = shot;
    pen.blank();
    for (const [cell] of frame.marks.splits) pen.faded(0.28, () => pen.tile(pen.middle(cell), pen.colours.purple));
    if (frame.phase === "fly" && progress < 1 && frame.marks.balls.length === before.marks.balls.length)
      return pen.onBoard(() => flying(pen, shot));
    const merged = new Set(frame.marks.splits.map(([cell]) => cell));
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
    const here = now.length ? listed(now) : say("파이어볼이 없습니다", "no fireball");
    const split = frame.marks.splits.find(([at]) => at === cell);
    if (!split) return here;
    const [, made, stayed, mass, speed, direction] = split;
    const [masses, speeds] = [1, 2].map((detail) => old.reduce((sum, ball) => sum + ball[detail], 0));
    const from =
      old
        .slice(0, 12)
        .map((ball) => ball[3])
        .join(" ") + (old.length > 12 ? " …" : "");
    const to = Array.from({ length: made }, (_, nth) => direction + 2 * nth).join(" ");
    const merged = made
      ? say(
          `${old.length}개가 합쳐짐: 질량 합 ${masses} → ${mass}씩, 속력 합 ${speeds} → ${speed}, 방향 ${from} → ${to}`,
          `${old.length} merged: total mass ${masses} → ${mass} each, total speed ${speeds} → ${speed}, directions ${from} → ${to}`,
        )
      : say(
          `${old.length}개가 합쳐짐: 질량 합 ${masses} → 0씩이라 사라집니다`,
          `${old.length} merged: total mass ${masses} leaves pieces of mass 0, which vanish`,
        );
    const left = made > stayed ? [say(`${made - stayed}개가 옆 칸으로 나갔습니다`, `${made - stayed} moved out`)] : [];
    const others = now.length > stayed ? [joined([say("지금", "now"), here], ": ")] : [];
    return joined([merged, ...left, ...others], " · ");
  },
  legend: [
    {
      name: say("질량, 속력 s, 방향", "mass, speed s and direction"),
      draw: (pen) => fireball(pen, [0.4, 0.6], [0, 5, 1, 1], 1.3),
    },
    {
      name: say("Σ 질량 합, × 개수", "Σ total mass, × how many"),
      draw: (pen) => twoNumbers(pen, [0.5, 0.5], ["Σ", "×4"], 1.3),
    },
    {
      name: say("합쳐진 칸", "merged here"),
      draw: (pen) => pen.faded(0.4, () => pen.tile([0.5, 0.5], pen.colours.purple)),
    },
  ],
});
