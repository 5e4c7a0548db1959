"""Other programs' boards and solutions."""

import json
import re
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from positions import FIXTURES, NAMES, ROOT, deal, made_up, rules_of, solved, texts
from solon.boards import notation, reading
from solon.boards.board import Asked
from solon.cli import main
from solon.engine import printout
from solon.engine.record import Record
from solon.engine.seen import Sight
from solon.engine.text import BadFile, decode

SAMPLES = {path.name: path.read_text() for path in sorted((FIXTURES / "boards").iterdir())}
ROWS = SAMPLES["freecell-column-numbers.txt"].rpartition("1  2")[0]
COLUMNS = [" ".join(pile) for pile in deal("freecell", 4242).piles.values() if pile]
PYRAMID, GOLF = SAMPLES["pyramid.txt"], SAMPLES["golf.txt"]
DIGITS, CATALOGUE = SAMPLES["klondike-digits.txt"], SAMPLES["freecell-number-heading.txt"]


def read(text, game=None):
    return reading.read(text, Asked(game and rules_of(game).game))[1]


def rows_of(cards, sizes):
    cards = iter(cards)
    return "\n".join(" ".join(next(cards) for _ in range(size)) for size in sizes)


PEAKS = rules_of("tripeaks").shuffled(1)
KLONDIKE = {name: list(pile) for name, pile in deal("klondike", 7).piles.items()}
OPENINGS = {
    **{
        name: ("freecell", 4242, SAMPLES[f"freecell-{name}"])
        for name in ("column-numbers.txt", "ace-as-1.txt", "ten-as-0.txt", "one-line.txt")
    },
    "Solvitaire's FreeCell": ("freecell", 4242, SAMPLES["freecell-piles.json"]),
    "JSON in a fence": ("freecell", 4242, f"Mine\n```json\n{SAMPLES['freecell-piles.json']}\n```"),
    "letters above": ("freecell", 4242, f"A  B  C  D  E  F  G  H\n{'-' * 23}\n{ROWS}"),
    "suit signs": ("freecell", 4242, ROWS.replace("S", "♠\ufe0f").replace("H", "♡")),
    "suit first": ("freecell", 4242, re.sub(r"(\w)(\w)", r"\2\1", ROWS)),
    "run together": ("freecell", 4242, "".join(ROWS.split())),
    "bars": ("freecell", 4242, ROWS.replace(" ", " | ")),
    "another game in the title": ("freecell", 4242, f"From Golf night\nPlayer: me\n{ROWS}"),
    "labelled rows": ("freecell", 4242, "Board:\n" + re.sub(r"(?m)^(?=.)", "Row: ", ROWS)),
    "a wrong number": ("freecell", 4242, f"FreeCell game #9\n{ROWS}"),
    "numbered columns": (
        "freecell",
        4242,
        "\n".join(f"{n}: {c}" for n, c in enumerate(COLUMNS, 1)),
    ),
    "empty cells": ("freecell", 4242, f"Foundations: H-0 C-0 D-0 S-0\nFreecells:\n{ROWS}"),
    "digits": ("klondike", 5002, DIGITS),
    "digits apart": ("klondike", 5002, "Klondike\n" + re.sub("(.{39})", r"\1\n", DIGITS)),
    "across": ("klondike", 5002, SAMPLES["klondike-dealt-across.solon"] + "dealt: across"),
    "Solvitaire's Klondike": (
        "klondike",
        7,
        json.dumps({"tableau piles": [*KLONDIKE.values()][:7], "stock": KLONDIKE["stock"]}),
    ),
    "golf": ("golf", 1, GOLF),
    "pyramid": ("pyramid", 1, PYRAMID),
    "a named stock": (
        "pyramid",
        1,
        PYRAMID.replace("7D QH", "Stock: 7D QH").replace(" AS", "\nAS"),
    ),
    "tripeaks": ("tripeaks", 1, rows_of(PEAKS, (3, 6, 9, 10, 1, 23))),
    "waste and stock together": ("tripeaks", 1, rows_of(PEAKS, (3, 6, 9, 10, 24))),
}


@pytest.mark.parametrize("is_named", [False, True])
@pytest.mark.parametrize("form", OPENINGS)
def test_an_opening(form, is_named):
    game, number, text = OPENINGS[form]
    session = read(text, game if is_named else None)
    assert session.sight == Sight.of(deal(game, number)._replace(deal=1))
    record = session.record()
    assert record.name == "own pack" and record.text().startswith("solon 1")


