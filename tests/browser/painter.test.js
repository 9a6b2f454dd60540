// The default painter, on the problems that have no script of their own.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { current, finish, mistakesOf, sangeo, sides, visit, write } from "./support.js";

after(finish);

const INPUTS = {
  vacuum: "4 6\n1 2 0\n1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 0 1 0 1\n1 1 1 1 1 1\n",
  snake: "4\n2\n1 2\n2 3\n2\n2 D\n4 D\n",
  dust: "6 7 1\n0 0 0 0 0 0 9\n4 0 0 0 0 0 0\n-1 23 0 0 0 0 0\n-1 0 0 0 0 0 0\n2 0 0 0 0 0 0\n0 0 0 0 0 0 11\n",
  gears: "00100001\n01000000\n10000000\n00000010\n2\n2 -1\n4 1\n",
  migration: "2 3 6\n10 14\n1 18\n",
  conveyor: "3 2\n2 1 3 1 2 2\n",
  dice: "2 3 0 0 4\n0 7 0\n1 2 3\n1 3 1 4\n",
  tumble: "2 2 3\n5 2\n2 2\n",
  pup: "3\n0 3 1\n1 9 2\n0 4 0\n",
  discs: "2 3 2\n4 1 7\n2 9 4\n2 0 1\n2 1 2\n",
  seats: "3\n5 1 2 3 4\n1 5 6 7 8\n9 1 2 3 4\n2 6 7 8 9\n3 1 2 5 9\n8 4 5 6 7\n4 1 2 3 9\n7 2 4 6 8\n6 1 3 5 7\n",
  blocks: "3 3\n3 2 1\n-1 0 1\n2 3 -1\n",
  taxi: "3 2 5\n0 0 0\n0 1 0\n0 0 0\n1 2\n2 1 3 3\n2 3 2 1\n",
  lab: "5 3\n2 0 2\n0 0 0\n0 0 0\n0 1 0\n0 0 0\n",
};

for (const [problem, input] of Object.entries(INPUTS)) {
  test(`${problem}: the page plays what trace prints, beside a mistake, and explains every cell`, async () => {
    const traced = sangeo(["trace", problem, "--json"], input).trim().split("\n").map(JSON.parse);
    await visit(write(problem, input, "--mistake", mistakesOf(problem)[0]), async (page) => {
      const seen = [];
      for (let index = 0; index < (await page.evaluate(() => window.sangeo.frames)); index++) {
        await page.evaluate((index) => window.sangeo.seek(index), index);
        const { step, phase, isPartial, boards } = await current(page);
        if (!isPartial) seen.push([step, phase, boards[0]]);
        for (const reason of (await sides(page))[0].reasons) assert.doesNotMatch(reason, /^$|undefined|NaN|\{/);
      }
      assert.deepEqual(
        seen,
        traced.map(({ step, phase, board }) => [step, phase, board.flat().map(String)]),
      );
    });
  });
}

test("a note explains its cell on a board that is not square", async () => {
  await visit(write("dust", INPUTS.dust, "--lang", "en"), async (page) => {
    await page.evaluate(() => window.sangeo.seek(1));
    assert.equal((await sides(page))[0].reasons[2 * 7 + 1], "23 → 11 · gave 4 to each of 3 neighbours");
  });
});
