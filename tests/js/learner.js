// Runs the logic of a lesson, the planning board or Practice for tests/learn/learner.py, with nothing
// drawn. The argument is the server's address. Each line of input is a JSON list of commands. Once
// the coach and the worker have answered, a line of output says what the page shows.

import { Attempt } from "../../static/js/core/attempt.js";
import { ROOT } from "../../static/js/client/server-client.js";
import { Store } from "../../static/js/store/store.js";
import { SafeStorage } from "../../static/js/store/storage.js";
import { boards, readBoards } from "../../static/js/ui/boards.js";
import { sentences } from "../../static/js/ui/i18n.js";
import { holesIn } from "../../static/js/play/texts.js";
import { addressedLesson, openAddressed, updateAddress } from "../../static/js/learn/address.js";
import { LessonState } from "../../static/js/learn/lesson-state.js";
import { navigationActions } from "../../static/js/learn/navigation.js";
import { stretchTitle } from "../../static/js/learn/planning/texts.js";
import { fakeStorage, seededRandom } from "./helpers.js";

const [server] = Deno.args;
const [storage, draw, askServer] = [fakeStorage(), seededRandom(19), fetch];
let [markup, unanswered, state, ownActions] = ["", 0];

/** Every element is this one. It has the data of the whole page. */
class HTMLElement {
  focus() {}
  replaceChildren() {}
  getAttribute = (name) => new RegExp(`${name}='([^']*)'`).exec(markup)?.[1];
}

class CountedWorker extends Worker {
  constructor(address, options) {
    super(`${ROOT}static/js/pages/${address.pathname.split("/").at(-1)}`, options);
    this.addEventListener("message", () => unanswered--);
  }

  postMessage(message) {
    unanswered++;
    super.postMessage(message);
  }
}

async function countedFetch(address, request) {
  unanswered++;
  try {
    const response = await askServer(String(address).replace(ROOT, `${server}/`), request);
    return new Response(await response.text(), response);
  } finally {
    unanswered--;
  }
}

const goTo = (address) => location.href = new URL(String(address).replace(ROOT, "/"), location);
const BROWSER = {
  HTMLElement,
  Worker: CountedWorker,
  fetch: countedFetch,
  document: { documentElement: { lang: "en" }, querySelector: () => new HTMLElement() },
  location: Object.assign(new URL(server), { assign: goTo }),
  history: { replaceState: (_state, _, address) => address && goTo(address), pushState() {} },
  localStorage: storage,
  sessionStorage: fakeStorage(),
  requestAnimationFrame() {},
};
for (const [name, value] of Object.entries(BROWSER)) {
  Object.defineProperty(globalThis, name, { value });
}
Math.random = () => draw(2 ** 31) / 2 ** 31;

const OUTPUT = { draw() {}, announce() {}, afterChange() {} };

function openLesson(store) {
  const attempt = Attempt.begin(addressedLesson(), 0, boards);
  state = new LessonState(store, { ...OUTPUT, afterChange: updateAddress }, attempt);
  ownActions = navigationActions;
  openAddressed(state);
}

async function openPractice(store) {
  // Practice reads its page's data as it is imported.
  const { PracticeState } = await import("../../static/js/learn/practice/practice-state.js");
  const rounds = await import("../../static/js/learn/practice/round-actions.js");
  const { round, ...progress } = await rounds.firstRound(store);
  state = new PracticeState(store, OUTPUT, round);
  ownActions = rounds.roundActions;
  rounds.showExercise(state, progress);
}

const COMMANDS = {
  store: (entries) => void Object.assign(storage, entries),
  setTime: (time) => void (Date.now = () => time),

  async visit(path) {
    goTo(path);
    markup = await (await askServer(location.href)).text();
    // Boards are compared by identity, and what the coach has said is kept from page to page here.
    const known = new Map(boards);
    readBoards();
    known.forEach((board, id) => boards.set(id, board));
    const store = new Store(new SafeStorage(() => storage), boards);
    await (location.pathname === "/practice" ? openPractice : openLesson)(store);
  },

  pressHole: (hole) => state.kind.press ? state.kind.press(state, hole) : state.play.press(hole),

  press(action, value = "") {
    const button = state.view.buttons[action];
    if (!value && (!button || button.disabled)) throw new Error(`${action} cannot be pressed`);
    ({ ...ownActions(state), ...state.kind.actions?.(state) })[action](value);
  },
};

function shown() {
  const { view, game, planner, attempt, round } = state;
  const { position } = view.game ?? game;
  return {
    address: location.pathname + location.hash,
    title: attempt.lesson.title,
    board: position.board.id,
    pegs: [...position.pegs],
    status: view.status ?? game.status,
    message: sentences(view.message.text, view.message.reply),
    marks: view.marks,
    buttons: Object.keys(view.buttons).filter((name) => view.buttons[name]),
    stretches: planner?.plan.stretches.map((_, n) => holesIn(stretchTitle(planner.plan, n))) ?? [],
    verdict: planner?.screen.verdict?.result ?? null,
    results: round?.exercises.map(({ result }) => result ?? "open"),
    storage,
  };
}

let input = "";
for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  input += text;
  if (!input.endsWith("\n")) continue;
  for (const [name, ...values] of JSON.parse(input)) {
    const done = COMMANDS[name](...values);
    if (name === "visit") await done;
  }
  input = "";
  for (let quiet = 0; quiet < 2; quiet = unanswered ? 0 : quiet + 1) {
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  console.log(JSON.stringify(state ? shown() : {}));
}
Deno.exit();
