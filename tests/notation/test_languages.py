"""Reading German, Spanish and Portuguese, and words that differ from one language to the next."""

import unicodedata
from random import Random

import pytest

from app.notation import read
from app.notation.words import LANGUAGES
from app.rules import BOARDS, Cause
from tests import known, naive
from tests.notation.pasting import jumps, read_game, refusal

THREE = "d2-d4 f3-d3 e1-e3"
TRIANGLE = "a3-a1 c3-a3 a1-c3"
CROSS = "  ooo\n  oXo\nooXXXoo\noooXooo\noooXooo\n  ooo\n  ooo"
TYPED = {
    "as it is": str,
    "in capitals": str.upper,
    "with decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "without accents": lambda text: "".join(unicodedata.normalize("NFD", c)[0] for c in text),
    "with ue and ss": lambda text: text.translate({228: "ae", 246: "oe", 252: "ue", 223: "ss"}),
}


@pytest.fixture(params=TYPED)
def typed(request):
    return TYPED[request.param]


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_every_language_has_the_same_entries_and_names_only_real_boards(language):
    assert language.words.keys() == LANGUAGES[0].words.keys()
    assert language.boards.keys() <= BOARDS.keys()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("d2 nach unten, f3 nach links, e1 nach Süden", THREE),
        ("1. Zug: d2 runter\n2. Zug: f3 springt nach Westen\n3. Zug: e1 abwärts", THREE),
        ("Mit d2 nach unten springen.\nDann f3 nach links ziehen.\nJetzt e1 nach unten.", THREE),
        ("von d2 über d3 nach d4\nf3 springt auf d3\ne1 überspringt e2 und landet auf e3", THREE),
        ("d2 in die Mitte\nf3 nach d3, e3 entfernen\ne3 von e1", THREE),
        ("nach 17 von 5\nnach 10 von 12\nnach 11 von 3", THREE),
        ("Partie 15 von 17\n5-17\n12-10", "d2-d4 f3-d3"),
        ("Zeile 2, Spalte 4 nach Zeile 4, Spalte 4\nReihe 3 Spalte 6 nach links", "d2-d4 f3-d3"),
        ("Aufgabe 3-1\nZüge 1-3:\n5-17 12-10 3-11\n0,5 Sekunden", THREE),
        ("f4 links\nc4 rechts\nd6 hoch und dann nach rechts", "f4-d4 c4-e4 d6-d4-f4"),
        ("Stein 4 springt über Stein 2 auf Feld 1\n6 über 5 nach 4\n1 schlägt 3", TRIANGLE),
        ("Brett: Dreieck\na3 nach oben rechts\nc3 nach links\na1 nach Südosten", TRIANGLE),
        ("d2 hacia abajo, f3 a la izquierda, e1 hacia el sur", THREE),
        ("1. d2 sur 2. f3 oeste 3. e1 baja", THREE),
        ("d2 al sur f3 al oeste e1 al sur", THREE),
        ("de d2 a d4\nf3 salta a d3\ne1 salta por encima de e2 y cae en e3", THREE),
        ("d2 al centro\nde f3 a d3, comiendo e3\ne3 desde e1", THREE),
        ("Partida 15 de 17\n5 a 17\n12 a 10", "d2-d4 f3-d3"),
        ("fila 2, columna 4 a fila 4, columna 4", "d2-d4"),
        (f"{THREE} e4-e2\nc1 salta a e1 y después a e3", f"{THREE} e4-e2 c1-e1-e3"),
        ("La ficha 4 salta sobre la 2 a la casilla 1\n6 come a 5\n1 salta la 3 hasta 6", TRIANGLE),
        ("Tablero: triángulo\na3 arriba\nc3 izquierda\na1 abajo a la derecha", TRIANGLE),
        ("d2 para baixo, f3 para a esquerda, e1 para o sul", THREE),
        ("1ª jogada: d2 desce\n2ª jogada: f3 à esquerda\n3ª jogada: e1 pra baixo", THREE),
        ("d2 para o centro\nf3 pula por cima de e3 até d3\ne1 pula a peça e2", THREE),
        ("linha 2, coluna 4 para linha 4, coluna 4", "d2-d4"),
        ("f4 oeste\nc4 leste\nd6 para cima e então para a direita", "f4-d4 c4-e4 d6-d4-f4"),
        ("4 pula sobre 2 para 1\nO pino 6 salta o 5 e cai na casa 4\n1 pula a 3 para 6", TRIANGLE),
        ("Tabuleiro: triângulo\na3 nordeste\nc3 esquerda\na1 para baixo à direita", TRIANGLE),
        ("Start: d2, Ziel: d4\nStart: f3, Ziel: d3", "d2-d4 f3-d3"),
        ("d4 vem de d2\nd3 viene de f3\ne3 kommt von e1", THREE),
        ("d2 sur d4\nf3 à gauche\ne1 sur le trou e3", THREE),
        ("d2 down\nSee the 3 links\nf3 left\nNo, so here come 2 more\ne1 down", THREE),
    ],
)
def test_jumps_read_the_same_however_they_were_typed(text, expected, typed):
    assert jumps(typed(text)) == known.jumps_of(expected)


