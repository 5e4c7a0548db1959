"""Takes the detours out of a line of moves, so that a person can follow it."""

from collections.abc import Sequence
from itertools import accumulate

from solon.engine.aspects import Formats
from solon.engine.move import IllegalMove, Move
from solon.engine.rules import Position

REACH = 20
"""How many moves apart the two legs of a detour may be."""


def shortened(start: Position, line: Sequence[Move]) -> list[Move]:
    """A line to the same end, in which cards go neither to and fro nor by way of another pile.

    It passes no position twice.
    """
    moves, positions = list(line), list(accumulate(line, Position.play, initial=start))
    _cut_circles(moves, positions)
    _cut_detours(moves, positions)
    while _cut_circles(moves, positions):  # Either kind can hide the other.
        _cut_detours(moves, positions)
    return [Formats.of(at).as_listed(move) for at, move in zip(positions, moves, strict=False)]


def _cut_circles(moves: list[Move], positions: list[Position]) -> bool:
    """Go on from each position as the line does when it is last there. True if that cuts any."""
    last_at = {position: made for made, position in enumerate(positions)}
    if len(last_at) == len(positions):
        return False
    kept = [last_at[positions[0]]]
    while kept[-1] < len(moves):
        kept.append(last_at[positions[kept[-1] + 1]])
    moves[:], positions[:] = [moves[made] for made in kept[:-1]], [positions[made] for made in kept]
    return True


def _cut_detours(moves: list[Move], positions: list[Position]) -> None:
    first = len(moves) - 2
    while first >= 0:
        if shortcut := _shortcut(moves, positions, first):
            last, fewer, passed = shortcut
            moves[first : last + 1], positions[first + 1 : last + 2] = fewer, passed
            first = min(first + 1, len(moves) - 1)
        first -= 1


def _shortcut(
    moves: list[Move], positions: list[Position], first: int
) -> tuple[int, list[Move], list[Position]] | None:
    """The last move that can be merged with this one, the moves in their place, and what passes."""
    out, before = moves[first], positions[first]
    if out.source not in before.piles or out.target not in before.piles:
        return None
    height = len(before.piles[out.target])
    for last in range(first + 1, min(first + REACH, len(moves))):
        on = moves[last]
        if on.source == out.target and len(positions[last + 1].piles[on.source]) <= height:
            break
    else:
        return None
    between, direct = moves[first + 1 : last], Move(out.source, on.target, out.cards or on.cards)
    there_and_back = on.target == out.source
    for fewer in [between] if there_and_back else [[direct, *between], [*between, direct]]:
        passed = [before]
        try:
            for move in fewer:
                passed.append(passed[-1].play(move))
        except IllegalMove:
            continue
        if passed[-1] == positions[last + 1]:
            return last, fewer, passed[1:]
    return None
