"""The tour of every screen, walked once in each language on the smallest phone.

Each screen must fit, have no word of another language, and have no control that keys cannot reach.
It must also pass axe, in both themes.
"""

import re
from functools import cache

import pytest
from babel.messages.pofile import read_po

from app.web.language import LANGUAGES, TRANSLATIONS
from tests.browser.player import SMALLEST
from tests.browser.tour import PRINTED, TOURS, lessons

# Lists what does not fit. A line of text must lie within its button, and within every box that
# clips it. Only these parts may be cut or may scroll sideways, and they are made to.
MISFITS = r"""() => {
    const MAY_BE_CUT = "#puzzle-name, textarea, .board, .visually-hidden, .brand span";
    const WORD = /(?<![\p{L}\xad])\p{L}+/gu;  // a word may break after a soft hyphen
    const root = document.querySelector("dialog[open]") ?? document.body;
    const shown = (selector) => [...root.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility() && !element.closest(MAY_BE_CUT));
    const boxOf = (element) => element.getBoundingClientRect();
    const rangeOf = (node, start = 0, end = node.length) => {
        const range = new Range();
        range.setStart(node, start);
        range.setEnd(node, end);
        return [...range.getClientRects()].filter(({width}) => width);
    };
    const faults = [];
    for (const element of [document.documentElement, root]) {
        if (element.scrollWidth > element.clientWidth) faults.push("scrolls sideways");
    }
    for (const element of shown(":not(option, noscript)")) {
        const texts = [...element.childNodes].filter((node) => node instanceof Text);
        for (let box = element; box && root.contains(box); box = box.parentElement) {
            if (["inline", "contents"].includes(getComputedStyle(box).display)) continue;
            const {left, right} = boxOf(box);
            const isOutside = (line) => line.left < left - 1 || line.right > right + 1;
            if (box.matches("details")) break;  // its menu is wider than it is
            if (texts.flatMap((text) => rangeOf(text)).some(isOutside)) {
                faults.push(`overflows: ${element.textContent}`);
            }
        }
        for (const text of texts) {
            for (const {0: word, index} of text.data.matchAll(WORD)) {
                const pieces = rangeOf(text, index, index + word.length);
                if (pieces.some(({top}) => top > pieces[0].top + 4)) faults.push(`broken: ${word}`);
            }
        }
    }
    for (const button of shown(".button")) {
        const isOutside = boxOf(button).right > boxOf(button.parentElement).right + 1;
        if (isOutside) faults.push(`sticks out: ${button.textContent}`);
    }
    for (const select of shown("select")) {
        const copy = select.cloneNode();
        copy.append(...[...select.selectedOptions].map((option) => option.cloneNode(true)));
        copy.style.cssText = "position: absolute; width: auto; max-width: none";
        select.after(copy);
        if (boxOf(copy).width > boxOf(select).width + 4) faults.push(`cut: ${copy.textContent}`);
        copy.remove();
    }
    for (const header of shown(".masthead")) {
        if (boxOf(header).height > 48) faults.push("the header takes two rows");
    }
    const tops = shown("#row-buttons > *").map((button) => boxOf(button).top);
    if (new Set(tops).size > 1) faults.push("the buttons take two rows");
    const essentials = "[data-hole], #message, #game .button.accent";
    for (const element of root.querySelectorAll(essentials)) {
        const isBelow = element.checkVisibility() && boxOf(element).bottom + scrollY > innerHeight;
        if (isBelow) faults.push(`out of view: ${element.textContent}`);
    }
    return [...new Set(faults)];
}"""
# All that a player can read or hear, except what is marked as being in another language.
TEXT = """() => {
    const attributes = ["aria-label", "aria-valuetext", "title", "placeholder", "label", "alt"];
    const textOf = (element) => [
        ...attributes.map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map((node) => node instanceof Text ? node.data : ""),
        element.matches("textarea[readonly]") ? element.value : "",
    ];
    const elements = document.querySelectorAll("title, body :not([lang], noscript)");
    return [...[...elements].flatMap(textOf), ...heard.splice(0)].join(" ");
}"""
# Lists whatever can be pressed, or looks as if it could, but is not reached by the Tab key. The
# arrow keys reach a grid's cells from its one tab stop.
OUT_OF_KEYS_REACH = """() => {
    const CONTROLS = "[href], button, input, select, textarea, summary, [data-action], [data-hole]";
    const root = document.querySelector("dialog[open]") ?? document.body;
    const hasHand = (element) => getComputedStyle(element).cursor === "pointer";
    const isPressed = (element) => element.checkVisibility()
        && (element.matches(CONTROLS) || hasHand(element) && !hasHand(element.parentElement));
    const isTabStop = (element) => element.checkVisibility() && element.tabIndex >= 0
        && !element.matches("a:not([href])");
    const isReached = (element) => {
        const whole = element.closest("[role=grid]") ?? element;
        return [whole, ...whole.querySelectorAll("*")].some(isTabStop);
    };
    return [...root.querySelectorAll("*")].filter((each) => isPressed(each) && !isReached(each))
        .map((element) => `no key reaches: ${element.cloneNode().outerHTML}`);
}"""
# The kinds of element that are on show. Many steps of the lessons differ only in their words and
# their pegs, and axe, which is slow, would find the same in each.
PARTS = """() => {
    const partOf = (element) => [element.tagName, element.id, element.getAttribute("class"),
        element.dataset.action, element.dataset.tone, element.ariaDisabled, element.ariaChecked,
        ...element.getAttributeNames().sort()].join();
    const shown = [...document.querySelectorAll("body *")].filter((each) => each.checkVisibility());
    return [...new Set(shown.map(partOf))];
}"""
# The browser writes dates, times and lists itself.
BROWSERS_WORDS = """(language) => {
    const days = Array.from({length: 365}, (_, day) => new Date(2027, 0, day + 1));
    const relative = (style) => new Intl.RelativeTimeFormat(language, {style});
    return ["long", "short", "narrow"].flatMap((style) => [
        ...days.map((day) => day.toLocaleDateString(language, {weekday: style, month: style})),
        ...days.map((day) => day.toLocaleDateString(language, {day: "numeric", month: style})),
        ...["hour", "minute"].flatMap((unit) => [1, 2].map((n) => relative(style).format(n, unit))),
    ]).join(" ");
}"""
# Axe does not read the words, so two of the walks are enough for it. The dark theme changes only
# colours, and paper has no landmarks or controls, so there only the rules about colours are run.
LIGHT_WALK, DARK_WALK = "en", "fr"
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def words_in(text):
    """Words of two letters or more. Links, commands and the names of holes have none."""
    text = text.replace("peg-solitaire --host", "")
    return set(re.findall(r"\b[^\W\d]{2,}\b", re.sub(r"http\S+|\{\w*\}", "", text).lower()))


