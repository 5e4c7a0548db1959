"""What holds for every game, under seeded random play."""

import pickle
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solon.old as solon
from old_positions import every_game, every_variant, finished, played, wander
from solon.old import IllegalMove, UnreadableMove
from solon.old.cards import DECK, LAST_DEAL, RANKS
from solon.old.games import lookahead
from solon.old.record import Record, parse
from solon.old.session import Session

deals = given(number=st.integers(1, LAST_DEAL))

PILES = sorted({*"ABCDEFGHIJKLMNOPQR", *RANKS, *(f"P{letter}" for letter in "ABCDEFGHIJKLMNOP")})
EVERY_MOVE = [f"{a}-{b}" for a, b in product(PILES, [*"ABCDEFGHIJKLMNOPQR", "up", "down"])]
EVERY_MOVE += ["draw", "shift", "shuffle", *(f"lift-{card}" for card in DECK)]


def accepts(position, move):
    try:
        return bool(position.play(move))
    except (IllegalMove, UnreadableMove):
        return False


@every_variant
@deals
def test_no_card_is_ever_lost(game, options, number):
    for _, position in wander(solon.deal(game, number, **options), number, 200):
        piles = (*position.piles.values(), *position.foundations)
        assert Counter(card for pile in piles for card in pile) == Counter(DECK * position.DECKS)


@every_variant
@deals
def test_the_legal_moves_are_exactly_the_accepted_ones(game, options, number):
    for _, position in list(wander(solon.deal(game, number, **options), number, 120))[::-17]:
        assert sorted(position.legal_moves()) == sorted(
            m for m in EVERY_MOVE if accepts(position, m)
        )


@every_variant
@deals
def test_undo_then_redo_and_a_record_change_nothing(game, options, number):
    session = Session(Record(solon.deal(game, number, **options), assisted=number % 2 == 0))
    for move, _ in wander(session.position, number, 60):
        session.play(move)
    history, back = session.positions[:], session.undoable()
    for _ in range(back):
        session.undo()
    assert session.position == history[-1 - back]
    with pytest.raises(IllegalMove):
        session.undo()
    for _ in range(back):
        session.redo()
    assert session.positions == history
    again = Session(parse(session.record().text()))
    assert (again.positions, again.record()) == (history, session.record())


@every_variant
@deals
def test_a_dead_end_is_never_wrong(game, options, number):
    *_, (_, end) = wander(solon.deal(game, number, **options), number, 150)
    way = finished(lookahead.way_on(end))
    if way:
        assert played(end, way).progress > end.progress
    elif way == []:
        for move, position in wander(end, 0, 300):
            if move in end.FINAL_MOVES:
                break
            assert (position.home, position.progress) == (end.home, end.progress)


@every_game
def test_positions_are_immutable_values(game):
    position = solon.deal(game, 1)
    with pytest.raises(AttributeError):
        position.deal = 2
    with pytest.raises(TypeError):
        position.piles["A"] = ()
    assert {position} == {pickle.loads(pickle.dumps(position)), solon.deal(game, 1)}


def lines(position, depth):
    return sum(lines(position.play(m), depth - 1) for m in position.legal_moves()) if depth else 1


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        ("intelligence", [9, 80, 762]),
        ("zodiac", [3, 11, 46, 212, 1012]),
        ("klondike", [2, 5, 15, 45, 138, 415, 1172]),
        ("lucie", [8, 60, 468, 4208]),
    ],
)
def test_move_counts(game, counts):
    assert [lines(solon.deal(game, 1), depth + 1) for depth in range(len(counts))] == counts
