import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { SPELLS, finish, folder, sangeo, visit, write } from "./support.js";

after(finish);

const RAIN = readFileSync("examples/rain.txt", "utf8");
const current = (page) => page.evaluate(() => window.sangeo.current());
const moment = async (page) =>
  Object.values(await current(page))
    .slice(0, 2)
    .join(" ");
const text = (page, id) => page.locator(`#${id}`).textContent();
const generate = (spell, ...flags) => sangeo(["gen", spell, "--seed", "2", ...flags]);

function trace(spell, input, ...flags) {
  const lines = sangeo(["trace", spell, "--json", ...flags], input)
    .trim()
    .split("\n");
  return lines
    .map(JSON.parse)
    .map(({ step, phase, board }) => ({ step, phase, isPartial: false, boards: [board.flat().map(String)] }));
}

for (const spell of SPELLS) {
  test(`${spell}: every frame is the one that trace gives`, async () => {
    const shape = { fireball: "crowds", blizzard: "chained-bursts" }[spell] ?? "uniform";
    const input = generate(
      spell,
      "--shape",
      shape,
      "--size",
      spell === "firestorm" ? "3" : "7",
      ...(spell === "tornado" ? [] : ["--length", "5"]),
    );
    await visit(write(spell, input), async (page) => {
      const seen = [];
      for (let left = await page.evaluate(() => window.sangeo.frames); left > 0; left--) {
        seen.push(await current(page));
        await page.mouse.move(250 + ((left * 97) % 450), 150 + ((left * 61) % 450));
        await page.keyboard.press("ArrowRight");
      }
      assert.deepEqual(
        seen.filter((frame) => !frame.isPartial),
        trace(spell, input),
      );
    });
  });

  test(`${spell}: the largest input can be entered anywhere`, async (context) => {
    const input = generate(spell, "--shape", "largest");
    const path = write(spell, input);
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
      assert.deepEqual(frame, trace(spell, input, "--steps", String(frame.step)).at(-1));
    });
  });

  test(`${spell}: every mistake plays beside the rules`, async () => {
    const input = generate(
      spell,
      "--size",
      spell === "firestorm" ? "2" : "5",
      ...(spell === "tornado" ? [] : ["--length", "12"]),
    );
    const ids = [...sangeo(["rules", spell]).matchAll(/^- `([a-z0-9-]+)`:/gm)].map(([, id]) => id);
    assert.notEqual(ids.length, 0, "`rules` lists no mistakes");
    for (const id of ids) {
      await visit(write(spell, input, "--mistake", id), async (page) => {
        await page.mouse.move(250, 380);
        await page.evaluate(() => [...Array(window.sangeo.frames).keys()].forEach(window.sangeo.seek));
        assert.equal((await current(page)).boards.length, 2);
      });
    }
  });
}

test("the numbers are really drawn, when they fit", async () => {
  const drawn = (page) =>
    page.evaluate(() => {
      const texts = [];
      CanvasRenderingContext2D.prototype.fillText = (text, x) => x === 0 && texts.push(text);
      window.sangeo.seek(0);
      return texts;
    });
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

test("a mistake opens at its first difference, and fits a phone in the dark", async () => {
  await visit(
    write("rain", RAIN, "--mistake", "diagonals-wrap"),
    async (page) => {
      const { boards } = await current(page);
      assert.equal(await moment(page), "1 copy");
      assert.notDeepEqual(boards[0], boards[1]);
      assert.deepEqual(
        await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.dataset.theme]),
        [360, "dark"],
      );
    },
    { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
  );
});

test("file names and program output stay text", async () => {
  const hostile = "</script><img src=x onerror=alert(1)><!--/*data*/";
  const pageOf = (args) => {
    try {
      sangeo([args[0], "--json", ...args.slice(1)]);
    } catch (failed) {
      return join(folder, JSON.parse(failed.stdout).page);
    }
  };
  await visit(pageOf(["judge", "rain", "--no-hints", "--", "echo", hostile]), async (page) => {
    assert((await text(page, "subject")).endsWith(hostile) && (await text(page, "findings")).includes(hostile));
    assert.equal(await page.locator("img").count(), 0);
  });
  writeFileSync(join(folder, "<b>.txt"), RAIN);
  await visit(pageOf(["diff", "rain", "<b>.txt", "--log", join(process.cwd(), "examples/rain.log")]), async (page) => {
    assert((await text(page, "subject")).endsWith("<b>.txt"));
    assert.equal((await current(page)).boards.length, 2);
  });
});
