// Puts the page together. Each spell's script calls `start` with its painter.
import { Film } from "./film.js";
import { element, writeFixedParts, writeMoment } from "./panel.js";
import { Player, SPEEDS } from "./player.js";
import { Plot } from "./plot.js";
import { Camera, Stage } from "./stage.js";
import { PAGE, place } from "./words.js";
/** @import { PageData, Painter, Shot } from "./types.js" */

const ZOOM_FACTOR = 1.6;
/** Browsers refuse to rewrite the address many times a second. */
const ADDRESS_DELAY_MS = 350;

/** @param {Painter} painter */
export async function start(painter) {
  /** @type {PageData} */
  const data = JSON.parse(element("data").textContent ?? "");
  const phases = data.phases.map(({ id }) => id);
  const app = new App(data, painter, await Promise.all(data.films.map((film) => Film.load(film, data.side, phases))));
  app.listen();
  app.goToAddress();
  window.sangeo = {
    frames: app.player.last - app.player.first + 1,
    seek: (index) => app.player.seek(app.player.first + index),
    current: () => app.current(),
  };
}

class App {
  /** @param {PageData} data @param {Painter} painter @param {Film[]} films */
  constructor(data, painter, films) {
    this.data = data;
    this.painter = painter;
    this.films = films;
    this.lang = data.lang;
    this.scrubber = /** @type {HTMLInputElement} */ (element("scrubber"));
    this.speed = /** @type {HTMLSelectElement} */ (element("speed"));
    this.speed.append(...SPEEDS.map((speed) => new Option(`${speed}×`)));
    this.player = new Player(films[0], () => this.draw());
    this.camera = new Camera(data.side, painter.margin ?? 0);
    this.stages = Array.from(
      { length: data.printed ? 2 : films.length },
      () => new Stage(element("stages"), this.camera, () => this.draw()),
    );
    this.opening = data.opening && films[0].find(data.opening.step, data.opening.phase);
    /** @type {{ index: number, shots: Shot[], differing: number[] }} */
    this.cache = { index: -1, shots: [], differing: [] };
    this.addressTimer = 0;
    this.addressedAt = -Infinity;

    const { first, last } = this.player;
    const curves = films.map((film) =>
      Float64Array.from({ length: last - first + 1 }, (_, at) => film.curve[this.matching(film, first + at)]),
    );
    this.plot = new Plot(/** @type {HTMLCanvasElement} */ (element("plot")), curves, (at) =>
      this.player.seek(first + at),
    );
    Object.assign(this.scrubber, { min: first, max: last });
    this.setTheme(matchMedia("(prefers-color-scheme: dark)").matches);
  }

  /** The frame of a film that goes with a frame of the right one. @param {Film} film @param {number} index */
  matching(film, index) {
    const [right] = this.films;
    if (film === right) return index;
    // The two may have different numbers of waves: the nth goes with the nth, as far as there is one.
    let [start, whole] = [index, index];
    while (right.moments[start - 1] % 2) start--;
    while (right.moments[whole] % 2) whole++;
    const end = film.find(right.steps[whole], right.phases[right.moments[whole] >> 1]);
    let from = end;
    while (film.moments[from - 1] % 2) from--;
    return index === whole ? end : Math.min(end, from + index - start);
  }

  /** What each stage shows now. */
  shots() {
    const { index, progress } = this.player;
    if (this.cache.index !== index) {
      const frames = this.films.map((film) => {
        const at = this.matching(film, index);
        return { film, before: film.frame(Math.max(0, at - 1)), frame: film.frame(at) };
      });
      if (this.data.printed && index === this.opening) {
        frames.push({
          ...frames[0],
          frame: { ...frames[0].frame, totals: [], board: Float64Array.from(this.data.printed, Number) },
        });
      }
      const largest = Math.max(
        4,
        ...frames.map(({ film, frame }) =>
          frame.board.reduce((most, value) => Math.max(most, film.magnitude(value)), 0),
        ),
      );
      const shots = frames.map(({ film, before, frame }) => {
        const depth = (/** @type {number} */ value) =>
          value > 0 ? Math.min(1, Math.sqrt(film.magnitude(value) / largest)) : 0;
        return {
          side: this.data.side,
          before,
          frame,
          progress,
          depth,
          exact: (/** @type {number} */ value) => film.exact(value),
        };
      });
      this.cache = { index, shots, differing: shots[1] ? differences(shots[0], shots[1]) : [] };
    }
    const eased = progress * progress * (3 - 2 * progress);
    return this.cache.shots.map((shot) => ({ ...shot, progress: eased }));
  }

