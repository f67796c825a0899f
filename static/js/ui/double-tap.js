// A double tap or a double click does what one press does. A press often changes what lies under
// the pointer, and the second one would then restart a game, open a puzzle or skip a step.
//
// The browser counts a mouse's clicks, so the second click of a double click is simply dropped. It
// does not count taps reliably. So for a moment after a tap, an invisible cover lies over that spot:
// base.css draws it. A program that drives the page can see that cover, and wait for it to go.
//
// Undo and Redo take quick presses, until one of them gives its place to another button, as Redo
// does at the end of a game. Its spot is then covered for a mouse too, until the presses stop.
// Restart and Review, which have `data-gives-way`, are covered in the same way. The button that takes
// their place may show a hint, and that would cost a star.
//
// A control with `data-slow` is pressed once for each jump on a real board. No hand does that quickly, so
// its cover stays for longer.

import { orNull } from "../core/or-null.js";

/** A second press counts as part of the first if it comes this soon, and this close. */
const WINDOW_MS = 400, REACH_PX = 24;
/** A run of presses, as on Redo, goes on as long as they are less than this far apart. */
const RUN_WINDOW_MS = 700;
/** Holes are made for quick presses, unless the whole board acts as one button. */
const CONTROLS = "a, button, label, [data-slow]";
/** The last press is kept in sessionStorage under this key, because it may open another page. */
const KEY = "peg-solitaire-last-press";

/** @typedef {{time: number, length: number, x: number, y: number, isCovered: boolean, isRun?: boolean}} Press */

const page = document.documentElement;
/** An empty animation serves as the timer, because a program may stop the page's `setTimeout`. */
const timer = new Animation(new KeyframeEffect(null, null, RUN_WINDOW_MS));
/** @type {Press | null} */
let firstPress = null;
/** The latest pointer to go down. Not every browser tells of it in a click. */
let pointer = { pointerId: 0, pointerType: "mouse" };

export function ignoreDoubleTaps() {
  const first = { capture: true };
  addEventListener("pointerdown", (event) => pointer = event, first);
  addEventListener("mousedown", cancelSecondPress, first);
  addEventListener("click", cancelSecondPress, first);
  addEventListener("click", noteFirstPress, first);
  timer.onfinish = endGuard;
  orNull(() => beginGuard(JSON.parse(sessionStorage.getItem(KEY) ?? "")));
}

/** @param {MouseEvent} event */
function noteFirstPress({ detail, target, clientX: x, clientY: y }) {
  // A key or a script can cause a click too. Its `detail`, the count of presses, is then 0.
  const control = detail && target instanceof Element && target.closest(CONTROLS);
  if (!control) return;
  const length = control.hasAttribute("data-slow") ? RUN_WINDOW_MS : WINDOW_MS;
  const press = { time: Date.now(), length, x, y, isCovered: pointer.pointerType !== "mouse" };
  const run = { ...press, length: RUN_WINDOW_MS, isCovered: true, isRun: true };
  if (control.hasAttribute("data-gives-way")) return beginGuard(run);
  if (!control.hasAttribute("data-repeats")) {
    beginGuard(press);
    return orNull(() => sessionStorage.setItem(KEY, JSON.stringify(press)));
  }
  addEventListener("click", () => {
    const isStillThere = control.contains(document.elementFromPoint(x, y));
    if (!isStillThere) beginGuard(run);
  }, { once: true });
}

/** @param {Press} press */
function beginGuard(press) {
  const age = Date.now() - press.time;
  const isRecent = age >= 0 && age < press.length;
  if (!isRecent) return;
  firstPress = press;
  const [top, left] = [press.y - REACH_PX, press.x - REACH_PX];
  page.style.setProperty("--tap-inset", `${top}px auto auto ${left}px`);
  page.style.setProperty("--tap-size", `${2 * REACH_PX}px`);
  page.classList.toggle("just-tapped", press.isCovered);
  timer.currentTime = RUN_WINDOW_MS - press.length + age;
  timer.play();
}

function endGuard() {
  firstPress = null;
  page.classList.remove("just-tapped");
}

/**
 * The second press must not even take the focus away, or count as a click outside a dialog.
 * @param {MouseEvent} event
 */
function cancelSecondPress(event) {
  if (!firstPress) return;
  const { target, detail, clientX: x, clientY: y } = event;
  const isClose = Math.max(Math.abs(x - firstPress.x), Math.abs(y - firstPress.y)) <= REACH_PX;
  // A tap on the cover arrives at the body, or at an open dialog.
  const isOnCover = target === document.body || target instanceof HTMLDialogElement;
  if (!isClose || !(firstPress.isCovered ? isOnCover : detail > 1)) return;
  if (firstPress.isRun) beginGuard({ ...firstPress, time: Date.now() });
  event.preventDefault();
  event.stopImmediatePropagation();
  // The board plays a jump as the pointer goes up, so it is told that this press does not count.
  dispatchEvent(new PointerEvent("pointercancel", { pointerId: pointer.pointerId }));
}
