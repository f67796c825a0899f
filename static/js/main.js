// Puts the page together, and says what each action does.

import { explainTo, loadExtras } from "./engine/server.js";
import { BoardView } from "./board/view.js";
import { Coach } from "./ui/coach.js";
import { followControls } from "./ui/controls.js";
import { Game } from "./core/game.js";
import { Grid } from "./board/grid.js";
import { Hand } from "./ui/hand.js";
import { Knowledge } from "./core/notebook.js";
import { boards, button, dialog, find, findA, t } from "./ui/dom.js";
import { drawPanel, narrate } from "./ui/render/panel.js";
import { Playback } from "./ui/playback.js";
import { followPointer } from "./board/input.js";
import { referee } from "./ui/referee.js";
import { startOf } from "./core/position.js";
import { Saves } from "./store/saves.js";
import { choose, settings } from "./store/settings.js";
import { watch } from "./store/shelf.js";
import { beginTyping, followTyping, listJumps } from "./ui/typing.js";
import { Voice } from "./ui/voice.js";

const classic =
  /** @type {import("./core/position.js").Position} */ (startOf(boards, { board: "english" }));
const saves = new Saves();
const game = new Game(saves, classic);
const grid = new Grid(find("#board"), (hole) => hand.press(hole));
const view = new BoardView(grid, classic);
const voice = new Voice();

game.onChange((change) => {
  view.show(game.position, change.jump);
  drawPanel(game);
  narrate(game, change, voice);
  if (change.kind === "open") rememberPuzzle();
  if (game.position.status === "won") {
    choose({ solved: [...new Set([...settings().solved, game.puzzle])] });
  }
});

/** @type {Hand} */
const hand = new Hand(game, view, voice);
const playback = new Playback(game, hand, view, voice);
const coach = new Coach(game, new Knowledge(game), view, voice);

/** @param {(extras: Awaited<ReturnType<loadExtras>>) => unknown} use */
const withExtras = (use) => loadExtras().then(use).catch(explainTo(complain));

/** A link that fails as the page opens leaves the player's own game. @param {string} why */
function complain(why) {
  if (!game.puzzle) resume();
  voice.say(why);
}

/** Actions on the player's own game, which wait while a solution is on show. @type {Record<string, () => unknown>} */
const PLAYING = {
  "undo": () => game.canUndo ? game.undo() : voice.announce(t("nothingToUndo")),
  "redo": () => game.canRedo ? game.redo() : voice.announce(t("nothingToRedo")),
  "restart": () => game.restart(),
  "bring-back": () => game.bringBack(),
  "let-go": () => hand.letGo(),
  "hint": () => coach.hint(),
  "coach": () => coach.toggle(),
  "back-to-mistake": () => coach.backToMistake(),
  "review": () => coach.review(),
  "solution": () => coach.solution((line, outlook) => playback.begin(line, outlook)),
  "list": () => listJumps(game, voice),
  "type": beginTyping,
};

/** @type {Record<string, () => unknown>} */
const WATCHING = {
  "undo": () => playback.step(-1),
  "redo": () => playback.step(1),
  "step-back": () => playback.step(-1),
  "step-on": () => playback.step(1),
  "play-pause": () => playback.playOrPause(),
  "leave-solution": () => playback.leave(),
  "let-go": () => playback.leave(),
  "hint": () => voice.interject(t("watching")),
};

/** @type {Record<string, () => unknown>} */
const ALWAYS = {
  "more": () => dialog("more").showModal(),
  "shortcuts": () => {
    button("letter-keys").ariaChecked = String(settings().letterKeys);
    dialog("shortcuts").showModal();
  },
  "letter-keys": () => {
    choose({ letterKeys: !settings().letterKeys });
    button("letter-keys").ariaChecked = String(settings().letterKeys);
  },
  "puzzles": () => withExtras((extras) => extras.pickPuzzle(game, saves)),
  "choose-start": () => withExtras((extras) => extras.edit(game, saves, "start")),
  "edit": () => withExtras((extras) => extras.edit(game, saves, "free")),
  "share": () => withExtras((extras) => extras.share(game, saves)),
};

/** @param {string} action */
function act(action) {
  // While a link is being opened, there is no game yet.
  if (game.puzzle) (ALWAYS[action] ?? (playback.active ? WATCHING : PLAYING)[action])?.();
}

function rememberPuzzle() {
  if (game.puzzle && settings().puzzle !== game.puzzle) choose({ puzzle: game.puzzle });
}

function resume() {
  const { puzzle } = settings();
  const { save, fault } = saves.peek(puzzle);
  if (save && puzzle !== "classic") return game.open(puzzle, save.start);
  if (fault) saves.setAside(puzzle);
  game.open("classic", classic, { notice: fault });
}

function followLink() {
  if (location.hash) withExtras((extras) => extras.openAddress(game, saves));
}

followPointer(grid, hand, view);
followTyping(game, hand, voice);
followControls(act);
find("a[hreflang]").addEventListener("click", (event) => {
  if (game.isSaved) return;
  event.preventDefault();
  withExtras((extras) => extras.carryTo(findA("a[hreflang]", HTMLAnchorElement).href, game));
});
referee(game);
watch(() => game.catchUp());
addEventListener("hashchange", followLink);
// With two tabs on two puzzles, a reload comes back to its own.
addEventListener("pagehide", rememberPuzzle);

if (location.hash) followLink();
else resume();
