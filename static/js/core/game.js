// The game being played. Every change goes through #commit, which saves it and then tells.

/** @import { Position } from "./position.js" */
/** @import { Save, Saves } from "../store/saves.js" */
/**
 * @typedef {object} Change
 * @property {"open" | "jump" | "undo" | "redo" | "seek" | "restart" | "bringBack" | "correct"} kind
 * @property {string} [jump] the one jump made or taken back
 * @property {string} [notice] the key of something that the player must be told
 */

export class Game {
  puzzle = "";
  /** The start, and the position after each jump, undone ones too. @type {Position[]} */
  history = [];
  /** @type {Save} */
  #save;
  #saves;
  /** @type {((change: Change) => void)[]} */
  #listeners = [];

  /** @param {Saves} saves @param {Position} start */
  constructor(saves, start) {
    this.#saves = saves;
    this.#save = fresh(start);
  }

  get start() {
    return this.#save.start;
  }

  get jumps() {
    return this.#save.jumps;
  }

  get played() {
    return this.#save.played;
  }

  get position() {
    return this.history[this.played];
  }

  get canBringBack() {
    return this.#save.replaced !== null && this.played === 0;
  }

  get canUndo() {
    return this.played > 0 || (this.canBringBack && !this.jumps.length);
  }

  get canRedo() {
    return this.played < this.jumps.length;
  }

  get isSaved() {
    return this.#saves.isKept(this.puzzle);
  }

  /** The game as the API takes it. @param {number} [count] */
  upTo(count = this.played) {
    return this.start.game(this.jumps.slice(0, count));
  }

  /** @param {(change: Change) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Go on with a puzzle's saved game, or else begin it, with these jumps played.
   * @param {string} puzzle @param {Position} start
   * @param {{jumps?: string[], notice?: string}} [options]
   */
  open(puzzle, start, { jumps = [], notice } = {}) {
    const { save, fault } = this.#saves.load(puzzle, start);
    this.puzzle = puzzle;
    const begun = { ...fresh(start), jumps, played: jumps.length };
    this.#commit(save ?? begun, { kind: "open", notice: fault ?? notice });
  }

  /** @param {string} jump */
  play(jump) {
    if (this.catchUp() || !this.position.legal.includes(jump)) return;
    // Playing the very jump that was undone keeps the rest of Redo.
    const jumps = this.jumps[this.played] === jump ? this.jumps : [...this.upTo().jumps, jump];
    this.#commit({ jumps, played: this.played + 1 }, { kind: "jump", jump });
  }

  undo() {
    if (this.catchUp() || !this.canUndo) return;
    if (!this.played) return this.bringBack();
    this.#commit({ played: this.played - 1 }, { kind: "undo", jump: this.jumps[this.played - 1] });
  }

  redo() {
    if (this.catchUp() || !this.canRedo) return;
    this.#commit({ played: this.played + 1 }, { kind: "redo", jump: this.jumps[this.played] });
  }

  /** @param {number} count */
  seek(count) {
    if (this.catchUp()) return;
    this.#commit({ played: Math.min(count, this.jumps.length) }, { kind: "seek" });
  }

  restart() {
    // At the start already, it would only push out the game that the last Restart replaced.
    if (this.catchUp() || !this.played) return;
    this.#commit({ jumps: [], played: 0, replaced: this.#progress }, { kind: "restart" });
  }

  bringBack() {
    if (this.catchUp() || !this.#save.replaced) return;
    this.#commit({ ...this.#save.replaced, replaced: this.#progress }, { kind: "bringBack" });
  }

  /** The engine refused a jump: keep those before it. @param {number} index */
  overrule(index) {
    if (this.catchUp()) return;
    this.#saves.setAside(this.puzzle);
    const kept = { jumps: this.jumps.slice(0, index), played: Math.min(this.played, index) };
    this.#commit(kept, { kind: "correct", notice: "overruled" });
  }

  /** The engine sees other pegs on the board than the page does. @param {Position} position */
  correct(position) {
    this.history[this.played] = position;
    this.#tell({ kind: "correct" });
  }

  /** Take up what another tab has played. True if there was something. */
  catchUp() {
    if (!this.puzzle || !this.#saves.changedElsewhere(this.puzzle)) return false;
    const { save, fault } = this.#saves.load(this.puzzle, this.start);
    /** @type {Change} */
    const change = { kind: "correct", notice: fault ?? "otherTab" };
    if (save && !fault) this.#take(save, change);
    else this.#commit(save ?? {}, change);
    return true;
  }

  get #progress() {
    return this.jumps.length ? { jumps: this.jumps, played: this.played } : null;
  }

  /** @param {Partial<Save>} changes @param {Change} change */
  #commit(changes, change) {
    const save = { ...this.#save, ...changes };
    this.#saves.store(this.puzzle, save);
    this.#take(save, change);
  }

  /** @param {Save} save @param {Change} change */
  #take(save, change) {
    this.#save = save;
    this.history = save.start.along(save.jumps);
    this.#tell(change);
  }

  /** @param {Change} change */
  #tell(change) {
    for (const listener of this.#listeners) listener(change);
  }
}

/** @param {Position} start @returns {Save} */
const fresh = (start) => ({ start, jumps: [], played: 0, replaced: null });
