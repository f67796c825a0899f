// The entry script of the game's page.

import { Game } from "../core/game.js";
import { hasSavesToMigrate, migrate } from "../store/migrations.js";
import { Store } from "../store/store.js";
import { announce } from "../ui/announcer.js";
import { boards, readBoardsIn } from "../ui/boards.js";
import { find, findAs } from "../ui/dom.js";
import { startPage } from "../ui/every-page.js";
import { ignoreRequestError } from "../ui/request-errors.js";
import { bindPlay } from "../play/bindings.js";
import { boardInput, gameActions } from "../game/actions.js";
import { afterChange } from "../game/after-change.js";
import { loadPart } from "../game/load-parts.js";
import { isNewcomer } from "../game/offers.js";
import { drawGame, runClock } from "../game/render/game-screen.js";
import {
  bindLanguageSwitch,
  browserStorage,
  classic,
  pauseWhileHidden,
  watchDate,
  watchOtherTabs,
} from "../game/resume.js";
import { GameState } from "../game/state.js";
import { featureActions } from "../features/actions.js";
import { followAddress, openFirstGame } from "../game/follow-address.js";

startPage();
readBoardsIn(document);
const store = new Store(browserStorage(), boards);
const output = { draw: drawGame, announce, afterChange };
const classicPar = Number(find("#score").dataset.classicPar);
const state = new GameState(store, output, new Game(classic()), classicPar);

// With nothing stored to come back to, a reload follows the address like any other link.
if (!store.settings.entry.text) history.replaceState(null, "");

bindPlay(state.play, {
  actions: () => state.isOpen ? { ...gameActions(state), ...featureActions(state) } : {},
  boardInput: () => boardInput(state),
  // This reads the store, because another tab may have changed it.
  hasLetterKeys: () => store.settings.read().letterKeys,
});
const timeline = findAs("#seek", HTMLInputElement);
timeline.addEventListener("input", () => gameActions(state)["go-to"]?.(timeline.value));
runClock(state);
pauseWhileHidden(state);
bindLanguageSwitch(state);
watchOtherTabs(state);
watchDate(state);
addEventListener("hashchange", () => followAddress(state));

// If the boards cannot be loaded, the store is migrated at a later visit.
const boardsNeeded = hasSavesToMigrate(store) ? loadPart(state, "boards") : Promise.resolve();
boardsNeeded.then(() => migrate(store), ignoreRequestError).then(() => {
  // A migration may have brought the records of earlier games.
  state.update({ isNewcomer: isNewcomer(store) });
  return openFirstGame(state);
});
