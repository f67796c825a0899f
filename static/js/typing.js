// Playing in words: hear the legal jumps, and type one.

import { find, findA, focusBoard, inWords, t } from "./page.js";
import { situation } from "./wording.js";

const field = findA("#typed", HTMLInputElement);

/** Two holes, with anything or nothing between them. @param {string} text */
function readJump(text) {
  const plain = text.normalize("NFKC").toLowerCase().replace(/\p{Cf}/gu, "");
  const holes = plain.match(/[a-z]\d+/g) ?? [];
  return holes.length === 2 ? holes.join("-") : null;
}

/** @param {import("./hand.js").Hand} hand @param {import("./voice.js").Voice} voice */
export function followTyping(hand, voice) {
  find("#typing").addEventListener("submit", (event) => {
    event.preventDefault();
    const jump = readJump(field.value);
    if (!jump) voice.interject(t("typeLike"));
    if (jump && hand.jump(jump)) field.value = "";
    else field.select();
  });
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

/** @param {import("./rules.js").Position} position @param {import("./voice.js").Voice} voice */
export function listJumps(position, voice) {
  const jumps = position.legal.map(inWords);
  if (jumps.length) voice.interject(t("legalJumps", { n: jumps.length, jumps: jumps.join(", ") }));
  else voice.say(...situation(position));
}
