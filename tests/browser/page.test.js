// A page plays what `trace` prints.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SERIES, current, example, finish, moment, sangeo, text, visit, write, written } from "./support.js";

after(finish);

const RAIN = example("rain.txt");
const generate = (problem, ...flags) => sangeo(["gen", problem, "--seed", "2", ...flags]);

function trace(problem, input, ...flags) {
  const lines = sangeo(["trace", problem, "--json", ...flags], input)
    .trim()
    .split("\n");
  return lines
    .map(JSON.parse)
    .map(({ step, phase, board }) => ({ step, phase, isPartial: false, boards: [board.flat().map(String)] }));
}

for (const problem of SERIES) {
  test(`${problem}: every frame is the one that trace gives`, async () => {
    const shape = { fireball: "crowds", blizzard: "chained-bursts" }[problem] ?? "uniform";
    const input = generate(
      problem,
      "--shape",
      shape,
      "--size",
      problem === "firestorm" ? "3" : "7",
      ...(problem === "tornado" ? [] : ["--length", "5"]),
    );
    await visit(write(problem, input), async (page) => {
      const seen = [];
      for (let left = await page.evaluate(() => window.sangeo.frames); left > 0; left--) {
        seen.push(await current(page));
        await page.mouse.move(250 + ((left * 97) % 450), 150 + ((left * 61) % 450));
        await page.keyboard.press("ArrowRight");
      }
      assert.deepEqual(
        seen.filter((frame) => !frame.isPartial),
        trace(problem, input),
      );
    });
  });

  test(`${problem}: the largest input can be entered anywhere`, async (context) => {
    const input = generate(problem, "--shape", "largest");
    const path = write(problem, input);
    await visit(path, async (page) => {
      const opened = await page.evaluate(() => performance.now());
      const jumps = await page.evaluate(() =>
        [0.9, 0.1, 0.99, 0.5, 0.02, 0.7, 0.3].map((share) => {
          const started = performance.now();
          window.sangeo.seek(Math.floor(share * window.sangeo.frames));
          return performance.now() - started;
        }),
      );
      context.diagnostic(`opened in ${opened.toFixed(0)} ms; slowest jump ${Math.max(...jumps).toFixed(0)} ms`);
      await page.keyboard.press("Shift+ArrowRight");
      const frame = await current(page);
      assert.deepEqual(frame, trace(problem, input, "--steps", String(frame.step)).at(-1));
    });
  });
}

test("the numbers are really drawn, when they fit", async () => {
  const drawn = async (page) => (await written(page))[0].map(({ text }) => text);
  await visit(write("rain", RAIN), async (page) =>
    assert.deepEqual(await drawn(page), trace("rain", RAIN)[0].boards[0]),
  );
  await visit(write("tornado", generate("tornado", "--size", "99")), async (page) => {
    assert.deepEqual(await drawn(page), []);
    for (let times = 0; times < 5; times++) await page.click("#zoom-in");
    assert((await drawn(page)).length > 50);
  });
});

test("counts past 2^53 keep all their digits, and --steps picks a range", async () => {
  const input = "5 100\n1 1 4\n4 1 2\n2 4 7\n3 3 1\n1 3 6\n4 4\n";
  await visit(write("replicate", input, "--steps", "99.."), async (page) => {
    assert.equal(await moment(page), "99 copy");
    await page.keyboard.press("End");
    assert.deepEqual(await current(page), trace("replicate", input).at(-1));
  });
});

test("keys, the scrubber, the plot and the address move through the film", async () => {
  await visit(
    write("rain", RAIN),
    async (page) => {
      assert.equal(await moment(page), "1 copy");
      for (const [key, expected] of [
        ["Shift+ArrowRight", "1 evaporate"],
        ["Shift+ArrowRight", "2 evaporate"],
        ["ArrowLeft", "2 copy"],
        ["Shift+ArrowLeft", "1 evaporate"],
        ["Home", "0 start"],
      ]) {
        await page.keyboard.press(key);
        assert.equal(await moment(page), expected);
      }
      await page.locator("#scrubber").fill("2");
      await page.waitForFunction(() => location.hash === "#step=1&phase=rain");
      await page.click("#plot");
      assert.equal(await moment(page), "1 evaporate");
      for (const key of "]]] ") await page.keyboard.press(key === " " ? "Space" : key);
      await page.waitForFunction(() => location.hash === "#step=2&phase=evaporate");
    },
    { hash: "#step=1&phase=copy" },
  );
});

test("a cell says why it changed, in either language", async () => {
  await visit(
    write("rain", RAIN, "--lang", "en"),
    async (page) => {
      await page.locator("figure canvas").hover();
      assert.equal(await text(page, "why"), "(2, 2): 1 + 3 wet diagonals = 4");
      await page.keyboard.press("l");
      assert.equal(await text(page, "why"), "(2, 2): 1 + 물이 있는 대각선 3개 = 4");
    },
    { hash: "#step=1&phase=copy" },
  );
});

test("motion honours reduced-motion", async () => {
  for (const [reducedMotion, moves] of [
    ["reduce", false],
    ["no-preference", true],
  ]) {
    await visit(
      write("rain", RAIN),
      async (page) => {
        const asksForMore = await page.evaluate(() => {
          let asked = false;
          window.requestAnimationFrame = () => (asked = true);
          document.getElementById("phase-on").click();
          return asked;
        });
        assert.equal(asksForMore, moves);
      },
      { reducedMotion },
    );
  }
});
