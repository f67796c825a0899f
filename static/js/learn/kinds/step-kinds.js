// The kinds of lesson step. A step's kind says which actions, marks and buttons the step has, and
// what a jump or a press does. The rest of the lesson's page is the same for every kind.

import { choose } from "./choose.js";
import { demonstration } from "./demonstration.js";
import { memory } from "./memory.js";
import { plan } from "./plan.js";
import { play } from "./play.js";
import { point } from "./point.js";

/**
 * @template State
 * @typedef {object} StepKind
 * @property {(state: State) => import("../../play/view.js").View} view what it shows and says
 * @property {(state: State) => import("../../ui/actions.js").Actions} [actions] what its buttons
 *   and keys do, besides going to another step
 * @property {(state: State, signal: AbortSignal) => Promise<void> | void} [afterChange] runs when
 *   the step opens, and after each jump, Undo or Restart
 * @property {(state: State, hole: string) => void} [press] what pressing a hole does, in a step
 *   whose pegs are not to be moved
 */

/** @type {Record<string, StepKind<import("../lesson-state.js").LessonState>>} */
export const KINDS = { play, demonstration, memory, point, choose, plan };
