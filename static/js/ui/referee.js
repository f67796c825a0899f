// The engine has the last word on each jump and each save, but play never waits for it.

import { ask, Refusal } from "../engine/server.js";
import { Position } from "../core/position.js";

/** @param {import("../core/game.js").Game} game */
export function referee(game) {
  let changes = 0;

  game.onChange(async ({ kind, jump }) => {
    const asked = ++changes;
    if (kind !== "jump" && kind !== "open") return;
    try {
      const state = jump
        ? await ask("move", { body: { ...game.upTo(game.played - 1), jump } })
        : await ask("state", { body: game.upTo(game.jumps.length) });
      if (asked !== changes || state.game.jumps.length !== game.played) return;
      const judged = new Position(game.start.board, state.pegs);
      if (judged.key !== game.position.key) game.correct(judged);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const illegal = error.code === "illegal_jump";
      if (illegal && asked === changes) game.overrule(error.index ?? game.played - 1);
    }
  });
}
