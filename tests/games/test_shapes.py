"""The rules of Black Hole, Aces Up, Montana and Crescent."""

from collections import Counter
from hashlib import sha256

import pytest

from positions import (
    deal,
    every_shape,
    made_up,
    played,
    refusal,
    rules_of,
    session_of,
    texts,
    wander,
)
from solon.engine import lookahead
from solon.engine.cards import shuffled
from solon.engine.move import IllegalMove
from solon.engine.record import Record
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.engine.text import BadFile
from solon.engine.work import finished
from solon.games import montana


def rows(*lines, **state):
    """A Montana position. Each row is filled up with gaps, and so is each "-"."""
    cards = [card.strip("-") for line in lines for card in (line.split() + ["-"] * 13)[:13]]
    return made_up("montana", dict(zip(montana.PLACES, cards, strict=False)), **state)


def test_deal_1():
    assert deal("black-hole").piles["A"] == ("5C", "KS", "JD")
    assert deal("black-hole").piles["waste"] == ("AS",)
    assert (deal("aces-up").piles["A"], deal("aces-up").top("stock")) == (("7S",), "8H")
    assert (deal("montana").top("1"), deal("montana").top("52")) == ("QS", "7H")
    assert " ".join(deal("crescent").piles["A"]) == "3D JS TS AD 8H 9H"


def test_deals_never_change():
    names = ("black-hole", "aces-up", "montana", "crescent")
    positions = [*(deal(name, 617) for name in names), played(deal("montana", 617), "shuffle")]
    assert sha256(str([p.piles for p in positions]).encode()).hexdigest()[:12] == "d96fd175ae70"


@every_shape
def test_no_card_is_lost_and_just_the_listed_moves_are_legal(game):
    rules, others = rules_of(game), set()
    for seed in range(3):
        for _, position in wander(rules.opening(seed + 1), seed, 40):
            piles = (*position.piles.values(), *position.foundations)
            assert Counter(card for pile in piles for card in pile) == rules.in_play
            others.update(position.moves())
            for move in others:
                assert rules.read_move(str(move)) == move
                if move not in position.moves():
                    refusal(position, [move])


def test_black_hole_has_no_stock_and_turns_the_corner():
    position = made_up("black-hole", {"A": "5H KD", "B": "2C", "C": "QS", "waste": "AS"})
    assert texts(position.moves()) == ["KD", "2C"]
    assert played(position, "2C").moves() == []
    assert refusal(position, "5H") == "That card is not free"


class TestAcesUp:
    TABLE = made_up("aces-up", {"A": "AH", "B": "9C KH", "C": "3C", "stock": "2D 3D 4D 5D"})

    def test_only_a_higher_top_card_of_its_suit_puts_a_card_out(self):
        assert texts(self.TABLE.moves()) == ["B-up", "A-D", "B-D", "C-D", "draw"]
        assert "higher" in refusal(self.TABLE, "A-up") and "higher" in refusal(self.TABLE, "C-up")
        assert played(self.TABLE, "B-up C-up").home == 2
        assert refusal(self.TABLE, "A-B") == "A card can move only to an empty column"

    def test_a_deal_covers_an_empty_column_too(self):
        after = played(self.TABLE, "draw")
        assert [after.top(name) for name in "ABCD"] == ["5D", "4D", "3D", "2D"]

    def test_a_dead_end_has_no_move_left(self):
        position = made_up("aces-up", {"A": "2H 5D AS", "B": "AH", "C": "9C"})
        assert finished(lookahead.way_on(Sight.of(position))) != []
        assert played(position, "A-D").moves() == []


class TestMontana:
    def test_what_a_gap_takes(self):
        position = rows("2C 3C - KD - - 5H", "- 4C 2H 6H")
        assert set(texts(position.moves())) >= {"4C", "6H", "2H-2", "2C-2", "shuffle"}
        assert played(position, "4C").home == 3 and played(position, "2C-2").home == 1
        assert played(position, "2H-2").top("14") == "2H"
        assert "starts a row" in refusal(position, "2H-1") and "gap" in refusal(position, "KD")

    def test_no_card_follows_across_the_end_of_a_row(self):
        position = rows("- " * 12 + "5H", "- 6H")
        assert "gap" in refusal(position, "6H")

    def test_a_shuffle_keeps_the_runs_and_leaves_a_gap_after_each(self):
        start = deal("montana", 5)
        position = next(p for _, p in wander(start, 1, 300) if p.home > 2 and p.redeals == 2)
        runs, after = montana.runs(position), played(position, "shuffle")
        assert montana.runs(after) == runs and after.redeals == 1
        dealt = []
        for run, row in zip(runs, montana.ROWS, strict=True):
            assert not after.piles[row[len(run)]]
            dealt += [after.top(place) for place in row[len(run) + 1 :]]
        assert dealt == shuffled(dealt, "montana", 5, hand=2)

    def test_there_are_two_shuffles_and_neither_can_be_undone(self):
        session = Session(Record(rules_of("montana"), 1))
        session.play([montana.SHUFFLE])
        with pytest.raises(IllegalMove, match="cannot be undone"):
            session.undo()
        assert "any more shuffles" in refusal(session.position, "shuffle shuffle")

    @pytest.mark.parametrize("gap", ["--", "ace"])
    def test_four_rows_are_a_board(self, gap):
        cards = [c if c[0] != "A" or gap == "ace" else gap for c in rules_of("montana").shuffled(1)]
        lines = [" ".join(cards[at : at + 13]) for at in range(0, 52, 13)]
        assert session_of("\n".join(["Montana", *lines])).position.piles == deal("montana").piles
        with pytest.raises(BadFile, match="only 4 rows"):
            session_of("\n".join(["Montana", *lines, lines[0]]))


class TestCrescent:
    UP = "5C AD AH AS 7C KD KH KS"
    TABLE = made_up("crescent", {"A": "2S 9H 6C", "B": "KH", "C": "AH", "D": "7C"}, UP)

    def test_the_moves(self):
        assert texts(self.TABLE.moves()) == ["A-up", "A-down", "A-D", "B-C", "C-B", "D-A", "shift"]
        assert played(self.TABLE, "A-down").foundations[4][-1] == "6C"
        assert refusal(self.TABLE, "A-E") == "Cards cannot be moved to empty columns"

    def test_there_are_three_shifts(self):
        assert played(self.TABLE, "shift").piles["A"] == ("9H", "6C", "2S")
        assert "any more shifts" in refusal(self.TABLE, "shift shift shift shift")

    def test_the_sweep_leaves_a_card_that_has_a_twin(self):
        assert texts(lookahead.sweep(self.TABLE.with_piles({"E": ("6C", "3D")}))) == []
        assert texts(lookahead.sweep(made_up("crescent", {"A": "6C"}, "5C - - - AC"))) == ["A-up"]


def test_black_holes_columns_alone_are_a_board():
    piles = deal("black-hole").piles
    lines = [" ".join(piles[name]) for name in "ABCDEFGHIJKLMNOPQ"]
    for head in ("Black Hole", "Black Hole\nFoundations: AS"):
        assert session_of("\n".join([head, *lines])).position.piles == piles


def test_an_ace_cannot_have_gone_out():
    with pytest.raises(BadFile, match="an Ace never goes out"):
        session_of("Aces Up\nFoundations: AS 2S\nA: 3S\nB: 4S\nStock: 48")
