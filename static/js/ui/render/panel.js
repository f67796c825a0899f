// The counters, the message and the buttons beside the board.

import { mistakesIn } from "../../core/outlook.js";
import { CLASSIC } from "../../core/puzzle.js";
import { button, enable, find, findA, reveal, write } from "../dom.js";
import { titleOf } from "../titles.js";
import { exampleJump, goalInWords, keepingInWords, situation, stepOf } from "../wording.js";
import { sentences, t } from "../words.js";
import { gameOnShow } from "./scene.js";

/** @import { Game } from "../../core/game.js" */
/** @import { Message, State, Watching } from "../state.js" */

/** @param {State} state */
export function drawPanel(state) {
  const { mode, game, keeping } = state;
  const { puzzle } = gameOnShow(state);
  write(find("#puzzle-name"), puzzle.id === CLASSIC ? "" : titleOf(puzzle));
  write(find("#goal"), goalInWords(puzzle.goal));
  drawCounters(gameOnShow(state));

  const { text, tone = "plain" } = messageOf(state);
  write(find("#message"), text);
  find("#message").dataset.tone = tone;

  reveal(find("#playing"), mode.name === "playing");
  reveal(find("#playback"), mode.name === "watching");
  if (mode.name === "watching") drawPlayback(mode, game);
  else drawPlaying(state);
  button("letter-keys").ariaChecked = String(state.letterKeys);

  write(find("#saved span"), keepingInWords(keeping));
  find("#saved").dataset.keeping = keeping;
  reveal(button("reload"), keeping === "outdated");
  // Leaving the page would lose a game that is not saved.
  find("#guide").setAttribute("target", keeping === "saved" ? "_self" : "_blank");
  findA("#typed", HTMLInputElement).placeholder = exampleJump(game);
}

/** @param {Game} game */
function drawCounters({ start, goal, position, played, moves }) {
  write(find("#pegs"), position.pegs.size);
  write(find("#pegs-label"), t("pegsLeft", { n: position.pegs.size }));
  write(find("#jumps"), played);
  const [n, total] = [played, goal.jumpsFrom(start)];
  write(find("#jumps-label"), n <= total ? t("ofJumps", { n, total }) : t("jumps", { n }));
  write(find("#moves"), moves.length);
  write(find("#moves-label"), t("moves", { n: moves.length }));
}

/** @param {State} state @returns {Message} */
function messageOf({ mode, game, aside, answer, remark }) {
  if (mode.name === "watching") {
    return aside ?? { text: sentences(mode.title, stepOf(mode.game)), tone: "good" };
  }
  return aside ?? answer ?? remark ?? situation(game) ?? { text: aimOf(game) };
}

/** @param {Game} game */
function aimOf({ puzzle, goal }) {
  if (goal.exactly) return t("aimGoal", { n: goal.pegs, hole: goal.holes[0] });
  return puzzle.id === CLASSIC ? t("aimCentre") : t("aim");
}

/** @param {State} state */
function drawPlaying(state) {
  const { game } = state;
  enable("undo", game.canUndo);
  enable("redo", game.canRedo);
  enable("hint", !game.isOver);
  reveal(button("back-to-mistake"), hasMistakeToShow(state));
  reveal(button("bring-back"), game.canBringBack);
  reveal(find("#another"), game.status === "won");
  button("coach").ariaChecked = String(state.coached);
  reveal(find("#typing"), state.typing);
}

/** The coach offers the way back only once it has been asked something. @param {State} state */
function hasMistakeToShow({ game, outlooks, hint, mistake, coached, reviewing }) {
  if (game.isOver) return game.status !== "won" && game.played > 0;
  if (mistake || !(hint || coached || reviewing)) return false;
  const atFirst = outlooks[0]?.at_least ??
    game.goal.pegs + Number(!game.goal.exactly && game.start.isLostStart);
  return (outlooks[game.played]?.at_least ?? 0) > atFirst ||
    (reviewing && mistakesIn(outlooks).length > 0);
}

/** @param {Watching} watching @param {Game} own */
function drawPlayback({ game, first, running }, own) {
  write(button("leave-solution"), game.jumps === own.jumps ? t("explore") : t("backToMine"));
  enable("step-back", game.played > first);
  enable("step-on", game.canRedo);
  write(button("play-pause"), running ? t("pause") : t("play"));
}
