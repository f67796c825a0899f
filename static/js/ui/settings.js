// The settings, which every page has. A choice is stored, and takes effect at once.

import { Settings } from "../store/settings.js";
import { showDialog } from "./dialogs.js";
import { giveFeedback } from "./feedback.js";
import { pageStorage } from "./places.js";
import { keepAwake } from "./wake-lock.js";

/** @import { Choices } from "../store/settings.js" */
/** @import { Actions } from "./actions.js" */

/**
 * The settings that have one button for each of their values.
 * @type {Actions}
 */
const CHOICES = {
  theme: (theme) => choose({ theme }),
  side: (side) => choose({ side }),
  pace: (pace) => choose({ pace }),
};

const stored = () => new Settings(pageStorage());

/**
 * Shows the stored settings in their dialog, and applies those that concern the whole page. The event
 * "settings" then tells the page's own script.
 */
export function applySettings() {
  const settings = stored().read();
  for (const control of document.querySelectorAll("button")) {
    const { value, dataset: { action = "", needs } } = control;
    if (action === "toggle") control.ariaChecked = String(Reflect.get(settings, value));
    if (action in CHOICES) control.ariaPressed = String(Reflect.get(settings, action) === value);
    // A switch is left out if the browser lacks the feature that it names.
    if (needs) control.hidden = !(needs in navigator);
  }
  document.documentElement.dataset.side = settings.side;
  dispatchEvent(new CustomEvent("theme", { detail: settings.theme })); // see static/theme.js
  keepAwake("setting", settings.awake);
  dispatchEvent(new Event("settings"));
}

/** @param {Partial<Choices>} choices */
function choose(choices) {
  stored().choose(choices);
  applySettings();
}

/** @param {string} name a setting that is on or off */
export function toggle(name) {
  const isOn = !Reflect.get(stored().read(), name);
  choose({ [name]: isOn });
  // A sample lets the player judge the volume, or see that their device does not vibrate.
  giveFeedback({ sound: isOn && name === "sound", vibration: isOn && name === "vibration" }, 1);
}

/** @type {Actions} */
export const SETTINGS_ACTIONS = { settings: () => showDialog("settings"), toggle, ...CHOICES };

/** The settings may also change in another tab, or while this page waits in the history. */
export function bindSettings() {
  applySettings();
  addEventListener("storage", ({ key }) => key?.endsWith(stored().entry.key) && applySettings());
  addEventListener("pageshow", ({ persisted }) => persisted && applySettings());
}
