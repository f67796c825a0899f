// What the classic game does not need. It is loaded when first used.

export { edit } from "./editor.js";
export { pickPuzzle } from "./picker.js";
export { openAddress, share } from "./share.js";
