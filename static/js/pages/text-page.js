// The entry script of a page that is only there to be read, such as the guide.

import { startPage } from "../ui/every-page.js";

startPage();

// Folded answers are printed in full, because a reader cannot open them on paper.
addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("main details:not([open])")];
  /** @param {boolean} isOpen */
  const setOpen = (isOpen) => folded.forEach((answer) => answer.toggleAttribute("open", isOpen));
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});
