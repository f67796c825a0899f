// Playing in words: hear the legal jumps, and type one.

import { find, findA } from "./dom.js";
import { attempt } from "./hand.js";
import { state, update } from "./state.js";
import { interject, sayItIsOver } from "./voice.js";
import { exampleJump } from "./wording.js";
import { inWords, t } from "./words.js";

const field = findA("#typed", HTMLInputElement);

/** Holes in turn, with anything or nothing between them. @param {string} text */
function readMove(text) {
  const plain = text.normalize("NFKC").toLowerCase().replace(/\p{Cf}/gu, "");
  const holes = plain.match(/[a-z]\d+/g) ?? [];
  return holes.slice(1).map((hole, n) => `${holes[n]}-${hole}`);
}

export function followTyping() {
  find("#typing").addEventListener("submit", (event) => {
    event.preventDefault();
    const jumps = readMove(field.value);
    if (!jumps.length) interject(t("typeLike", { jump: exampleJump(state.game) }));
    if (jumps.length && jumps.every(attempt)) field.value = "";
    else field.select();
  });
  field.addEventListener("keydown", ({ key }) => key === "Escape" && stopTyping());
}

export function beginTyping() {
  update({ typing: true });
  field.focus();
}

export const stopTyping = () => update({ typing: false });

export function listJumps() {
  const jumps = state.game.position.legal.map(inWords);
  if (jumps.length) interject(t("legalJumps", { n: jumps.length, jumps: jumps.join(", ") }));
  else sayItIsOver();
}
