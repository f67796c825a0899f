// Finds the mistakes of a lost game, and keeps them for Practice. Nothing of the coach's review is
// shown or cached, so gathering is not help.

import { Game } from "../../core/game.js";
import { writeLink } from "../../core/link.js";
import { isExact, mistakesIn, SMALL_POSITION } from "../../core/outlook.js";
import { Puzzle } from "../../core/puzzle.js";
import { askForOutlooks, outlookCacheOf, secondChanceOf } from "../../client/coach-client.js";

/** @import { MistakeCard } from "../../core/practice/cards.js" */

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
  if (game.isWon || game.sharedJumpCount >= game.played) return;
  const small = Math.max(game.start.pegs.size - SMALL_POSITION, game.sharedJumpCount);
  const first = Math.min(small, game.played);
  const jumps = game.playedJumps.slice(first);
  if (!jumps.length && !game.hasEnded) return;
  const ending = new Game(Puzzle.at(game.history[first], game.goal), { jumps });
  const link = writeLink(ending, jumps);
  if (practice.read().games.includes(link)) return;
  const mistakes = jumps.length ? await mistakesOf(ending) : [];
  practice.noteMistakes(link, mistakes.length || !game.hasEnded ? mistakes : await chanceOf(game));
}

/**
 * The card of a game's second chance, if it has one. It stands in for mistakes that came too early in
 * the game to be worked out.
 * @param {Game} game
 * @returns {Promise<MistakeCard[]>}
 */
async function chanceOf(game) {
  const chance = await secondChanceOf(game);
  if (!chance) return [];
  const id = writeLink(chance, outlookCacheOf(game).line(chance.start));
  return [newCard(id, "", game.goal.pegs)];
}

/**
 * @param {Game} game
 * @returns {Promise<MistakeCard[]>}
 */
async function mistakesOf(game) {
  const { goal, history, jumps } = game;
  const outlooks = await askForOutlooks(game);
  return mistakesIn(outlooks).map((number) => number - 1)
    .filter((n) => isExact(outlooks[n]))
    .map((n) => newCard(writeLink({ start: history[n], goal }, []), jumps[n], outlooks[n].best));
}

/** @type {(id: string, jump: string, target: number) => MistakeCard} */
const newCard = (id, jump, target) => ({ id, jump, target, time: Date.now(), wait: 0, tries: 0 });
