// A game: a puzzle and the jumps that were played in it. A game is immutable, and does not know
// where it is saved. Each action returns a new game, or the same one if there is nothing to do.

/** @import { Position } from "./position.js" */
/** @import { Puzzle } from "./puzzle.js" */
/**
 * A list of jumps, with all that is known of how they were played.
 * @typedef {object} JumpHistory
 * @property {string[]} jumps
 * @property {number} played how many of the jumps are on the board. The rest have been undone
 * @property {boolean} unaided
 * @property {number} [endedAt] when the game first ended. This identifies it among the player's
 *   results, so that undoing a jump and ending again is not counted as another game
 * @property {Ending} [ending]
 * @property {true} [endedUnaided] help came only after all the jumps had been played and the game
 *   had ended
 * @property {number} [elapsed] the milliseconds of play since the first jump. A game that came with
 *   its jumps has none
 */
/**
 * An ending that is being played again: the number of jumps before it, and the pegs to finish with.
 * @typedef {{from: number, target: number}} Ending
 */
/**
 * A game's own progress, and that of the game which Restart replaced. `time` is when the last jump
 * was played, or when the game was begun if there was none.
 * @typedef {JumpHistory & {replaced: JumpHistory | null, time?: number}} GameHistory
 */

/**
 * Up to this many jumps may have been played by accident. Restarting after so few keeps the longer
 * game that was replaced before, so that it can still be brought back.
 */
const MAX_ACCIDENTAL_JUMPS = 2;

/**
 * @param {string[]} jumps
 * @param {string[]} prefix
 */
const startsWith = (jumps, prefix) => prefix.every((jump, n) => jump === jumps[n]);

