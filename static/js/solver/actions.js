// Says what each button does in the Solver.

import { Position } from "../core/position.js";
import { reflectionsOf, rotationsOf } from "../core/variants.js";
import { showDialog } from "../ui/dialogs.js";
import { goTo } from "../ui/places.js";
import { addToSet } from "../library/add-to-set.js";
import { addressOf } from "../library/links.js";
import { gameInPlay } from "../ui/help-given.js";
import { hasNewLink } from "./address.js";
import { chooseBoard, showBoards, smallestDraft } from "./board-choice.js";
import { Draft } from "./draft.js";
import { chooseTool, makeSurprise, replaceDraft, reshape, transform, undo } from "./editing.js";
import {
  backToCopy,
  copyAnother,
  follow,
  goBack,
  goOn,
  stopFollowing,
  switchAloud,
  switchAutomatic,
} from "./following.js";
import { showPaste } from "./paste.js";
import { Sketch } from "./sketch.js";
import {
  confirmCopy,
  explainLoss,
  isPlayable,
  shortenFromHere,
  solve,
  solveInstead,
} from "./solve.js";
import { Walkthrough } from "./walkthrough.js";

/** @import { Actions } from "../ui/actions.js" */
/** @import { SolverState } from "./state.js" */

/**
 * The actions that are possible at the moment.
 * @param {SolverState} state
 * @returns {Actions}
 */
export function solverActions(state) {
  const { walkthrough, screen } = state;
  const leave = () => walkthrough ? stopFollowing(state) : chooseTool(state, "pegs");
  return {
    "more": () => showDialog("more"),
    ...walkthrough ? whileFollowing(state, walkthrough) : { ...onDraft(state), ...onAnswer(state) },
    ...screen !== "pegs" && {
      "done": leave,
      "let-go": walkthrough ? undefined : leave,
      // The browser tells of a new address in the same way as of Back.
      "back": () => hasNewLink(state) || leave(),
    },
  };
}

/**
 * @param {SolverState} state
 * @returns {Actions}
 */
function onDraft(state) {
  const { draft, store } = state;
  const { board, puzzle } = draft;
  return {
    "solve": () => solve(state, "easiest"),
    "resume": () => state.resumable && follow(state, state.resumable),
    "fewest": () => solve(state, "fewest"),
    "verdict": () => solve(state, "verdict"),
    "judge": () => state.showDraft({ isJudging: !state.isJudging }),
    "undo": () => undo(state),
    "my-copy": () => undo(state),
    "from-game": () => replaceDraft(state, Draft.ofGame(gameInPlay(store))),
    "fill": () => replaceDraft(state, draft.filledOrEmptied()),
    "turn": () => transform(state, rotationsOf(board)[1]),
    "mirror": () => transform(state, reflectionsOf(board)[0]),
    "boards": () => showBoards(state),
    "choose-board": (id) => chooseBoard(state, id),
    "goal": () => chooseTool(state, "goal"),
    "clear-goal": () => replaceDraft(state, draft.withGoal([]), { tool: "goal" }),
    "shape": () => chooseTool(state, "shape"),
    "clear-shape": () => reshape(state, Sketch.of(smallestDraft(), board.lattice)),
    "surprise": () => makeSurprise(state),
    "paste": () =>
      showPaste(
        gameInPlay(store),
        (game) => replaceDraft(state, Draft.given(game), { offer: "play" }),
      ),
    "add-to-set": () => isPlayable(state) && addToSet(state, puzzle, (text) => state.say({ text })),
    "play": () => isPlayable(state) && goTo(addressOf(puzzle, { solver: "play" })),
  };
}

/**
 * @param {SolverState} state
 * @returns {Actions}
 */
function onAnswer(state) {
  const { check, loss, draft } = state;
  return {
    "copy-is-right": () => check && confirmCopy(state, check.question),
    "second-chance": () => loss?.chance && follow(state, loss.chance),
    "best-finish": () =>
      loss && follow(state, new Walkthrough(draft.puzzle, loss.advice.plan.jumps)),
    "why": () => explainLoss(state),
    "without-goal": () => solveInstead(state, Draft.given(draft.withGoal([]))),
    "from-start": () => solveInstead(state, new Draft(Position.usual(draft.board))),
  };
}

/**
 * @param {SolverState} state
 * @param {Walkthrough} walkthrough
 * @returns {Actions}
 */
const whileFollowing = (state, walkthrough) => ({
  "next": () => goOn(state, walkthrough),
  "redo": () => goOn(state, walkthrough),
  "step-back": () => goBack(state, walkthrough),
  "undo": () => goBack(state, walkthrough),
  "looks-different": () => backToCopy(state, walkthrough),
  "copy-another": () => copyAnother(state, walkthrough),
  "aloud": () => switchAloud(state, walkthrough),
  "automatic": () => switchAutomatic(state, walkthrough),
  "fewest": () => shortenFromHere(state, walkthrough),
});
