// Finds the mistakes of a lost game, and keeps them for Practice. The coach's answers go neither
// into the page's state nor into its cache, so nothing is shown, and none of this counts as help.

import { writeLink } from "../../core/link.js";
import { isExact, mistakesIn, SMALL_POSITION } from "../../core/outlook.js";
import { ask } from "../../client/ask.js";
import { Practice } from "../../store/practice.js";

/** @import { Game } from "../../core/game.js" */

/**
 * Looks at a game that has ended, or else at the one that Restart replaced. A game that has not
 * ended is left alone, because the player may still find those mistakes for themselves.
 * @param {import("../../store/storage.js").SafeStorage} storage
 * @param {Game} saved
 */
export async function gatherMistakes(storage, saved) {
  if (!saved.hasEnded && !saved.replaced) return;
  const [game, practice] = [saved.hasEnded ? saved : saved.bringBack(), new Practice(storage)];
  const first = Math.max(game.start.pegs.size - SMALL_POSITION, game.sharedJumpCount);
  if (game.isWon || first >= game.played) return;
  const { goal, history, playedJumps } = game;
  const link = writeLink({ start: history[first], goal }, playedJumps.slice(first));
  if (practice.read().games.includes(link)) return;
  practice.noteMistakes(link, await mistakesOf(game, first));
}

/**
 * @param {Game} game
 * @param {number} first the index of the first jump to look at
 * @returns {Promise<import("../../core/practice/cards.js").MistakeCard[]>}
 */
async function mistakesOf({ goal, history, playedJumps }, first) {
  const [jumps, positions] = [playedJumps.slice(first), history.slice(first)];
  const body = { ...positions[0].game(jumps), ...goal.field };
  const { best, at_least, winnable } = await ask("review", { body });
  const outlooks = [...Array(jumps.length + 1).keys()]
    .map((n) =>
      goal.outlookOf({ best: best?.[n], at_least: at_least?.[n], winnable: winnable[n] })
    );
  return mistakesIn(outlooks).map((number) => number - 1)
    .filter((n) => isExact(outlooks[n]))
    .map((n) => ({
      id: writeLink({ start: positions[n], goal }, []),
      jump: jumps[n],
      target: outlooks[n].best,
      time: Date.now(),
      wait: 0,
      tries: 0,
    }));
}
