"""Every screen fits the smallest phone in every language, and has no word of another."""

import re

import pytest
from babel.messages.pofile import read_po

from app.web.language import LANGUAGES, TRANSLATIONS
from tests.browser.player import SMALLEST
from tests.browser.tour import PRINTED, TOURS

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


def words_in(text):
    """Words of two letters or more. Links, commands and the names of holes have none."""
    text = text.replace("peg-solitaire --host", "")
    return set(re.findall(r"\b[^\W\d]{2,}\b", re.sub(r"http\S+|\{\w*\}", "", text).lower()))


def words_of_catalogue(code):
    """English has no catalogue, but its texts are the keys of any other."""
    with (TRANSLATIONS / f"{'fr' if code == 'en' else code}.po").open("rb") as file:
        texts = [each.id if code == "en" else each.string for each in read_po(file) if each.id]
    return words_in(" ".join(text if isinstance(text, str) else " ".join(text) for text in texts))


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_screen_fits_320_px_and_has_only_words_of_its_language(new_player, code, tour):
    player = new_player(SMALLEST, locale=code, reduced_motion="reduce")
    known = words_of_catalogue(code) | words_in(player.page.evaluate(BROWSERS_WORDS, code))
    faults, screens = {}, 0
    for screen in tour(player):
        screens += 1
        misfits = [] if screen.startswith(PRINTED) else player.page.evaluate(MISFITS)
        foreign = words_in(player.page.evaluate(TEXT)) - known
        if misfits or foreign:
            faults[screen] = [*misfits, *sorted(foreign)]
        known |= foreign  # each is reported once
    assert screens > 5
    assert not faults, "\n".join(f"{screen}: {found}" for screen, found in faults.items())


def test_these_checks_notice_a_long_label_and_a_word_of_english(new_player):
    page = new_player(SMALLEST, locale="de").visit().page
    page.eval_on_selector("[data-action=hint]", "(hint) => hint.textContent = 'W'.repeat(20)")
    page.eval_on_selector("[data-action=undo]", "(undo) => undo.ariaLabel = 'Undo'")
    assert "scrolls sideways" in page.evaluate(MISFITS)
    assert words_in(page.evaluate(TEXT)) - words_of_catalogue("de") == {"undo", "w" * 20}
