// Shares the result of a game as a short text. Its picture and its link are of the start, so they
// give no jump away.

import { emojiPicture } from "../../core/emoji-picture.js";
import { writeLink } from "../../core/link.js";
import { isOnTime } from "../../core/record.js";
import { resultOf, starsOf } from "../../core/result.js";
import { perfectScore } from "../../client/coach-client.js";
import { ROOT } from "../../client/server-client.js";
import { copy, send } from "../../ui/clipboard.js";
import { showDialog } from "../../ui/dialogs.js";
import { find, findAs } from "../../ui/dom.js";
import { sentences, t, tn } from "../../ui/i18n.js";
import { titleOf } from "../../library/titles.js";
import { localWarning } from "../../ui/local-warning.js";

/** @import { GameState } from "../state.js" */

const resultField = () => findAs("#result-text", HTMLTextAreaElement);

/** @param {GameState} state */
export function shareResult(state) {
  const { game: { puzzle, start, hasOwnResult }, record, store, day: { today } } = state;
  if (!hasOwnResult) return;
  const days = puzzle.origin.date === today && isOnTime(today, record) ? store.records.streak() : 0;
  const lines = [
    t("Peg Solitaire: {puzzle}", { puzzle: titleOf(state, puzzle.origin) }),
    sentences(
      scoreText(state, state.game),
      days > 1 && tn("Streak: {n} day.", "Streak: {n} days.", { n: days }),
    ),
    emojiPicture(start),
    `${ROOT}#${writeLink(puzzle, [])}`,
  ];
  const field = resultField();
  field.value = lines.join("\n");
  // The title, the score and the link may each wrap.
  field.rows = field.value.split("\n").length + 2;
  find("#result-status").textContent = localWarning();
  find("#result-send").hidden = !navigator.share;
  showDialog("share-result");
}

/**
 * This is the game's own result and not the record, which may come from a game with less help.
 * @param {GameState} state
 * @param {import("../../core/game.js").Game} game
 */
function scoreText(state, game) {
  const result = resultOf(game);
  const help = result.unaided || result.unaidedPegs ? t("without help") : t("with help");
  if (result.solved) {
    const stars = starsOf(result, state.library.parOf(game.puzzle)).map((isEarned) =>
      isEarned ? "⭐" : "☆"
    );
    return sentences(
      stars.join(""),
      tn("Solved in {n} move, {help}.", "Solved in {n} moves, {help}.", {
        n: game.moves.length,
        help,
      }),
    );
  }
  const n = game.position.pegs.size;
  if (game.goal.exactly) {
    return tn("Goal missed, {n} peg left, {help}.", "Goal missed, {n} pegs left, {help}.", {
      n,
      help,
    });
  }
  return sentences(
    tn("{n} peg left, {help}.", "{n} pegs left, {help}.", { n, help }),
    n === perfectScore(game) && t("That is perfect here!"),
  );
}

export const copyResult = () => copy(resultField(), find("#result-status"));
export const sendResult = () => send(resultField(), find("#result-status"));