@pytest.mark.parametrize("form", OPENINGS)
def test_it_is_not_read_as_another_game(form):
    with pytest.raises(BadFile, match="Yukon"):
        read(OPENINGS[form][2], "yukon")


def test_the_short_columns_first():
    wanted = [tuple(column.split()) for column in COLUMNS[::-1]]
    rows = ["".join(f"{c:3}" for c in row) for row in zip_longest(*wanted, fillvalue="")]
    gaps = [*rows[:-1], "-- " * 4 + rows[-1]]
    for text in (SAMPLES["freecell-short-columns-first.txt"], "\n".join(rows), "\n".join(gaps)):
        assert [*read(text).position.piles.values()][:8] == wanted


@pytest.mark.parametrize("cells", ["Freecells: JS - 3D KC", "Freecells:  JS      3D  KC"])
@pytest.mark.parametrize("empty", [":\n", ""])
def test_freecell_solvers_board_in_play(cells, empty):
    text = SAMPLES["freecell-in-play.txt"].replace("Freecells: JS - 3D KC", cells)
    position = read(text.replace("6D\n", "6D 5S KD\n").replace(": 5S KD\n", empty)).position
    assert [position.piles[cell] for cell in "IJKL"] == [("JS",), (), ("3D",), ("KC",)]
    assert position.home == 11 and not position.piles["C" if empty else "H"]
    assert solved(read(text).position).verdict == "won"


@pytest.mark.parametrize("label", ["moves: ", ""])
def test_a_move_that_looks_like_a_card(label):
    session = read(SAMPLES["freecell-move-like-a-card.txt"].replace("moves: ", label))
    assert texts(session.record().moves) == ["E-up"]


def test_rows_in_play_have_gaps():
    text = PYRAMID.replace("8H  TD  KS  5H", "--  TD  --  --").replace("7D QH", "Waste: 7D\nQH")
    position = deal("pyramid").played(map(rules_of("pyramid").read_move, ["KS", "8H-5H", "draw"]))
    assert read(text).position.piles == position.piles


SOLUTIONS = [text for name, text in SAMPLES.items() if re.search("moves-up|run-to|heading", name)]
SOLUTIONS += [CATALOGUE.replace("#4242", head) for head in (ROWS, "Game #4242, by me", "Deal 4242")]


