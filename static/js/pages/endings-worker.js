// The Web Worker that makes the fresh endings of Practice.

import { linkToFreshEnding } from "../learn/practice/fresh-endings.js";

addEventListener("message", ({ data: { board, level, seen } }) => {
  postMessage({ level, link: linkToFreshEnding(board, level, Math.random, seen) });
});
