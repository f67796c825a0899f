"""The JSON API: its answers, its errors and its limits."""

import json
import threading

import pytest

from app import create_app
from app.coach import Coach, Tables
from app.coach.search_limit import SearchSlot
from app.web import limits
from tests import known, naive

# All bodies are read by the same code, so one route stands for each schema.
POSTS = ["hint", "move", "import"]
EXACT_WIN = {"best": 1, "at_least": 1, "exact": True}


def test_an_empty_object_is_the_classic_start(post):
    state = post("state")
    assert state["game"] == {"board": "english", "start": None, "jumps": []}
    assert (set(state["pegs"]), state["status"]) == (naive.start(), "playing")
    assert sorted(state["legal"]) == ["b4-d4", "d2-d4", "d6-d4", "f4-d4"]


def test_a_game_is_played_to_a_win_by_sending_each_reply_back(post):
    state = post("state")
    for jump in known.BERGHOLT:
        state = post("move", **state["game"], jump=jump)
    assert (state["status"], state["pegs"], state["legal"]) == ("won", ["d4"], [])
    assert post("hint", **state["game"]).items() >= (EXACT_WIN | {"jump": None}).items()


def test_the_boards_have_their_lines_and_know_their_hopeless_starts(client):
    boards = {board["id"]: board for board in client.get("/api/boards").json["boards"]}
    assert list(boards) == list(known.HOLES_AND_JUMPS)
    for id, board in boards.items():
        assert board["holes"] == naive.holes(id)
        assert sorted(board["lines"]) == sorted(naive.lines(id))
    french = boards["french"]
    assert set(french["holes"]) - set(french["lost_starts"]) == set(known.FRENCH_WINNABLE)
    assert french["winnable_starts"] == ["c1", "d2", "d3"]


def test_the_coachs_routes_agree_about_the_shortest_lost_game(post):
    analysis = post("analysis", jumps=known.SHORTEST_LOST[:3])
    assert analysis.items() >= EXACT_WIN.items()
    lost = {"winnable": False, "best": 2, "at_least": 2, "exact": True}
    assert lost | {"jump": "d3-d5"} in analysis["jumps"]
    review = post("review", jumps=known.SHORTEST_LOST)
    assert (review["best"], review["exact"], review["mistake"]) == ([1, 1, 1, 1, 2], True, 3)
    solution = post("solution", jumps=known.SHORTEST_LOST)
    assert len(naive.play("english", naive.start(), known.SHORTEST_LOST + solution["jumps"])) == 2
    assert post("hint", jumps=known.SHORTEST_LOST)["jump"] == solution["jumps"][0]


def test_puzzles_and_imports_are_games(client, post):
    puzzles = client.get("/api/puzzles").json["puzzles"]
    assert [puzzle["id"] for puzzle in puzzles] == list(known.FIGURES)
    daily = client.get("/api/daily?date=2027-01-31").json
    assert (daily["date"], post("state", **daily["game"])["status"]) == ("2027-01-31", "playing")
    assert post("import", text=known.TRIANGLE_NUMBERS, board="triangle")["pegs"] == ["a1"]
    assert post("import", text="7-9")["error"]["code"] == "ambiguous"


@pytest.mark.parametrize("date", ["", "2027-02-30", "20270131", "2027-W05-7", "0000-01-01", "<b>"])
def test_a_bad_date_is_refused(client, date):
    for response in (
        client.get("/api/daily", query_string={"date": date}),
        client.post("/api/identify", json={"date": date}),
    ):
        assert (response.status_code, response.json["error"]["code"]) == (400, "bad_request")
        assert "Invalid RFC3339 encoded date - at `$.date`" in response.json["error"]["message"]


@pytest.mark.parametrize(
    ("jump", "english", "french"),
    [
        ("d2-d4", "no peg at d2", "pas de pion en d2"),
        ("d1-d3", "nothing to jump over at d2", "aucun pion à sauter en d2"),
        ("f4-d4", "d4 is not empty", "d4 n’est pas vide"),
        ("b5-d3", "not two holes in a line", "en ligne droite"),
    ],
)
def test_an_illegal_jump_is_explained_in_the_requests_language(client, post, jump, english, french):
    alone = post("move", jumps=["d2-d4"], jump=jump)["error"]
    assert alone == {"code": "illegal_jump", "message": english}
    body = {"jumps": ["d2-d4", jump]}
    listed = client.post("/api/state", json=body, headers={"Accept-Language": "fr"}).json["error"]
    assert (listed["code"], listed["index"]) == ("illegal_jump", 1)
    assert french in listed["message"]