export class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {Partial<GameHistory>} [play]
   * @param {Position[]} [history] the positions along the jumps, if the caller has them already
   */
  constructor(puzzle, play = {}, history = undefined) {
    const { jumps = [], played = jumps.length, unaided = !jumps.length, replaced = null } = play;
    this.puzzle = puzzle;
    this.start = puzzle.start;
    this.goal = puzzle.goal;
    this.jumps = jumps;
    this.played = played;
    /** Whether the game is known to have been played from its start without the coach's help. */
    this.unaided = unaided;
    this.replaced = replaced;
    this.ending = play.ending;
    this.endedAt = play.endedAt;
    this.endedUnaided = play.endedUnaided;
    this.elapsed = play.elapsed;
    this.time = play.time;
    /** The start, and then the position after each jump, including the undone jumps. */
    this.history = history ?? this.goal.along(this.start, jumps);
  }

  get position() {
    return this.history[this.played];
  }

  get status() {
    return this.goal.statusOf(this.position);
  }

  /** A start that already meets its goal does not count as a win, because nothing was played. */
  get isWon() {
    return this.status === "won" && this.played > 0;
  }

  /**
   * Whether no jump can help any more: the game is won, or blocked, or has no more pegs than the
   * goal.
   */
  get isOver() {
    return this.status !== "playing" || this.goal.jumpsFrom(this.position) <= 0;
  }

  /** Whether the game was played until it was over, and so has a result to show. */
  get hasEnded() {
    return this.played > 0 && this.isOver;
  }

  /** The pegs to finish with, while an ending is being played again. */
  get target() {
    return this.ending && this.played >= this.ending.from ? this.ending.target : undefined;
  }

  get playedJumps() {
    return this.jumps.slice(0, this.played);
  }

  /** The jumps that can be played now. A win ends the game, even if pegs could still jump. */
  get legal() {
    return this.status === "playing" ? this.position.legal : [];
  }

  /** The played jumps, with one peg's jumps in a row written as one move: "e7-c7-c5". */
  get moves() {
    return movesOf(this.playedJumps).map(({ name }) => name);
  }

  /** How many of the played jumps came with a shared game, and so were not found by the player. */
  get sharedJumpCount() {
    const { sharedJumps } = this.puzzle;
    // If the player has restarted the shared game and plays the same jumps, they count as their
    // own.
    if (startsWith(this.replaced?.jumps ?? [], sharedJumps)) return 0;
    const firstOwn = this.playedJumps.findIndex((jump, n) => jump !== sharedJumps[n]);
    return firstOwn < 0 ? this.played : firstOwn;
  }

  /** Whether the game has ended, and the player played most of it. Only then is it recorded. */
  get hasOwnResult() {
    const shared = this.sharedJumpCount;
    return this.hasEnded && shared < this.played && this.puzzle.leavesMostAfter(shared);
  }

  get isSolved() {
    return this.isWon && this.hasOwnResult;
  }

  get canBringBack() {
    return this.replaced !== null && this.played <= MAX_ACCIDENTAL_JUMPS;
  }

  get canUndo() {
    return this.played > 0 || (this.replaced !== null && !this.jumps.length);
  }

  get canRedo() {
    return this.played < this.jumps.length;
  }

  /**
   * The holes that the peg in this hole can jump to.
   * @param {string} hole
   */
  landings(hole) {
    return this.legal.filter((jump) => jump.startsWith(`${hole}-`)).map((j) => j.split("-")[1]);
  }

  /**
   * The game up to its first `count` jumps, in the form that the API takes.
   * @param {number} [count]
   */
  upTo(count = this.played) {
    return { ...this.start.game(this.jumps.slice(0, count)), ...this.goal.field };
  }

  /**
   * @param {string} jump
   * @returns {Game}
   */
  play(jump) {
    if (!this.legal.includes(jump)) return this;
    // Playing the same jump that was undone is like Redo, so the later undone jumps are kept.
    const played = this.played + 1;
    if (this.jumps[this.played] === jump) return this.#with({ played });
    return this.#with({
      jumps: [...this.playedJumps, jump],
      played,
      // A target holds only for the position that it was set for.
      ending: this.target === undefined ? undefined : this.ending,
      endedAt: this.played ? this.endedAt : undefined,
      endedUnaided: undefined,
    }, [...this.history.slice(0, played), this.position.after(jump)]);
  }

  /**
   * Goes back to play an ending again.
   * @param {Ending} ending
   * @returns {Game}
   */
  replayEnding(ending) {
    return this.#with({ played: ending.from, ending });
  }

  /**
   * @param {Pick<GameHistory, "time" | "endedAt" | "elapsed">} times
   * @returns {Game}
   */
  withTimes(times) {
    return this.#with(times);
  }

  /**
   * Goes back or forward to the position after `count` jumps.
   * @param {number} count
   * @returns {Game}
   */
  seek(count) {
    return this.#with({ played: Math.max(0, Math.min(count, this.jumps.length)) });
  }

  /**
   * Restart has a use even at the start: it clears undone jumps, and the note that help was given.
   */
  get canRestart() {
    return this.jumps.length > 0 || !this.unaided;
  }

  /** @returns {Game} */
  restart() {
    if (!this.canRestart) return this;
    const { jumps, replaced, time } = this;
    const isAccidental = jumps.length <= MAX_ACCIDENTAL_JUMPS &&
      jumps.length < (replaced?.jumps.length ?? 0);
    return new Game(this.puzzle, { replaced: isAccidental ? replaced : this.#progress, time });
  }

  /**
   * The same game, as if the player had begun it by restarting another one.
   * @param {Game} other
   * @returns {Game}
   */
  replacing(other) {
    return this.#with({ replaced: other.restart().replaced ?? this.replaced });
  }

  /**
   * @param {Game} other the game that `bringBack` is to give
   * @returns {Game}
   */
  withReplaced(other) {
    return this.#with({ replaced: other.#progress });
  }

  /**
   * Swaps this game with the one that Restart replaced.
   * @returns {Game}
   */
  bringBack() {
    const { puzzle, replaced, time } = this;
    return replaced ? new Game(puzzle, { ...replaced, replaced: this.#progress, time }) : this;
  }

  /**
   * The same game, with a note that the player has had help. help.js decides when they have.
   * @returns {Game}
   */
  helped() {
    if (!this.unaided) return this;
    return this.#with({ unaided: false, endedUnaided: this.seek(Infinity).hasEnded || undefined });
  }

  /**
   * Whether the player loses nothing if this game replaces another one. This game's own jumps must
   * begin with the other's. It is not enough to find them in `replaced`, because no list shows that
   * game and the next Restart erases it.
   * @param {Game} other
   */
  includes(other) {
    const otherReplaced = other.replaced?.jumps ?? [];
    return startsWith(this.jumps, other.jumps) &&
      [this.jumps, this.replaced?.jumps ?? []].some((jumps) => startsWith(jumps, otherReplaced));
  }

  /**
   * Removes the jump at this index, and all the jumps after it.
   * @param {number} index
   */
  cutAt(index) {
    const [jumps, played] = [this.jumps.slice(0, index), Math.min(this.played, index)];
    return this.#with({ jumps, played, ending: undefined }, this.history.slice(0, index + 1));
  }

  /**
   * Replaces the current position, for when the server disagrees with the page about the pegs.
   * @param {Position} position
   */
  corrected(position) {
    return this.#with({}, this.history.with(this.played, position));
  }

  /** @returns {JumpHistory | null} */
  get #progress() {
    const { jumps, played, unaided, endedAt, ending, endedUnaided, elapsed } = this;
    return jumps.length ? { jumps, played, unaided, endedAt, ending, endedUnaided, elapsed } : null;
  }

  /**
   * @param {Partial<GameHistory>} changes
   * @param {Position[]} history must be given if the jumps change
   */
  #with(changes, history = this.history) {
    return new Game(this.puzzle, { ...this, ...changes }, history);
  }
}

/**
 * Groups jumps into moves. A move is one peg's jumps in a row, and has a name like "e7-c7-c5".
 * @param {string[]} jumps
 * @returns {{name: string, index: number, count: number}[]} with each move's first jump and length
 */
export function movesOf(jumps) {
  /** @type {ReturnType<typeof movesOf>} */
  const moves = [];
  jumps.forEach((jump, index) => {
    const [[from, to], last] = [jump.split("-"), moves.at(-1)];
    if (!last?.name.endsWith(from)) moves.push({ name: jump, index, count: 1 });
    else Object.assign(last, { name: `${last.name}-${to}`, count: last.count + 1 });
  });
  return moves;
}
