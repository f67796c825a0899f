// The browser's Back button closes a dialog, or leaves a solution, before it leaves the page.
//
// For that, the page adds one entry to the history. If the player closes the dialog in another way,
// the entry is reused for the next dialog. Removing it with `history.back()` could cancel a
// navigation that the player has begun.

export function catchNextBack() {
  if (history.state?.dialog === "over") return;
  history.replaceState({ ...history.state, dialog: "under" }, "");
  history.pushState({ ...history.state, dialog: "over" }, "");
}

/** @param {() => boolean} closeSomething returns false if nothing was open */
export function bindBackButton(closeSomething) {
  addEventListener("popstate", ({ state }) => {
    // With nothing to close, the player meant to leave the page.
    if (!closeSomething() && state?.dialog === "under") history.back();
  });
}
