// Draws the message beside the board.

import { ROOT } from "../client/server-client.js";
import { find, focusBoard, make, setChildren } from "./dom.js";

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [reply] stands under a text that is a question, and leaves that on show
 * @property {string} [spoken] for screen readers, in place of a text that points to the board
 * @property {"good" | "bad" | "won" | "waiting"} [tone]
 * @property {{text: string, path?: string, action?: string}} [link] follows the text, and leads to
 *   another page or to an action
 */

/** @param {Message} message */
export function drawMessage({ text, reply, tone, link }) {
  const box = find("#message");
  const hadFocus = box.contains(document.activeElement);
  setChildren(box, [{ text, reply, tone, link }], () => {
    // The cheer that a success begins with is set larger.
    const cheer = tone === "won" ? text.slice(0, text.indexOf("!") + 1) : "";
    const line = make("span", make("strong", cheer), text.slice(cheer.length));
    if (reply) line.append(" ", make("em", reply));
    if (link) line.append(" ", linkTo(link));
    return line;
  });
  box.dataset.tone = tone ?? "plain";
  if (hadFocus && !box.contains(document.activeElement)) focusBoard();
}

/** @param {NonNullable<Message["link"]>} link */
function linkTo({ text, path, action }) {
  if (path) return Object.assign(make("a", text), { href: ROOT + path });
  const link = Object.assign(make("button", text), { className: "link" });
  link.dataset.action = action;
  return link;
}
