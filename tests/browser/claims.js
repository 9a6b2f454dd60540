// What a cell's text may claim, and how each claim is held to the boards and totals of the side that makes it.
// A check gets the cell's `old` and `now`, the side's shot, and the numbers of its pattern.
const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);
const on = (marks, cell) => marks.filter(([at]) => at === cell);
const blown = ({ before, frame }) => before.board[frame.marks.tornado[0][0]];
/** The sand that landed. */
const landed = ({ old, now, reason }) => (reason.includes("replaced") ? now : now - old);
const percentOf = (round) => (it, percent, sand) => sand === blown(it) && landed(it) === round((percent * sand) / 100);

const EVERYWHERE = [
  [/^(\d+) \+ (-?\d+).* = (\d+)/, ({ old, now }, a, b, c) => a === old && b >= 0 && a + b === c && c === now],
  [/(\d+) − (-?\d+).* = (\d+)/, ({ old, now }, a, b, c) => a === old && b > 0 && a - b === c && c === now],
  [/(?:^|: )(\d+) → (\d+)$/, ({ old, now }, a, b) => a === old && b === now],
  [/^(\d+), unchanged/, ({ old, now }, a) => a === old && a === now],
];

const CLAIMS = {
  rain: [
    [/(\d+) wet diagonal/, ({ frame, cell }, wet) => sum(on(frame.marks.wet_diagonals, cell)[0].slice(1)) === wet],
    [/less than 2/, ({ now }) => now < 2],
  ],
  firestorm: [
    [
      /turned here from \((\d+), (\d+)\)/,
      (it, row, column) => it.before.board[(row - 1) * it.side + column - 1] === it.now,
    ],
    [/largest(?: lump)?, of (\d+)/, ({ frame }, size) => size === frame.marks.largest_lump.length],
    [/it stays (\d+)/, ({ old, now }, ice) => ice === old && ice === now],
  ],
  fireball: [
    [
      /^(\d+) merged: total mass (\d+)/,
      ({ before, cell }, count, mass) =>
        on(before.marks.balls, cell).length === count &&
        sum(on(before.marks.balls, cell).map((ball) => ball[1])) === mass,
    ],
    [
      /→ (\d+) each, total speed \d+ → (\d+)/,
      ({ frame, cell, reason }, mass, speed) =>
        (reason.includes("moved out") ? frame.marks.balls : on(frame.marks.balls, cell)).some(
          (ball) => ball[1] === mass && ball[2] === speed,
        ),
    ],
    [/which vanish$/, ({ frame, cell }) => on(frame.marks.balls, cell).length === 0],
  ],
  tornado: [
    [/(\d+)% of (\d+), rounded down/, percentOf(Math.floor)],
    [/(\d+)% of (\d+), rounded up/, percentOf(Math.ceil)],
    [/(\d+)% of (\d+)\)/, percentOf((exact) => exact)],
    [/replaced the (\d+)/, ({ old }, was) => was === old],
  ],
  blizzard: [
    [/a (\d+) (?:burst|was struck)/, ({ old }, marble) => marble === old && old > 0],
    [/met no marble/, ({ old }) => old === 0],
    [/the length of run \d+, which was (\d+)/, ({ now }, length) => length === now],
    [/the value of run \d+, which was \d+ × (\d+)/, ({ now }, value) => value === now],
    [/a (\d+) slid/, ({ now }, marble) => marble === now],
  ],
  replicate: [
    [/the shark ate (\d+)/, ({ old, now }, eaten) => eaten === old - now],
    [
      /(\d+) fish/,
      ({ now, frame, cell }, fish) => fish === now && fish === sum(on(frame.marks.fish, cell).map((it) => it[2])),
    ],
  ],
};

/** Blizzard's points add up to its score, which one mistake also resets. */
const addsUp = ({ frame, before, reasons }) =>
  sum(reasons.map((reason) => Number(/scores (\d+)/.exec(reason)?.[1] ?? 0))) ===
  Math.max(0, frame.totals[0] - before.totals[0]);

/** Gives each claim that one side makes in one frame, and whether it is true. */
export function claimsOf(problem, shot) {
  const { before, frame, reasons } = shot;
  const where = `step ${frame.step} ${frame.phase}`;
  const claims = reasons.flatMap((reason, cell) =>
    [...EVERYWHERE, ...CLAIMS[problem]].flatMap(([pattern, holds]) => {
      const numbers = pattern.exec(reason)?.slice(1).map(Number);
      const it = { ...shot, cell, reason, old: before.board[cell], now: frame.board[cell] };
      return numbers ? [{ pattern, said: `${where}, cell ${cell}: ${reason}`, isTrue: holds(it, ...numbers) }] : [];
    }),
  );
  return problem === "blizzard" ? [...claims, { said: `${where}: the points`, isTrue: addsUp(shot) }] : claims;
}

export const patternsOf = (problem) => CLAIMS[problem].map(([pattern]) => pattern);