@pytest.mark.parametrize("route", POSTS)
@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "not JSON"),
        (b'{"jumps": [', 400, "not JSON"),
        (b'{"unknown": NaN}', 400, "invalid character (byte 12)"),
        ("{}".encode("utf-16"), 400, "can't decode byte 0xff"),
        ("{}".encode("utf-8-sig"), 400, "invalid character (byte 0)"),
        (b'{"board": "\xff"}', 400, "can't decode byte 0xff"),
        (b'{"unknown": "\xff"}', 400, "can't decode byte 0xff"),
        (rb'{"board": "\ud800 and more"}', 400, "surrogate"),
        (rb'{"start": ["\udfff"]}', 400, "surrogate"),
        (rb'{"unknown": "\udfff"}', 400, "surrogate"),
        (b"[]", 400, "Expected `object`"),
        (b"null", 400, "Expected `object`"),
        (b"[" * limits.MAX_BODY, 400, "Expected `object`"),
        (b'{"start": '.ljust(limits.MAX_BODY, b"["), 400, "$.start[0]"),
        (b'{"unknown": '.ljust(limits.MAX_BODY, b"["), 400, "nested too deeply"),
        (b'{"a":' * (limits.MAX_BODY // 5), 400, "nested too deeply"),
        (b'{"board": 3}', 400, "$.board"),
        (b'{"board": ' + b"9" * 5000 + b"}", 400, "$.board"),
        (b'{"start": "d4"}', 400, "$.start"),
        (b'{"text": 1, "jumps": [null]}', 400, "Expected `str`"),
        (b'{"text": "", "jump": "", "start": []}', 422, "no pegs"),
        (b'{"text": "", "jump": "", "start": ["a1"]}', 422, "“a1”"),
        (b'{"text": "", "jump": "", "start": ["d4", "d4"]}', 422, "twice"),
        (b" " * limits.MAX_BODY + b"{}", 413, "64 KB"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_body_gets_an_error_that_names_the_cause(client, route, body, status, cause):
    response = client.post(f"/api/{route}", data=body)
    assert response.status_code == status
    assert cause in response.json["error"]["message"]


def test_a_whole_surrogate_pair_is_one_character(client):
    response = client.post("/api/state", data=rb'{"board": "\ud83d\ude00"}')
    assert response.json["error"]["message"] == "no board is called “😀”"


@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_any_content_type_is_read_as_json(client, kind):
    response = client.post("/api/state", data=b'{"jumps": ["d2-d4"]}', content_type=kind)
    assert response.json["game"]["jumps"] == ["d2-d4"]


def test_every_field_of_a_game_may_be_null(post):
    assert post("state", board=None, start=None, goal=None, jumps=None) == post("state")


def test_a_body_at_the_limit_with_brackets_in_its_text_is_read(client):
    body = json.dumps({"text": "[" * 20 + '"d2-d4"'}).encode().ljust(limits.MAX_BODY)
    assert client.post("/api/import", data=body).json["game"]["jumps"] == ["d2-d4"]


def test_a_text_past_its_limit_is_refused(post):
    assert post("import", text="d2-d4".ljust(limits.MAX_TEXT))["status"] == "playing"
    assert post("import?lang=fr", text="d2-d4".ljust(10_001))["error"] == {
        "code": "bad_request",
        "message": "La requête est illisible. Le texte dépasse 10000\u00a0caractères.",
    }


def test_wrong_addresses_and_methods_get_json_too(client):
    assert client.get("/api/nothing").json["error"]["code"] == "not_found"
    response = client.get("/api/move")
    assert (response.json["error"]["code"], "POST" in response.allow) == (
        "method_not_allowed",
        True,
    )


def test_without_its_table_the_game_goes_on_and_the_coach_says_so(tmp_path):
    app = create_app()
    app.extensions["coach"] = Coach(Tables(tmp_path / "missing"), searches=1)
    hint = app.test_client().post("/api/hint", json={}).json
    assert hint["jump"] in naive.moves("english", naive.start())
    assert "missing or damaged" in hint["notice"]


def test_large_searches_past_the_limit_are_refused_while_all_else_goes_on(app, post, monkeypatch):
    all_searching, may_end = threading.Barrier(limits.SEARCHES + 1), threading.Event()
    close = SearchSlot.close

    def slowly(slot):
        if threading.current_thread() in searches:
            all_searching.wait(30)
            may_end.wait(30)
        close(slot)

    def search():
        game = {"board": "wiegleb", "jumps": ["e3-e5", "e6-e4"]}
        return app.test_client().post("/api/hint", json=game)

    searches = [threading.Thread(target=search) for _ in range(limits.SEARCHES)]
    monkeypatch.setattr(SearchSlot, "close", slowly)
    for thread in searches:
        thread.start()
    all_searching.wait(30)
    try:
        refused = search()
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert post("move", jump="d2-d4")["status"] == "playing"
        assert post("hint")["exact"]
        assert post("hint", goal=["d1"])["winnable"]
        for question in ("hint", "analysis", "solution", "review"):
            assert post(question, board="triangle", jumps=["a3-a1"])["exact"]
    finally:
        may_end.set()
        for thread in searches:
            thread.join()
    assert search().status_code == 200


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("move", {}, "missing required field `jump`"),
        ("move", {"jump": None}, "got `null` - at `$.jump`"),
        ("move", {"jump": "d" * 10_001}, "length <= 10000 - at `$.jump`"),
        ("state", {"jumps": "d2-d4"}, "got `str` - at `$.jumps`"),
    ],
)
def test_a_wrong_field_is_named_after_a_sentence_in_the_requests_language(post, route, body, cause):
    message = post(f"{route}?lang=fr", **body)["error"]["message"]
    assert message.startswith("La requête est illisible. ")
    assert message.endswith(cause)


def test_unknown_fields_are_ignored_whatever_they_hold(client):
    nested = b"[" * 100 + b"]" * 100
    body = b'{"n": %b, "text": %b, "jumps": ["d2-d4"]}' % (b"9" * 5000, nested)
    assert len(client.post("/api/state", data=body).json["pegs"]) == 31


def test_a_start_is_identified_as_a_figure_or_a_daily(client, post):
    day = client.get("/api/daily?date=2027-01-31").json["game"]
    cross = ["d2", "c3", "d3", "e3", "d4", "d5"]
    assert post("identify", **day, date="2027-03-01") == {"figure": None, "daily": "2027-01-31"}
    assert post("identify", start=cross, date="2027-03-01") == {"figure": "cross", "daily": None}
    assert post("identify", date="2027-03-01") == {"figure": None, "daily": None}
