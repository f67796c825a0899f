// Plays the same puzzle again after a game has ended, and finds the best score of a hopeless start.

import { isDrawn } from "../core/board.js";
import { SMALL_POSITION } from "../core/outlook.js";
import { consult, outlooksOf, perfectScore } from "../client/coach-client.js";
import { announce, onRequestError } from "./announcer.js";
import { restart } from "./game-actions.js";
import { sentences, t } from "./i18n.js";
import { perfectText } from "./messages.js";
import { choose } from "./settings-actions.js";
import { state, update } from "./state.js";

/** After a win with help, the coach is switched off, because the next star is for playing alone. */
export function playAgain() {
  if (state.game.isWon && !state.record.unaided) {
    choose({ coach: false });
    update({ coached: false });
  }
  restart();
}

/**
 * The starts that the coach has been asked about.
 * @type {Set<string>}
 */
const askedStarts = new Set();

/**
 * A position that the player has set up may be impossible to win, and its best result is then the
 * target. A large position is asked about only once its game has ended, because that takes a search.
 */
export async function findPerfectScore() {
  const { game, library, outlooks: [known] } = state;
  const { puzzle, start, goal } = game;
  const isOwn = puzzle.origin.kind === "custom" || isDrawn(start.board);
  const isSetUp = isOwn && !goal.exactly && !library?.listingOf(puzzle);
  const isTime = game.hasEnded ? !game.isWon : !game.isOver && start.pegs.size <= SMALL_POSITION;
  if (!isSetUp || !isTime || known || askedStarts.has(start.key)) return;
  askedStarts.add(start.key);
  await consult("hint", game.seek(0), new AbortController().signal).catch(onRequestError(() => {}));
  const now = state.game;
  if (now.puzzle !== puzzle || !perfectScore(now)) return;
  update({ outlooks: outlooksOf(now) });
  announce(sentences(t("hopeless"), perfectText(now)));
}
