// Works out from the state what the board should show: its position, its marks, and the description
// of each hole.

import { lineOf } from "../core/position.js";
import { marksOfReason } from "../core/reason.js";
import { perfectScore } from "../client/coach-client.js";
import { withMarks, withVerdict } from "../game/status-messages.js";
import { either, t } from "../ui/i18n.js";

/** @import { Scene } from "../board/view.js" */
/** @import { State } from "../game/state.js" */

/** @param {State} state */
export const gameOnShow = ({ mode, game }) => mode.name === "watching" ? mode.game : game;

/**
 * The holes that a text names.
 * @param {string} text
 */
const holesIn = (text) => text.match(/\b[a-z]\d\b/g) ?? [];

/**
 * @param {State} state
 * @param {string} message the text on show. The holes that it names are labelled
 * @param {Scene["marks"]} [extraMarks] a lesson's marks, which override the game's
 * @returns {Scene}
 */
export function sceneOf(state, message, extraMarks) {
  const { mode, held, aimed, verdicts, settings } = state;
  const game = gameOnShow(state);
  const { position, goal, isWon, jumps, played } = game;
  const pegs = [...position.pegs];
  const landings = held ? game.landings(held) : [];
  const preview = aimed && landings.includes(aimed) ? `${held}-${aimed}` : "";
  const [, captured, ghost] = lineOf(position.board, preview) ?? [];

  /** @param {string} hole */
  function holeText(hole) {
    if (held && landings.includes(hole)) {
      return t("{hole}, empty, {from} can land here", {
        hole: withVerdict(hole, verdicts[`${held}-${hole}`]),
        from: held,
      });
    }
    if (!position.has(hole)) return t("{hole}, empty", { hole });
    const holes = either(game.landings(hole));
    return holes
      ? t("{hole}, peg, can jump to {holes}", { hole, holes })
      : t("{hole}, peg", { hole });
  }

  const currentPackage = (mode.name === "watching" ? mode : state).plan?.packageAt(position);
  const isWatchedToABlock = mode.name === "watching" && game.status === "blocked";
  const named = holesIn(message);
  const marks = {
    target: goal.holes,
    movable: settings.rings ? game.legal.map((jump) => jump.split("-")[0]) : [],
    held: [held],
    landing: landings,
    captured: [captured],
    ghost: [ghost],
    refused: [state.refused],
    winner: isWon || game.hasEnded && pegs.length === perfectScore(game) ? pegs : [],
    taken: played,
    // A player who types jumps sees the name of every hole, and so needs no coordinates.
    labelled: state.typing ? position.board.holes : named,
    coordinates: !state.typing && (settings.coordinates || named.length > 0),
    block: currentPackage?.block,
    helper: currentPackage?.helper ?? [],
    verdicts: Object.fromEntries(landings.map((hole) => [hole, verdicts[`${held}-${hole}`]])),
    hint: mode.name === "watching" ? jumps[played] : state.hint,
    mistake: state.mistake,
    ...state.reason ? marksOfReason(state.reason) : { stranded: isWatchedToABlock ? pegs : [] },
    ...state.slip?.marks,
    ...extraMarks,
  };
  return { position, marks, describe: (hole) => withMarks(marks, hole, holeText(hole)) };
}
