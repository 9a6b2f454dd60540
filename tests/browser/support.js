// Opens pages that the built `sangeo` writes in real headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const SPELLS = ["rain", "firestorm", "fireball", "tornado", "blizzard", "replicate"];
export const folder = mkdtempSync(join(tmpdir(), "sangeo-browser-"));
const binary = resolve(process.env.SANGEO ?? "target/debug/sangeo");

const candidates = process.env.PATH.split(delimiter).flatMap((path) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(path, name)),
);
const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
assert(executablePath, "no Chromium on the PATH; set CHROMIUM");
const browser = await chromium.launch({ executablePath });
// One for each set of options, since a new tab costs far more than a new page in it.
const tabs = new Map();

export function sangeo(args, input) {
  return execFileSync(binary, args, { input, cwd: folder, encoding: "utf8", maxBuffer: 1 << 30, stdio: "pipe" });
}

export function write(spell, input, ...flags) {
  const path = join(folder, `${spell}-${Math.random().toString(36).slice(2)}.html`);
  sangeo(["view", spell, "-o", path, ...flags], input);
  return path;
}

/** Runs `use` on the page, and fails on any console error or request that leaves the file. */
export async function visit(path, use, { hash = "", ...options } = {}) {
  const key = JSON.stringify(options);
  if (!tabs.has(key)) tabs.set(key, await browser.newPage({ viewport: { width: 1280, height: 760 }, ...options }));
  const page = tabs.get(key);
  const url = pathToFileURL(path).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on("request", (request) => !request.url().startsWith(url) && faults.push(`request: ${request.url()}`));
  try {
    await page.goto(url + hash);
    await page.waitForFunction(() => window.sangeo?.frames, null, { timeout: 20_000 });
    return await use(page);
  } finally {
    await page.removeAllListeners();
    assert.deepEqual(faults, []);
  }
}

export async function finish() {
  await browser.close();
  rmSync(folder, { recursive: true });
}
