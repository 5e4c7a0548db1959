"""Reading a game file, and what holds for any game that one can describe."""

from collections import Counter
from itertools import product

import pytest

from descriptions import MINE, eager_play, random_game, rules_from
from positions import ROOT, made_up, played, refusal, texts
from solon import IllegalMove, UnreadableMove
from solon.engine import lookahead
from solon.engine.aspects import Formats
from solon.engine.cards import DECK, RANK, is_red
from solon.engine.text import BadFile
from solon.games import description, gamefile

SEEDS = range(60)
random_games = pytest.mark.parametrize("seed", SEEDS)


def line_of(text):
    return gamefile.read("mine", text).file_rules


@pytest.mark.parametrize(
    "text",
    [
        MINE.upper(),
        MINE.replace("\n", "\r\n"),
        MINE.replace("\n", "\r"),
        MINE.replace("face-down", "Face_Down").replace("other colour", "Other-Color"),
        MINE.replace("face-down", "face down"),
        MINE.replace("face-down", '"face down"'),
        MINE.replace('"runs"', "“runs”").replace(" = ", "\xa0=\xa0"),
        MINE.replace('"runs"', "runs # or less").replace(
            "[1, 2, 3, 4, 5, 6, 7]", "1, 2, 3, 4, 5, 6, 7"
        ),
        MINE + "no-gaps = False\nturn = '1'\n\x1a",
        f"```toml\n{MINE}```",
    ],
    ids=range(10),
)
def test_a_file_as_people_type_it(text):
    assert line_of(text) == line_of(MINE)


def test_the_line_that_records_carry_never_changes():
    game = gamefile.read("mine", MINE)
    assert game.file_rules == (
        "columns.cards 1 2 3 4 5 6 7; columns.face-down 0 1 2 3 4 5 6; columns.match other colour; "
        "columns.move runs; stock.to waste; stock.passes unlimited"
    )
    assert game.key == "own-03ff9f6f4368"


def test_words_that_are_left_out_come_from_the_name_and_the_rules():
    game = gamefile.read("two-by-two", "columns.cards = [26, 26]")
    assert (game.title, game.about) == (
        "Two By Two",
        "One deck in 2 columns, built down in any suit.",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "columns.cards: a game needs this"),
        (MINE.replace("match", "mach"), "columns.mach: unknown key; the nearest is columns.match"),
        (MINE.replace("[stock]", "[stok]"), "stok: unknown key; the nearest is stock"),
        ("cards = [52]", "cards: unknown key; the nearest is columns.cards"),
        (MINE + "decks = 2", "stock.decks: unknown key; decks belongs above the first"),
        (
            MINE.replace('"runs"', '"run"'),
            'columns.move: unknown word "run"; the nearest is "runs"',
        ),
        (MINE.replace("other colour", "same suit"), 'the nearest is "suit"'),
        (MINE.replace("other colour", "alternating"), 'the nearest is "other colour"'),
        ("decks = 3\n" + MINE, "decks: it takes 1 or 2, not 3"),
        ("decks = true\n" + MINE, "decks: it takes 1 or 2, not true"),
        ("title = 5\ncolumns.cards = [52]", "title: it takes text in quotes"),
        ("columns = 7", "columns: it is a table"),
        ("columns.cards = 52", "columns.cards: it takes a list"),
        (
            "columns.cards = [-1, 53]",
            "columns.cards: it takes a whole number from 0 to 104, not -1",
        ),
        ("columns.cards = [0x" + "f" * 9000 + "]", "not so large a number"),
        (
            "columns.cards = [30, 30]",
            "columns.cards: the deal takes 60 cards, and the pack has only 52",
        ),
        (
            "columns.cards = [50]\nreserve.cards = 9",
            "reserve.cards: with columns.cards, the deal takes 59",
        ),
        ("columns.cards = [25, 25]", r"leaves 2 cards over, and there is no \[stock\]"),
        (MINE.replace("[0, 1,", "[0, 2,"), "columns.face-down: the top card of column B"),
        (MINE.replace("[0, 1,", "["), "columns.face-down: it has 5 counts for 7 columns"),
        (MINE + "[cells]\ncount = 11", "cells.count: too many piles: 19"),
        (MINE + "[cells]\nfilled = 1", "cells.filled: it is 1, but cells.count is 0"),
        (MINE + "turn = 0", "stock.turn: it takes a whole number from 1"),
        (MINE + 'to = "columns"', 'stock.passes: it goes only with stock.to = "waste"'),
        (MINE + "no-gaps = true", 'stock.no-gaps: it goes only with stock.to = "columns"'),
        ('shuffle = "microsoft"\ndecks = 2\n' + MINE, "shuffle: .* is for one deck of four suits"),
        ("suits = 1\n" + MINE, "columns.match: .* cannot be built with suits = 1"),
        (
            "options.turn = [3, 1]\n" + MINE + "turn = 1",
            "options.turn: it starts with 3, but stock.turn is 1",
        ),
        ("options.turn = [3, 3]\n" + MINE, "options.turn: it takes one to six values"),
        (
            'columns.cards = [48]\nfoundations = {take = "whole suits", start = "aces"}',
            "foundations.take: .* with foundations.start",
        ),
        (
            'columns = {cards = [52], build = "up"}\nfoundations.take = "whole suits"',
            "foundations.take: .* with columns.build",
        ),
        (MINE + "PASSES = 2", "stock.passes: it is given twice"),
        (MINE + "passes = 2\n", r"line 11 \(passes = 2\) .* given twice"),
        (MINE.replace("6, 7]", "6, 7"), r"line 4 \(cards = .*unclosed"),
        (MINE.replace('"runs"', '"runs'), r'line 7 \(move = "runs\) is not TOML'),
        ("a" + ".a" * 400 + " = 1", "line 1 has more than 300 dots"),
        ("x = " + "[" * 5000, "nested too deeply"),
    ],
    ids=range(37),
)
def test_a_file_that_is_no_game_is_refused_by_key_and_cause(text, cause):
    with pytest.raises(BadFile, match=cause) as error:
        gamefile.read("mine", text)
    assert str(error.value).isprintable()


