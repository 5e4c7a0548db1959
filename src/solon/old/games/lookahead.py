"""Short looks ahead that work for any game: the sweep, the finish and the dead end."""

from collections import deque
from collections.abc import Generator

from solon.old.games.position import Move, Position

FINISH_LIMIT = 300
"""Positions to try for a finish. This runs between a key and the screen."""
DEAD_END_LIMIT = 20_000


def sweep(position: Position) -> list[Move]:
    """The foundation moves that take no decision away from the player."""
    moves = []
    while move := next((m for m in position.home_moves() if not position.leaves_choice(m)), None):
        moves.append(move)
        position = position.play(move)
    return moves


def finish(position: Position) -> list[Move] | None:
    """Foundation moves that win the game with no other move, if there are such."""
    if position.must_draw():
        return None
    seen: set[Position] = set()
    stack: list[tuple[Position, list[Move]]] = [(position, [])]
    while stack and len(seen) < FINISH_LIMIT:
        here, moves = stack.pop()
        if moves:
            here = here.play(moves[-1])
        if here.won:
            return moves
        if here in seen:
            continue
        seen.add(here)
        choices = here.home_moves()
        # The last copy of a card has one place to go, and no rival for it.
        forced = next((move for move in choices if _is_last_copy(here, move)), None)
        stack += [(here, [*moves, move]) for move in ([forced] if forced else choices[::-1])]
    return None


def _is_last_copy(position: Position, move: Move) -> bool:
    card = position.card(move)
    return sum(card in pile for pile in position.foundations) == position.DECKS - 1


def way_on(position: Position) -> Generator[None, None, list[Move] | None]:
    """The fewest moves, none of them final, that make progress. Yields after each position.

    Returns [] at a dead end, where there are none, and None if there was too much to try.
    """
    seen, start = {position}, position.progress
    queue: deque[tuple[Position, list[Move]]] = deque([(position, [])])
    while queue:
        if len(seen) > DEAD_END_LIMIT:
            return None
        here, moves = queue.popleft()
        if home_moves := here.home_moves():
            return [*moves, home_moves[0]]
        for move in here.legal_moves():
            if move in here.FINAL_MOVES:
                continue
            after = here.play(move)
            if after.progress > start:
                return [*moves, move]
            if after not in seen:
                seen.add(after)
                queue.append((after, [*moves, move]))
        yield
    return []
