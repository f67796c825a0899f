// With the Coach switch on: after each change, the prospects, the marks, then the timeline.

import { isExact, judge } from "../core/outlook.js";
import { consult, notebook, outlooksOf, review } from "../engine/coach.js";
import { Latest } from "../engine/server.js";
import { state, update } from "./state.js";
import { announce, explainTo } from "./voice.js";
import { prospects } from "./wording.js";
import { sentences, t } from "./words.js";

/** @import { Outlook } from "../core/outlook.js" */
/** @import { Message } from "./state.js" */

const commentary = new Latest();
/** The player's own question. Whatever starts the commentary afresh makes its answer stale. */
export const question = new Latest();

export function comment() {
  question.renew();
  const signal = commentary.renew();
  if (state.coached) followGame(signal).catch(explainTo((text) => remark({ text })));
}

/** @param {Outlook & {notice?: string}} outlook of the position on the board @returns {Message} */
export function prospectsNow(outlook) {
  const { text, tone } = prospects(state.game, outlook, notebook.outlook(state.game.start));
  return { text: sentences(text, outlook.notice), tone };
}

/** @param {AbortSignal} signal */
async function followGame(signal) {
  const { game } = state;
  const { position } = game;
  if (game.status === "playing") {
    const known = notebook.outlook(position);
    const sure = known && isExact(known);
    if (sure) remark(prospectsNow(known));
    else update({ remark: { text: t("thinking"), tone: "waiting" } });
    const outlook = await consult("analysis", game, signal);
    if (!sure) remark(prospectsNow(outlook));
    const verdicts = Object.fromEntries(
      position.legal.map((jump) => [jump, judge(outlook, notebook.outlook(position.after(jump)))]),
    );
    update({ verdicts, outlooks: outlooksOf(game) });
  }
  if (outlooksOf(game).includes(undefined)) update({ outlooks: await review(game, signal) });
}

/** It never talks over an answer. @param {Message} message */
function remark(message) {
  if (state.game.status !== "playing") return;
  update({ remark: message });
  if (!state.answer && state.mode.name === "playing") announce(message.text);
}
