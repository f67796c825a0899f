// The entry script of a lesson, the planning board and Practice. They share most of their code, so
// with one script the offline copy holds that only once.

import { Store } from "../store/store.js";
import { boards, readBoards } from "../ui/boards.js";
import { find } from "../ui/dom.js";
import { startPage } from "../ui/every-page.js";
import { pageStorage } from "../ui/places.js";
import { runPractice } from "../learn/practice/run-practice.js";
import { runLesson } from "../learn/run-lesson.js";

/** @type {() => import("../ui/actions.js").Actions} there are none until a step is on the board */
let actions = () => ({});

startPage(() => actions());
readBoards();
const store = new Store(pageStorage(), boards);
if (find("#headline").dataset.lessons) actions = runLesson(store);
else runPractice(store).then((own) => actions = own);
