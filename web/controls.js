// The buttons, the sliders and the keys that work everywhere.
import { element } from "./dom.js";
import { SPEEDS } from "./player.js";
/** @import { App } from "./app.js" */

const ZOOM_FACTOR = 1.6;

/** A button, its keys, and what they do. @typedef {[string | null, string[], () => void]} Action */

/** @type {(app: App) => Action[]} */
function actionsOf(app) {
  const { player, camera, stepper } = app;
  const [from, to] = stepper?.replay.data.span ?? [0, Infinity];
  /** @param {(time: number) => number} move */
  const byLines = (move) => () => stepper && app.toTime(move(stepper.time));
  return [
    ["play", [" ", "k"], () => player.toggle()],
    ["phase-back", ["ArrowLeft", ","], () => player.stepFrames(-1)],
    ["phase-on", ["ArrowRight", "."], () => player.stepFrames(1)],
    ["step-back", ["Shift+ArrowLeft", "ArrowUp", "PageUp"], () => player.stepSteps(-1)],
    ["step-on", ["Shift+ArrowRight", "ArrowDown", "PageDown"], () => player.stepSteps(1)],
    [null, ["Home"], () => player.seek(player.first)],
    [null, ["End"], () => player.seek(player.last)],
    [null, ["["], () => player.setSpeed(player.speed - 1)],
    [null, ["]"], () => player.setSpeed(player.speed + 1)],
    ["line-back", ["b"], byLines((time) => time - 1)],
    ["line-on", ["n"], byLines((time) => time + 1)],
    ["span-start", ["Shift+b"], byLines(() => from)],
    ["span-end", ["Shift+n"], byLines(() => to)],
    [null, ["f"], () => element("to-first").click()],
    [null, ["Escape"], () => (camera.pinned = null)],
    ["zoom-in", ["+", "="], () => app.zoom(ZOOM_FACTOR)],
    ["zoom-out", ["-"], () => app.zoom(1 / ZOOM_FACTOR)],
    ["theme", ["t"], () => app.switchTheme()],
    ["language", ["l"], () => app.switchLanguage()],
  ];
}

/** Whether the key means something to the element that has the focus. @param {KeyboardEvent} event */
function isTaken({ target, key, defaultPrevented }) {
  const isIn = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector) !== null;
  if (defaultPrevented || isIn("select")) return true;
  if (key === " " && isIn("button")) return true;
  return /^( |Arrow.*|Page.*|Home|End)$/.test(key) && (isIn("aside, #source, #fix") || (key !== " " && isIn("#time")));
}

/** @param {App} app */
export function listen(app) {
  const [{ player, stepper }, actions] = [app, actionsOf(app)];
  /** @param {() => void} act */
  const perform = (act) => {
    act();
    app.draw();
  };
  for (const [id, , act] of actions) if (id) element(id).onclick = () => perform(act);
  addEventListener("keydown", (event) => {
    // With a Korean keyboard layout on, a letter is known only by its place.
    const name = event.code.startsWith("Key") ? event.code.slice(3).toLowerCase() : event.key;
    const bound = (/** @type {string} */ key) => actions.find(([, keys]) => keys.includes(key))?.[2];
    const act = (event.shiftKey && bound(`Shift+${name}`)) || bound(name);
    if (!act || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    event.preventDefault();
    perform(act);
  });

  const [scrubber, time] = /** @type {HTMLInputElement[]} */ ([element("scrubber"), element("time")]);
  Object.assign(scrubber, { min: player.first, max: player.last });
  scrubber.oninput = () => player.seek(Number(scrubber.value));
  time.max = String(stepper?.replay.end ?? 0);
  time.oninput = () => app.toTime(Number(time.value));
  const speed = /** @type {HTMLSelectElement} */ (element("speed"));
  speed.append(...SPEEDS.map((speed) => new Option(`${speed}×`)));
  speed.onchange = () => player.setSpeed(speed.selectedIndex);
}

/** @param {App} app */
export function drawControls({ player, camera }) {
  /** @type {HTMLInputElement} */ (element("scrubber")).value = String(player.index);
  /** @type {HTMLSelectElement} */ (element("speed")).selectedIndex = player.speed;
  element("play-icon").setAttribute("d", player.isPlaying ? "M3 2h4v12H3zM9 2h4v12H9z" : "M4 2v12l10-6z");
  // Not `disabled`, which would drop the keyboard's focus.
  element("zoom-out").ariaDisabled = String(!camera.isZoomed);
  element("zoom-in").ariaDisabled = String(!camera.canZoomIn);
}
