// Draws what the game's page and a lesson's page have in common: the board, the message, the typing
// field, the settings and the save status.

import { BoardView } from "../board/view.js";
import { ROOT } from "../client/server-client.js";
import {
  button,
  find,
  findAs,
  focusBoard,
  make,
  setChildren,
  setText,
  setVisible,
} from "../ui/dom.js";
import { exampleJump } from "../game/status-messages.js";
import { page } from "../game/state.js";
import { sceneOf } from "./scene.js";
import { drawSettings } from "../ui/settings-dialog.js";

/** @import { Message, State } from "../game/state.js" */

/** A message with more characters than this is set in smaller type. */
const LONG_MESSAGE = 115;

export const boardView = new BoardView(find("#board"), { hasTestHooks: true });

/**
 * @param {State} state
 * @param {Message} message
 * @param {import("../board/marks.js").Marks} [marks]
 */
export function drawCommon(state, message, marks) {
  const { game, saveStatus } = state;
  boardView.show(sceneOf(state, message.text, marks));
  drawMessage(message, saveStatus === "saved");

  setVisible(find("#typing"), state.typing && state.mode.name === "playing");
  findAs("#typed", HTMLInputElement).placeholder = exampleJump(game);
  drawSettings(state.settings);

  setText(find("#saved span"), page.saveStatusText(saveStatus));
  find("#saved").dataset.keeping = saveStatus;
  setVisible(button("reload"), saveStatus === "outdated");
  find("#game").dataset.status = game.status === "won" && !game.isWon ? "blocked" : game.status;
}

/**
 * @param {Message} message
 * @param {boolean} isSaved
 */
function drawMessage({ text, tone, link }, isSaved) {
  const box = find("#message");
  const hadFocus = box.contains(document.activeElement);
  setChildren(box, [{ text, tone, link, isSaved }], () => {
    // The cheer that a success begins with is set larger.
    const cheer = tone === "won" ? text.slice(0, text.indexOf("!") + 1) : "";
    const line = make("span", make("strong", cheer), text.slice(cheer.length));
    if (link) line.append(" ", linkTo(link, isSaved));
    return line;
  });
  box.dataset.tone = tone ?? "plain";
  const isLong = text.length + (link?.text.length ?? 0) > LONG_MESSAGE;
  box.classList.toggle("long", isLong);
  // On a small screen a long message may scroll, and a keyboard must be able to scroll it too.
  if (isLong) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
  if (hadFocus && !box.contains(document.activeElement)) focusBoard();
}

/**
 * @param {NonNullable<Message["link"]>} link
 * @param {boolean} isSaved leaving the page would lose a game that is not
 */
function linkTo({ text, path, action }, isSaved) {
  const target = isSaved ? "_self" : "_blank";
  if (path) return Object.assign(make("a", text), { href: ROOT + path, target });
  const link = Object.assign(make("button", text), { className: "link" });
  link.dataset.action = action;
  return link;
}
