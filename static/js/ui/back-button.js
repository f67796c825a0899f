// The browser's Back button closes a dialog, or leaves a solution, before it leaves the page.
//
// For that, the page adds one entry to the history. If the player closes the dialog in another way,
// the entry is reused for the next dialog. Removing it with `history.back()` could cancel a
// navigation that the player has begun.

/** Whether the page is at the entry that it added, and whether it was before the last step. */
let [isOver, wasOver] = [false, false];

/** Whether the last step through the history only left the entry that the page added. */
export const wasBackCaught = () => wasOver && history.state?.dialog === "under";

export function catchNextBack() {
  isOver = true;
  if (history.state?.dialog === "over") return;
  history.replaceState({ ...history.state, dialog: "under" }, "");
  history.pushState({ ...history.state, dialog: "over" }, "");
}

/** @param {() => boolean} closeSomething returns false if nothing was open */
export function bindBackButton(closeSomething) {
  isOver = history.state?.dialog === "over";
  addEventListener("popstate", ({ state }) => {
    [isOver, wasOver] = [state?.dialog === "over", isOver];
    // With nothing to close, the player meant to leave the page.
    if (!closeSomething() && wasBackCaught()) history.back();
  });
}
