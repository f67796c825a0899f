// Says that the coach is thinking, if an answer takes long enough for a player to notice.

import { t } from "./i18n.js";

const DELAY_MS = 250;

export const thinkingMessage = () => /** @type {const} */ ({
  text: t("The coach is thinking…"),
  tone: "waiting",
});

/**
 * @param {Promise<unknown>} answered
 * @param {AbortSignal} signal that of the question
 * @param {(message: import("./message.js").Message) => void} say
 */
export async function whileThinking(answered, signal, say) {
  const timer = setTimeout(() => signal.aborted || say(thinkingMessage()), DELAY_MS);
  await answered.finally(() => clearTimeout(timer));
}
