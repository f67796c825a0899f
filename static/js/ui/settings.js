// Shows the settings in their dialogs, and applies those that concern the whole page.

import { keepAwake } from "./wake-lock.js";

/** @import { Choices } from "../store/settings.js" */

/** @type {Choices | undefined} */
let drawn;

/** @param {string} selector */
const buttons = (
  selector,
) => /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(selector));

/** @param {Choices} settings */
export function drawSettings(settings) {
  if (settings === drawn) return;
  drawn = settings;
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
  keepAwake(settings.awake);
}