  draw() {
    const { data, lang, player, camera } = this;
    const shots = this.shots();
    const titles = [
      this.stages.length > 1 ? PAGE.right[lang] : "",
      data.printed ? PAGE.printed[lang] : data.mistakes.map(({ id }) => id).join(" + "),
    ];
    this.stages.forEach((stage, nth) => (stage.figure.hidden = nth >= shots.length));
    shots.forEach((shot, nth) => {
      const stage = this.stages[nth];
      stage.title.textContent = titles[nth];
      stage.totals.textContent = shot.frame.totals
        .map((total, at) => `${data.films[0].totals[at][lang]} ${shot.exact(total)}`)
        .join(" · ");
      stage.canvas.ariaLabel = `${data.side} × ${data.side}, ${stage.totals.textContent}`;
      stage.draw(this.painter, shot, this.cache.differing);
    });

    const cell = camera.pointed;
    const reasons =
      cell === null
        ? [PAGE.point[lang]]
        : shots.map((shot, nth) => {
            const reason =
              nth && data.printed ? shot.exact(shot.frame.board[cell]) : this.painter.explain(shot, cell)[lang];
            return `${nth ? titles[nth] : place(cell, data.side)}: ${reason}`;
          });
    element("why").textContent = reasons.join("\n");
    writeMoment(data, shots[0].frame, lang);
    this.plot.draw(player.index - player.first);
    this.#drawControls();
    this.#saveAddress();
  }

