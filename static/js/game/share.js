// The dialogs that share a game as a link or as text, and its result as a short message.

import { today } from "../core/dates.js";
import { writeLink } from "../core/link.js";
import { isOnTime } from "../core/record.js";
import { resultOf, starsOf } from "../core/result.js";
import { perfectScore } from "../client/coach-client.js";
import { ROOT } from "../client/server-client.js";
import { picture } from "../board/view.js";
import { copy, send } from "../ui/clipboard.js";
import { showDialog } from "../ui/dialogs.js";
import { find, findAs } from "../ui/dom.js";
import { writeGame, writePicture } from "../ui/game-to-text.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { localWarning } from "../ui/local-warning.js";
import { titleOf } from "../library/titles.js";

/** @import { GameState } from "./state.js" */

const [PEG, HOLE, OUTSIDE] = ["🟢", "🟤", "⬜"];

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement | HTMLTextAreaElement} */ (find(`#${id}`));

/** @param {GameState} state */
export function shareGame(state) {
  const { game } = state;
  const { puzzle, playedJumps, played, start, position, goal } = game;
  field("puzzle-link").value = `${ROOT}#${writeLink(puzzle, [])}`;
  field("game-link").value = `${ROOT}#${writeLink(puzzle, playedJumps)}`;
  field("game-text").value = writeGame(game);
  field("picture-text").value = writePicture(game);
  find("#puzzle-offer .thumbnail").replaceChildren(picture(start, { target: goal.holes }));
  find("#game-offer .thumbnail").replaceChildren(picture(position, { target: goal.holes }));
  find("#game-offer small").textContent = tn(
    "It opens after your jump.",
    "It opens after your {n} jumps.",
    { n: played },
  );
  find("#game-offer").hidden = !played; // without jumps, its link is the same as the puzzle's
  find("#puzzle-offer .button").classList.toggle("accent", !played);
  find("#share-warning").textContent = localWarning();
  find("#share-status").textContent = "";
  showDialog("share");
}

/** @param {string} id */
export const copyField = (id) => copy(field(id), find("#share-status"));

const resultField = () => findAs("#result-text", HTMLTextAreaElement);

/**
 * The picture and the link are of the start, so they give no jump away.
 * @param {GameState} state
 */
export function shareResult(state) {
  const { game: { puzzle, start, hasOwnResult }, record, store } = state;
  if (!hasOwnResult) return;
  const { date } = puzzle.origin;
  const days = date === today() && isOnTime(date, record) ? store.records.streak() : 0;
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
 * @param {import("../core/game.js").Game} game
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

/**
 * Every cell is an emoji, because spaces have another width and the rows would not line up.
 * @param {import("../core/position.js").Position} position
 */
function emojiPicture({ board: { holes, points, lattice }, pegs }) {
  const xs = holes.map((hole) => points[hole][0]);
  const left = Math.min(...xs);
  // A triangle's rows are shifted by half a hole, so it takes two cells for each.
  const cellsPerHole = lattice === "triangular" ? 2 : 1;
  /** @param {number} x */
  const columnOf = (x) => Math.round(cellsPerHole * (x - left));
  /** @type {Map<number, string[]>} */
  const rows = new Map();
  for (const hole of holes) {
    const [x, y] = points[hole];
    const row = rows.get(y) ?? Array(columnOf(Math.max(...xs)) + 1).fill(OUTSIDE);
    rows.set(y, row.with(columnOf(x), pegs.has(hole) ? PEG : HOLE));
  }
  return [...rows.values()].map((row) => row.join("")).join("\n");
}
