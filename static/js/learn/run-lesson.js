// Runs a lesson's page, or the planning board. What each kind of step does is in kinds/.

import { Attempt } from "../core/attempt.js";
import { announce } from "../ui/announcer.js";
import { boards } from "../ui/boards.js";
import { bringIntoView, button, find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { addressedPlan, addressedStep, keepInAddress } from "./address.js";
import { drawLesson } from "./lesson-screen.js";
import { LessonState } from "./lesson-state.js";
import { next, openStep, phaseActions } from "./navigation.js";
import { planLesson } from "./plan-lesson.js";
import { DrawnPlan } from "./planning/drawn-plan.js";
import { choosing, phaseAt, planningBoard } from "./planning/phases.js";
import { readPlanLink, writePlanLink } from "./planning/plan-link.js";
import { afterStepChange, bindStep } from "./step-input.js";

/** @import { Store } from "../store/store.js" */

const pageName = location.pathname.split("/").at(-1) ?? "";
const isPlanLesson = pageName === "plan";

function addressedLesson() {
  /**
   * The lessons that this page holds, by id. The offline copy has one page that holds them all.
   * @type {Record<string, import("../core/attempt.js").Lesson>}
   */
  const lessons = JSON.parse(find("#headline").dataset.lessons ?? "");
  if (isPlanLesson) return planLesson(boards, addressedPlan());
  return pageName === "planning" ? planningBoard() : lessons[pageName] ?? Object.values(lessons)[0];
}

/**
 * The step that the address names, with its jumps, and the plan that is drawn there.
 * @param {Store} store
 */
function addressed(store) {
  const lesson = addressedLesson();
  const { index, jumps } = addressedStep(lesson, store.course.done);
  const attempt = Attempt.begin(lesson, index, boards);
  const read = addressedPlan() && !isPlanLesson ? readPlanLink(boards, addressedPlan()) : null;
  const usual = lesson.isPlanningBoard ? new DrawnPlan(attempt.puzzle.start) : undefined;
  const fault = typeof read === "string" && read;
  return { phase: phaseAt(attempt, jumps, read instanceof DrawnPlan ? read : usual), fault };
}

/** @param {LessonState} state */
function openAddressed(state) {
  const { phase, fault } = addressed(state.store);
  state.open(...phase);
  if (!fault) return;
  const text = fault === "newer"
    ? t("This link is from a newer version. Your own game is unchanged.")
    : t("This link to a plan is damaged or cut short.");
  (state.planner ?? state).say({ text, tone: "bad" });
}

/** @param {LessonState} state */
function updateAddress({ attempt, game, drawnPlan }) {
  const link = isPlanLesson ? addressedPlan() : drawnPlan && writePlanLink(drawnPlan);
  keepInAddress(attempt.index, attempt.isExcerpt ? [] : game.playedJumps, link ?? "");
}

/**
 * @param {LessonState} state
 * @param {import("../play/play.js").Change} change
 */
function afterChange(state, change) {
  afterStepChange(state, change);
  updateAddress(state);
  // Once a jump has been played, scrolling would move the board under the player's finger.
  if (state.game.canBringBack && !state.game.played) bringIntoView(button("bring-back"));
}

/**
 * @param {Store} store
 * @returns the function that gives the page's actions
 */
export function runLesson(store) {
  const [attempt] = addressed(store).phase;
  const state = new LessonState(store, { draw: drawLesson, announce, afterChange }, attempt);
  const actions = bindStep(state, () => ({
    "step": (index) => openStep(state, Number(index)),
    ...phaseActions(state),
    "next": () => next(state),
    "skip": () => next(state),
  }));
  openAddressed(state);

  document.querySelector("#board-choice")?.addEventListener("change", ({ target }) => {
    const board = target instanceof HTMLSelectElement && boards.get(target.value);
    if (board) state.open(choosing(state.attempt, board));
  });

  addEventListener("hashchange", () => {
    // Back has closed a dialog, and has restored the address from when a dialog was first opened.
    // That address is out of date, so it is rewritten and not followed.
    if (history.state?.dialog) updateAddress(state);
    else openAddressed(state);
  });

  // Back can show a page that the browser had frozen, while the player went on with its step.
  addEventListener("pageshow", () => {
    if (!state.planner && state.unfinished.changedElsewhere(state.game)) openAddressed(state);
  });
  return actions;
}
