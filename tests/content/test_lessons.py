"""Every step of the course can be won, and what its text says is true of its board."""

import json
import re
from functools import cache
from itertools import pairwise

import pytest

from app.content import lessons
from app.web.language import LANGUAGES, pgettext
from tests import known, naive, naive_packages

STEPS = {step.puzzle.id: step for lesson in lessons() for step in lesson.steps}


@pytest.fixture(scope="module")
def course(app):
    return app.test_client().get("/api/lessons").json["lessons"]


def start_of(id):
    return frozenset(STEPS[id].puzzle.game.start.pegs)


def test_every_step_is_won_by_its_solution(course):
    steps = [step for lesson in course for step in lesson["steps"]]
    assert len(course) >= 24
    assert len({step["id"] for step in steps}) == len(steps) >= 40
    for step in steps:
        game = step["game"]
        end = naive.play(
            game["board"], game["start"] or naive.start(game["board"]), step["solution"]
        )
        assert end == set(game["goal"]) if "goal" in game else len(end) == 1
        assert game["jumps"] == [] != step["solution"]


def test_the_course_comes_in_the_requests_language(client, course):
    french = client.get("/api/lessons?lang=fr").json["lessons"]
    assert (course[0]["title"], french[0]["title"]) == ("A jump", "Le saut")


def test_each_part_has_its_whole_games_from_memory():
    games = {
        (lesson.part, step.fields.board, *set(naive.holes(step.fields.board)) - start_of(id))
        for lesson in lessons()
        for step in lesson.steps
        if step.fields.kind == "memory" and (id := step.puzzle.id)
    }
    assert games == {
        ("classic", "english", "d4"),
        ("any-start", "english", "c1"),
        ("other-boards", "triangle", "a1"),
        ("other-boards", "french", "c1"),
    }
    assert list(map(str, STEPS["memory-2"].puzzle.solution)) == known.METHOD_JUMPS


def test_a_step_of_release_1_1_0_keeps_its_id_and_its_puzzle(course):
    # A player's progress lists steps by id, so an id must never pass to another puzzle.
    released = json.loads((known.FIXTURES / "lessons-1.1.0.json").read_text("utf-8"))
    now = {lesson["id"]: [[s["id"], s["game"]] for s in lesson["steps"]] for lesson in course}
    assert {id: now[id] for id in released} == released


@pytest.mark.parametrize(
    ("id", "kinds"),
    [
        ("from-corner-5", "three three six ell jump six six"),
        ("triangle-game-4", "jump jump jump jump jump three jump three jump"),
        ("french-game-5", "jump three ell three ell three ell three three jump"),
    ],
)
def test_a_stored_plan_is_the_one_that_its_lessons_describe(id, kinds):
    packages = [stretch.package for stretch in STEPS[id].stretches]
    assert [package.kind if package else "jump" for package in packages] == kinds.split()


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_step_says_two_sentences_at_most_and_names_only_holes_that_it_uses(app, code):
    with app.test_request_context(f"/?lang={code}"):
        texts = {id: pgettext("lesson", step.fields.text) for id, step in STEPS.items()}
    for id, step in STEPS.items():
        english, holes = (
            re.findall(r"\b[a-g]\d\b", text) for text in (step.fields.text, texts[id])
        )
        assert holes == english, id
        assert set(holes) <= {*start_of(id), *(jump.landing for jump in step.puzzle.solution)}, id
        assert len(re.findall(r"[.?!](?: |$)", texts[id])) <= 2, id


def test_captions_go_with_every_arrow_but_the_first():
    captioned = [step for step in STEPS.values() if step.fields.captions]
    assert [len(s.fields.captions) + 1 for s in captioned] == [
        len(s.puzzle.solution) for s in captioned
    ]


def test_no_rule_about_packages_needs_a_holes_name():
    for lesson in lessons():
        texts = [lesson.summary, *(t for s in lesson.steps for t in s.fields.texts.values())]
        assert not lesson.packages or not re.search(r"\b[a-g]\d\b", " ".join(texts)), lesson.id


def test_arrows_show_on_a_lessons_first_board_only():
    assert [
        id for id, step in STEPS.items() if step.fields.shows == "jump" and id[-2:] != "-1"
    ] == []


def test_in_the_classic_games_lessons_on_packages_every_jump_belongs_to_a_package():
    for lesson in lessons():
        for step in lesson.played if lesson.packages and lesson.part == "classic" else ():
            assert all(stretch.package for stretch in step.stretches), step.puzzle.id


