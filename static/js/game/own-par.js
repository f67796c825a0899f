// Gives a par to a small puzzle that the player has set up, or has been sent.

import { Game } from "../core/game.js";
import { SMALL_POSITION } from "../core/outlook.js";
import { askForShortest } from "../client/coach-client.js";
import { once } from "../client/once.js";

/**
 * Only a proved figure is kept, so that no later search can lower it and take a star away.
 * @param {import("./state.js").GameState} state
 */
export async function findOwnPar(state) {
  const { game: { puzzle: { origin } }, library, store } = state;
  const [game, isSetUp] = [new Game(origin), ["custom", "start"].includes(origin.kind)];
  if (!isSetUp || origin.start.pegs.size > SMALL_POSITION || game.isOver) return;
  if (library.parOf(origin)) return;
  const { moves, proved } = await once(`par:${origin.id}`, () => askForShortest(game));
  if (!moves || !proved) return;
  store.ownPars.entry(origin.id).write(moves);
  state.update({});
}
