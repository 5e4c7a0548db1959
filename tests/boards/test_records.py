"""Records and help files, as people really save them."""

import pytest

from positions import FIXTURES, deal, session_of, texts
from solon.boards.records import parse
from solon.engine.move import DRAW, Move
from solon.engine.text import BadFile, decode, printable
from solon.storage import helpfile

CLEAN = "solon 1\ngame: zodiac\ndeal: 1\nassisted: yes\nmoves:\nT-up+PA-down draw shift\n"
KLONDIKE = "solon 1\ngame: klondike\ndeal: 1\nturn: 3\npasses: unlimited\nmoves:\nD-up draw draw\n"

SPELLINGS = {
    "capitals": CLEAN.upper(),
    "small letters": CLEAN.lower(),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "blank lines": "\n" + CLEAN.replace("\n", "\n\n"),
    "spaces": CLEAN.replace(" ", "   ")
    .replace("\n", " \n  ")
    .replace(":", " :")
    .replace("+", " + "),
    "tabs": CLEAN.replace(" ", "\t"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "comments": "# mine\n" + CLEAN.replace("\n", " # so: A-up\n"),
    "commas": CLEAN.replace(" draw ", ", draw,"),
    "moves on their line": CLEAN.replace("moves:\n", "moves: "),
    "headers last": "solon 1\nmoves: T-up+PA-down\ndraw shift\nassisted:yes\ndeal:1\ngame:zodiac",
    "a header first": "assisted: yes\n" + CLEAN.replace("assisted: yes\n", ""),
    "title": "Game: my best, deal 7\n" + CLEAN,
    "title like a version": "Solon 1992\n" + CLEAN,
    "10": CLEAN.replace("T-", "10-"),
    "en dash": CLEAN.replace("-", "\u2013"),
    "spaced dash": CLEAN.replace("-", " - "),
    "a step over two lines": CLEAN.replace("+", "+\n"),
    "alias": CLEAN.replace("zodiac", "DDSOL"),
    "code fence": f"```\n{CLEAN}```\n",
    "Ctrl-Z": CLEAN + "\x1a",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_everyday_spellings(spelling, encoding):
    assert parse(decode(SPELLINGS[spelling].encode(encoding))).text() == CLEAN


def test_options_and_moves_may_be_left_out():
    assert parse("solon 1\ngame: klondike\ndeal: 1\nmoves: d-up draw draw").text() == KLONDIKE
    assert parse("solon 1\ngame: lbl\ndeal: 1\nmoves:").steps == []


def test_joined_moves_are_one_undo():
    session = session_of("solon 1\ngame: lucie\ndeal: 1\nmoves: G-up A-up+K-up")
    session.undo()
    assert session.position.home == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "draw draw",
            "draw\nA-up",
            r"line 8, move 3 \(A-up\): That card cannot move to the foundation",
        ),
        (
            "draw draw",
            "shuffle",
            r"line 7, move 2 \(shuffle\): 'shuffle' is not a move in Klondike",
        ),
        ("solon 1", "solon 4", "format version 4"),
        ("solon 1", "", "not a Solon record"),
        ("klondike", "bridge", "line 2: unknown game 'bridge'"),
        ("turn: 3", "turn: 2", "line 4: turn must be 3 or 1"),
        ("turn: 3", "jokers: 2", "line 4: Klondike has no option 'jokers'"),
        ("turn: 3", "deal: 2", "line 4: 'deal' is given twice"),
        ("turn: 3", "turn 1", "line 4: expected 'name: value'"),
        ("deal: 1", "", "no 'deal:' line"),
        ("deal: 1", "deal: 0", "line 3: a deal is a number"),
        ("draw draw", "draw " * 100_000, "more than 100,000 moves"),
    ],
    ids=lambda text: text[:20],
)
def test_errors_name_the_cause(old, new, message):
    with pytest.raises(BadFile, match=message):
        session_of(KLONDIKE.replace(old, new))


def test_a_game_stops_at_the_number_of_moves_that_a_record_can_hold(monkeypatch):
    monkeypatch.setattr("solon.engine.session.MOVE_LIMIT", 4)
    session = session_of(KLONDIKE)
    session.play([DRAW])
    with pytest.raises(ValueError, match="more than 4 moves"):
        session.play([DRAW])
    session.undo()
    session.play([DRAW])


def test_a_count_is_a_number_and_a_ten_is_a_rank():
    assert parse("solon 1\ngame: yukon\ndeal: 1\nmoves: a-b-10").moves == [Move("A", "B", 10)]
    assert texts(parse("solon 1\ngame: pyramid\ndeal: 1\nmoves: 3h-10s").moves) == ["TS-3H"]


PACK = " ".join(deal("klondike").rules.shuffled(7))


@pytest.mark.parametrize(
    "cards",
    [
        PACK,
        PACK.lower().replace(" ", ", ").replace("t", "10"),
        PACK.replace("S", "♠").replace("H", "♥"),
        PACK[:60] + "\n" + PACK[60:],
    ],
    ids=["plain", "commas", "signs", "two lines"],
)
def test_a_pack_of_your_own(cards):
    found = parse(f"solon 1\ngame: klondike\ndealt: down\ncards: {cards}\nmoves: draw")
    assert (found.opening().piles, found.deal) == (deal("klondike", 7).piles, 1)
    assert parse(found.text())[:4] == found[:4]


@pytest.mark.parametrize(
    ("cards", "fault"),
    [
        (PACK.replace("QH", ""), "QH is missing"),
        (PACK + " QH", "QH is repeated"),
        (PACK.replace("QH", "2C"), "2C is repeated, QH is missing"),
        (PACK.replace("QH", "QX"), "'QX' is not a card"),
        ("", "AC is missing, .* and 48 more"),
    ],
    ids=range(5),
)
def test_a_bad_pack_is_named(cards, fault):
    with pytest.raises(BadFile, match=f"line 3: {fault}"):
        parse(f"solon 1\ngame: klondike\ncards: {cards}\nmoves:")


def test_a_help_file_from_1992():
    title, lines, sections = helpfile.parse((FIXTURES / "1992.HLP").read_bytes())
    assert (title, list(sections.values())) == ("OLD HELP", ["FIRST PART", "SECOND PART"])
    assert lines[1:3] == ["        ╔═╗ café ♥", "    ?[2J?"]
    assert lines[4:] == [("word " * 15).strip(), "word word"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_help_file_from_an_editor(encoding):
    text = "Títle\r\n  PART\r\nA\xa0♠\r\n".encode(encoding)
    assert helpfile.parse(text) == ("Títle", ["  PART", "A ♠"], {0: "PART"})


def test_only_single_cells_are_printable():
    assert printable("a\x1b\x9b\u202e漢🂡e\u0301\udcff") == "a?????é?"
