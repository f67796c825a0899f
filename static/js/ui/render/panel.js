// The counters and buttons beside the board, and the account of each change.

import { button, enable, find, inWords, reveal, t } from "../dom.js";
import { puzzleName, situation } from "../wording.js";

/** @import { Change, Game } from "../../core/game.js" */
/** @import { Position } from "../../core/position.js" */
/** @import { Voice } from "../voice.js" */

/** @param {Position} start @param {Position} position */
export function drawCounters(start, { pegs }) {
  find("#pegs").textContent = String(pegs.size);
  find("#pegs-label").textContent = t("pegsLeft", { n: pegs.size });
  const n = start.pegs.size - pegs.size;
  find("#jumps").textContent = String(n);
  find("#jumps-label").textContent = t("ofJumps", { n, total: start.pegs.size - 1 });
}

/** @param {Game} game */
export function drawPanel(game) {
  const { status } = game.position;
  drawCounters(game.start, game.position);
  find("#puzzle-name").textContent = game.puzzle === "classic" ? "" : puzzleName(game.puzzle);
  find("#saved").textContent = t(game.isSaved ? "saved" : "notSaved");
  // Leaving the page would lose a game that is not saved.
  find("#guide").setAttribute("target", game.isSaved ? "_self" : "_blank");
  enable("undo", game.canUndo);
  enable("redo", game.canRedo);
  enable("hint", status === "playing");
  reveal(button("bring-back"), game.canBringBack);
  reveal(find("#another"), status === "won");
  find("#game").dataset.status = status;
}

/** Show how things stand. @param {Game} game @param {Voice} voice */
export function showSituation(game, voice) {
  const neverPlayable = game.start.status === "blocked";
  const [text, tone] = neverPlayable ? [t("noJump")] : situation(game.position);
  voice.show(text || t(game.puzzle === "classic" ? "aimCentre" : "aim"), tone);
  return text;
}

/** The answer to any question about a game that is over. @param {Game} game @param {Voice} voice */
export function sayItIsOver(game, voice) {
  voice.announce(showSituation(game, voice));
}

/** Say what just happened. @param {Game} game @param {Change} change @param {Voice} voice */
export function narrate(game, { kind, jump = "", notice }, voice) {
  const { position } = game;
  const news = showSituation(game, voice);
  const happened = {
    open: `${puzzleName(game.puzzle)}.`,
    jump: `${inWords(jump)}.`,
    undo: t("undone", { jump: inWords(jump) }),
    redo: t("redone", { jump: inWords(jump) }),
    restart: t("restarted"),
    bringBack: t("broughtBack"),
    seek: "", // the timeline speaks for itself
    correct: "",
  }[kind];
  const goesOn = kind === "jump" && position.landings(jump.split("-")[1]).length;
  const count = kind === "seek" ? "" : t("left", { n: position.pegs.size });
  const words = [notice && t(notice), happened, news || count, goesOn && t("stillHeld")];
  if (words.some(Boolean)) voice.announce(words.filter(Boolean).join(" "));

  if (notice && !(notice === "otherTab" && news)) voice.show(`${t(notice)} ${news}`.trim());
  else if (kind === "restart" && !news) voice.show(happened);
}
