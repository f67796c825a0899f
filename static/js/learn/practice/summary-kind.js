// The summary of a round, which takes the place of its last exercise.

import { daysUntilAnyDue, ROUND_LENGTH } from "../../core/practice/round.js";
import { clearAnnouncement } from "../../ui/announcer.js";
import { arranged } from "../../ui/buttons.js";
import { find } from "../../ui/dom.js";
import { sentences, t, tn } from "../../ui/i18n.js";

/** @import { PracticeState } from "./practice-state.js" */

/** @type {import("../kinds/step-kinds.js").StepKind<PracticeState>} */
export const summaryKind = {
  press() {},

  afterChange() {
    // The message describes the element that takes the focus, so a screen reader reads it there.
    // What was announced of the last exercise is out of date.
    queueMicrotask(clearAnnouncement);
    find("#summary").focus({ preventScroll: true });
  },

  view(state) {
    const n = state.round.exercises.filter(({ result }) => result === "missed").length;
    const label = tn("Try the missed one again", "Try the missed ones again", { n });
    return {
      message: { text: summaryText(state), tone: "good" },
      marks: {},
      buttons: arranged({
        main: n ? { "try-missed": { label } } : { play: {} },
        row: { again: {}, play: { accent: false }, more: {} },
      }),
    };
  },
};

/** @param {PracticeState} state */
function summaryText(state) {
  const [round, stored] = [state.round, state.store.practice.read()];
  const n = round.exercises.filter(({ result }) => result === "solved").length;
  const [before, level] = [round.level, stored.level].map(Math.floor);
  // Whatever is still due waits for tomorrow, because one round a day is enough.
  const days = daysUntilAnyDue(stored, Date.now()) ?? 1;
  return sentences(
    round.missed
      ? t("This time you solved {n} of {total}.", { n, total: round.missed.length })
      : n
      ? tn(
        "You solved {n} exercise of {total} at the first try.",
        "You solved {n} exercises of {total} at the first try.",
        { n, total: ROUND_LENGTH },
      )
      : t("That was a hard round."),
    level > before && t("Your level rose from {before} to {n}.", { before, n: level }),
    level < before && t("The next endings will be a little easier."),
    days > 1
      ? tn(
        "Come back in {n} day, or sooner for fresh endings.",
        "Come back in {n} days, or sooner for fresh endings.",
        { n: days },
      )
      : t("Come back tomorrow for another round."),
  );
}