@cache
def words_of_catalogue(code):
    """English has no catalogue, but its texts are the keys of any other."""
    with (TRANSLATIONS / f"{'fr' if code == 'en' else code}.po").open("rb") as file:
        texts = [each.id if code == "en" else each.string for each in read_po(file) if each.id]
    return words_in(" ".join(text if isinstance(text, str) else " ".join(text) for text in texts))


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_screen_fits_keeps_to_its_language_and_is_accessible(new_player, code, tour):
    is_dark = code == DARK_WALK
    player = new_player(SMALLEST, locale=code, color_scheme="dark" if is_dark else "light")
    page = player.page
    known = words_of_catalogue(code) | words_in(page.evaluate(BROWSERS_WORDS, code))
    faults, parts_seen, screens = [], set(), 0
    for screen in tour(player):
        foreign = words_in(page.evaluate(TEXT)) - known
        known |= foreign  # each is reported once
        found = sorted(foreign)
        is_printed = screen.startswith(PRINTED)
        if not is_printed:
            found += page.evaluate(MISFITS)
        if code == LIGHT_WALK:
            found += page.evaluate(OUT_OF_KEYS_REACH)
        if code in (LIGHT_WALK, DARK_WALK):
            parts = set(page.evaluate(PARTS))
            if tour is not lessons or not parts <= parts_seen:
                found += player.violations(COLOUR_RULES if is_dark or is_printed else None)
            parts_seen |= parts
        faults += [f"{screen}: {fault}" for fault in found]
        screens += 1
    assert screens > 5
    assert not faults, "\n".join(faults)


def test_these_checks_notice_a_long_label_and_a_word_of_english(new_player):
    page = new_player(SMALLEST, locale="de").visit().page
    page.eval_on_selector("[data-action=hint]", "(hint) => hint.textContent = 'W'.repeat(20)")
    page.eval_on_selector("[data-action=undo]", "(undo) => undo.ariaLabel = 'Undo'")
    assert "scrolls sideways" in page.evaluate(MISFITS)
    assert words_in(page.evaluate(TEXT)) - words_of_catalogue("de") == {"undo", "w" * 20}


def test_these_checks_notice_a_button_that_has_no_name_and_no_tab_stop(player):
    player.button("hint").evaluate("(hint) => Object.assign(hint, {tabIndex: -1, innerHTML: ''})")
    assert len(player.page.evaluate(OUT_OF_KEYS_REACH)) == 1
    assert [fault.partition(":")[0] for fault in player.violations()] == ["button-name"]
