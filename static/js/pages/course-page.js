// The entry script of Learn. It shows how far the player has got in each lesson, links to the first
// unfinished one, and says whether Practice has something due.

import { today } from "../core/dates.js";
import { daysUntilAnyDue } from "../core/practice/round.js";
import { Course } from "../store/course-progress.js";
import { Practice, withNewCards } from "../store/practice.js";
import { LESSON_GAMES } from "../store/saves.js";
import { Settings } from "../store/settings.js";
import { showDialog } from "../ui/dialogs.js";
import { button, find, findAs, setText } from "../ui/dom.js";
import { startPage } from "../ui/every-page.js";
import { pageStorage } from "../ui/places.js";
import { t } from "../ui/i18n.js";
import { askToKeepStorage } from "../ui/keep-storage.js";
import { cardsOfCourse } from "../learn/practice/learnt.js";

startPage(() => ({ "ask-to-reset": () => showDialog("reset"), "reset": resetCourse }));
const refreshers = JSON.parse(find("#practice").dataset.refreshers ?? "");
const storage = pageStorage();
const [course, practice] = [new Course(storage), new Practice(storage)];

function render() {
  const { done } = course;
  const lessons = [...document.querySelectorAll("a")].filter((link) => link.dataset.lesson);
  const unfinished = lessons.filter((link) => {
    const steps = link.dataset.steps?.split(" ") ?? [];
    const [n, total] = [steps.filter((id) => done.includes(id)).length, steps.length];
    const progress = n === total ? t("Done") : n ? t("{n} of {total} done", { n, total }) : "";
    setText(find(`[data-lesson="${link.dataset.lesson}"] .progress`), progress);
    link.classList.toggle("done", n === total);
    return n < total;
  });
  const continueLink = findAs("#onward", HTMLAnchorElement);
  continueLink.hidden = !unfinished.length;
  continueLink.href = unfinished[0]?.href ?? "";
  setText(continueLink, done.length ? t("Go on") : t("Begin"));
  find("#keep-safe").hidden = button("ask-to-reset").hidden = !done.length;
  find("#practice").classList.toggle("accent", !unfinished.length);
  setText(find("#practice-status"), practiceText());
}

/** So as not to nag, this gives no count of what is due, and no reminder after today's round. */
function practiceText() {
  const stored = practice.read();
  const cards = {
    mistakes: stored.mistakes,
    refreshers: withNewCards(stored.refreshers, cardsOfCourse(refreshers, course.done)),
  };
  const hasPractised = stored.days.some(({ day }) => day === today());
  if (!hasPractised && daysUntilAnyDue(cards, Date.now()) === 0) {
    return t("Something is due in Practice.");
  }
  return stored.days.length
    ? t("In Practice, you are at level {n}.", { n: Math.floor(stored.level) })
    : t("A round of Practice has five short exercises: your own mistakes, and endings.");
}

/** The refreshers go too, because they are of what the course has taught. */
function resetCourse() {
  course.entry.write([]);
  for (const key of storage.keys(LESSON_GAMES)) storage.write(key, null);
  if (practice.entry.text) practice.change(() => ({ refreshers: [] }));
  render();
  // An entry that a later release has written is left alone, so it would come back.
  if (course.entry.saveStatus === "saved") find("#onward").focus();
  else location.reload();
}

render();
// Once a step is done there is something to lose, and the page warns that storage may be cleared.
if (course.done.length && new Settings(storage).tellOnce("storage")) askToKeepStorage();
// When the player comes back from a lesson, the browser may show this page from its cache.
addEventListener("pageshow", render);
addEventListener("storage", render);
