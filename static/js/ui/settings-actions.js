// The actions that change a setting. Each choice is stored, and takes effect at once.

import { showDialog } from "./dialogs.js";
import { giveFeedback } from "./feedback.js";
import { state, update } from "../game/state.js";

/** @import { State } from "../game/state.js" */

/** Reads the settings again, because another tab may have changed them. */
export const refreshSettings = () => update({ settings: state.store.settings.read() });

/** @param {Partial<State["settings"]>} choices */
export function choose(choices) {
  state.store.settings.choose(choices);
  refreshSettings();
}

/** @param {string} name a setting that is on or off */
function toggle(name) {
  choose({ [name]: !Reflect.get(state.settings, name) });
  // A sample lets the player judge the volume, or see that their device does not vibrate.
  const { sound, vibration } = state.settings;
  giveFeedback(
    { sound: name === "sound" && sound, vibration: name === "vibration" && vibration },
    1,
  );
}

/** @param {string} id */
function showCurrent(id) {
  refreshSettings();
  showDialog(id);
}

/** @type {import("../play/controls.js").Actions} */
export const SETTINGS_ACTIONS = {
  "settings": () => showCurrent("settings"),
  "shortcuts": () => showCurrent("shortcuts"),
  "toggle": toggle,
  "sound-on": () => {
    if (!state.settings.sound) toggle("sound");
    update({ news: { ...state.news, offer: undefined } });
    showDialog("settings"); // so that the player sees where to turn it off again
  },
  "theme": (theme) => choose({ theme }),
  "side": (side) => choose({ side }),
};
