// Playing in words: hear the legal jumps, and type one.

import { find, findA, focusBoard, inWords, t } from "./dom.js";
import { sayItIsOver } from "./render/panel.js";

/** @import { Game } from "../core/game.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Voice } from "./voice.js" */

const field = findA("#typed", HTMLInputElement);

/** Holes in turn, with anything or nothing between them. @param {string} text */
function readMove(text) {
  const plain = text.normalize("NFKC").toLowerCase().replace(/\p{Cf}/gu, "");
  const holes = plain.match(/[a-z]\d+/g) ?? [];
  return holes.slice(1).map((hole, n) => `${holes[n]}-${hole}`);
}

/** A well-formed jump on this board, which gives nothing away. @param {Game} game */
function example({ start }) {
  const [from, , to] = start.board.lines[0];
  return `${from}-${to}`;
}

/** @param {Game} game @param {Hand} hand @param {Voice} voice */
export function followTyping(game, hand, voice) {
  find("#typing").addEventListener("submit", (event) => {
    event.preventDefault();
    const jumps = readMove(field.value);
    if (!jumps.length) voice.interject(t("typeLike", { jump: example(game) }));
    if (jumps.length && jumps.every((jump) => hand.jump(jump))) field.value = "";
    else field.select();
  });
  game.onChange(() => field.placeholder = example(game));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    focusBoard();
    find("#typing").hidden = true;
  });
}

export function beginTyping() {
  find("#typing").hidden = false;
  field.focus();
}

/** @param {Game} game @param {Voice} voice */
export function listJumps(game, voice) {
  const jumps = game.position.legal.map(inWords);
  if (jumps.length) voice.interject(t("legalJumps", { n: jumps.length, jumps: jumps.join(", ") }));
  else sayItIsOver(game, voice);
}
