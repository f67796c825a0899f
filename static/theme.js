// This is a plain script and not a module, because it has to run before the page's module does.

// If the module does not arrive, the page says so and offers to try again.
addEventListener("error", ({ target }) => {
  const notice = document.getElementById("not-loaded");
  if (!notice || !(target instanceof HTMLScriptElement && target.type === "module")) return;
  notice.hidden = false;
  notice.querySelector("button")?.addEventListener("click", () => location.reload());
}, { capture: true });

// The player's choice of light or dark. A module runs after the page is first drawn, and the page
// would flash in the other theme.
{
  /** @param {unknown} theme */
  const apply = (theme) => {
    const isChosen = theme === "light" || theme === "dark";
    document.documentElement.dataset.theme = isChosen ? theme : "system";
    // These colour the browser's own bars.
    for (const meta of document.querySelectorAll("meta[data-theme]")) {
      const own = meta.getAttribute("data-theme");
      const chosen = own === theme ? "all" : "not all";
      meta.setAttribute("media", isChosen ? chosen : `(prefers-color-scheme: ${own})`);
    }
  };
  try {
    apply(JSON.parse(localStorage.getItem("peg-solitaire:settings") ?? "{}").theme);
  } catch {
    // With storage blocked or damaged, the page follows the system until its module has run.
  }
  addEventListener("theme", (event) => apply(/** @type {CustomEvent} */ (event).detail));
}
