// A set's link, and its QR code, which the server makes.

import { writeSetLink } from "../../core/set-link.js";
import { askServer, RequestError, ROOT } from "../../client/server-client.js";
import { t } from "../../ui/i18n.js";

/** @param {import("../../core/set-link.js").PuzzleSet} set */
export const linkToSet = (set) => `${ROOT}#${writeSetLink(set)}`;

/**
 * Resolves to the picture and its width in modules, which are its little squares. If there is no
 * code, it resolves to the sentence that says why.
 * @param {string} link
 * @returns {Promise<{picture: Element, modules: number} | string>}
 */
export async function qrCode(link) {
  try {
    const { svg, modules } = await askServer("qr-code", { body: { link } });
    const [picture] = new DOMParser().parseFromString(svg, "text/html").body.children;
    picture.classList.add("qr-code");
    return { picture, modules };
  } catch (error) {
    const isRefused = error instanceof RequestError && error.code === "bad_request";
    return isRefused
      ? t("The link is too long for a QR code. Shorten the title, or the set.")
      : t("The QR code needs a connection. The link works without one.");
  }
}