@pytest.mark.parametrize("id", ["crowd-1", "crowd-2", "crowd-3"])
def test_a_crowd_hides_just_one_three(id):
    # The step does not draw its goal, so there must be only one way to clear three pegs and leave
    # the others in place.
    start = start_of(id)
    cleared = {end for end in naive.endings("english", start, len(start) - 3) if end < start}
    assert cleared == {frozenset(STEPS[id].puzzle.game.goal.exactly.pegs)}


def test_step_3_of_the_first_lesson_offers_a_winning_and_a_losing_jump():
    legal = naive.moves("english", start_of("jump-3"))
    assert sorted(naive.best("english", then) == 1 for then in legal.values()) == [False, True]


@pytest.mark.parametrize(
    ("id", "counts"),
    [("colours-2", [2, 1, 2]), ("colours-4", [10, 11, 11]), ("colours-5", [12] * 3)],
)
def test_the_colours_count_as_the_lesson_says(id, counts):
    assert [len(start_of(id).intersection(holes)) for holes in STEPS[id].colours] == counts


def test_the_five_marked_holes_are_those_of_the_classic_starts_class():
    start_class = naive.class_of("english", naive.start())
    holes = [
        hole for hole in naive.holes("english") if naive.class_of("english", {hole}) == start_class
    ]
    assert STEPS["colours-4"].fields.marked.split() == holes


def answers_of(id):
    return set(STEPS[id].fields.answers.split())


def ways_to_clear(id, block):
    """Every line, in any order of jumps, that clears a block and leaves all other pegs in place."""
    board, end = STEPS[id].fields.board, start_of(id) - set(block)

    @cache
    def lines_from(pegs):
        if len(pegs) == len(end):
            return [[]] if pegs == end else []
        moves = naive.moves(board, pegs).items()
        return [[jump, *rest] for jump, after in moves for rest in lines_from(after)]

    return lines_from(start_of(id))


def helpers_of(id, block):
    """The pegs outside a block that jump in any of the ways to clear it."""
    jumpers = {jump[:2] for line in ways_to_clear(id, block) for jump in line}
    return jumpers & start_of(id) - set(block)


def block_of(id):
    return STEPS[id].stretches[0].package.block


POINTS = {
    "helper": ["corner-1", "any-side-2", "french-pair-2"],
    "corner": ["corner-3"],
    "corner beside the helper": ["corner-2", "any-side-3"],
    "last hole": ["last-hole-1", "last-hole-3"],
}


def test_every_question_has_its_answer_checked_below():
    asked = [id for id, step in STEPS.items() if step.fields.kind == "point"]
    assert sorted(asked) == sorted(id for ids in POINTS.values() for id in ids)


@pytest.mark.parametrize("id", POINTS["helper"])
def test_every_helper_that_can_clear_the_block_is_accepted(id):
    assert answers_of(id) == helpers_of(id, block_of(id))
    assert STEPS[id].fields.answers.split()[0] == STEPS[id].stretches[0].package.helper[0]


def first_jumps_of_corners(id):
    """The jumps of a Six's corners with which a way to clear it begins."""
    block = block_of(id)
    columns, rows = ({min(axis), max(axis)} for axis in zip(*block, strict=True))
    firsts = {line[0] for line in ways_to_clear(id, block)}
    return {jump for jump in firsts if jump[0] in columns and jump[1] in rows}


@pytest.mark.parametrize("id", POINTS["corner"])
def test_every_corner_that_can_begin_the_six_is_accepted(id):
    assert answers_of(id) == {jump[:2] for jump in first_jumps_of_corners(id)}


@pytest.mark.parametrize("id", POINTS["corner beside the helper"])
def test_every_corner_that_lands_beside_the_marked_helper_is_accepted(id):
    def is_beside(hole):
        helper = STEPS[id].stretches[0].package.helper[0]
        return sum(abs(ord(a) - ord(b)) for a, b in zip(hole, helper, strict=True)) == 1

    assert answers_of(id) == {j[:2] for j in first_jumps_of_corners(id) if is_beside(j[3:])}


@pytest.mark.parametrize("id", POINTS["last hole"])
def test_only_the_right_marked_hole_can_take_the_last_peg(id):
    marked = STEPS[id].fields.marked.split()
    endings = naive.endings("english", start_of(id))
    assert answers_of(id) == {hole for hole in marked if frozenset([hole]) in endings}
    assert all(len(set(marked) & set(holes)) == 1 for holes in STEPS[id].colours)


