// Each side tells its own truth, and the first difference is seen at once.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { claimsOf, patternsOf } from "./claims.js";
import {
  SERIES,
  current,
  example,
  failure,
  finish,
  mistakesOf,
  moment,
  put,
  sangeo,
  sides,
  text,
  visit,
  write,
  written,
} from "./support.js";

after(finish);

const mistaken = (problem, id, input = example(`${problem}.txt`), ...flags) =>
  write(problem, input, "--mistake", id, "--lang", "en", ...flags);

/** The painted sides of every frame. */
const everyShot = (page) =>
  page
    .evaluate(() =>
      [...Array(window.sangeo.frames).keys()].flatMap((index) => {
        window.sangeo.seek(index);
        const plain = (frame) => ({ ...frame, board: [...frame.board] });
        const hasEnded = document.querySelector(".note:not(:empty)") !== null;
        return window.sangeo
          .sides()
          .slice(0, hasEnded ? 1 : 2)
          .map(({ reasons, shot }) => ({
            reasons,
            side: shot.side,
            before: plain(shot.before),
            frame: plain(shot.frame),
          }));
      }),
    )
    .then((shots) => shots.filter(({ frame }) => frame.step > 0));

const INPUTS = {
  rain: ["--size", "4", "--length", "5"],
  firestorm: ["--size", "3", "--length", "4"],
  fireball: ["--shape", "dying-out", "--size", "4", "--length", "5"],
  tornado: ["--size", "5"],
  blizzard: ["--shape", "chained-bursts", "--size", "7", "--length", "4"],
  replicate: ["--size", "6", "--length", "4"],
};

for (const problem of SERIES) {
  test(`${problem}: every mistake's marks and sums are its own`, async () => {
    const [input, met] = [sangeo(["gen", problem, "--seed", "2", ...INPUTS[problem]]), new Set()];
    for (const id of mistakesOf(problem)) {
      const claims = (await visit(mistaken(problem, id, input), everyShot)).flatMap((shot) => claimsOf(problem, shot));
      assert.deepEqual(
        claims.filter(({ isTrue }) => !isTrue).map(({ said }) => `${id}, ${said}`),
        [],
      );
      claims.forEach(({ pattern }) => met.add(pattern));
    }
    assert.deepEqual(
      patternsOf(problem).filter((pattern) => !met.has(pattern)),
      [],
      "claims that were never made",
    );
  });
}

test("a mistaken cell gives the mistake's reason, where the right cell gives the rule's", async () => {
  for (const [problem, id, cell, right, wrong] of [
    ["rain", "diagonals-wrap", 1, "3 + 2 wet diagonals = 5", "3 + 4 wet diagonals = 7"],
    ["tornado", "rounds-to-nearest", 7, "7% of 8, rounded down", "7% of 8, rounded up"],
    ["tornado", "spread-overwrites", 8, "35 + 0", "replaced the 35"],
    ["blizzard", "struck-marbles-score", 17, "scores nothing", "was struck, and scores 3"],
    ["firestorm", "turns-anticlockwise", 0, "from (2, 1)", "from (1, 2)"],
    ["fireball", "split-steps-out", 1, "→ 3 each", "4 moved out"],
  ]) {
    const shots = await visit(mistaken(problem, id), everyShot);
    const reasons = shots.map(({ reasons }) => reasons[cell]);
    const isTold = reasons.some(
      (reason, nth) => nth % 2 === 0 && reason.includes(right) && reasons[nth + 1].includes(wrong),
    );
    assert(isTold, `${id}: ${reasons.join("\n")}`);
  }
});

test("a mistake opens at its first difference, named and chosen", async () => {
  await visit(mistaken("rain", "diagonals-wrap"), async (page) => {
    assert.equal(await moment(page), "1 copy");
    assert.match(await text(page, "first"), /\(1, 2\)/);
    assert.match(await text(page, "why"), /^\(1, 2\): .* = 5\ndiagonals-wrap: .* = 7$/);
    assert.deepEqual(
      (await sides(page)).map(({ differing }) => differing.toSorted()),
      [
        [1, 2, 5],
        [1, 2, 5],
      ],
    );
  });
});