@pytest.mark.parametrize(
    "text",
    [
        "Brett: Französisch\nLeer: c1 und d4\nZiel: e7",
        "Französisches Solitär\nDie Felder c1 und d4 sind leer\nZiel: e7",
        "Tablero: francés\nVacías: c1 y d4\nObjetivo: e7",
        "Senku europeo\nEmpieza con las casillas c1 y d4 vacías\nMeta: e7",
        "Tabuleiro: francês\nCasas vazias: c1, d4\nObjetivo: e7",
        "Resta Um francês\nComece com c1 e d4 vazias\nObjetivo: e7",
    ],
)
def test_headers_and_titles(text, typed):
    game = read_game(typed(f"{text}\ne1-c1"))
    empty = set(naive.holes("french")) - set(game.start.pegs)
    assert (game.board.id, empty, game.goal.exactly.pegs) == ("french", {"c1", "d4"}, ["e7"])


@pytest.mark.parametrize(
    "text",
    [
        *("Start: c1", "Entferne den Stein auf c1", "Stein c1 entfernen", "Am Anfang ist c1 frei"),
        *("Inicio: c1", "Quita la ficha de c1", "Início: c1", "Retire a peça da casa c1"),
    ],
)
def test_the_start_is_taken_from_the_text_and_not_guessed(text, typed):
    error = refusal(typed(f"{text}\nd2-d4"))
    assert (error.cause, error.subject) == (Cause.NOT_EMPTY, "d4")


@pytest.mark.parametrize(
    "text", ["Steine: d2 d3", "Steine auf d2 und d3.", "Fichas en d2 y d3", "Peças: d2 e d3"]
)
def test_a_list_of_pegs(text, typed):
    assert read_game(typed(text)).start.pegs == ["d2", "d3"]


@pytest.mark.parametrize("remark", ["See 2 links", "Page 3 sur 10", "Figure 5 B", "I ate 2"])
def test_english_and_french_remarks_are_not_read_in_another_language(remark):
    assert jumps(f"{remark}\nPegs: d2 d3 f3") == []
    assert jumps(f"{remark}\n5 down\n12 left") == ["d2-d4", "f3-d3"]


def test_several_numbers_list_the_pegs_but_one_counts_them():
    assert read_game("Steine: 5 10 33\n5-17").start.pegs == ["d2", "d3", "e7"]
    assert len(read_game("Steine: 32\n5-17").start) == 32


@pytest.mark.parametrize(
    ("id", "names"),
    {
        "english": "Englisches Brett; Tablero inglés; Tabuleiro inglês",
        "french": "Französisches Brett; europäisch; Tablero francés; europeu",
        "triangle": "Englisches Dreieck; Triángulo inglés; Triângulo",
        "wiegleb": "Wiegleb-Brett; deutsch; alemán; alemão",
        "diamond": "Rautenbrett; Tablero diamante; rombo; Tabuleiro losango",
        "asymmetric": "Asymmetrisches Kreuz; Cruz asimétrica; Cruz assimétrica",
        "square": "Quadrat; Tablero cuadrado; Tabuleiro quadrado",
        "triangle21": "Großes Dreieck; Triángulo grande; Triângulo de 21 casas",
    }.items(),
)
def test_the_names_of_the_boards(id, names, typed):
    assert {read_game(typed(f"Board: {name}")).board.id for name in names.split("; ")} == {id}


