// Reads the title that a player has typed for a set.

import { isTooLong, MAX_TITLE } from "../core/set-link.js";
import { t } from "../ui/i18n.js";

const BLANK = /^[ \p{Default_Ignorable_Code_Point}]*$/u;

/**
 * A title as it was typed, made tidy, and why it cannot be used if it cannot.
 * @param {string} typed
 */
export function readTitle(typed) {
  // Half of a surrogate pair is no character, and could not be written into a link.
  const tidy = typed.replace(/\p{Cs}/gu, "").normalize().replace(/[\s\p{Cc}]+/gu, " ").trim();
  const title = BLANK.test(tidy) ? "" : tidy;
  return {
    title,
    fault: isTooLong(title) &&
      t("That title is too long: it can have {n} characters.", { n: MAX_TITLE }),
  };
}
