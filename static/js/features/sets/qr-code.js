// Draws a link as a QR code. The library lean-qr works out its modules, which are its little squares.

// @ts-types="../../../vendor/lean-qr.d.ts"
import { generate } from "../../../vendor/lean-qr.js";
import { cloneTemplate } from "../../board/markup.js";

/** The white margin that a reader needs, in modules. */
const QUIET_ZONE = 4;

/**
 * Returns the picture, and how many modules wide it is.
 * @param {string} link
 */
export function qrCode(link) {
  const code = generate(link);
  let path = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x} ${y}h1v1h-1z`;
  }
  const [element, modules] = [cloneTemplate("qr-code"), code.size + 2 * QUIET_ZONE];
  element.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${modules} ${modules}`);
  element.children[0].setAttribute("d", path);
  return { element, modules };
}
