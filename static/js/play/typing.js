// Playing without the board: the player types jumps in a field.

import { readTyped } from "../core/typed-jumps.js";
import { bringIntoView, find, findAs } from "../ui/dom.js";
import { jumpText, listed, sentences, t } from "../ui/i18n.js";
import { exampleJump } from "./texts.js";

/** @import { Play } from "./play.js" */

/** @param {Play} play */
export function bindTyping(play) {
  const field = findAs("#typed", HTMLInputElement);
  find("#typing").addEventListener("submit", (event) => {
    event.preventDefault();
    field.value = playTyped(play, field.value);
    if (field.value) field.select();
    // On a short screen, the field and the answer must both be in view.
    for (const id of ["#typing", "#message"]) bringIntoView(find(id));
  });
  field.addEventListener("keydown", ({ key }) => key === "Escape" && stopTyping(play));
}

/**
 * Plays the typed jumps up to the first that is refused, and returns what is left to correct.
 * @param {Play} play
 * @param {string} typed
 */
export function playTyped(play, typed) {
  const jumps = readTyped(typed, play.game.position);
  if (!jumps.length) {
    play.sayBriefly(t("Type two holes, like {jump}.", { jump: exampleJump(play.game) }));
    return typed;
  }
  const refused = jumps.findIndex((jump) => !play.tryJump(jump));
  if (refused < 0) return "";
  if (refused === 0) return typed;
  // A screen reader has already heard each jump and the refusal, so this is only shown.
  const played = t("Played {jumps}.", { jumps: listed(jumps.slice(0, refused).map(jumpText)) });
  if (play.remark) play.update({ remark: { text: sentences(played, play.remark.text) } });
  return jumps.slice(refused).join(" ");
}

/** @param {Play} play */
export function beginTyping(play) {
  play.update({ isTyping: true });
  find("#typed").focus();
  bringIntoView(find("#typing"));
}

/** @param {Play} play */
export const stopTyping = (play) => play.update({ isTyping: false });
