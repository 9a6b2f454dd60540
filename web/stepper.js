// Where in the program's own run we are. It follows the film, and takes the film along when it moves by lines.
/** @import { Player } from "./player.js" */
/** @import { Replay } from "./replay.js" */

export class Stepper {
  /** @param {Replay} replay @param {Player} player */
  constructor(replay, player) {
    this.replay = replay;
    this.player = player;
    this.time = 0;
    this.holder = 0;
    /** The frame that `time` goes with. */
    this.frame = -1;
    /** Whether the film is at a phase for which the program has no state. */
    this.isAdrift = false;
  }

  /** Where the two sides can be compared, if they are there now. */
  get stop() {
    return this.replay.data.stops.find(({ frame, time }) => frame === this.frame && time === this.time);
  }

  followFilm() {
    const [{ stops }, { index }] = [this.replay.data, this.player];
    if (index === this.frame || !stops.length) return;
    const stop = stops.findLast(({ frame }) => frame <= index);
    [this.frame, this.time, this.holder] = [index, stop?.time ?? 0, stop?.holder ?? 0];
    this.isAdrift = stop?.frame !== index;
  }

  /** @param {number} time @param {number | null} frame By default, the end of the phase in progress. */
  goTo(time, frame = null) {
    const { replay, player } = this;
    this.time = Math.min(replay.end, Math.max(0, time));
    this.frame = frame ?? replay.stopAhead(this.time, player.index)?.frame ?? player.index;
    this.isAdrift = player.isPlaying = false;
    const isWritten = (/** @type {number} */ holder) => replay.written(holder, this.time).length > 0;
    const written = [this.holder, ...replay.data.holders.keys()].find((it) => replay.data.holders[it] && isWritten(it));
    this.holder = (frame === null ? written : undefined) ?? this.stop?.holder ?? this.holder;
    player.seek(this.frame);
  }
}