def is_built_on(keys, card, onto):
    gap = RANK[onto] - RANK[card]
    if keys.get("foundations.start") == "first card":
        gap = {12: -1, -12: 1}.get(gap, gap)
    same_suit, same_colour = card[1] == onto[1], is_red(card) == is_red(onto)
    matches = {"any suit": True, "suit": same_suit, "other suit": not same_suit}
    matches |= {"colour": same_colour, "other colour": not same_colour}
    gaps = {"down": [1], "up": [-1], "up or down": [1, -1]}[keys["columns.build"]]
    return gap in gaps and matches[keys["columns.match"]]


def builds_by_the_book(keys, position):
    """Every way to put cards on a column, worked out from the file's words alone."""
    piles, move, empty = position.piles, keys["columns.move"], keys["columns.empty"]
    letters = [name for name in piles if name != "stock"]
    columns, rest = letters[: len(keys["columns.cards"])], letters[len(keys["columns.cards"]) :]
    for source, target in product(letters, columns):
        face_up = len(piles[source]) - position.down.get(source, 0)
        for count in range(1, (face_up if source in columns else min(face_up, 1)) + 1):
            cards = piles[source][-count:]
            is_run = all(map(is_built_on, [keys] * count, cards[1:], cards))
            cells = sum(not piles[name] for name in rest[: keys["cells.count"]])
            spaces = sum(not piles[c] for c in columns if c != target and empty == "any card")
            may_move = {
                "one card": is_run and count <= (1 + cells) * 2**spaces,
                "runs": is_run,
                "runs in suit": is_run and len({card[1] for card in cards}) == 1,
                "any cards": True,
            }[move]
            fills = empty == "any card" or (empty == "kings" and cards[0][0] == "K")
            fits = is_built_on(keys, cards[0], piles[target][-1]) if piles[target] else fills
            if source != target and may_move and fits:
                yield source, target, count


@random_games
def test_cards_are_conserved_and_built_by_the_book(seed):
    keys, rules = random_game(seed)
    assert description.from_line(rules.game.file_rules) == rules.description
    assert gamefile.read(rules.game.name, gamefile.written(rules.game)) == rules.game
    for _, position in eager_play(rules.opening(seed + 1), seed, 120):
        piles = (*position.piles.values(), *position.foundations)
        assert Counter(card for pile in piles for card in pile) == Counter(rules.pack)
        assert all(count < len(position.piles[c]) for c, count in position.down.items() if count)
        builds = [
            (move.source, move.target, len(rules.picked(position, move)))
            for move in position.moves()
            if move.source in position.piles and move.target in tuple(rules.columns)
        ]
        assert sorted(builds) == sorted(builds_by_the_book(keys, position))


@random_games
def test_every_listed_move_plays_and_no_other_does(seed):
    _, rules = random_game(seed)
    letters = [*rules.sources, "S"]
    words = ["draw", *(f"{a}-{b}" for a in [*letters, *DECK] for b in [*letters, "up"])]
    words += [f"{a}-{b}-{n}" for a, b in product(letters, repeat=2) for n in range(1, 15)]
    moves = []
    for word in words:
        try:
            moves.append(rules.read_move(word))
        except UnreadableMove:
            continue
    for _, position in list(eager_play(rules.opening(seed + 1), seed, 120))[::-30]:
        accepted = set()
        for move in moves:
            try:
                position.play(move)
            except IllegalMove:
                continue
            accepted.add(Formats.of(position).as_listed(move))
        assert sorted(position.moves()) == sorted(accepted)


