"""What holds for every game, under seeded random play."""

import pickle
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from positions import deal, every_variant, session_of, wander
from solon import IllegalMove, UnreadableMove
from solon.engine import lookahead
from solon.engine.aspects import Formats, Guide
from solon.engine.cards import DECK, LAST_DEAL, RANKS
from solon.engine.record import Notes, Record
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.engine.work import finished

deals = given(number=st.integers(1, LAST_DEAL))

COLUMNS = "ABCDEFGHIJKLMNOPQR"
SOURCES = sorted({*COLUMNS, *RANKS, *DECK, *(f"P{letter}" for letter in COLUMNS)})
EVERY_MOVE = [f"{a}-{b}" for a, b in product(SOURCES, [*COLUMNS, "up", "down"])]
EVERY_MOVE += [f"{a}-{b}-{n}" for a, b in product(COLUMNS[:12], repeat=2) for n in range(1, 30)]
EVERY_MOVE += [f"{a}-{b}" for a, b in product(DECK, repeat=2)]
EVERY_MOVE += ["draw", "shift", "shuffle", *DECK, *(f"lift-{card}" for card in DECK)]


def accepted(position):
    for text in EVERY_MOVE:
        try:
            move = position.rules.read_move(text)
            position.play(move)
        except (IllegalMove, UnreadableMove):
            continue
        yield Formats.of(position).as_listed(move)


@every_variant
@deals
def test_no_card_is_ever_lost(rules, number):
    for _, position in wander(rules.opening(number), number, 150):
        piles = (*position.piles.values(), *position.foundations)
        assert Counter(card for pile in piles for card in pile) == Counter(rules.pack)


@every_variant
def test_the_legal_moves_are_exactly_the_accepted_ones(rules):
    for _, position in list(wander(rules.opening(5), 5, 120))[::-21]:
        assert sorted(position.moves()) == sorted(set(accepted(position)))
        assert all(rules.read_move(str(move)) == move for move in position.moves())


@every_variant
@deals
def test_undo_then_redo_and_a_record_change_nothing(rules, number):
    session = Session(Record(rules, number, notes=Notes(assisted=number % 2 == 0)))
    for move, _ in wander(session.position, number, 60):
        session.play([move])
    history, back = session.sights[:], session.undoable()
    for _ in range(back):
        session.undo()
    assert session.sight == history[-1 - back]
    with pytest.raises(IllegalMove):
        session.undo()
    for _ in range(back):
        session.redo()
    assert session.sights == history
    again = session_of(session.record().text())
    assert (again.sights, again.record()) == (history, session.record())
    assert pickle.loads(pickle.dumps(session.position)) == session.position


@every_variant
@deals
def test_a_dead_end_is_never_wrong(rules, number):
    opening = rules.opening(number)
    end = Sight.of(opening).along(move for move, _ in wander(opening, number, 150))[-1]
    way, progress = finished(lookahead.way_on(end, 300)), Guide.of(end.position).progress()
    if way:
        after = end.along(way)[-1]
        assert after.shows_more_than(end) or Guide.of(after.position).progress() > progress
    elif way == []:
        for move, position in wander(end.position, 0, 300):
            if move in rules.FINAL:
                break
            assert Guide.of(position).progress() <= progress


@pytest.mark.parametrize(
    ("game", "options", "moves", "unseen"),
    [
        ("intelligence", {}, "", 47),
        ("lucie", {}, "", 0),
        ("zodiac", {}, "", 104 - 2 * 13),
        ("klondike", {}, "draw", 21 + 21),
        ("klondike", {"turn": 1}, "draw", 21 + 22),
        ("klondike", {}, "draw " * 10, 21),
        ("freecell", {}, "", 0),
        ("spider", {}, "draw", 44 + 40),
        ("pyramid", {}, "draw", 22),
        ("tripeaks", {}, "", 18 + 23),
    ],
)
def test_what_has_been_seen(game, options, moves, unseen):
    opening = deal(game, **options)
    sight = Sight.of(opening).along(map(opening.rules.read_move, moves.split()))[-1]
    assert sum(sight.unseen.values()) == unseen


def lines(position, depth):
    return sum(lines(position.play(m), depth - 1) for m in position.moves()) if depth else 1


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
    assert [lines(deal(game), depth + 1) for depth in range(len(counts))] == counts
