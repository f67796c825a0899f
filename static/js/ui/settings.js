// The settings, which every page has. A choice is stored, and takes effect at once.

import { Settings } from "../store/settings.js";
import { showDialog } from "./dialogs.js";
import { giveFeedback } from "./feedback.js";
import { pageStorage } from "./places.js";
import { keepAwake } from "./wake-lock.js";

/** @import { Choices } from "../store/settings.js" */

const stored = () => new Settings(pageStorage());

/** @param {string} selector */
const buttons = (
  selector,
) => /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(selector));

/**
 * Shows the stored settings in their dialog, and applies those that concern the whole page. The event
 * "settings" then tells the page's own script.
 */
export function applySettings() {
  const settings = stored().read();
  for (const control of buttons("[data-action=toggle]")) {
    control.ariaChecked = String(Reflect.get(settings, control.value));
    // A switch is left out if the browser lacks the feature that it names.
    const { needs } = control.dataset;
    control.hidden = needs !== undefined && !(needs in navigator);
  }
  for (const choice of buttons("[data-action=theme], [data-action=side], [data-action=pace]")) {
    choice.ariaPressed = String(
      Reflect.get(settings, choice.dataset.action ?? "") === choice.value,
    );
  }
  document.documentElement.dataset.side = settings.side;
  dispatchEvent(new CustomEvent("theme", { detail: settings.theme })); // see static/theme.js
  keepAwake("setting", settings.awake);
  dispatchEvent(new Event("settings"));
}

/** @param {Partial<Choices>} choices */
export function choose(choices) {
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

/** @type {import("./actions.js").Actions} */
export const SETTINGS_ACTIONS = {
  settings: () => showDialog("settings"),
  toggle,
  theme: (theme) => choose({ theme }),
  side: (side) => choose({ side }),
  pace: (pace) => choose({ pace }),
};

/** The settings may also change in another tab, or while this page waits in the history. */
export function bindSettings() {
  applySettings();
  addEventListener("storage", ({ key }) => key?.endsWith(stored().entry.key) && applySettings());
  addEventListener("pageshow", ({ persisted }) => persisted && applySettings());
}
