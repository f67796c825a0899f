// Puts a failed request into words.

import { RequestError } from "../client/server-client.js";
import { t } from "./i18n.js";

export const offlineText = () => t("This needs the server, which cannot be reached.");

/**
 * Makes a handler for `catch`. It passes the message of a failed request to `tell`, ignores a
 * request that was cancelled, and throws any other error again.
 * @param {(why: string) => void} tell
 */
export const onRequestError = (tell) => (/** @type {unknown} */ error) => {
  if (error instanceof RequestError) {
    const goneText = t("This could not be loaded. Reload the page to use it.");
    tell(error.message || (error.code === "gone" ? goneText : offlineText()));
  } else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
};

/** The handler for a request that the player has not asked for, and so need not hear of. */
export const ignoreRequestError = onRequestError(() => {});
