// Keeps the open step and its jumps in the page's address, as in "#2.b4d4c2c4". A reload or a
// change of language then comes back to the same position. If there is a plan, which the lesson is
// made of or the player has drawn, its link follows after a slash.

import { Attempt } from "../core/attempt.js";
import { jumpsIn, writeJumps } from "../core/link.js";
import { boards, dataIn } from "../ui/boards.js";
import { t } from "../ui/i18n.js";
import { setHash } from "../ui/places.js";
import { planLesson } from "./plan-lesson.js";
import { DrawnPlan } from "./planning/drawn-plan.js";
import { phaseAt, planningBoard } from "./planning/phases.js";
import { readPlanLink, writePlanLink } from "./planning/plan-link.js";

/** @import { LessonState } from "./lesson-state.js" */

const pageName = () => location.pathname.split("/").at(-1) ?? "";
const planLink = () => location.hash.split("/")[1] ?? "";

/** @returns {import("../core/attempt.js").Lesson} */
export function addressedLesson() {
  if (pageName() === "plan") return planLesson(boards, planLink());
  if (pageName() === "planning") return planningBoard();
  // The offline copy has one page that holds all the lessons.
  const lessons = dataIn("data-lessons");
  return lessons[pageName()] ?? Object.values(lessons)[0];
}

/**
 * Opens the step that the address names, or else the first one that is not done.
 * @param {LessonState} state
 */
export function openAddressed(state) {
  const [lesson, { done }] = [addressedLesson(), state.store.course];
  const [number, written = ""] = location.hash.slice(1).split("/")[0].split(".");
  const [index, jumps] = lesson.steps[Number(number) - 1]
    ? [Number(number) - 1, jumpsIn(written)]
    : [Math.max(0, lesson.steps.findIndex(({ id }) => !done.includes(id))), []];
  const attempt = Attempt.begin(lesson, index, boards);
  const read = planLink() && pageName() !== "plan" ? readPlanLink(boards, planLink()) : null;
  const usual = lesson.isPlanningBoard ? new DrawnPlan(attempt.puzzle.start) : undefined;
  state.open(...phaseAt(attempt, jumps, read instanceof DrawnPlan ? read : usual));
  if (typeof read !== "string") return;
  const text = read === "newer"
    ? t("This link is from a newer version. Your own game is unchanged.")
    : t("This link to a plan is damaged or cut short.");
  (state.planner ?? state).say({ text, tone: "bad" });
}

/** @param {LessonState} state */
export function updateAddress({ attempt, game, drawnPlan }) {
  const link = pageName() === "plan" ? planLink() : drawnPlan && writePlanLink(drawnPlan);
  const jumps = attempt.isExcerpt ? "" : writeJumps(game.playedJumps);
  const place = [attempt.index + 1, jumps].filter(Boolean).join(".");
  setHash(`#${[place, link].filter(Boolean).join("/")}`);
}
