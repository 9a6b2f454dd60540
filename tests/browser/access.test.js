// Phones, keyboards and screen readers.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, current, example, finish, moment, sangeo, text, visit, write, written } from "./support.js";

after(finish);

const MISTAKEN = write("rain", example("rain.txt"), "--mistake", "diagonals-wrap", "--lang", "en");
const chosen = async (page) => (await text(page, "why")).split(":")[0];

async function tabTo(page, selector) {
  for (let left = 40; left > 0; left--) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

test("on a phone the finding, the moment and the cell's text stay in view, and scrolling chooses nothing", async () => {
  await visit(
    MISTAKEN,
    async (page) => {
      const { x, y, width, height } = await page.locator("figure canvas").first().boundingBox();
      const finger = await page.context().newCDPSession(page);
      for (const [type, up] of [["touchStart", 0], ["touchMove", 30], ["touchMove", 90], ["touchEnd"]]) {
        const touchPoints = up === undefined ? [] : [{ x: x + width / 3, y: y + 0.8 * height - up }];
        await finger.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await page.waitForFunction(() => document.querySelector("main").scrollTop > 0);
      assert.equal(await chosen(page), "(1, 2)");
      const covered = await page.evaluate(() =>
        ["#first", "#step", '#phases [aria-current="true"]', "#why", "#play", "#zoom-in"].filter((selector) => {
          const part = document.querySelector(selector);
          const [{ left, top, right, bottom }] = part.getClientRects();
          return ![top + 2, bottom - 2].every((at) => part.contains(document.elementFromPoint((left + right) / 2, at)));
        }),
      );
      assert.deepEqual(covered, []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    },
    PHONE,
  );
});

const overlap = ({ box: a }, { box: b }) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

test("numbers neither overlap nor vanish", async () => {
  const inputs = {
    replicate: "5 19\n1 1 4\n4 1 2\n2 4 7\n3 3 1\n1 3 6\n4 4\n",
    fireball: sangeo(["gen", "fireball", "--seed", "2", "--shape", "crowds", "--size", "7", "--length", "3"]),
    tornado: sangeo(["gen", "tornado", "--seed", "2", "--size", "5"]),
  };
  /** How many numbers a frame has to show, at least. */
  const due = (problem) => {
    const [{ shot }] = window.sangeo.sides();
    const [filled, { fish, shares }] = [shot.frame.board.filter(Boolean).length, shot.frame.marks];
    if (problem === "tornado") return 24 + 2 * shares.length;
    return filled + (fish?.filter(([, , count]) => count > 1).length ?? 0);
  };
  for (const options of [PHONE, {}]) {
    for (const [problem, input] of Object.entries(inputs)) {
      const check = async (page) => {
        const frames = await page.evaluate(() => window.sangeo.frames);
        for (let index = frames - 1; index >= Math.max(0, frames - 12); index--) {
          await page.evaluate((to) => window.sangeo.seek(to), index);
          const [[texts], where] = [await written(page), `${problem} ${await moment(page)}`];
          assert.deepEqual(
            texts.filter((one, nth) => texts.slice(0, nth).some((other) => overlap(one, other))),
            [],
            where,
          );
          assert(texts.length >= (await page.evaluate(due, problem)), `${where}: only ${texts.length} numbers`);
        }
      };
      await visit(write(problem, input), check, options);
    }
  }
});

test("the board takes the focus, with a cursor whose text is read aloud", async () => {
  await visit(MISTAKEN, async (page) => {
    await tabTo(page, "figure canvas");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await chosen(page), await moment(page)], ["(2, 3)", "1 copy"]);
    assert.equal(await page.locator("#why").getAttribute("aria-live"), "polite");
    assert.match(await page.locator(":focus").getAttribute("aria-label"), /3 × 3, water/);
  });
});

test("keys pan a zoomed board", async () => {
  await visit(write("rain", sangeo(["gen", "rain", "--seed", "2", "--size", "30"])), async (page) => {
    await tabTo(page, "figure canvas");
    for (const key of "+++") await page.keyboard.press(key);
    const before = await written(page);
    await page.keyboard.press("Shift+ArrowRight");
    assert.notDeepEqual(await written(page), before);
    await page.keyboard.press("Shift+ArrowLeft");
    assert.deepEqual(
      (await written(page))[0].map(({ text }) => text),
      before[0].map(({ text }) => text),
    );
  });
});

test("a click pins a cell", async () => {
  await visit(write("rain", example("rain.txt")), async (page) => {
    await page.locator("figure canvas").click();
    await page.mouse.move(300, 150);
    assert.equal(await chosen(page), "(2, 2)");
  });
});

test("a focused button, menu or panel keeps its own keys", async () => {
  const check = async (page) => {
    await tabTo(page, "#panel");
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => document.getElementById("panel").scrollTop > 0);
    await tabTo(page, "#phase-on");
    await page.keyboard.press("Space");
    await tabTo(page, "#speed");
    const speed = await page.inputValue("#speed");
    await page.keyboard.press("ArrowDown");
    assert.notEqual(await page.inputValue("#speed"), speed);
    assert.equal(await moment(page), "1 evaporate");
  };
  await visit(MISTAKEN, check, { viewport: { width: 1280, height: 480 } });
});

test("the language, the theme and the moment survive a reload", async () => {
  const look = (page) => page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]);
  const check = async (page) => {
    assert.deepEqual(await look(page), ["en", "dark"]);
    for (const key of ["l", "t", "End"]) await page.keyboard.press(key);
    await page.waitForURL(/step=2/);
    await page.reload();
    await page.waitForFunction(() => window.sangeo);
    assert.deepEqual([...(await look(page)), (await current(page)).step], ["ko", "light", 2]);
  };
  await visit(MISTAKEN, check, { colorScheme: "dark" });
});
