// Blizzard: a chain of marbles in a spiral groove.
import { start } from "../app.js";
import { SHARK, between, shifted, spiral } from "../pen.js";
import { say } from "../words.js";
/** @import { Pen, Point } from "../pen.js" */
/** @import { Shot } from "../types.js" */

const STAR = new Path2D("M0-48L11-22L38-31L26-5L48 10L20 15L21 44L0 25L-21 44L-20 15L-48 10L-26-5L-38-31L-11-22Z");

/** The cells in the chain's order. @param {number} side */
function groove(side) {
  return spiral(side).flatMap((to, nth, corners) => {
    const from = corners[nth - 1] ?? to;
    const length = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
    const points = Array.from({ length }, (_, step) => between(from, to, (step + 1) / length));
    return points.map(([x, y]) => Math.floor(y) * side + Math.floor(x));
  });
}

/** The three differ in lightness as well as in hue. @param {Pen} pen @param {Point} middle @param {number} value */
function marble(pen, middle, value) {
  const [fill, ink] = [
    ["#8ed0f7", "#101923"],
    ["#e69f00", "#101923"],
    ["#005a8e", "#ffffff"],
  ][value - 1] ?? [pen.colours.purple, "#101923"];
  pen.disc(middle, 0.35, fill, value === 3 && pen.isDark ? "#8ed0f7" : undefined, 0.025);
  pen.write(String(value), middle, ink, 0.36);
}

/** @param {Pen} pen @param {Point} middle */
function cross(pen, middle) {
  for (const slope of [1, -1])
    pen.line(
      [shifted(middle, [-0.26, -0.26 * slope]), shifted(middle, [0.26, 0.26 * slope])],
      pen.colours.purple,
      0.09,
    );
}

/** Where each marble was, if the chain has closed up in this frame. @param {Shot} shot */
function slidFrom({ side, frame, before }) {
  const cells = groove(side);
  const places = [...cells.keys()].filter((at) => before.board[cells[at]]);
  const hasClosedUp = places.every((from, to) => frame.board[cells[to]] === before.board[cells[from]]);
  return frame.phase === "slide" && hasClosedUp ? places : null;
}

/** @param {Pen} pen @param {Shot} shot @param {number[]} places */
function sliding(pen, { before, progress }, places) {
  const cells = groove(pen.side);
  places.forEach((from, to) => {
    const at = from + (to - from) * progress;
    marble(
      pen,
      between(pen.middle(cells[Math.floor(at)]), pen.middle(cells[Math.ceil(at)]), at % 1),
      before.board[cells[from]],
    );
  });
}

start({
  legibleAt: 26,
  draw(pen, shot) {
    const { frame, before, progress } = shot;
    pen.line(spiral(pen.side), pen.colours.line, 0.86);
    pen.line(spiral(pen.side), pen.colours.empty, 0.8);
    pen.line(spiral(pen.side), pen.colours.line, 0.06);
    const places = progress < 1 && slidFrom(shot);
    if (places) {
      sliding(pen, shot, places);
    } else {
      const isGoing = frame.phase === "strike" || frame.marks.burst.length > 0;
      pen.eachCell((cell, middle) => {
        const [old, now] = [before.board[cell], frame.board[cell]];
        if (old && old !== now) pen.faded(Math.max(isGoing ? 0.3 : 0, 1 - progress), () => marble(pen, middle, old));
        if (now) pen.faded(old === now ? 1 : progress, () => marble(pen, middle, now));
      });
    }
    for (const [cell] of frame.marks.struck) pen.faded(progress, () => cross(pen, pen.middle(cell)));
    for (const [cell] of [...frame.marks.burst, ...frame.marks.scored]) {
      pen.icon(STAR, pen.middle(cell), 0.92 * progress, pen.colours.red);
      pen.faded(progress, () =>
        pen.write(`+${before.board[cell]}`, pen.middle(cell), pen.isDark ? "#101923" : "#ffffff", 0.24),
      );
    }
    pen.icon(SHARK, pen.middle(frame.marks.shark[0][0]), 0.78, pen.colours.ink);
  },
  explain(shot, cell) {
    const { side, frame, before } = shot;
    const [old, now, cells] = [before.board[cell], frame.board[cell], groove(side)];
    const has = (/** @type {string} */ kind) => frame.marks[kind].some(([at]) => at === cell);
    const at = cells.indexOf(cell);
    if (has("shark")) return say("상어의 자리", "the shark's cell");
    if (has("scored"))
      return say(`${old}번 구슬이 파괴되었습니다: +${old}점`, `a ${old} was struck, and scores ${old}`);
    if (has("struck"))
      return old
        ? say(`${old}번 구슬이 파괴되었습니다. 점수는 없습니다`, `a ${old} was struck, and scores nothing`)
        : say("마법이 빈 칸에 닿았습니다", "the strike met no marble");
    if (has("burst")) return say(`${old}번 구슬이 폭발했습니다: +${old}점`, `a ${old} burst, and scores ${old}`);
    if (!now) return say(`${at + 1}번째 칸, 비어 있습니다`, `place ${at + 1}, empty`);
    const made = frame.marks.groups.find(([first]) => first === cells[at & ~1]);
    if (made?.[1 + (at % 2)] === now) {
      const [group, [, count, value]] = [(at >> 1) + 1, made];
      const part = at % 2 ? say("번호", "value") : say("개수", "length");
      return say(
        `${group}번째 그룹(${value}번 구슬 ${count}개)의 ${part.ko}: ${now}`,
        `the ${part.en} of run ${group}, which was ${count} × ${value}`,
      );
    }
    const from = slidFrom(shot)?.[at] ?? at;
    if (from > at)
      return say(
        `${now}번 구슬이 ${from + 1}번째 칸에서 ${at + 1}번째 칸으로 당겨졌습니다`,
        `a ${now} slid from place ${from + 1} to place ${at + 1}`,
      );
    return say(`${at + 1}번째 칸, ${now}번 구슬`, `place ${at + 1}, a ${now}`);
  },
  legend: [
    { name: say("상어", "shark"), draw: (pen) => pen.icon(SHARK, [0.5, 0.5], 0.95, pen.colours.ink) },
    { name: say("파괴", "struck"), draw: (pen) => cross(pen, [0.5, 0.5]) },
    { name: say("폭발", "burst"), draw: (pen) => pen.icon(STAR, [0.5, 0.5], 0.9, pen.colours.red) },
  ],
});
