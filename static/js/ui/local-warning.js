// Warns of a link that no other device can open.

import { t } from "./i18n.js";

/** The names by which a device calls itself. */
const OWN_HOST = /^(?:(?:.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const COMMAND = "peg-solitaire --host 0.0.0.0";

/** The text is empty if the page's links work elsewhere. */
export const localWarning = () =>
  OWN_HOST.test(location.hostname)
    ? t(
      "This link opens only on this computer. To serve a room, run “{command}”, and open the game at this computer’s network address.",
      { command: COMMAND },
    )
    : "";
