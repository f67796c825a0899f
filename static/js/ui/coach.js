// The coach on the page. It says nothing until asked, and drops any answer that comes late.

import { explainTo, Latest } from "../engine/server.js";
import { button, inWords, reveal, t } from "./dom.js";
import { sayItIsOver, showSituation } from "./render/panel.js";
import { choose, settings } from "../store/settings.js";
import { rises, Timeline } from "./render/timeline.js";
import { verdict } from "./wording.js";

/** @import { BoardView, Verdict } from "../board/view.js" */
/** @import { Change, Game } from "../core/game.js" */
/** @import { Knowledge, Outlook } from "../core/notebook.js" */
/** @import { Voice } from "./voice.js" */

/** An answer quicker than this needs no "thinking". */
const PAUSE_MS = 250;

export class Coach {
  #on = settings().coach;
  #reviewing = false;
  /** Something on show must not be talked over by the running commentary. */
  #hushed = false;
  #question = new Latest();
  #commentary = new Latest();
  #game;
  #knowledge;
  #view;
  #voice;
  #timeline;

  /** @param {Game} game @param {Knowledge} knowledge @param {BoardView} view @param {Voice} voice */
  constructor(game, knowledge, view, voice) {
    this.#game = game;
    this.#knowledge = knowledge;
    this.#view = view;
    this.#voice = voice;
    this.#timeline = new Timeline(game);
    game.onChange((change) => this.#onChange(change));
  }

  toggle() {
    this.#on = !this.#on;
    choose({ coach: this.#on });
    showSituation(this.#game, this.#voice);
    if (!this.#on) this.#voice.announce(t("coachOff"));
    this.#view.point(null);
    this.#view.judge(new Map());
    this.#onChange({ kind: "correct" });
  }

  hint() {
    const { position, played } = this.#game;
    if (position.status !== "playing") return sayItIsOver(this.#game, this.#voice);
    return this.#ask(async (signal) => {
      const outlook = await this.#knowledge.consult("hint", played, signal);
      const [jump] = this.#knowledge.line(position);
      const [text, tone] = this.#verdict(outlook);
      this.#view.point(jump);
      this.#voice.say(`${t("hint", { jump: inWords(jump) })} ${text}`, tone);
      this.#offerTheWayBack(outlook);
    });
  }

  backToMistake() {
    const { history, jumps, played } = this.#game;
    return this.#ask(async (signal) => {
      const outlooks = (await this.#knowledge.review(signal)).slice(0, played + 1);
      const [n] = rises(outlooks);
      if (!n) return this.#voice.say(t(noRises(outlooks)));
      const { best } = await this.#knowledge.consult("hint", n - 1, signal);
      if (this.#game.catchUp()) return;
      const [better] = this.#knowledge.line(history[n - 1]);
      this.#reviewing = true;
      this.#game.seek(n - 1);
      this.#hushed = true;
      this.#view.point(better, jumps[n - 1]);
      const names = { n, jump: inWords(jumps[n - 1]), better: inWords(better) };
      const earlier = best > 1 && outlooks[0].at_least === 1 ? ` ${t("lostEarlier")}` : "";
      this.#voice.say(t(best === 1 ? "lostTheWin" : "madeWorse", names) + earlier, "bad");
    });
  }

  review() {
    return this.#ask(async (signal) => {
      const outlooks = await this.#knowledge.review(signal);
      this.#reviewing = true;
      this.#drawTimeline();
      this.#timeline.bringIntoView();
      const jumps = rises(outlooks).map((n) =>
        t("rise", { n, jump: inWords(this.#game.jumps[n - 1]), best: outlooks[n].best })
      );
      this.#voice.say(
        jumps.length ? t("rises", { jumps: jumps.join(", ") }) : t(noRises(outlooks)),
      );
    });
  }

  /** @param {(line: string[], outlook: Outlook) => void} show */
  solution(show) {
    const { position, played } = this.#game;
    if (position.status !== "playing") return sayItIsOver(this.#game, this.#voice);
    return this.#ask(async (signal) => {
      const outlook = await this.#knowledge.consult("solution", played, signal);
      this.#commentary.renew();
      show(this.#knowledge.line(position), outlook);
    });
  }

  /** @param {Change} change */
  #onChange({ kind, notice }) {
    this.#question.renew();
    const signal = this.#commentary.renew();
    this.#hushed = Boolean(notice && notice !== "otherTab");
    this.#reviewing &&= ["undo", "redo", "seek"].includes(kind);
    button("coach").ariaChecked = String(this.#on);
    const { position, played } = this.#game;
    reveal(button("back-to-mistake"), position.status === "blocked" && played > 0);
    this.#drawTimeline();
    if (this.#on) this.#comment(signal).catch(explainTo((why) => this.#remark(why, "plain")));
  }

  /** With the switch on: the verdict, the marks, then the timeline. @param {AbortSignal} signal */
  async #comment(signal) {
    const { position, played, history } = this.#game;
    // Whoever made this change may have more to say about it, and goes first.
    await null;
    if (position.status === "playing" && !signal.aborted) {
      const known = this.#knowledge.outlook(position);
      const sure = known && known.best === known.at_least;
      if (sure) this.#tell(known);
      else if (!this.#hushed) this.#voice.show(t("thinking"), "waiting");
      const outlook = await this.#knowledge.consult("analysis", played, signal);
      if (!sure) this.#tell(outlook);
      /** @param {string} jump */
      const after = (jump) => this.#knowledge.outlook(position.after(jump));
      this.#view.judge(new Map(position.legal.map((jump) => [jump, judge(outlook, after(jump))])));
    }
    if (!history.every((at) => this.#knowledge.outlook(at))) await this.#knowledge.review(signal);
    this.#drawTimeline();
  }

  /** @param {Outlook} outlook */
  #tell(outlook) {
    this.#remark(...this.#verdict(outlook));
    this.#offerTheWayBack(outlook);
  }

  /** @type {Voice["say"]} */
  #remark(text, tone) {
    if (!this.#hushed && this.#game.position.status === "playing") this.#voice.say(text, tone);
  }

  /** @param {(signal: AbortSignal) => Promise<void>} question */
  async #ask(question) {
    const signal = this.#question.renew();
    this.#hushed = true;
    const waiting = setTimeout(() => {
      if (!signal.aborted) this.#voice.say(t("thinking"), "waiting");
    }, PAUSE_MS);
    await question(signal).catch(explainTo((why) => this.#voice.say(why)));
    clearTimeout(waiting);
  }

  /** @param {Outlook} outlook @returns {ReturnType<verdict>} */
  #verdict(outlook) {
    const { start, position, played } = this.#game;
    const neverWinnable = !played || start.isLostStart ||
      (this.#knowledge.outlook(start)?.at_least ?? 1) > 1;
    const [text, tone] = verdict(outlook, neverWinnable ? position : null);
    return [`${text} ${this.#knowledge.notice}`.trim(), tone];
  }

  /** @param {Outlook} outlook */
  #offerTheWayBack({ at_least }) {
    const atFirst = this.#knowledge.outlook(this.#game.start)?.at_least ?? 1;
    if (at_least > atFirst) reveal(button("back-to-mistake"), true);
  }

  #drawTimeline() {
    const shown = this.#on || this.#reviewing ? this.#game.history : [];
    this.#timeline.draw(shown.map((position) => this.#knowledge.outlook(position)));
  }
}

/** @param {Outlook} before @param {Outlook | undefined} after @returns {Verdict} */
function judge(before, after) {
  if (after && after.at_least > before.best) return "worsens";
  return after?.best === before.at_least ? "keeps" : "unsure";
}

/** @param {Outlook[]} outlooks */
function noRises(outlooks) {
  return outlooks.at(-1)?.best === outlooks[0].at_least ? "noMistake" : "noProof";
}
