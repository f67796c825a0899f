// Turns keyboard shortcuts into named actions, and runs them.

/** @type {Record<string, string>} */
const KEYS = {
  u: "undo",
  y: "redo",
  h: "hint",
  r: "restart",
  w: "why",
  s: "second-chance",
  c: "coach",
  l: "list",
  t: "type",
  p: "puzzles",
  a: "add-block",
  k: "check",
  "?": "shortcuts",
};

const NON_LATIN_LETTER = /^(?!\p{Script=Latin})\p{L}$/u;

/**
 * @param {KeyboardEvent} event
 * @param {() => boolean} hasLetterKeys
 */
function actionOf(event, hasLetterKeys) {
  if (event.key === "Escape") return "let-go";
  // A shortcut goes by the letter that is typed. Only on a keyboard without Latin letters does it
  // go by the key's position.
  const isNonLatin = NON_LATIN_LETTER.test(event.key);
  const key = (isNonLatin ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (event.altKey) return null;
  if (!event.ctrlKey && !event.metaKey) return key in KEYS && hasLetterKeys() ? KEYS[key] : null;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}

/**
 * @param {() => import("../ui/actions.js").Actions} actions gives the actions that are possible at the moment
 * @param {() => boolean} hasLetterKeys whether the single-key shortcuts are on
 */
export function bindKeys(actions, hasLetterKeys) {
  addEventListener("keydown", (event) => {
    const { target } = event;
    const inField = target instanceof HTMLInputElement && target.type === "text";
    // In an empty field, Ctrl+Z can only mean the last jump.
    const isEditingText = inField && (target.value || !(event.ctrlKey || event.metaKey));
    if (isEditingText || document.querySelector("dialog[open]")) return;
    const action = actionOf(event, hasLetterKeys);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || action === "undo" || action === "redo") actions()[action]?.("");
  });
}
