// What the kinds of step have in common whose pegs are not to be moved.

/** @import { View } from "../../play/view.js" */

/**
 * A board that is only looked at has no outcome to tell, even if no peg can jump.
 * @param {Pick<View, "message" | "buttons"> & Partial<View>} view
 * @returns {View}
 */
export const lookingView = (view) => ({
  isLocked: true,
  outcome: { text: "" },
  status: "playing",
  ...view,
  marks: { movable: [], ...view.marks },
});
