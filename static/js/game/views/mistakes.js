// Decides what to offer during a game, once the coach has said that it is lost: the way back to the
// mistake, and the reason. Before that, either button would give the loss away.

import { outlooksOf } from "../../client/coach-client.js";
import { t } from "../../ui/i18n.js";

/**
 * @param {import("../state.js").GameState} state
 * @returns {import("../../ui/buttons.js").Buttons}
 */
export function mistakeButtons({ game, mistake, isJudged, coached }) {
  const { goal, position, start, played, target = 0 } = game;
  const outlooks = isJudged || coached ? outlooksOf(game).slice(0, played + 1) : [];
  const [first, here] = [outlooks[0], outlooks[played]];
  const isLostStart = !goal.exactly && position.isLostStart;
  // While an ending can still reach its target, older mistakes are beside the point.
  if (mistake || !here || here.best <= target) {
    return { why: Boolean(mistake || isLostStart) && {} };
  }

  const boundAtStart = first?.at_least ?? goal.pegs + Number(!goal.exactly && start.isLostStart);
  const hasMistake = here.at_least > boundAtStart;
  const verdicts = outlooks.map((outlook) => outlook && goal.isInReach(outlook));
  const isInDoubt = verdicts.findLast((verdict) => verdict !== false) === null &&
    verdicts[0] !== null;
  return {
    "back-to-mistake": hasMistake && { label: t("Back to my mistake") },
    "back-to-win": !hasMistake && isInDoubt && {},
    "why": verdicts[played] === false && {},
  };
}
