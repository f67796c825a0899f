// A game on a board: which peg is held, and what it means to press a hole, to name a jump or to
// undo one. It says what should change, and the page that owns it makes the change.

import { either, jumpText, sentences, t, tn } from "../ui/i18n.js";
import { whyIllegal, withVerdict } from "./texts.js";

/** @import { Game } from "../core/game.js" */
/** @import { Verdict } from "../core/outlook.js" */
/** @import { Message } from "../ui/message.js" */
/**
 * A change of the game, and how it came about.
 * @typedef {object} Change
 * @property {Game} game
 * @property {string} [announcement] is for screen readers only, because others see the change
 * @property {string} [notice] is both shown and announced
 * @property {string} [jump] the jump that the player has played
 * @property {boolean} [isBrowsing] the player is stepping through the game, and may not stop here
 * @property {boolean} [isOverruled] the server has refused some of the game's jumps
 */
/**
 * What a game on a board needs from its page.
 * @typedef {object} Owner
 * @property {(change: Change) => void} change accepts a change, by calling `put`, or drops it
 * @property {() => void} redraw
 * @property {(text: string) => void} announce
 * @property {() => void} sayOutcome says how the game has ended
 * @property {() => void} onPickUp
 * @property {(jump: string) => Verdict | undefined} [verdictOn] the coach's, if it is on show
 */

/** How long a hole stays marked after a press on it is refused. */
const REFUSAL_MS = 600;
/** A press on a jump's landing hole that comes this soon is the second half of a double tap. */
const DOUBLE_TAP_MS = 500;

export class Play {
  /**
   * The hole of the peg that is picked up.
   * @type {string | null}
   */
  held = null;
  /** Whether the player has just jumped. The peg then stays held if it can jump again. */
  isHeldAfterJump = false;
  /**
   * The hole that the player is pointing at.
   * @type {string | null}
   */
  aimed = null;
  /**
   * The hole where a press has just been refused.
   * @type {string | null}
   */
  refused = null;
  /**
   * A brief message, which goes away as soon as a peg is picked up.
   * @type {Message | null}
   */
  remark = null;
  /** Whether the field for typing jumps is open. */
  isTyping = false;

  #owner;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #refusalTimer;
  /** @type {{hole: string, time: number} | null} */
  #landing = null;

  /**
   * @param {Game} game
   * @param {Owner} owner
   */
  constructor(game, owner) {
    this.game = game;
    this.#owner = owner;
  }

  /**
   * Puts another position on the board. It is for the owner to draw it.
   * @param {Change} change
   */
  put({ game, jump }) {
    this.game = game;
    this.held = jump ? stillHeldAfter(game, jump) : null;
    this.isHeldAfterJump = Boolean(jump);
    this.#landing = jump ? { hole: jump.split("-")[1], time: Date.now() } : null;
    this.aimed = this.refused = this.remark = null;
  }

  /** @param {Partial<Play>} changes */
  update(changes) {
    Object.assign(this, changes);
    this.#owner.redraw();
  }

  /** @param {string} jump */
  verdictOn(jump) {
    return this.#owner.verdictOn?.(jump);
  }

  /** @param {string} hole */
  press(hole) {
    const { game, held, isHeldAfterJump } = this;
    const isSecondTap = hole === this.#landing?.hole &&
      Date.now() - this.#landing.time < DOUBLE_TAP_MS;
    if (isSecondTap && !game.landings(hole).length) return;
    // A peg stays held after its jump if it can jump again. Pressing it then picks it up, as the
    // player expects, and does not let it go.
    if (hole === held && !isHeldAfterJump) this.letGo();
    else if (game.landings(hole).length) this.#pickUp(hole);
    else if (game.position.has(hole)) {
      // The player wants another peg, so the next press must not move one that they never picked up.
      if (isHeldAfterJump) this.held = null;
      this.refuse(hole, t("The peg on {hole} cannot jump.", { hole }));
    } else if (held) this.drop(hole);
    else this.refuse(hole, t("First pick a peg that can jump."));
  }

  /**
   * Begins a drag, and returns whether there is a peg to drag. A peg that cannot jump is refused at
   * once. An empty hole is left for the click to handle.
   * @param {string} hole
   */
  grab(hole) {
    const canJump = this.game.landings(hole).length > 0;
    if (canJump) this.#pickUp(hole);
    else if (this.game.position.has(hole)) this.press(hole);
    return canJump;
  }