def table(keys, up=(), down=None, base="A", **piles):
    """A position with only these piles, under some keys. `up` has the foundations' top cards."""
    rules = rules_from(keys.replace("; ", "\n") + "\n[stock]" * ("stock." not in keys))
    position = rules.opening(1)._replace(base_rank=RANK[base + "S"])
    foundations = [()] * len(rules.foundations)
    for top in up:
        slot = next(
            i for i, f in enumerate(rules.foundations) if f.suit == top[1] and not foundations[i]
        )
        cards = rules.foundations[slot].cards(position.base_rank)
        foundations[slot] = cards[: cards.index(top) + 1]
    return position._replace(
        piles={name: tuple(piles.get(name, "").split()) for name in position.piles},
        foundations=tuple(foundations),
        down=down or {},
    )


THREE = "columns.cards = [1, 1, 1]; "
FIRST_CARD = THREE + 'foundations.start = "first card"; '
WHOLE = THREE + 'foundations.take = "whole suits"; columns.move = "any cards"; '
SUIT = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"


def test_with_a_first_card_king_and_ace_are_neighbours():
    position = table(FIRST_CARD, ["KH"], base="Q", A="AH", B="KC", C="AS")
    assert {"A-up", "B-A"} <= set(texts(position.moves()))
    assert refusal(position, "C-up").endswith("each goes up in suit from the Q")
    assert "B-A" not in texts(table(THREE, A="AH", B="KC").moves())


def test_the_base_rank_outlasts_taking_the_last_card_back():
    position = table(FIRST_CARD + "foundations.take-back = true", ["9H"], base="9", A="TS", B="AC")
    assert [m for m in texts(played(position, "9H-A").moves()) if "up" in m] == ["A-up"]


def test_a_closed_reserve_fills_an_emptied_column_and_takes_no_card():
    position = table(THREE + "reserve.cards = 5", A="AH", B="3S", C="4D", D="9C 8C")
    assert (played(position, "A-up").piles["A"], played(position, "A-up B-C").piles["B"]) == (
        ("8C",),
        ("9C",),
    )
    assert refusal(position, "B-D") == "Cards cannot be moved to the reserve"
    opened = table(THREE + "reserve = {cards = 1, open = true}", A="AH", D="8C")
    assert played(opened, "A-up").piles["A"] == ()


def test_a_whole_suit_leaves_wherever_a_move_uncovers_it_but_only_face_up():
    assert played(table(WHOLE, A=f"{SUIT} 5C", B="6C"), "A-B-1").home == 13
    assert played(table(WHOLE + "decks = 2", A=f"{SUIT} {SUIT[:-3]}", B="AH"), "B-A").home == 26
    assert played(table(WHOLE, down={"A": 1}, A=f"{SUIT} 5C", B="6C"), "A-B-1").home == 0


def test_a_row_is_dealt_as_far_as_it_goes():
    after = played(table(THREE + 'stock.to = "columns"', C="5S", stock="2C 3C"), "draw")
    assert [after.piles[name] for name in "ABC"] == [("3C",), ("2C",), ("5S",)]


def test_a_refusal_for_lack_of_room_says_how_many_could_move_and_why():
    assert refusal(table(THREE, A="9S 8S", B="TS", C="2D"), "A-B") == (
        "That is 2 cards, and there is room to move only 1: they go one at a time, "
        "by way of empty columns"
    )


@pytest.mark.parametrize(
    ("keys", "up", "card", "goes"),
    [
        ('columns.match = "suit"', ["4H"], "5H", True),
        ('columns.match = "suit"; decks = 2', ["4H", "3H"], "5H", False),
        ('columns.match = "suit"; decks = 2', ["4H", "4H"], "5H", True),
        ('columns.match = "other colour"; decks = 2', ["4H", "4C", "4C", "4S", "4S"], "5H", False),
        ('columns.match = "colour"', ["4H", "4D"], "5H", True),
        ('columns.match = "colour"', ["4H", "3D", "KC", "KS"], "5H", False),
        ("", ["4H", "4D", "4C", "3S"], "5H", False),
        ("", ["AH"], "2H", True),
        ('columns.build = "up"', [], "AH", False),
        ('columns.build = "up or down"; columns.match = "suit"', ["4H"], "5H", True),
        (
            'columns.build = "up or down"; columns.match = "suit"; columns.move = "any cards"',
            ["4H"],
            "5H",
            False,
        ),
    ],
)
def test_the_sweep_leaves_a_card_that_a_column_could_need(keys, up, card, goes):
    assert texts(lookahead.sweep(table(THREE + keys, up, A=card, B="9C"))) == ["A-up"] * goes


def test_the_manual_has_every_key_and_an_example_that_plays():
    manual = (ROOT / "docs" / "own-games.md").read_text(encoding="utf-8")
    assert [key for key in description.KEYS if f"`{key}`" not in manual] == []
    assert rules_from(manual.split("```")[1].removeprefix("toml")).opening(1).moves()


def test_asking_what_an_empty_column_would_move_is_a_refusal():
    position = made_up("yukon", {"B": "7H"})
    with pytest.raises(IllegalMove):
        position.rules.picked(position, position.rules.read_move("A-B"))