@pytest.mark.parametrize(
    "legend",
    [
        *("o = Stein", "X steht für ein leeres Feld", "o = besetzt, X = frei", "Löcher: X"),
        *("o es una ficha", "X = casilla vacía", "Las fichas se muestran con o"),
        *("o é uma peça", "O X é o buraco", "O buraco é o X", "Pinos: o e buracos: X"),
        *("peg = o and hole = X", "o e uma peça"),
    ],
)
def test_a_legend_makes_the_less_solid_symbol_the_peg(legend, typed):
    reading = read(typed(f"{legend}\n{CROSS}"))
    assert (len(reading.game.start), reading.alternatives) == (27, [])


@pytest.mark.parametrize("jump", ["d3 sobre e3 a la casilla f3", "10 para o buraco 12"])
def test_a_jump_under_a_picture_is_not_taken_for_its_legend(jump):
    assert jumps(f"{CROSS}\n{jump}") == ["d3-f3"]


@pytest.mark.parametrize("caption", ["Ziel", "Zielstellung:", "Objetivo"])
def test_a_caption_marks_the_goal(caption):
    goal = "  ooo\n  ooo\nooooooo\noooXooo\nooooooo\n  ooo\n  ooo"
    game = read_game(f"X = peg\n{caption}\n{goal}\nStart\n{CROSS}")
    assert (len(game.start), game.goal.exactly.pegs) == (6, ["d4"])


@pytest.mark.parametrize(
    "ways",
    [
        *("O U L R", "N S W O", "H B G D", "N S O E", "Ar Ab I D", "C B E D", "N S O L"),
        *("oben unten links rechts", "norte sur oeste este", "cima baixo esquerda direita"),
    ],
)
def test_whole_games_read_back_from_each_set_of_directions(ways):
    random = Random(ways)
    up, down, left, right = ways.split()
    for _ in range(15):
        game = naive.random_game("english", naive.start("english"), random)
        written = [
            f"{a} {up if c[1] < a[1] else down if c[1] > a[1] else left if c < a else right}"
            for a, c in (jump.split("-") for jump in game)
        ]
        reading = read(random.choice([", ", "\n"]).join(written), BOARDS["english"])
        assert ([str(jump) for jump in reading.game.jumps], reading.error) == (game, None)


@pytest.mark.parametrize(
    ("text", "offered", "is_ambiguous"),
    [
        ("d2 S, f3 O", ["d2-d4 f3-d3"], False),
        ("d2 S, b3 O", ["d2-d4 b3-d3"], False),
        ("d2 S, b3 L", ["d2-d4 b3-d3"], False),
        ("d2 B e f3 E", ["d2-d4 f3-d3"], False),
        ("c4 O", ["c4-c2", "c4-e4", "c4-a4"], True),
        ("Zug 1: c4 O", ["c4-c2", "c4-e4"], True),
        ("Jogada 1: c4 O", ["c4-a4"], False),
        ("c4 L", ["c4-a4", "c4-e4"], False),
        ("Move 1: c4 L", ["c4-a4"], False),
        ("Jogada 1: c4 L", ["c4-e4", "c4-a4"], False),
        ("Brett: Dreieck\na3 NO", ["a3-a1"], False),
    ],
)
def test_legality_and_then_the_other_words_decide_what_an_initial_means(
    text, offered, is_ambiguous
):
    reading = read(text)
    games = [" ".join(map(str, one.game.jumps)) for one in (reading, *reading.alternatives)]
    assert (games, reading.error is not None) == (offered, is_ambiguous)


@pytest.mark.parametrize(
    ("text", "index", "cause"),
    [
        ("d2 über c3 nach d4", 0, Cause.NOT_OVER),
        ("d2 nach unten\nb3 nach links", 1, Cause.NOT_THAT_WAY),
        ("d2 nach unten\ndann b3 nach rehts", 1, Cause.NOT_A_JUMP),
        ("d2-d4\nf3-d3\ne nach unten", 2, Cause.NO_SUCH_HOLE),
        ("d2-d4\nNach links mit f3.", 1, Cause.NOT_A_JUMP),
        ("d2-d4\nf3 nach d3, e4 entfernen", 1, Cause.NOT_OVER),
        ("4-1\n6-4\nde uno a seis", 2, Cause.NOT_A_JUMP),
        ("d2-d4\nBaja la ficha e1", 1, Cause.NOT_A_JUMP),
        ("4 pula sobre 2 para 1\n6 pula sobre 3 para 4", 1, Cause.NOT_OVER),
        ("d2 b e f3 e", 1, Cause.NOT_EMPTY),  # the first "e" could be "esquerda"
        ("d2 S E", 0, Cause.NOT_A_JUMP),
    ],
)
def test_a_faulty_jump_is_refused(text, index, cause):
    error = refusal(text)
    assert (error.index, error.cause) == (index, cause)