  #drawControls() {
    const { player, camera } = this;
    this.scrubber.value = String(player.index);
    this.speed.selectedIndex = player.speed;
    element("play-icon").setAttribute("d", player.isPlaying ? "M3 2h4v12H3zM9 2h4v12H9z" : "M4 2v12l10-6z");
    element("zoom-out").toggleAttribute("disabled", !camera.isZoomed);
    element("zoom-in").toggleAttribute("disabled", !camera.canZoomIn);
  }

  #saveAddress() {
    const [{ steps, moments, phases }, { index }] = [this.films[0], this.player];
    let wave = 0;
    while (moments[index - wave] % 2) wave++;
    const address = `#step=${steps[index]}&phase=${phases[moments[index] >> 1]}${wave ? `&wave=${wave}` : ""}`;
    clearTimeout(this.addressTimer);
    if (location.hash === address) return;
    const wait = this.addressedAt + ADDRESS_DELAY_MS - performance.now();
    if (wait > 0) {
      this.addressTimer = setTimeout(() => this.#saveAddress(), wait);
    } else {
      this.addressedAt = performance.now();
      history.replaceState(null, "", address);
    }
  }

  goToAddress() {
    const [wanted, [film]] = [new URLSearchParams(location.hash.slice(1)), this.films];
    const [step, wave] = [Number(wanted.get("step") ?? NaN), Number(wanted.get("wave"))];
    if (!Number.isInteger(step)) return this.player.seek(this.opening ?? 0);
    const firstWave = wave > 0 ? film.steps.findIndex((other, at) => other === step && film.moments[at] % 2 === 1) : -1;
    this.player.seek(firstWave < 0 ? film.find(step, wanted.get("phase") ?? "") : firstWave + Math.floor(wave) - 1);
  }

  /** @param {boolean} isDark */
  setTheme(isDark) {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    this.#rewrite();
  }

  #rewrite() {
    const [{ player }, [film]] = [this, this.films];
    writeFixedParts(this.data, this.painter, this.lang, {
      toPhase: (id) => player.seek(film.find(Math.max(1, film.steps[player.index]), id), true),
      toOpening: () => player.seek(this.opening ?? 0),
    });
  }

  listen() {
    const { player } = this;
    /** Each action's button, and its keys. @type {[string | null, string[], () => void][]} */
    const actions = [
      ["play", [" ", "k"], () => player.toggle()],
      ["phase-back", ["ArrowLeft"], () => player.stepFrames(-1)],
      ["phase-on", ["ArrowRight"], () => player.stepFrames(1)],
      ["step-back", ["Shift+ArrowLeft", "ArrowUp", "PageUp"], () => player.stepSteps(-1)],
      ["step-on", ["Shift+ArrowRight", "ArrowDown", "PageDown"], () => player.stepSteps(1)],
      [null, ["Home"], () => player.seek(player.first)],
      [null, ["End"], () => player.seek(player.last)],
      [null, ["["], () => player.setSpeed(player.speed - 1)],
      [null, ["]"], () => player.setSpeed(player.speed + 1)],
      ["zoom-in", ["+", "="], () => this.camera.zoom(ZOOM_FACTOR)],
      ["zoom-out", ["-"], () => this.camera.zoom(1 / ZOOM_FACTOR)],
      ["theme", ["t"], () => this.setTheme(document.documentElement.dataset.theme !== "dark")],
      [
        "language",
        ["l"],
        () => {
          this.lang = this.lang === "ko" ? "en" : "ko";
          this.#rewrite();
        },
      ],
    ];
    /** @param {() => void} act */
    const perform = (act) => {
      act();
      this.draw();
    };
    for (const [id, , act] of actions) if (id) element(id).onclick = () => perform(act);
    addEventListener("keydown", (event) => {
      // With a Korean keyboard layout on, a letter is known only by its place.
      const name = event.code.startsWith("Key") ? event.code.slice(3).toLowerCase() : event.key;
      const key = event.shiftKey && name.startsWith("Arrow") ? `Shift+${name}` : name;
      const act = actions.find(([, keys]) => keys.includes(key))?.[2];
      if (!act || event.ctrlKey || event.metaKey || event.altKey || event.target === this.speed) return;
      event.preventDefault();
      perform(act);
    });
    this.scrubber.oninput = () => player.seek(Number(this.scrubber.value));
    this.speed.onchange = () => {
      player.setSpeed(this.speed.selectedIndex);
      this.speed.blur();
    };
    addEventListener("hashchange", () => this.goToAddress());
    addEventListener("resize", () => this.draw());
    matchMedia("(prefers-color-scheme: dark)").onchange = (event) => perform(() => this.setTheme(event.matches));
  }

  current() {
    const shots = this.shots();
    const { step, phase, isPartial } = shots[0].frame;
    return { step, phase, isPartial, boards: shots.map((shot) => Array.from(shot.frame.board, shot.exact)) };
  }
}

/** The cells whose numbers or marks differ. @type {(ours: Shot, theirs: Shot) => number[]} */
function differences(ours, theirs) {
  /** Each mark, counted up for one side and down for the other. @type {Map<string, number>} */
  const balance = new Map();
  [ours, theirs].forEach(({ frame, exact }, nth) => {
    for (const [kind, marks] of Object.entries(frame.marks)) {
      for (const mark of marks.map((mark) => `${mark.map(exact).join()} ${kind}`))
        balance.set(mark, (balance.get(mark) ?? 0) + (nth ? -1 : 1));
    }
  });
  const cells = new Set([...balance].filter(([, count]) => count).map(([mark]) => parseInt(mark)));
  ours.frame.board.forEach((value, cell) => {
    const other = theirs.frame.board[cell];
    if ((value !== other || value > 1e15) && ours.exact(value) !== theirs.exact(other)) cells.add(cell);
  });
  return [...cells];
}
