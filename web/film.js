// Reads the films that `src/view/film.rs` records.
/** @import { FilmData, Frame, Size } from "./types.js" */

/** From here up, a value stands for an entry in the table of large values. */
const LARGE = 2 ** 50;
/** Bytes between saved states: replaying so many takes a few milliseconds. */
const BETWEEN_KEYFRAMES = 100_000;

/** Variable-length integers. They may pass 32 bits, so there are no shifts here. */
class Stream {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** @param {string} packed */
  static async unpack(packed) {
    const text = atob(packed);
    const deflated = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) deflated[at] = text.charCodeAt(at);
    const inflating = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Stream(new Uint8Array(await new Response(inflating).arrayBuffer()));
  }

  count() {
    for (let value = 0, weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  signed() {
    return unzigzag(this.count());
  }
}

/** @param {number} code */
function unzigzag(code) {
  return code % 2 ? -(code + 1) / 2 : code / 2;
}

/**
 * The state after a frame, and all that is needed to read the next. A kind's marks are one flat list.
 * @typedef {{ index: number, offsets: number[], step: number, phase: number, command: number, shuffle: number,
 *   totals: number[], lines: number[], board: Float64Array, marks: number[][], firstChanged: number, gains: number[][] }} State
 */

/** @type {(state: State) => State} */
const copyOf = (state) => ({
  ...state,
  totals: [...state.totals],
  board: state.board.slice(),
  marks: [...state.marks],
  gains: state.gains.map((gains) => [...gains]),
});

export class Film {
  /** @type {(data: FilmData, size: Size, phases: string[]) => Promise<Film>} */
  static async load(data, size, phases) {
    return new Film(data, size, phases, await Promise.all([data.structure, data.values].map(Stream.unpack)));
  }

  /**
   * Plays the film once, to note where each frame is.
   * @param {FilmData} data
   * @param {Size} size
   * @param {string[]} phases
   * @param {Stream[]} streams
   */
  constructor(data, { rows, side }, phases, [structure, values]) {
    this.data = data;
    this.rows = rows;
    this.side = side;
    this.phases = phases;
    this.structure = structure;
    this.values = values;
    this.length = data.frames;
    /** For each frame: its step; twice its phase, plus 1 if partial; and its first total. */
    this.steps = new Uint32Array(this.length);
    this.moments = new Uint8Array(this.length);
    this.curve = new Float64Array(this.length);
    /** For each cell, the frame from which it can no longer matter. */
    this.freedAt = new Uint32Array(rows * side).fill(this.length);
    const freed = data.kinds.findIndex(({ key }) => key === "freed");
    const [totals, marks, gains] = [data.totals.map(() => 0), data.kinds.map(() => []), phases.map(() => [])];
    const board = new Float64Array(rows * side);
    /** @type {State} */
    this.state = {
      index: -1,
      offsets: [0, 0],
      step: 0,
      phase: 0,
      command: 0,
      shuffle: 0,
      totals,
      lines: [],
      board,
      marks,
      firstChanged: 0,
      gains,
    };
    this.keyframes = [copyOf(this.state)];
    const spacing = Math.max(BETWEEN_KEYFRAMES, 2 * board.length);
    for (let index = 0, work = 0; index < this.length; index++) {
      work += this.#advance();
      this.steps[index] = this.state.step;
      this.moments[index] = this.state.phase;
      this.curve[index] = this.magnitude(this.state.totals[0]);
      for (const cell of this.state.marks[freed]) this.freedAt[cell] = index;
      if (work > spacing) {
        this.keyframes.push(copyOf(this.state));
        work = 0;
      }
    }
  }

  /** @param {number} value */
  exact(value) {
    return value >= LARGE ? this.data.large[value - LARGE] : String(value);
  }

  /** @param {number} value */
  magnitude(value) {
    return value >= LARGE ? Number(this.exact(value)) : value;
  }

  /**
   * The whole frame of this phase and step, or the last frame before it.
   * @param {number} step
   * @param {string} phase
   */
  find(step, phase) {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      [low, high] = this.steps[middle] < step ? [middle + 1, high] : [low, middle];
    }
    const wanted = 2 * this.phases.indexOf(phase);
    while (this.steps[low] === step && this.moments[low] !== wanted) low++;
    return this.steps[low] === step ? low : Math.max(0, low - 1);
  }

  /** @type {(index: number) => Frame} */
  frame(index) {
    const keyframe = this.keyframes.findLast((state) => state.index <= index) ?? this.keyframes[0];
    if (this.state.index > index || this.state.index < keyframe.index) this.state = copyOf(keyframe);
    while (this.state.index < index) this.#advance();

    const { step, phase, command, shuffle, totals } = this.state;
    const board = this.state.board.slice();
    /** @type {Frame["marks"]} */
    const marks = {};
    this.data.kinds.forEach(({ key, width, sumsToBoard }, kind) => {
      const flat = this.state.marks[kind];
      marks[key] = Array.from({ length: flat.length / width }, (_, nth) => flat.slice(nth * width, (nth + 1) * width));
      if (sumsToBoard) for (const [cell, value] of marks[key]) board[cell] += value;
    });
    const moment = {
      index,
      step,
      phase: this.phases[phase >> 1],
      isPartial: phase % 2 === 1,
      command: this.data.commands[command],
      lines: this.state.lines.map((line) => this.data.commands[line]),
    };
    return { ...moment, totals: [...totals], board, marks, shuffle: this.data.shuffles[shuffle - 1] ?? null };
  }

  /** Reads one frame into the state, and returns roughly the work that it took. */
  #advance() {
    const { state, structure, values } = this;
    const start = state.offsets[0] + state.offsets[1];
    [structure.at, values.at] = state.offsets;
    state.index++;
    state.step += structure.count();
    state.phase = structure.count();
    state.command = structure.count();
    for (let nth = 0; nth < state.totals.length; nth++) state.totals[nth] += structure.signed();
    state.lines = this.data.lines.map(() => structure.count());
    state.shuffle = structure.count();
    if (state.shuffle) {
      const [old, destinations] = [state.board.slice(), this.data.shuffles[state.shuffle - 1]];
      for (let cell = 0; cell < old.length; cell++) state.board[destinations[cell]] = old[cell];
    }
    this.#readChanges();
    let work = state.shuffle ? state.board.length / 4 : 0;
    for (let kind = 0; kind < state.marks.length; kind++) {
      state.marks[kind] = this.#readMarks(state.marks[kind], this.data.kinds[kind].width);
      work += state.marks[kind].length / 4;
    }
    state.offsets = [structure.at, values.at];
    return work + structure.at + values.at - start;
  }

  #readChanges() {
    const { state, structure, values } = this;
    const [count, gains] = [structure.count(), state.gains[state.phase >> 1]];
    while (gains.length < count) gains.push(0);
    for (let nth = 0, cell = state.firstChanged; nth < count; nth++) {
      cell += structure.signed();
      if (nth === 0) state.firstChanged = cell;
      const code = values.count();
      state.board[cell] = code === 0 ? 0 : state.board[cell] + (gains[nth] += unzigzag(code - 1));
    }
  }

  /** @type {(old: number[], width: number) => number[]} */
  #readMarks(old, width) {
    const { structure, values, rows, side } = this;
    const mode = structure.count();
    if (mode === 0) return old;
    if (mode === 1) {
      const moved = old.slice();
      for (let at = 0; at < old.length; at += width) {
        const row = (Math.floor(old[at] / side) + structure.count()) % rows;
        moved[at] = row * side + ((old[at] + structure.count()) % side);
      }
      return moved;
    }
    /** @type {number[]} */
    const edited = [];
    for (let length = width * structure.count(), from = 0, cell = 0; edited.length < length;) {
      from += width * structure.count();
      for (let kept = width * structure.count(); kept > 0; kept--) edited.push(old[from++]);
      for (let added = structure.count(); added > 0; added--) {
        edited.push((cell += values.signed()));
        for (let detail = 1; detail < width; detail++) edited.push(values.signed());
      }
    }
    return edited;
  }
}
