// The Paste dialog. It shows how a pasted game or position was understood, before the player opens
// it.

import { writeLink } from "../core/link.js";
import { LatestRequest } from "../client/server-client.js";
import { cloneTemplate } from "../board/markup.js";
import { picture } from "../board/view.js";
import { closeDialog, dialog, showDialog } from "../ui/dialogs.js";
import { find, findAs } from "../ui/dom.js";
import { gameInPlay } from "../ui/help-given.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { goTo } from "../ui/places.js";
import { onRequestError } from "../ui/request-errors.js";
import { unplayableText } from "../library/aim.js";
import { Draft } from "./draft.js";
import { replaceDraft } from "./editing.js";
import { readingsOf } from "./readings.js";

/** @import { Reading } from "./readings.js" */
/** @import { SolverState } from "./state.js" */

/** The text is read once the player has stopped typing for this long. */
const TYPING_PAUSE_MS = 350;

const [status, list, openButton] = ["#paste-status", "#readings", "#paste-open"].map(find);
const pasted = findAs("#pasted", HTMLTextAreaElement);
const latest = new LatestRequest();
const showError = onRequestError((why) => {
  status.textContent = why;
  status.classList.add("refusal");
});

/** @type {Reading[]} */
let shown = [];

/**
 * A game with jumps opens in Play, and so does a set. A position stays in the Solver.
 * @param {Reading} reading
 */
const isForPlay = ({ game, setLink }) => Boolean(setLink || game.jumps.length);

/** @param {SolverState} state */
export function showPaste(state) {
  pasted.oninput = (event) =>
    readSoon(state, event instanceof InputEvent && event.inputType === "insertFromPaste");
  list.onchange = drawOpenButton;
  openButton.onclick = () => openChosen(state);
  dialog("paste").onclose = () => dialog("paste").open || latest.renew();
  showDialog("paste");
  pasted.focus();
  pasted.select();
  // Text that was left in the field may mean something else now, if another puzzle is open.
  readSoon(state);
}

/** @param {SolverState} state */
function readSoon({ store }, isPasted = false) {
  const signal = latest.renew();
  show([], "");
  const readNow = () => read(gameInPlay(store), signal, isPasted).catch(showError);
  if (pasted.value.trim()) setTimeout(() => signal.aborted || readNow(), TYPING_PAUSE_MS);
}

/**
 * @param {Reading["game"]} current the text is first read as a game of its puzzle
 * @param {AbortSignal} signal
 * @param {boolean} isPasted
 */
async function read(current, signal, isPasted) {
  const { readings, ambiguous } = await readingsOf(pasted.value, current, signal);
  const n = readings.length;
  const advice = n > 1
    ? tn(
      "It can be read in {n} way. Choose the one that you mean.",
      "It can be read in {n} ways. Choose the one that you mean.",
      { n },
    )
    : t("Here is what was read. Check it, then open it.");
  show(
    readings,
    sentences(
      advice,
      current.played > 0 && readings.some(isForPlay) && t("Your own game stays under Puzzles."),
    ),
    ambiguous ? -1 : 0,
  );
  // The dialog does not scroll for a player who is typing, because they need to see their text.
  if (isPasted) list.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Reading[]} readings
 * @param {string} text
 */
function show(readings, text, chosen = 0) {
  shown = readings;
  list.replaceChildren(...readings.map((reading, n) => choiceOf(reading, n === chosen)));
  status.textContent = text;
  status.classList.remove("refusal");
  drawOpenButton();
}

/**
 * @param {Reading} reading
 * @param {boolean} checked
 */
function choiceOf({ game, description }, checked) {
  const choice = cloneTemplate("reading");
  const [radio, thumbnail, caption] = choice.children;
  Object.assign(radio, { checked });
  thumbnail.append(picture(game.start, { target: game.goal.holes, hint: game.jumps[0] }));
  caption.textContent = sentences(
    description,
    game.isWon ? t("It ends in a win.") : unplayableText(game.seek(0)),
  );
  return choice;
}

/** @returns {Reading | undefined} */
const chosen = () => shown[[...list.querySelectorAll("input")].findIndex((radio) => radio.checked)];

function drawOpenButton() {
  openButton.ariaDisabled = String(!chosen());
}

/** @param {SolverState} state */
function openChosen(state) {
  const reading = chosen();
  if (!reading) return;
  const { game, setLink } = reading;
  closeDialog();
  pasted.value = "";
  if (isForPlay(reading)) goTo(`#${setLink ?? writeLink(game, game.jumps)}`);
  else replaceDraft(state, Draft.given(game), { offer: "play" });
}
