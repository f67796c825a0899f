// Asks the coach about the draft, and shows what comes of it: holes to check, a loss, or a walkthrough.

import { Game } from "../core/game.js";
import { Plan } from "../core/plan.js";
import { Position } from "../core/position.js";
import { Puzzle } from "../core/puzzle.js";
import { marksOfReason } from "../core/reason.js";
import { ask } from "../client/ask.js";
import { consult, explain, shortestWin } from "../client/coach-client.js";
import { notePlan } from "../client/given-plans.js";
import { t } from "../ui/i18n.js";
import { shortestTitle } from "../ui/outlook-texts.js";
import { ignoreRequestError, onRequestError } from "../ui/request-errors.js";
import { whileThinking } from "../ui/thinking.js";
import { noteAnswer } from "../ui/help-given.js";
import { Draft } from "./draft.js";
import { follow } from "./following.js";
import { noLineText } from "./views/copy.js";
import { Walkthrough } from "./walkthrough.js";

/** @import { Question, SolverState } from "./state.js" */

/**
 * Whether the draft is a puzzle at all. If it is not, the page says why.
 * @param {SolverState} state
 */
export function isPlayable(state) {
  const { board, start, goal } = state.draft;
  if (!board.lines.length) state.say({ text: noLineText() });
  else if (goal.jumpsFrom(start) > 0) return true;
  else if (goal.pegs > 1) state.say({ text: t("The start needs more pegs than the goal.") });
  else state.say({ text: t("Put at least two pegs on the board.") });
  return false;
}

/**
 * @param {SolverState} state
 * @param {(signal: AbortSignal) => Promise<unknown>} showAnswer
 */
function askCoach(state, showAnswer) {
  const signal = state.request.renew();
  const answered = showAnswer(signal).catch(onRequestError((text) => state.say({ text })));
  return whileThinking(answered, signal, (message) => state.say(message));
}

/**
 * @param {SolverState} state
 * @param {Question} question
 */
export function solve(state, question) {
  if (!isPlayable(state)) return;
  const { draft: { puzzle, goal }, store } = state;
  const game = new Game(puzzle);
  askCoach(state, async (signal) => {
    const [{ reachable, holes }, advice] = await Promise.all([
      askForSuspects(state, signal),
      consult("solution", game, signal),
    ]);
    signal.throwIfAborted();
    if (holes.length) return state.replaceScreen({ check: { holes, question } });
    if (!goal.isInReach(advice)) {
      const chance = await askForSecondChance(game, signal);
      signal.throwIfAborted();
      // The search for a second chance may find a win with no peg put back, which the first one missed.
      if (chance && !chance.wayBack.length) return showWin(state, question, chance.jumps, signal);
      noteAnswer(store, puzzle);
      return state.replaceScreen({ loss: { advice, chance, isDoubtful: reachable === false } });
    }
    await showWin(state, question, advice.plan.jumps, signal);
  });
}

/**
 * @param {SolverState} state
 * @param {Question} question
 * @param {string[]} jumps
 * @param {AbortSignal} signal
 */
async function showWin(state, question, jumps, signal) {
  const { draft: { puzzle }, store } = state;
  if (question === "easiest") return follow(state, new Walkthrough(puzzle, jumps));
  if (question === "fewest") return await followShortest(state, puzzle, signal);
  noteAnswer(store, puzzle);
  state.replaceScreen({ offer: "play" });
  state.say({ text: t("This position can be won.") });
}

/**
 * A position is checked only if it was copied by hand on the English board, and is not the start of one
 * of our puzzles. If the check fails, the player's question is answered without it.
 * @param {SolverState} state
 * @param {AbortSignal} signal
 * @returns {Promise<{reachable: boolean | null, holes: string[]}>}
 */
async function askForSuspects({ draft: { start, board, source }, library }, signal) {
  const isChecked = source === "by hand" && board.id === "english" && !start.isFullBoard &&
    !library.hasStart(start);
  const reply = isChecked &&
    await ask("suspects", { body: start.game(), signal }).catch(ignoreRequestError);
  return reply || { reachable: null, holes: [] };
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function askForSecondChance(game, signal) {
  const reply = await ask("second-chance", { body: game.upTo(), signal });
  if (!reply.start) return null;
  const puzzle = Puzzle.at(new Position(game.start.board, reply.start), game.goal);
  return new Walkthrough(puzzle, reply.solution, reply.jumps);
}

/**
 * @param {SolverState} state
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
async function followShortest(state, puzzle, signal) {
  const shortest = await shortestWin(new Game(puzzle), signal);
  follow(state, new Walkthrough(puzzle, shortest.jumps), shortestTitle(shortest));
}

/**
 * Changes to the fewest moves in the middle of a walkthrough.
 * @param {SolverState} state
 * @param {Walkthrough} walkthrough
 */
export function shortenFromHere(state, { position, puzzle: { goal }, rest }) {
  const puzzle = Puzzle.at(position, goal);
  notePlan(puzzle, new Plan(position, rest)); // in case the search finds no win
  askCoach(state, (signal) => followShortest(state, puzzle, signal));
}

/**
 * What the player can do about a copy that is doubted, or a position that is lost.
 * @param {SolverState} state
 */
export function answerActions(state) {
  const { check, loss, draft } = state;
  /** @param {Draft} other */
  function solveInstead(other) {
    state.drafts.add(other);
    state.replaceScreen();
    solve(state, "easiest");
  }
  return {
    "copy-is-right": () => {
      state.drafts.add(Draft.given(draft));
      if (check) solve(state, check.question);
    },
    "without-goal": () => solveInstead(Draft.given(draft.withGoal([]))),
    "from-start": () => solveInstead(new Draft(Position.usual(draft.board))),
    "second-chance": () => loss?.chance && follow(state, loss.chance),
    "best-finish": () =>
      loss && follow(state, new Walkthrough(draft.puzzle, loss.advice.plan.jumps)),
    "why": () =>
      askCoach(state, async (signal) => {
        const reason = await explain(new Game(draft.puzzle), signal);
        const text = reason?.text ?? t("From here alone, the coach cannot prove it.");
        state.say({ text, marks: marksOfReason(reason) });
      }),
  };
}
