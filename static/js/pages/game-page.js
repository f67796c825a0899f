// The entry script of the game's page.

import { announce } from "../ui/announcer.js";
import { findAs } from "../ui/dom.js";
import { startPage } from "../ui/every-page.js";
import { bindPlay } from "../play/bindings.js";
import { readContext } from "../library/context.js";
import { boardInput, gameActions } from "../game/actions.js";
import { afterChange } from "../game/after-change.js";
import { followAddress, openFirstGame } from "../game/follow-address.js";
import { isNewcomer } from "../game/offers.js";
import { drawGame, runClock } from "../game/render/game-screen.js";
import { watchTab } from "../game/resume.js";
import { drawSheet } from "../game/solution/print-solution.js";
import { GameState } from "../game/state.js";

const state = new GameState(readContext(), { draw: drawGame, announce, afterChange });
const { store } = state;
state.update({ isNewcomer: isNewcomer(store) });

// With nothing stored to come back to, a reload follows the address like any other link.
if (!store.settings.entry.text) history.replaceState(null, "");

const actions = () => state.isOpen ? gameActions(state) : {};
startPage(actions);
bindPlay(state.play, {
  actions,
  boardInput: () => boardInput(state),
  hasLetterKeys: () => state.settings.letterKeys,
});
const timeline = findAs("#seek", HTMLInputElement);
timeline.addEventListener("input", () => gameActions(state)["go-to"]?.(timeline.value));
runClock(state);
watchTab(state);
addEventListener("settings", () => state.update({ settings: store.settings.read() }));
addEventListener("beforeprint", () => drawSheet(state));
addEventListener("hashchange", () => followAddress(state));
openFirstGame(state);
