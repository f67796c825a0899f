// Works out what the board should show: its position, its marks, and the description of each hole.

import { lineOf } from "../core/position.js";
import { sentences, t } from "../ui/i18n.js";
import { holesIn, holeText, withMarks, withVerdict } from "./texts.js";

/**
 * The settings that concern the board.
 * @typedef {{rings: boolean, coordinates: boolean}} BoardSettings
 */

/**
 * @param {import("./play.js").Play} play
 * @param {import("./view.js").View} view the holes that its message names are labelled, and its
 *   marks override the others
 * @param {BoardSettings} settings
 * @returns {import("../board/view.js").Scene}
 */
export function sceneOf(play, view, settings) {
  const { held, aimed, refused, isTyping } = play;
  const game = view.game ?? play.game;
  const { position, goal, isWon, played } = game;
  const movable = game.legal.map((jump) => jump.split("-")[0]);
  const landings = held ? game.landings(held) : [];
  const verdicts = Object.fromEntries(landings.map((to) => [to, play.verdictOn(`${held}-${to}`)]));
  const preview = aimed && landings.includes(aimed) ? `${held}-${aimed}` : "";
  const [, captured, ghost] = lineOf(position.board, preview) ?? [];

  /** @param {string} hole */
  function describe(hole) {
    if (view.describe) return view.describe(hole);
    if (held && landings.includes(hole)) {
      return t("{hole}, empty, {from} can land here", {
        hole: withVerdict(hole, verdicts[hole]),
        from: held,
      });
    }
    return holeText(position, hole, movable.includes(hole) ? game.landings(hole) : []);
  }

  const named = holesIn(sentences(view.message.text, view.message.reply));
  // A player who types jumps sees the name of every hole, and so needs no coordinates.
  const coordinates = !isTyping && (settings.coordinates || named.length > 0);
  const marks = {
    target: goal.holes,
    movable: settings.rings ? movable : [],
    held: [held],
    landing: landings,
    captured: [captured],
    ghost: [ghost],
    refused: [refused],
    winner: isWon ? [...position.pegs] : [],
    // The taken pegs and the coordinates would both lie on the rim.
    taken: coordinates ? 0 : played,
    labelled: isTyping ? position.board.holes : named,
    coordinates,
    verdicts,
    ...view.marks,
  };
  return { position, marks, describe: (hole) => withMarks(marks, hole, describe(hole)) };
}
