// Chooses what the Solver opens on, and keeps the player's place: a walkthrough is in the address, and
// the draft is in the history's state.

import { orNull } from "../core/or-null.js";
import { catchNextBack } from "../ui/back-button.js";
import { setHash } from "../ui/places.js";
import { onRequestError } from "../ui/request-errors.js";
import { gameInPlay } from "../ui/help-given.js";
import { Draft } from "./draft.js";
import { fromStored, toStored } from "./drafts.js";
import { replaceDraft } from "./editing.js";
import { follow } from "./following.js";
import { Walkthrough } from "./walkthrough.js";

/** @import { SolverState } from "./state.js" */

/** Holds how the game in Play stood at this tab's last visit, and the links of the walkthroughs. */
const LAST_VISIT_KEY = "peg-solitaire:solver-visit";

/** @param {SolverState} state */
const hashOf = ({ walkthrough }) => walkthrough ? `#${walkthrough.link}` : "";

/**
 * Whether the address has a link that the player has put there, or gone Forward to.
 * @param {SolverState} state
 */
export const hasNewLink = (state) => Boolean(location.hash) && location.hash !== hashOf(state);

/**
 * A reload or Back returns to the same screen. So does any other visit, unless the player has played
 * since: they would then expect their game.
 * @param {SolverState} state
 */
export function openFirstScreen(state) {
  const { drafts, store } = state;
  const lastVisit = orNull(() => JSON.parse(sessionStorage.getItem(LAST_VISIT_KEY) ?? ""));
  // The history has a draft only after a reload, Back or Forward.
  const inHistory = orNull(() => fromStored(history.state.draft));
  const opensOnGame = !inHistory && (drafts.isEmpty || lastVisit?.game !== keyOfGame(state));
  const link = location.hash.slice(1) || !inHistory && !opensOnGame && lastVisit?.link;
  state.underWay = orNull(() => Walkthrough.fromLink(lastVisit.underWay));

  const [copy, { position, isWon }] = [drafts.isEmpty ? null : drafts.current, gameInPlay(store)];
  // Nobody is stuck in a game that is won or still has a full board, so that gives an empty board.
  const isOpen = !isWon && !position.isFullBoard;
  const game = isOpen ? Draft.ofGame(gameInPlay(store)) : Draft.emptyOn(position.board);
  // The history may be behind the stored drafts, so its draft is for a tab that can store nothing.
  const first = opensOnGame ? game : copy ?? inHistory ?? game;
  if (first !== copy) drafts.switchTo(first);
  const isShown = (/** @type {Draft} */ draft) => draft.puzzle.key === first.puzzle.key;
  const isCopyHidden = opensOnGame && copy?.start.pegs.size && copy.source !== "game" &&
    !isShown(copy);
  state.update({ offer: isCopyHidden ? "my-copy" : isOpen && !isShown(game) ? "from-game" : null });
  if (link) openLink(state, link);

  addEventListener("hashchange", () => {
    if (hasNewLink(state)) openLink(state, location.hash.slice(1));
    else keepAddress(state);
  });
}

/** @param {SolverState} state */
function keyOfGame({ store }) {
  const { puzzle, position } = gameInPlay(store);
  return `${puzzle.key} ${position.key}`;
}

/**
 * A link with no jumps is a position to work on.
 * @param {SolverState} state
 * @param {string} link
 */
function openLink(state, link) {
  setHash(""); // Back returns to this entry of the history, and leaves the walkthrough
  try {
    const walkthrough = Walkthrough.fromLink(link);
    const { position: start, puzzle: { goal } } = walkthrough.at(0);
    const draft = Draft.given({ start, goal });
    if (draft.puzzle.key !== state.draft.puzzle.key) replaceDraft(state, draft);
    if (walkthrough.length) follow(state, walkthrough);
  } catch (error) {
    onRequestError((text) => state.say({ text }))(error);
  }
}

/** @param {SolverState} state */
export function keepAddress(state) {
  const { screen, draft, walkthrough } = state;
  if (screen !== "pegs") catchNextBack();
  setHash(hashOf(state));
  const stored = toStored(draft);
  if (JSON.stringify(history.state?.draft) !== JSON.stringify(stored)) {
    orNull(() => history.replaceState({ ...history.state, draft: stored }, ""));
  }
  const visit = {
    game: keyOfGame(state),
    link: walkthrough?.isDone ? "" : walkthrough?.link,
    underWay: state.underWay?.link,
  };
  orNull(() => sessionStorage.setItem(LAST_VISIT_KEY, JSON.stringify(visit)));
}
