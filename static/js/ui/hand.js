// The player's hand: which peg it holds, and what pressing a hole or naming a jump means.

import { either, inWords, t } from "./dom.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Voice } from "./voice.js" */

export class Hand {
  /** While a solution is on show, the board is not the player's. */
  tied = false;
  /** @type {string | null} */
  #held = null;
  /** The peg stayed in hand after a jump. Pressing it then is picking it up, not letting go. */
  #carried = false;
  #game;
  #view;
  #voice;

  /** @param {Game} game @param {BoardView} view @param {Voice} voice */
  constructor(game, view, voice) {
    this.#game = game;
    this.#view = view;
    this.#voice = voice;
    game.onChange(({ kind, jump }) => {
      const landed = kind === "jump" && jump ? jump.split("-")[1] : "";
      this.#hold(this.canLift(landed) ? landed : null);
      this.#carried = true;
    });
  }

  /** @param {string} hole */
  canLift(hole) {
    return !this.tied && this.#game.position.landings(hole).length > 0;
  }

  /** @param {string} hole */
  press(hole) {
    const { position } = this.#game;
    if (this.tied) this.#refuse(hole, t("watching"));
    else if (hole === this.#held && !this.#carried) this.letGo();
    else if (this.canLift(hole)) this.lift(hole);
    else if (position.has(hole)) this.#refuse(hole, t("cannotJump", { hole }));
    else if (this.#held) this.drop(hole);
    else this.#refuse(hole, t("pickFirst"));
  }

  /** @param {string} hole */
  lift(hole) {
    this.#hold(hole);
    this.#voice.retract();
    const holes = either(this.#game.position.landings(hole).map((to) => this.#view.judged(to)));
    this.#voice.announce(t("pickedUp", { hole, holes }));
  }

  /** @param {string} hole */
  drop(hole) {
    if (this.#held && hole !== this.#held && !this.jump(`${this.#held}-${hole}`)) {
      this.#view.refuse(hole);
    }
  }

  /** Play a jump, or say why not. @param {string} jump */
  jump(jump) {
    const { position } = this.#game;
    const legal = position.legal.includes(jump);
    if (legal) this.#game.play(jump);
    else {
      const { reason, subject } = position.objection(jump);
      const why = t(`reason.${reason}`, { subject });
      this.#voice.interject(t("illegal", { jump: inWords(jump), reason: why }));
    }
    return legal;
  }

  letGo() {
    if (this.#held) this.#voice.announce(t("letGo", { hole: this.#held }));
    this.#hold(null);
  }

  /** @param {string | null} hole */
  #hold(hole) {
    this.#held = hole;
    this.#carried = false;
    this.#view.hold(hole);
  }

  /** @param {string} hole @param {string} why */
  #refuse(hole, why) {
    this.#view.refuse(hole);
    // When the game is over, how it ended matters more, and stays on show.
    if (this.#game.position.status === "playing") this.#voice.interject(why);
    else this.#voice.announce(why);
  }
}
