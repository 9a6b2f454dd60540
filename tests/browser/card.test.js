// The report card on a failure's page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, example, failure, finish, put, visit } from "./support.js";

after(finish);

const report = failure("judge", "rain", put("slip.py", example("slip.py")), "--no-fix");
const rows = (page) => page.locator(".report-card li");

test("each phase has its row, and a wrong one its sentence and its input", async () => {
  const wrong = report.phases.find(({ status }) => status === "wrong");
  await visit(report.page, async (page) => {
    assert.deepEqual(
      await rows(page).evaluateAll((all) => all.map((row) => row.className)),
      report.phases.map(({ status }) => status),
    );
    const row = page.locator(".report-card .wrong");
    assert.equal(await row.locator("strong").textContent(), "✗ copy");
    assert.equal(await row.locator("p").textContent(), wrong.text);
    assert.equal(await row.locator("pre").isVisible(), false);
    await row.locator("summary").press("Enter");
    assert.equal((await row.locator("pre").innerText()).trim(), wrong.input.trim());
  });
});

test("it fits a phone", async () => {
  const widest = (all) => Math.max(...all.map((row) => row.getBoundingClientRect().left + row.scrollWidth));
  await visit(
    report.page,
    async (page) => assert((await rows(page).evaluateAll(widest)) <= PHONE.viewport.width),
    PHONE,
  );
});