@pytest.mark.parametrize("text", SOLUTIONS, ids=range(6))
def test_a_solution_in_any_dialect(text):
    session = read(text)
    assert session.position.won and session.sights[0].position.piles["A"][0] == "2S"
    assert read(session.record().text()).position.won


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("12", "A-B-1"),
        ("12v2", "A-B-2"),
        ("12v3", "A-B"),
        ("12 1a", "A-B-1 A-I"),
        ("12 1h", "A-B-3 A-up"),
    ],
)
def test_a_move_to_an_empty_column_is_one_card_unless_only_a_run_is_legal(words, wanted):
    position = made_up("freecell", {"A": "3C 9S 8H 7C", "C": "KS"}, up="2C")
    found = notation.translated(position, [(1, word) for word in words.split()])
    assert [word for _, word in found] == wanted.replace("A-B-3", "A-B").split()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CATALOGUE.replace("a1 2a", "a1 2h"), r"line 5, move 40 \(2h\): That card cannot move"),
        (CATALOGUE.replace("a1 2a", "a1 2z"), r"line 5, move 40 \(2Z\): '2Z' is not a move in"),
        (CATALOGUE.replace("#4242", ""), "need their board, or a heading"),
        (CATALOGUE * 2, "line 8: a second deal starts here"),
        (ROWS.replace("7H", "7X"), "line 3: '7X' is not a card"),
        (ROWS.replace("7H ", ""), "line 3: in this FreeCell board, 7H is missing"),
        (ROWS.replace("7H", "7S"), "FreeCell board, 7H is missing, 7S is repeated"),
        (rows_of(PEAKS, [8] * 5 + [6] * 2), "these lines have 8, 8, 8, 8, 8, 6, 6"),
        (rows_of(PEAKS, [13] * 4), "the shape of no game. Name the game"),
        ("Yukon\n" + ROWS, "a game of FreeCell, not of Yukon"),
        (GOLF.replace("4D", "4S"), "Golf board, 4D is missing, 4S is repeated"),
        (GOLF + "AS " * 8, "line 10: Golf has 7 columns, and these lines are neither"),
        (PYRAMID.replace("KH  9S", "KH"), "line 3: row 3 of Pyramid has 3 cards, not 2"),
        (PYRAMID.replace(" 5D", ""), "Pyramid board, 5D is missing"),
        (rows_of(PEAKS, (3, 6, 8, 10, 1, 23)), "line 3: row 3 of TriPeaks has 9 cards, not 8"),
        (DIGITS[3:], "line 1: a Klondike deal has 156 digits, and this has 153"),
        ("142" + DIGITS[3:], "card 1, 142, is not a rank from 01 to 13"),
        ("102" + DIGITS[3:], "9D is missing, TD is repeated"),
        ('{"tableau piles": [["AS"],\n@]', "line 2: this is not valid JSON"),
        ('{"tableau piles": 7}', "each a list of cards"),
        ('{"a":' * 100_000, "not a board"),
        ("Dear diary", "no line says 'solon 1', and there is no board"),
        ("solon 1\ngame: zodiac\ndeal: 1\ndealt: down", "line 4: 'dealt:' goes with 'cards:'"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_file_is_refused_in_its_own_games_terms(text, cause):
    with pytest.raises(BadFile, match=cause):
        read(text)


@pytest.mark.parametrize("way", ["across", "down"])
@pytest.mark.parametrize("game", sorted({*NAMES} - {"zodiac", "pyramid", "tripeaks"}))
def test_a_pack_is_dealt_either_way(game, way):
    piles = deal(game, 9).piles
    columns = [pile for name, pile in piles.items() if name.isupper()]
    table = [c for row in (zip_longest(*columns) if way == "across" else columns) for c in row if c]
    aces = [pile[0] for pile in deal(game, 9).foundations if pile]
    cards = [*table[:9], *aces, *table[9:], *piles.get("waste", ()), *piles.get("stock", ())[::-1]]
    session = read(f"solon 1\ngame: {game}\ncards: {' '.join(cards)}\ndealt: {way}")
    assert session.position.piles == read(session.record().text()).position.piles == piles


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_suit_signs_in_any_encoding(encoding):
    text = ROWS.translate(str.maketrans("CDHS", "♣♦♥♠")).replace("\n", "\n\u2003", 1)
    assert decode(f"Mine\n{text}".encode(encoding)) == f"Mine\n{text}"


def test_a_byte_that_the_code_page_lacks():
    with pytest.raises(BadFile, match="not text in UTF-8, UTF-16 or cp1252"):
        decode(b"caf\xe9 \x81!")


def test_the_readmes_example(capfd, tmp_path):
    readme = (ROOT / "README.md").read_text("utf-8")
    board, said = re.search(r"<<END\n(.*?)END\n(.*?\n)```", readme, re.S).groups()
    (tmp_path / "board").write_text(board)
    assert main(["hint", str(tmp_path / "board")]) == 0
    assert capfd.readouterr().out == said


def _printout(game):
    position = deal(game)
    lines = printout.state(position) | printout.piles(position)
    return f"{game}\n" + "".join(f"{name}: {value}\n" for name, value in lines.items())


_IN_FORMAT_2 = [Record(rules_of(g), 1, start=Sight.of(deal(g))).text() for g in NAMES]
_TEXTS = [*SAMPLES.values(), *(text for *_, text in OPENINGS.values()), *_IN_FORMAT_2]
_TEXTS += map(_printout, NAMES)
_PIECES = [*'[]{}:,#-=\n 0"²', "??", "??x9", "--", "KS", "AH", "10", "5a", "27v3", "moves:", "null"]
_PIECES += ["Talon:", "Foundations:", "Freecells:", "stock:", "waste:", "Play pile: 7\n", *NAMES]


@st.composite
def spoiled(draw):
    parts = re.findall(r"\w+|\W", draw(st.sampled_from(_TEXTS)))
    for _ in range(draw(st.integers(1, 3))):
        at, length = draw(st.integers(0, len(parts))), draw(st.sampled_from((0, 1, 1, 2, 15, 300)))
        parts[at : at + length] = draw(
            st.lists(st.sampled_from(_PIECES) | st.text(max_size=2), max_size=3)
        )
    return "".join(parts).encode(draw(st.sampled_from(("utf-8", "utf-16"))))


@settings(max_examples=600)
@given(spoiled() | spoiled() | st.binary(max_size=40), st.sampled_from([None] * 10 + NAMES))
def test_only_a_bad_file_error_comes_out(data, game):
    try:
        session = read(decode(data), game)
    except BadFile as error:
        assert len(str(error)) < 400 and "\n" not in str(error)
    else:
        position = session.position
        assert read(session.record().text()).position == position
        assert all(position.play(move) != position for move in position.moves() if not move.verb)
