// Tornado: the spiral, the shares of each step, and the sand that leaves the board.
import { start } from "../app.js";
import { between, shifted, spiral, stride } from "../pen.js";
import { ARROWS, PAGE, joined, same, say } from "../words.js";
/** @import { Colour, Pen, Point } from "../pen.js" */
/** @import { Shot, Words } from "../types.js" */

/** @type {[Colour, Colour]} */
const SAND = [
  [250, 234, 196],
  [150, 92, 10],
];
const FUNNEL = new Path2D("M-46-42h92l-8 14h-78Z M-34-20h68l-8 14h-54Z M-20 2h46l-9 14h-32Z M-8 24h26L-2 46Z");

/** @param {number} percent */
const shareName = (percent) => (percent ? `${percent}%` : "α");

/** @type {(shot: Shot, kind: string, cell: number) => boolean} */
const isMarked = ({ frame }, kind, cell) => frame.marks[kind].some(([at]) => at === cell);

/** How the sand that landed on a cell was worked out. @type {(shot: Shot, cell: number, percent: number) => Words} */
function origin(shot, cell, percent) {
  const blown = shot.before.board[shot.frame.marks.tornado[0][0]];
  if (!percent && isMarked(shot, "other_rest", cell)) return same("α");
  if (!percent) return say(`α: ${blown}에서 아홉 몫을 뺀 나머지`, `α: what the nine shares leave of ${blown}`);
  const share = say(`${blown}의 ${percent}%`, `${percent}% of ${blown}`);
  if (isMarked(shot, "rounded_up", cell)) return joined([share, say("올림", "rounded up")], ", ");
  return (blown * percent) % 100 ? joined([share, say("내림", "rounded down")], ", ") : share;
}

/** @param {Pen} pen @param {Shot} shot @param {Point} tornado */
function shares(pen, shot, tornado) {
  const { frame, before, progress, depth } = shot;
  for (const [cell, percent] of frame.marks.shares) {
    const [middle, now] = [pen.middle(cell), frame.board[cell]];
    const [gain, ink] = [now - before.board[cell], pen.inkOn(depth(now), SAND)];
    const change = isMarked(shot, "replaced", cell) ? `=${now}` : `${gain < 0 ? "−" : "+"}${Math.abs(gain)}`;
    pen.tile(middle, null, pen.colours.blue, 0.035);
    pen.write(shareName(percent), shifted(middle, [0, -0.29]), ink, 0.18);
    pen.write(change, shifted(middle, [0, 0.31]), ink, 0.18);
    if (gain > 0 && progress < 1) pen.disc(between(tornado, middle, progress), 0.09, pen.colours.orange);
  }
  const lost = frame.totals[0] - before.totals[0];
  if (!(lost > 0)) return;
  // Out over the nearest edge, and ahead if two are as near.
  const ahead = ARROWS.indexOf(frame.command);
  const room = (/** @type {number} */ direction) =>
    stride(direction).reduce(
      (sum, step, axis) => sum + (step > 0 ? pen.side - tornado[axis] : -step * tornado[axis]),
      0,
    );
  const [out] = [ahead, ahead + 2, ahead + 6].sort((a, b) => room(a) - room(b));
  const edge = shifted(tornado, stride(out), room(out));
  pen.faded(progress, () => {
    pen.arrow(shifted(edge, stride(out), -0.1), shifted(edge, stride(out), 0.24), pen.colours.red, 0.05);
    pen.badge(`+${lost}`, shifted(edge, stride(out), out % 4 ? 0.5 : 0.4), pen.colours.red, 0.17);
  });
}

start({
  legibleAt: 36,
  ramp: SAND,
  margin: 0.8,
  draw(pen, shot) {
    const { frame, before, progress, depth, exact } = shot;
    pen.shade((cell) => depth(frame.board[cell]), SAND);
    if (pen.scale >= 5) pen.faded(0.3, () => pen.line(spiral(pen.side), pen.colours.faint, 0.035));
    const [[cell]] = frame.marks.tornado;
    if (pen.scale >= 9)
      pen.eachCell(
        (other, middle) =>
          other !== cell &&
          pen.write(exact(frame.board[other]), middle, pen.inkOn(depth(frame.board[other]), SAND), 0.28),
      );
    const tornado = pen.middle(cell);
    shares(pen, shot, tornado);
    const at = between(pen.middle(before.marks.tornado[0][0]), tornado, Math.min(1, 2 * progress));
    if (pen.scale < 16) pen.disc(at, 13 / pen.scale, pen.colours.card, pen.colours.blue, 2 / pen.scale);
    pen.icon(FUNNEL, at, Math.max(0.56, 16 / pen.scale), pen.colours.ink);
  },
  explain(shot, cell) {
    const { frame, before } = shot;
    const [old, now] = [before.board[cell], frame.board[cell]];
    const share = frame.marks.shares.find(([at]) => at === cell);
    if (isMarked(shot, "tornado", cell) && frame.step)
      return say(`모래가 모두 날아갔습니다: ${old} → ${now}`, `all its sand has blown away: ${old} → ${now}`);
    if (!share) return joined([same(`${now}`), PAGE.unchanged], ", ");
    const { ko, en } = origin(shot, cell, share[1]);
    if (isMarked(shot, "replaced", cell))
      return say(
        `${now} (${ko}). 원래 있던 모래(${old})를 덮어썼습니다`,
        `${now} (${en}) replaced the ${old} that was here`,
      );
    return say(`${old} + ${now - old} (${ko}) = ${now}`, `${old} + ${now - old} (${en}) = ${now}`);
  },
  legend: [
    { name: say("토네이도", "tornado"), draw: (pen) => pen.icon(FUNNEL, [0.5, 0.5], 0.85, pen.colours.ink) },
    { name: say("모래를 받는 칸", "gets a share"), draw: (pen) => pen.tile([0.5, 0.5], null, pen.colours.blue, 0.1) },
    {
      name: say("격자 밖으로", "off the board"),
      draw: (pen) => pen.arrow([0.1, 0.5], [0.9, 0.5], pen.colours.red, 0.12),
    },
  ],
});
