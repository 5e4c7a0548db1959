"""Takes the detours out of a line of moves, so that a person can follow it."""

from collections.abc import Sequence

from solon.engine.move import IllegalMove, Move
from solon.engine.position import Position

REACH = 20
"""How many moves apart the two legs of a detour may be."""


def shortened(start: Position, line: Sequence[Move]) -> list[Move]:
    """A line to the same end, in which cards go neither to and fro nor by way of another pile."""
    moves, positions, passed_at = list[Move](), [start], {start: 0}
    for move in line:
        after = positions[-1].play(move)
        made = passed_at.get(after, len(positions))
        if made < len(positions) and positions[made] == after:  # It has come round in a circle.
            del moves[made:], positions[made + 1 :]
        else:
            passed_at[after] = len(positions)
            moves.append(move)
            positions.append(after)
    first = len(moves) - 2
    while first >= 0:
        if shortcut := _shortcut(moves, positions, first):
            last, fewer, passed = shortcut
            moves[first : last + 1], positions[first + 1 : last + 2] = fewer, passed
            first = min(first + 1, len(moves) - 1)
        first -= 1
    return [start.rules.as_listed(*pair) for pair in zip(positions, moves, strict=False)]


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
