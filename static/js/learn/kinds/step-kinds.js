// The kinds of lesson step. A step's kind says which actions, marks and buttons the step has, and
// what a jump or a press does. The rest of the lesson's page is the same for every kind.

import { choose } from "./choose.js";
import { demonstration } from "./demonstration.js";
import { memory } from "./memory.js";
import { play } from "./play.js";
import { point } from "./point.js";

/** @import { Marks } from "../../board/marks.js" */
/** @import { Attempt, Step } from "../../core/attempt.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Actions } from "../../play/controls.js" */
/** @import { Message, State } from "../../game/state.js" */
/**
 * @typedef {object} Button
 * @property {boolean} [disabled]
 * @property {string} [label] in place of the one in the template
 * @property {boolean} [accent] it is the button to press now
 * @property {boolean} [repeats] a double tap counts as two presses
 */
/** @typedef {Record<string, Button | false | undefined>} Buttons those on show, by action */
/**
 * @typedef {object} StepKind
 * @property {"playing" | "looking"} mode whether pegs can be picked up
 * @property {(hole: string) => void} press what pressing a hole does
 * @property {(signal: AbortSignal) => Promise<void> | void} afterChange
 *   runs when the step opens, and after each jump, Undo or Restart
 * @property {Actions} actions what its buttons and keys do, besides going to another step
 * @property {(state: State) => Message} message
 * @property {(state: State) => Marks} marks on the board
 * @property {(state: State) => Buttons} buttons
 * @property {(state: State) => Game} [gameOnShow] what the board shows, if not the player's game
 * @property {(attempt: Attempt, jumps: string[]) => Attempt} [resume] the attempt to open for an
 *   address that has these jumps, if not the step as it begins
 */

/** @type {Record<string, StepKind>} */
const KINDS = { play, demonstration, memory, point, choose };

/** @param {Step} step */
export const kindOf = (step) => KINDS[step.kind];
