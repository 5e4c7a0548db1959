"""A shortened line passes no position twice, or hints that follow it would go round for ever."""

from itertools import accumulate

from positions import deal, every_variant, made_up, read, solved, texts, wander
from solon.engine.rules import Position
from solon.solver.shorten import shortened


def passed(start, line):
    return list(accumulate(line, Position.play, initial=start))


def test_a_win_passes_no_position_twice():
    start = deal("klondike", 139)
    positions = passed(start, solved(start).moves)
    assert positions[-1].won
    assert len(set(positions)) == len(positions)


def test_a_circle_that_a_detour_hid_is_taken_out():
    """Two draws go once round the stock, but the 8H is away when the second one is made."""
    position = made_up("klondike", {"A": "9S 8H", "B": "9C", "C": "AD", "stock": "KD"})
    assert texts(shortened(position, read(position, "draw A-B draw C-up B-A"))) == ["C-up"]


@every_variant
def test_random_play_is_shortened_to_the_same_end_with_no_position_twice(rules):
    for seed in range(1, 11):
        start = rules.opening(seed)
        line = [move for move, _ in wander(start, seed, 80)]
        positions = passed(start, shortened(start, line))
        assert positions[-1] == start.played(line)
        assert len(set(positions)) == len(positions), seed
