// Shows a long list a page at a time.

import { cloneTemplate } from "../board/markup.js";
import { t } from "../ui/i18n.js";

const PAGE_SIZE = 12;

/**
 * Shows a list with buttons to turn its pages. Only one page is drawn, however many items there
 * are.
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} items
 * @param {(item: T) => HTMLElement[]} draw
 */
export function showPages(list, items, draw) {
  const pager = cloneTemplate("pager");
  const [before, label, after] = /** @type {HTMLElement[]} */ ([...pager.children]);
  let first = Number(list.dataset.first ?? 0); // a list that is drawn again stays on its page

  /** @param {number} index */
  function turnTo(index) {
    first = PAGE_SIZE * Math.floor(Math.max(0, Math.min(index, items.length - 1)) / PAGE_SIZE);
    const last = Math.min(first + PAGE_SIZE, items.length);
    list.replaceChildren(...items.slice(first, last).flatMap(draw));
    label.textContent = t("{first} to {last} of {total}", {
      first: first + 1,
      last,
      total: items.length,
    });
    before.ariaDisabled = String(first === 0);
    after.ariaDisabled = String(last === items.length);
    list.dataset.first = String(first);
  }

  before.onclick = () => turnTo(first - PAGE_SIZE);
  after.onclick = () => turnTo(first + PAGE_SIZE);
  list.parentElement?.querySelector(".pager")?.remove();
  if (items.length > PAGE_SIZE) list.before(pager);
  turnTo(first);
}
