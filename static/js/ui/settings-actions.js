// The actions that open the settings or change one. Each choice is stored, and takes effect at once.

import { showDialog } from "./dialogs.js";
import { giveFeedback } from "./feedback.js";

/** @import { Choices, Settings } from "../store/settings.js" */
/**
 * The state of any page that has settings.
 * @typedef {object} WithSettings
 * @property {{settings: Settings}} store
 * @property {Choices} settings
 * @property {(changes: {settings: Choices}) => void} update
 */

/**
 * Reads the settings again, because another tab may have changed them.
 * @param {WithSettings} state
 */
export const refreshSettings = (state) => state.update({ settings: state.store.settings.read() });

/**
 * @param {WithSettings} state
 * @param {Partial<Choices>} choices
 */
export function choose(state, choices) {
  state.store.settings.choose(choices);
  refreshSettings(state);
}

/**
 * @param {WithSettings} state
 * @param {string} name a setting that is on or off
 */
export function toggle(state, name) {
  choose(state, { [name]: !Reflect.get(state.settings, name) });
  // A sample lets the player judge the volume, or see that their device does not vibrate.
  const { sound, vibration } = state.settings;
  giveFeedback(
    { sound: name === "sound" && sound, vibration: name === "vibration" && vibration },
    1,
  );
}

/**
 * @param {WithSettings} state
 * @returns {Record<string, (value: string) => void>}
 */
export function settingsActions(state) {
  /** @param {string} id */
  function showCurrent(id) {
    refreshSettings(state);
    showDialog(id);
  }
  return {
    "settings": () => showCurrent("settings"),
    "shortcuts": () => showCurrent("shortcuts"),
    "toggle": (name) => toggle(state, name),
    "theme": (theme) => choose(state, { theme }),
    "side": (side) => choose(state, { side }),
    "pace": (pace) => choose(state, { pace }),
  };
}
