// Draws Learn's own page: the way on, how far the player has got, and whether Practice has something due.

import { today } from "../core/dates.js";
import { cardsOfCourse } from "../core/practice/cards.js";
import { daysUntilAnyDue } from "../core/practice/round.js";
import { picture } from "../board/view.js";
import { ROOT } from "../client/server-client.js";
import { PLANNING_STEP } from "../store/drawn-plans.js";
import { withNewCards } from "../store/practice.js";
import { dataIn } from "../ui/boards.js";
import { button, find, findAs, make, setText } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { hashOf, placeOf, unfinishedWork } from "./unfinished-work.js";

/** @import { Store } from "../store/store.js" */
/** @import { Work } from "./unfinished-work.js" */

const ROOT_PATH = new URL(ROOT).pathname;

/** @param {ParentNode} parent */
const lessonsIn = (parent) => [...parent.querySelectorAll("a")].filter((a) => a.dataset.lesson);

/** @param {HTMLElement} lesson */
const exercisesOf = (lesson) => lesson.dataset.steps?.split(" ") ?? [];

/** @param {Store} store */
export function drawCourse(store) {
  const [{ done, left }, work] = [store.course, unfinishedWork(store)];
  const step = stepToGoOnWith(store, work);
  const present = lessonsIn(document).find((a) =>
    step && a.dataset.lesson === placeOf(step).lesson
  );
  for (const part of document.querySelectorAll("details.part")) drawPart(part, done, present);
  const { path, name } = wayOn(store, step, present, work);
  drawLink("#onward", path, name);
  setText(find("#onward span"), done.length || left ? t("Go on") : t("Begin"));
  // The planning board's link leads to the plan that was last drawn there.
  const plan = work.find(({ id }) => placeOf(id).lesson === PLANNING_STEP);
  const note = plan?.detail ?? t("Draw the blocks, and check them");
  drawLink("#planning", plan?.path ?? "learn/planning", note);
  drawLink("#practice", "practice", practiceText(store));
  drawWork(work);
  find("#keep-safe").hidden = button("ask-to-reset").hidden = !done.length;
}

/**
 * @param {string} selector
 * @param {string} path from the site's root
 * @param {string} note
 */
function drawLink(selector, path, note) {
  findAs(selector, HTMLAnchorElement).href = ROOT_PATH + path;
  setText(find(`${selector} small`), note);
}

/**
 * The id of the step that the player left. If they had finished it, the next that is not done.
 * @param {Store} store
 * @param {Work[]} work
 */
function stepToGoOnWith({ course }, work) {
  const { done, left = "" } = course;
  if (work.some(({ id }) => left.startsWith(id))) return left;
  const { lesson, number } = placeOf(left);
  const steps = lessonsIn(document).flatMap(exercisesOf);
  const isOfLesson = (/** @type {string} */ id) => placeOf(id).lesson === lesson;
  if (steps.some(isOfLesson) && !done.includes(`${lesson}-${number}`)) return `${lesson}-${number}`;
  const later = steps.findIndex((id) => isOfLesson(id) && placeOf(id).number > number);
  const first = later >= 0 ? later : steps.findLastIndex(isOfLesson) + 1;
  return [...steps.slice(first), ...steps].find((id) => !done.includes(id));
}

/**
 * Only the part that has the present lesson is open.
 * @param {Element} part
 * @param {string[]} done
 * @param {HTMLElement} [present]
 */
function drawPart(part, done, present) {
  /** @type {(n: number, total: number) => string} */
  const progress = (n, total) =>
    n === total ? t("Done") : n ? t("{n} of {total} done", { n, total }) : "";
  const lessons = lessonsIn(part);
  for (const lesson of lessons) {
    const steps = exercisesOf(lesson);
    const n = steps.filter((id) => done.includes(id)).length;
    setText(find(`[data-lesson="${lesson.dataset.lesson}"] .progress`), progress(n, steps.length));
    lesson.classList.toggle("done", n === steps.length);
    lesson.ariaCurrent = lesson === present ? "step" : null;
  }
  const note = progress(part.querySelectorAll(".done").length, lessons.length);
  part.querySelector("summary small")?.replaceChildren(note);
  part.toggleAttribute("open", part.contains(present ?? null));
}

/**
 * Where "Go on" leads, and the name of that place. When the course is done, it leads to Practice.
 * @param {Store} store
 * @param {string | undefined} step
 * @param {HTMLAnchorElement | undefined} lesson the link to that step's lesson
 * @param {Work[]} work
 */
function wayOn(store, step, lesson, work) {
  const own = work.find(({ id }) => step?.startsWith(id));
  if (own) return { path: own.path, name: `${own.title} · ${own.detail}` };
  if (!step || !lesson) return { path: "practice", name: t("Practice") };
  const name = lesson.querySelector("span > b:not([data-name])")?.textContent ?? "";
  return { path: `learn/${lesson.dataset.lesson}${hashOf(store, step)}`, name };
}

/** @param {Work[]} work */
function drawWork(work) {
  find("#unfinished").hidden = !work.length;
  find("#unfinished ul").replaceChildren(...work.map(({ title, detail, start, path }) => {
    const thumbnail = Object.assign(picture(start), { ariaHidden: "true" });
    const name = make("span", make("b", title), " ", make("small", detail));
    return make("li", Object.assign(make("a", thumbnail, name), { href: ROOT_PATH + path }));
  }));
}

/**
 * So as not to nag, this gives no count of what is due, and no reminder after today's round.
 * @param {Store} store
 */
function practiceText({ practice, course }) {
  const refreshers = dataIn("data-refreshers");
  const stored = practice.read();
  const cards = {
    mistakes: stored.mistakes,
    refreshers: withNewCards(stored.refreshers, cardsOfCourse(refreshers, course.done)),
  };
  const hasPractised = stored.days.some(({ day }) => day === today());
  if (!hasPractised && daysUntilAnyDue(cards, Date.now()) === 0) return t("Exercises are waiting");
  return stored.days.length
    ? t("Level {n}", { n: Math.floor(stored.level) })
    : t("Five short exercises");
}
