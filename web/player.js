// Where in the film we are, and how that changes with time.
/** @import { Film } from "./film.js" */

/** Frames a second. */
export const SPEEDS = [0.5, 1, 2, 4, 15, 60, 600, 6000];
/** Faster than this, motion between the frames is only a blur. */
const FASTEST_ANIMATED = 4;
const LONGEST_MOTION_MS = 650;

export class Player {
  /** @param {Film} film @param {() => void} redraw */
  constructor(film, redraw) {
    this.film = film;
    this.redraw = redraw;
    /** Earlier frames are only there to be compared with. */
    this.first = film.steps.findIndex((step) => step >= film.data.firstStep);
    this.last = film.length - 1;
    this.index = this.first;
    this.progress = 1;
    this.speed = 1;
    this.isPlaying = false;
    this.arrivedAt = 0;
    this.request = 0;
  }

  /** @param {number} index */
  seek(index, isAnimated = false) {
    const target = Math.min(this.last, Math.max(this.first, index));
    const mayMove = isAnimated && target === this.index + 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.progress = mayMove ? 0 : 1;
    this.index = target;
    this.arrivedAt = performance.now();
    this.isPlaying &&= target < this.last;
    this.redraw();
    this.#keepTime();
  }

  /** @param {number} frames */
  stepFrames(frames) {
    this.isPlaying = false;
    this.seek(this.index + frames, true);
  }

  /** To the end of the previous step, or to the next end of a step. @param {number} direction */
  stepSteps(direction) {
    const { steps } = this.film;
    const step = direction > 0 ? steps[Math.min(this.last, this.index + 1)] : steps[this.index] - 1;
    this.isPlaying = false;
    this.seek(steps.lastIndexOf(step));
  }

  toggle() {
    this.isPlaying = !this.isPlaying;
    if (!this.isPlaying) return this.seek(this.index);
    this.seek(this.index === this.last ? this.first : this.index + 1, true);
  }

  /** @param {number} speed An index into SPEEDS. */
  setSpeed(speed) {
    this.speed = Math.min(SPEEDS.length - 1, Math.max(0, speed));
    this.seek(this.index);
  }

  #keepTime() {
    cancelAnimationFrame(this.request);
    if (this.isPlaying || this.progress < 1) this.request = requestAnimationFrame(() => this.#tick());
  }

  #tick() {
    const [elapsed, rate] = [performance.now() - this.arrivedAt, SPEEDS[this.speed]];
    // A tab that was hidden goes on from where it was.
    const due = Math.floor((Math.min(elapsed, Math.max(100, 1000 / rate)) * rate) / 1000 + 1e-9);
    if (this.isPlaying && due > 0) return this.seek(this.index + due, rate <= FASTEST_ANIMATED);
    if (this.progress < 1) {
      this.progress = Math.min(1, elapsed / Math.min(LONGEST_MOTION_MS, 700 / rate));
      this.redraw();
    }
    this.#keepTime();
  }
}
