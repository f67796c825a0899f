// Playing without the board: the player can have the legal jumps listed, and type jumps in a field.

import { readTyped } from "../core/typed-jumps.js";
import { bringIntoView, find, findAs } from "../ui/dom.js";
import { tryJump } from "./play.js";
import { state, update } from "../game/state.js";
import { sayBriefly, sayGameIsOver } from "../ui/announcer.js";
import { exampleJump } from "../game/status-messages.js";
import { jumpText, listed, sentences, t, tn } from "../ui/i18n.js";

const field = findAs("#typed", HTMLInputElement);

export function bindTyping() {
  find("#typing").addEventListener("submit", (event) => {
    event.preventDefault();
    playTyped();
    // On a short screen, the field and the answer must both be in view.
    for (const id of ["#typing", "#message"]) bringIntoView(find(id));
  });
  field.addEventListener("keydown", ({ key }) => key === "Escape" && stopTyping());
}

/** Plays the typed jumps up to the first that is refused, and leaves the rest in the field. */
function playTyped() {
  const jumps = readTyped(field.value, state.game.position);
  const refused = jumps.findIndex((jump) => !tryJump(jump));
  if (!jumps.length) {
    sayBriefly(t("Type two holes, like {jump}.", { jump: exampleJump(state.game) }));
  } else if (refused < 0) field.value = "";
  else if (refused > 0) {
    field.value = jumps.slice(refused).join(" ");
    // A screen reader has already heard each jump and the refusal, so this is shown but not
    // announced.
    const played = t("Played {jumps}.", { jumps: listed(jumps.slice(0, refused).map(jumpText)) });
    if (state.briefMessage) {
      update({ briefMessage: { text: sentences(played, state.briefMessage.text) } });
    }
  }
  if (field.value) field.select();
}

export function beginTyping() {
  update({ typing: true });
  field.focus();
  bringIntoView(find("#typing"));
}

export const stopTyping = () => update({ typing: false });

export function listJumps() {
  const jumps = state.game.legal.map(jumpText);
  if (jumps.length) {
    sayBriefly(
      tn("{n} legal jump: {jumps}.", "{n} legal jumps: {jumps}.", {
        n: jumps.length,
        jumps: jumps.join(", "),
      }),
    );
  } else sayGameIsOver();
}