  /** @param {string | null} aimed */
  aim(aimed) {
    if (this.held && aimed !== this.aimed) this.update({ aimed });
  }

  /** @param {string} hole */
  canLand(hole) {
    return this.game.legal.includes(`${this.held}-${hole}`);
  }

  /** @param {string} hole */
  drop(hole) {
    const { held } = this;
    if (held && hole !== held && !this.tryJump(`${held}-${hole}`)) this.markRefused(hole);
  }

  letGo() {
    if (this.held) this.#owner.announce(t("{hole} put back.", { hole: this.held }));
    this.update({ held: null });
  }

  /**
   * Plays a jump, or says why it is illegal. Returns whether it was legal.
   * @param {string} jump
   */
  tryJump(jump) {
    const { position, status, legal } = this.game;
    if (legal.includes(jump)) {
      const game = this.game.play(jump);
      const again = stillHeldAfter(game, jump) && t("It can jump again.");
      this.#owner.change({ game, jump, announcement: sentences(`${jumpText(jump)}.`, again) });
    } else if (status === "won") this.#owner.sayOutcome();
    else {
      const reason = whyIllegal(position, jump);
      this.sayBriefly(t("{jump} cannot be played: {reason}.", { jump: jumpText(jump), reason }));
    }
    return legal.includes(jump);
  }

  /** At the start of a game, Undo brings back the one that Restart replaced. */
  undo() {
    const { canUndo, played } = this.game;
    if (!canUndo) this.#owner.announce(t("Nothing to undo."));
    else if (played) this.goBackTo(played - 1);
    else this.bringBack();
  }

  /** @param {number} count how many jumps stay played */
  goBackTo(count) {
    const announcement = t("Undid {jump}.", { jump: jumpText(this.game.jumps[count]) });
    this.#owner.change({ game: this.game.seek(count), announcement, isBrowsing: true });
  }

  redo() {
    const { game } = this;
    if (!game.canRedo) return this.#owner.announce(t("Nothing to redo."));
    const announcement = t("Redid {jump}.", { jump: jumpText(game.jumps[game.played]) });
    this.#owner.change({ game: game.seek(game.played + 1), announcement, isBrowsing: true });
  }

  bringBack() {
    this.#owner.change({ game: this.game.bringBack(), announcement: t("Your game is back.") });
  }

  /**
   * Takes the server's version of the game, where that differs.
   * @param {Game} game
   */
  correct(game) {
    const isOverruled = game.jumps.length < this.game.jumps.length;
    const notice = isOverruled ? t("The rules refused a jump, so it was taken back.") : undefined;
    this.#owner.change({ game, notice, isOverruled });
  }

  listJumps() {
    const jumps = this.game.legal.map(jumpText);
    if (!jumps.length) return this.#owner.sayOutcome();
    const blanks = { n: jumps.length, jumps: jumps.join(", ") };
    this.sayBriefly(tn("{n} legal jump: {jumps}.", "{n} legal jumps: {jumps}.", blanks));
  }

  /**
   * Shows and announces a remark.
   * @param {string} text
   */
  sayBriefly(text) {
    this.update({ remark: { text } });
    this.#owner.announce(text);
  }

  /**
   * @param {string} hole
   * @param {string} why
   */
  refuse(hole, why) {
    this.markRefused(hole);
    // When the game is over, the message that says how it ended matters more, so it stays on show.
    if (this.game.status === "playing") this.sayBriefly(why);
    else this.#owner.announce(why);
  }

  /** @param {string} refused */
  markRefused(refused) {
    this.update({ refused });
    clearTimeout(this.#refusalTimer);
    this.#refusalTimer = setTimeout(() => this.update({ refused: null }), REFUSAL_MS);
  }

  /** @param {string} hole */
  #pickUp(hole) {
    this.#owner.onPickUp();
    this.update({ held: hole, isHeldAfterJump: false, aimed: null, remark: null });
    const landings = this.game.landings(hole);
    const holes = either(landings.map((to) => withVerdict(to, this.verdictOn(`${hole}-${to}`))));
    this.#owner.announce(t("{hole} picked up. It can jump to {holes}.", { hole, holes }));
  }
}

/**
 * The hole in which a jump has landed, if its peg can jump again.
 * @param {Game} game the game after the jump
 * @param {string} jump
 */
function stillHeldAfter(game, jump) {
  const [, landed] = jump.split("-");
  return game.landings(landed).length ? landed : null;
}
