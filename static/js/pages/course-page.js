// The entry script of Learn's own page.

import { LESSON_GAMES } from "../store/saves.js";
import { Store } from "../store/store.js";
import { boards, readBoards } from "../ui/boards.js";
import { showDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { startPage } from "../ui/every-page.js";
import { pageStorage } from "../ui/places.js";
import { askToKeepStorage } from "../ui/keep-storage.js";
import { drawCourse } from "../learn/course-screen.js";
import { PLANNING_STEP } from "../store/drawn-plans.js";

startPage(() => ({ "ask-to-reset": () => showDialog("reset"), "reset": resetCourse }));
readBoards();
const store = new Store(pageStorage(), boards);
const { course, practice, storage } = store;
const render = () => drawCourse(store);

/** The refreshers go too, because they are of what the course has taught. The planning board's work stays. */
function resetCourse() {
  const isOfCourse = (/** @type {string} */ id) => !id.includes(`${PLANNING_STEP}:`);
  course.entry.write({ done: [] });
  for (const key of storage.keys(LESSON_GAMES).filter(isOfCourse)) storage.write(key, null);
  for (const id of store.drawnPlans.ids().filter(isOfCourse)) store.drawnPlans.entry(id).remove();
  if (practice.entry.text) practice.change(() => ({ refreshers: [] }));
  render();
  // An entry that a later release has written is left alone, so it would come back.
  if (course.entry.saveStatus === "saved") find("#onward").focus();
  else location.reload();
}

render();
// Once a step is done there is something to lose, and the page warns that storage may be cleared.
if (course.done.length && store.settings.tellOnce("storage")) askToKeepStorage();
// When the player comes back from a lesson, the browser may show this page from its cache.
addEventListener("pageshow", ({ persisted }) => persisted && render());
addEventListener("storage", render);
