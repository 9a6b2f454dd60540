// Replicate: in each cell, a fish for each direction with its count; smell; and the shark's path.
import { start } from "../app.js";
import { SHARK, between, shifted, stride } from "../pen.js";
import { ARROWS, counted, joined, say } from "../words.js";
/** @import { Pen, Point } from "../pen.js" */
/** @import { Shot } from "../types.js" */

const FISH = new Path2D("M50 0Q18-34-20-6L-48-24L-40 0L-48 24L-20 6Q18 34 50 0Z");
const WAFT = new Path2D(
  "M-30 40q-18-20 0-40t0-40h10q18 20 0 40t0 40Z M-5 40q-18-20 0-40t0-40h10q18 20 0 40t0 40Z M20 40q-18-20 0-40t0-40h10q18 20 0 40t0 40Z",
);

/** The input counts from the left, and the pen from up. @param {number} direction */
const clockwise = (direction) => (direction + 5) % 8;

/** @param {string} digits */
const brief = (digits) => (digits.length > 6 ? Number(digits).toExponential(1).replace("+", "") : digits);

/** @param {Pen} pen @param {Shot} shot @param {number[][]} fish @param {number} behind How much of a step they have still to swim. */
function school(pen, { exact }, fish, behind) {
  for (const [cell, direction, count] of fish) {
    const heading = stride(clockwise(direction));
    const middle = shifted(pen.middle(cell), heading, 0.31 - behind);
    const isBottom = heading[1] > 0;
    pen.icon(
      FISH,
      shifted(middle, [0, isBottom ? -0.03 : -0.04]),
      0.22,
      pen.colours.blue,
      undefined,
      Math.atan2(heading[1], heading[0]),
    );
    if (count > 1) pen.write(`×${brief(exact(count))}`, shifted(middle, [0, 0.1]), pen.colours.ink, 0.085, 0.3);
  }
}

/** @param {Pen} pen @param {Shot} shot */
function shark(pen, { frame, progress }) {
  const trail = frame.marks.path.map(([cell]) => pen.middle(cell));
  // Each step keeps to its own right, so that one that doubles back can be seen.
  trail.slice(1).forEach((to, nth) => {
    const from = trail[nth];
    /** @type {Point} */
    const aside = [(from[1] - to[1]) * (0.07 + 0.035 * nth), (to[0] - from[0]) * (0.07 + 0.035 * nth)];
    const [tail, head] = [0.24, 0.76].map((share) => shifted(between(from, to, share), aside));
    pen.arrow(tail, head, pen.colours.red, 0.035);
    pen.badge(String(nth + 1), between(tail, head, 0.4), pen.colours.red, 0.1);
  });
  const along = progress * (trail.length - 1);
  const at = trail.length
    ? between(trail[Math.floor(along)], trail[Math.ceil(along)], along % 1)
    : pen.middle(frame.marks.shark[0][0]);
  pen.icon(SHARK, at, 0.5, pen.colours.ink, pen.colours.card);
}

start({
  draw(pen, shot) {
    const { frame, before, progress, exact } = shot;
    pen.shade(
      () => 0,
      [
        [0, 0, 0],
        [0, 0, 0],
      ],
    );
    for (const [cell, rounds] of frame.marks.smell) {
      const middle = pen.middle(cell);
      pen.faded(Math.min(0.4, 0.1 + 0.11 * rounds), () => pen.tile(middle, pen.colours.green));
      pen.icon(WAFT, shifted(middle, [-0.06, 0.19]), 0.11, pen.colours.ink);
      pen.write(String(rounds), shifted(middle, [0.06, 0.19]), pen.colours.ink, 0.11);
    }
    if (frame.phase === "swim") {
      school(pen, shot, frame.marks.fish, 1 - progress);
    } else {
      pen.faded(1 - progress, () => school(pen, shot, before.marks.fish, 0));
      pen.faded(frame.phase === "appear" ? progress : 1, () => school(pen, shot, frame.marks.fish, 0));
    }
    const [[sharkCell]] = frame.marks.shark;
    pen.eachCell((cell, middle) => {
      if (!frame.board[cell]) return;
      const [rise, size] = cell === sharkCell ? [-0.2, 0.13] : [0, 0.2];
      pen.write(brief(exact(frame.board[cell])), shifted(middle, [0, rise]), pen.colours.ink, size, 0.42);
    });
    shark(pen, shot);
  },
  explain({ frame, before, exact }, cell) {
    const [old, now] = [exact(before.board[cell]), exact(frame.board[cell])];
    const facing = frame.marks.fish
      .filter(([at]) => at === cell)
      .map(([, direction, count]) => `${ARROWS[clockwise(direction)]}${exact(count)}`)
      .join(" ");
    const parts = [say(`물고기 ${now}마리 ${facing}`.trim(), `${now} fish ${facing}`.trim())];
    const copies = BigInt(now) - BigInt(old);
    if (frame.phase === "appear" && copies)
      parts.unshift(say(`${old} + 복제 ${copies} = ${now}`, `${old} + ${copies} copied = ${now}`));
    if (frame.phase === "swim" && copies) parts.unshift(say(`이동 전에는 ${old}마리`, `${old} before they swam`));
    if (frame.phase === "hunt" && copies) parts.unshift(say(`상어가 ${old}마리를 먹었습니다`, `the shark ate ${old}`));
    const rounds = frame.marks.smell.find(([at]) => at === cell)?.[1];
    if (rounds !== undefined)
      parts.push(say(`냄새가 이동을 ${rounds}번 더 막습니다`, `its smell blocks ${counted(rounds, "more round")}`));
    else if (before.marks.smell.some(([at]) => at === cell))
      parts.push(say("냄새가 사라졌습니다", "its smell has gone"));
    return joined(parts, " · ");
  },
  legend: [
    {
      name: say("방향별 물고기", "fish by direction"),
      draw: (pen) => pen.icon(FISH, [0.5, 0.5], 0.85, pen.colours.blue),
    },
    { name: say("상어", "shark"), draw: (pen) => pen.icon(SHARK, [0.5, 0.5], 0.95, pen.colours.ink) },
    {
      name: say("냄새, 더 막는 횟수", "smell, and rounds left"),
      draw: (pen) => pen.icon(WAFT, [0.5, 0.5], 0.8, pen.colours.green),
    },
  ],
});
