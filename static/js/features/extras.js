// What the classic game does not need. It is loaded when first used.

export { edit } from "./editor.js";
export { pickPuzzle } from "./picker.js";
export { carryTo, openAddress, share } from "./share.js";