def plans_in_blocks(pegs):
    """Every way to leave one peg on the English board by blocks alone, as (kind, block) pairs."""
    if len(pegs) == 1:
        return [[]]
    blocks = {(p.kind, p.block) for p in naive_packages.playable("english", pegs)}
    return [[first, *rest] for first in blocks for rest in plans_in_blocks(pegs - first[1])]


def blocks_that_win(id):
    """The blocks of a step's only plan, in their order."""
    [plan] = plans_in_blocks(start_of(id))
    return [block for _, block in plan]


def begun_in(id):
    return [set(block.split()) for block in STEPS[id].fields.begun.split(",") if block]


# The blocks that each step's text names, in the order that wins.
PLANS = {
    "blocks-2": "three six",
    "order-1": "six six",
    "keep-1": "six six",
    "keep-3": "three six six",
    "tempting-1": "six three",
}
PLANS_BEFORE_PLAY = {"blocks-4": "six ell", "order-3": "three six six", "tempting-3": "six three"}


def test_every_step_in_which_a_plan_is_drawn_has_it_checked_below():
    assert [id for id, step in STEPS.items() if step.fields.kind == "plan"] == list(PLANS)
    drawn_first = [id for id, step in STEPS.items() if step.fields.draws]
    assert drawn_first == list(PLANS_BEFORE_PLAY)


@pytest.mark.parametrize(("id", "kinds"), (PLANS | PLANS_BEFORE_PLAY).items())
def test_the_blocks_that_a_step_names_win_and_no_other_blocks_or_order_do(id, kinds):
    plans = plans_in_blocks(start_of(id))
    assert [[kind for kind, _ in plan] for plan in plans] == [kinds.split()]


@pytest.mark.parametrize("id", ["blocks-2", "keep-3"])
def test_only_one_peg_can_be_left_over_and_it_helps_the_last_six(id):
    left = {start_of(id)}
    for kind in PLANS[id].split():
        blocks = {p.block for p in naive_packages.placed("english") if p.kind == kind}
        left = {pegs - block for pegs in left for block in blocks if block <= pegs}
    [[peg]] = left
    six = blocks_that_win(id)[-1]
    ways = naive_packages.playable("english", six | {peg})
    assert {way.helper for way in ways if way.block == six} == {peg}


@pytest.mark.parametrize("id", ["order-1", "order-3"])
def test_each_block_borrows_its_helper_from_the_next(id):
    pegs = start_of(id)
    for block, lender in pairwise(blocks_that_win(id)):
        ways = naive_packages.playable("english", pegs)
        assert {way.helper for way in ways if way.block == block} <= lender
        pegs -= block


def test_the_ending_that_is_given_is_the_last_block_so_the_other_must_be_moved_before_it():
    assert begun_in("keep-1") == blocks_that_win("keep-1")[-1:]


def test_the_tempting_three_is_ready_but_loses_and_takes_the_only_helper_of_the_six():
    three, six = begun_in("tempting-1")
    assert blocks_that_win("tempting-1") == [six, three]
    assert ways_to_clear("tempting-1", three)
    [helper] = helpers_of("tempting-1", six)
    assert helper in three
    assert naive.best("english", start_of("tempting-1") - three) > 1


def test_no_plan_wins_as_it_is_given():
    assert [id for id in PLANS if begun_in(id)] == ["keep-1", "tempting-1"]
    assert all(begun_in(id) != blocks_that_win(id) for id in PLANS)


def test_a_step_that_was_only_looked_at_in_release_1_2_0_is_not_needed_for_its_lesson():
    # A player who has finished the lesson would otherwise find it unfinished again.
    assert [id for id in PLANS if not STEPS[id].fields.is_exercise] == ["keep-1"]


@pytest.mark.parametrize("id", ["par-1", "par-2", "par-3"])
def test_a_steps_par_is_the_fewest_moves(id):
    @cache
    def fewest(pegs, moved):
        costs = [
            (jump[:2] != moved) + fewest(after, jump[3:])
            for jump, after in naive.moves("english", pegs).items()
        ]
        return 0 if len(pegs) == 1 else min(costs, default=99)

    chained = sum(a.landing == b.origin for a, b in pairwise(STEPS[id].puzzle.solution))
    assert len(STEPS[id].puzzle.solution) - chained == fewest(start_of(id), None)


def test_the_french_starts_that_are_marked_are_those_that_can_be_won():
    assert set(STEPS["french-centre-3"].fields.marked.split()) == set(known.FRENCH_WINNABLE)
