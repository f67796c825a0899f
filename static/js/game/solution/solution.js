// The Solution: the line that is easiest to follow or, in a puzzle that has a par, the line with
// the fewest moves.

import { Game } from "../../core/game.js";
import { jumpFrom, verdictOn } from "../../core/help.js";
import { ask } from "../../client/ask.js";
import { consult } from "../../client/coach-client.js";
import { once } from "../../client/once.js";
import { fetchParLines } from "../../client/server-client.js";
import { sentences, t, tn } from "../../ui/i18n.js";
import { lineTitle } from "../../ui/outlook-texts.js";
import { askCoach } from "../coach-actions.js";
import { currentOutlookMessage } from "../commentary.js";
import { watch } from "./playback.js";

/** @import { GameState } from "../state.js" */

/**
 * A player who has won already knows an easy line, so they are shown par first.
 * @param {GameState} state
 */
export function showSolution(state) {
  const { game, library } = state;
  return game.isWon && library.parOf(game.puzzle) ? showFewestMoves(state) : showEasiest(state);
}

/**
 * @param {GameState} state
 * @param {Game} [from] by default the player's game or, if that is over, its start
 * @param {{isFromSolver?: boolean}} [options]
 */
export function showEasiest(state, from, { isFromSolver = false } = {}) {
  askCoach(state, async (own, signal) => {
    const game = from ?? (own.isOver ? own.seek(0) : own);
    if (game.isOver) {
      state.say({ text: t("No peg can jump in this position.") });
      return null;
    }
    const advice = await consult("solution", game, signal);
    // With an exact goal, a line that misses the goal is not worth watching.
    if (game.goal.exactly && !game.goal.isInReach(advice)) {
      state.say(currentOutlookMessage(state, advice), { watching: null, isJudged: true });
      return verdictOn(game.position);
    }
    const { puzzle, playedJumps, played } = game;
    const solution = new Game(puzzle, { jumps: [...playedJumps, ...advice.plan.jumps], played });
    watch(state, solution, lineTitle(game.goal, advice), {
      plan: advice.plan,
      isFromSolver,
      line: !from && state.library.parOf(game.puzzle) ? "easiest" : null,
    });
    return jumpFrom(game.position);
  });
}

/**
 * Par is counted from the start, so this line begins there wherever the player's game stands.
 * @param {GameState} state
 */
export function showFewestMoves(state) {
  askCoach(state, async ({ puzzle }, signal) => {
    const n = state.library.fewestOf(puzzle);
    if (!n) return null;
    const { jumps, proved } = await parLineOf(state, puzzle, signal);
    const game = new Game(puzzle, { jumps, played: 0 });
    const [last] = game.history[jumps.length].pegs;
    const title = sentences(
      proved
        ? tn("A shortest solution: {n} move.", "A shortest solution: {n} moves.", { n })
        : tn("The shortest solution known: {n} move.", "The shortest solution known: {n} moves.", {
          n,
        }),
      !puzzle.goal.exactly && t("It ends on {hole}.", { hole: last }),
    );
    watch(state, game, title, { line: "fewest" });
    return jumpFrom(puzzle.start);
  });
}

/**
 * The shortest line known for a puzzle, and whether no line is shorter.
 * @param {GameState} state
 * @param {import("../../core/puzzle.js").Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<{jumps: string[], proved: boolean}>}
 */
async function parLineOf(state, puzzle, signal) {
  const { listing, symmetry } = state.library.twinOf(puzzle) ?? {};
  if (!listing) {
    const date = puzzle.origin.date ?? "";
    return { jumps: (await ask("daily", { query: { date }, signal })).solution, proved: true };
  }
  const lines = JSON.parse(await once("par-lines", fetchParLines));
  signal.throwIfAborted();
  const ownHoles = new Map([...symmetry ?? []].map(([own, listed]) => [listed, own]));
  /** @param {string} jump */
  const turnedBack = (jump) => jump.split("-").map((hole) => ownHoles.get(hole) ?? hole).join("-");
  return { jumps: lines[listing.key].map(turnedBack), proved: listing.proved };
}
