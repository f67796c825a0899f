// Finds the mistakes of a lost game, and keeps them for Practice. The coach's answers go neither
// into the page's state nor into its cache, so nothing is shown, and gathering is not help.

import { Game } from "../../core/game.js";
import { writeLink } from "../../core/link.js";
import { isExact, mistakesIn, SMALL_POSITION } from "../../core/outlook.js";
import { Puzzle } from "../../core/puzzle.js";
import { askForOutlooks } from "../../client/coach-client.js";

/**
 * Looks at a game that has ended, or else at the one that Restart replaced. A game that has not
 * ended is left alone, because the player may still find those mistakes for themselves.
 * @param {import("../../store/practice.js").Practice} practice
 * @param {Game} saved
 * @param {boolean} [isNew] whether its last jump has only just been played
 */
export async function gatherMistakes(practice, saved, isNew = false) {
  if (!saved.hasEnded && !saved.replaced) return;
  const game = saved.hasEnded ? saved : saved.bringBack();
  // A game that was played before Practice was reset gives no mistakes. A save has only the time of
  // its latest jump, so a replaced game's time is unknown once the new game has a jump. It is then
  // taken to be older than any reset.
  const time = saved.hasEnded || !saved.jumps.length ? saved.time : undefined;
  if (!isNew && (time ?? 0) <= (practice.read().resetAt ?? -1)) return;
  const first = Math.max(game.start.pegs.size - SMALL_POSITION, game.sharedJumpCount);
  if (game.isWon || first >= game.played) return;
  const jumps = game.playedJumps.slice(first);
  const ending = new Game(Puzzle.at(game.history[first], game.goal), { jumps });
  const link = writeLink(ending, jumps);
  if (practice.read().games.includes(link)) return;
  practice.noteMistakes(link, await mistakesOf(ending));
}

/**
 * @param {Game} game
 * @returns {Promise<import("../../core/practice/cards.js").MistakeCard[]>}
 */
async function mistakesOf(game) {
  const { goal, history, jumps } = game;
  const outlooks = await askForOutlooks(game);
  return mistakesIn(outlooks).map((number) => number - 1)
    .filter((n) => isExact(outlooks[n]))
    .map((n) => ({
      id: writeLink({ start: history[n], goal }, []),
      jump: jumps[n],
      target: outlooks[n].best,
      time: Date.now(),
      wait: 0,
      tries: 0,
    }));
}