test("where only a lump, a total or a wave differs, the page opens there", async () => {
  await visit(mistaken("firestorm", "flood-from-empty"), async (page) => {
    const lumps = await page.evaluate(() =>
      window.sangeo.sides().map(({ shot }) => shot.frame.marks.largest_lump.length),
    );
    assert.deepEqual([await moment(page), lumps], ["2 melt", [6, 8]]);
  });
  await visit(mistaken("blizzard", "struck-marbles-score"), async (page) => {
    assert.equal(await moment(page), "1 strike");
    assert.deepEqual(await page.locator(".totals mark").allTextContents(), ["score 0", "score 3"]);
  });
  const twoRuns = "5 1\n0 0 0 0 0\n2 2 2 1 0\n2 2 0 1 0\n3 1 3 1 0\n0 0 0 0 0\n2 1\n";
  await visit(mistaken("blizzard", "one-run-at-a-time", twoRuns), async (page) => {
    const { phase, isPartial, boards } = await current(page);
    assert.deepEqual([phase, isPartial], ["burst", true]);
    assert.notDeepEqual(boards[0], boards[1]);
  });
});

test("a large board is zoomed to the first difference", async () => {
  const input = sangeo(["gen", "firestorm", "--seed", "2", "--size", "6", "--length", "2"]);
  await visit(mistaken("firestorm", "turns-anticlockwise", input), async (page) => {
    const [numbers] = await written(page);
    assert(numbers.length > 20 && numbers.length < 400, `${numbers.length} numbers of 4096 are on show`);
  });
});

test("a first difference outside --steps is said to be so", async () => {
  await visit(mistaken("rain", "diagonals-wrap", undefined, "--steps", "2"), async (page) => {
    assert.match(await text(page, "first"), /step 1.*outside this page, which has only steps 2\.\.2/i);
    assert(await page.locator("#to-first").isHidden());
  });
});

test("a print is shown as the numbers that the terminal compared, with the same cells marked", async () => {
  for (const [problem, right, wrong, rest = ""] of [
    ["fireball", "1 0 1 0/0 0 0 0/0 0 0 0/0 1 0 0//1 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "1 0 1 0/0 1 0 2/0 0 0 0/0 1 0 0"],
    ["replicate", "1 0 0 0/0 0 1 0/0 0 0 0/0 0 0 1", "0 0 0 0/1 0 0 1/0 0 0 2/0 0 0 0"],
    [
      "blizzard",
      "0 0 0 0 0/3 2 2 2 0/1 2 0 1 0/0 1 1 1 0/0 0 0 0 0",
      "0 0 0 0 0/3 2 2 2 0/1 2 0 1 0/0 0 0 0 0/0 0 0 0 0",
      "0 0 0 0 0/0 0 1 3 0/0 2 0 2 0/0 1 2 2 0/0 0 0 0 0//0 0 0 0 0/1 1 1 2 0/3 1 0 3 0/1 2 1 1 0/1 0 0 0 0//4",
    ],
  ]) {
    const log = put("log.txt", `${right}//${wrong}//${rest}/`.replaceAll("/", "\n"));
    const { page: path, difference } = failure("diff", problem, put("in.txt", example(`${problem}.txt`)), "--log", log);
    const printed = wrong.split(/[ /]/);
    const [{ row, column, expected }, ...others] = difference.cells;
    const cell = (row - 1) * Math.sqrt(printed.length) + column - 1;
    assert.deepEqual(others, []);
    await visit(path, async (page) => {
      assert.deepEqual((await current(page)).boards, [printed.with(cell, String(expected)), printed]);
      assert.deepEqual(
        (await written(page))[1].map(({ text }) => text),
        printed,
      );
      const [, { differing, reasons }] = await sides(page);
      assert.deepEqual([differing, reasons], [[cell], printed]);
    });
  }
});