@pytest.mark.parametrize("label", ["Zug {}: ", "{}. Zug: ", "Movimiento {}: ", "Jogada {} - "])
def test_a_numbered_solution_is_refused_by_its_own_number(label):
    moves = known.BERGHOLT_MOVES.replace("c1-e1-e3", "c1-e1-e4").split(", ")
    error = refusal("\n".join(label.format(n) + move for n, move in enumerate(moves, 1)))
    assert (error.label, error.index) == ("16", 24)


@pytest.mark.parametrize("label", ["", "1. ", "1 - ", "Zug 1: "])
@pytest.mark.parametrize(
    "text",
    [
        *(
            "Nach d4 springt d2",
            "Auf das Feld d4 zieht der Stein von d2 hinüber",
            "Nach 17 zieht 5",
        ),
        *("Nach d4 über d3 springt d2", "d4 wird von d2 aus erreicht"),
        "First into d4 goes d2",
        *("Into d4 goes d2", "Jump to d4 with d2", "d4 is reached from d2", "Fill d4 with d2"),
        *("En d4 saute d2", "d4 est rempli par d2", "A d4 salta d2", "Para d4 pula d2"),
        *("Jetzt springt nach d4 der Stein d2", "Saute en d4 le pion d2", "Salta a d4 la ficha d2"),
    ],
)
def test_a_sentence_that_begins_with_the_landing_hole_is_never_read_backwards(text, label, typed):
    error = refusal(typed(label + text))
    assert (error.index, error.cause) == (0, Cause.NOT_A_JUMP)


@pytest.mark.parametrize(
    "text",
    [
        *("Der Stein auf d2 springt nach d4", "Nach d4 von d2", "Auf d2 über d3 nach d4"),
        *("La bille située en d2 rejoint d4", "In 18 moves: d2 down", "In 2 jumps: 5 17"),
        *("A peça d2 pula d3", "A d2 pula a d3 para d4", "5 to 17 jumps 10", "No 3 of 12\n5-17"),
    ],
)
def test_a_word_for_to_may_still_come_before_the_peg_that_jumps(text):
    assert jumps(text) == ["d2-d4"]


@pytest.mark.parametrize(
    ("title", "board"),
    [
        *(("Frances's board", "english"), ("Frances board", "english")),
        *(("Mr French's board", "english"), ("Karolines Brett", "english")),
        *(("Frances Brett", "english"), ("Tablero de Francesca", "english")),
        *(("Tabuleiro de Francesco", "english"), ("Tablero francés", "french")),
        *(("Französisches Solitaire", "french"), ("Wieglebs Brett", "wiegleb")),
    ],
)
def test_a_persons_name_in_a_title_is_not_a_board(title, board, typed):
    first = "e3-e5" if board == "wiegleb" else "d2-d4 d5-d3"
    assert read_game(typed(f"{title}\n{first}")).board.id == board


@pytest.mark.parametrize(
    "header",
    [
        *("Goal: centre", "Goal: 17", "Goal: one peg on d4", "End: 3,3", "Start: (3, 3)"),
        *("But : (3, 3)", "Ziel: (3, 3)", "Brett: Mond", "Meta: el centro", "Fim,meio"),
    ],
)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CROSS, ""),
        ("Board: english", ""),
        ("5-17", "d2-d4"),
        ("(1,3) to (3,3)", "d2-d4"),
        ("d2 to the centre", "d2-d4"),
    ],
)
def test_a_header_whose_value_is_not_understood_is_listed_whole(header, text, expected):
    reading = read(f"{text}\n{header}")
    assert reading.remarks == [(header, text.count("\n") + 2)]
    assert (" ".join(map(str, reading.game.jumps)), reading.game.goal.exactly) == (expected, None)


@pytest.mark.parametrize("jump", ["d2-d4", "5 to 17", "d2 down", "(1,3) to (3,3)", "ex"])
def test_a_jump_after_a_headers_keyword_is_still_a_jump(jump):
    assert jumps(f"Start: {jump}") == ["d2-d4"]


def test_the_centre_may_be_the_empty_hole():
    assert jumps("Empty: centre\nd2-d4") == ["d2-d4"]
