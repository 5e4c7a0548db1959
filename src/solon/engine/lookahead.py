"""Short looks ahead that work for any game. None of them depends on a card that is unseen."""

from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from typing import TypeVar

from solon.engine.aspects import Guide
from solon.engine.move import DOWN, UP, Move
from solon.engine.rules import Position
from solon.engine.seen import Sight

State = TypeVar("State")
Step = TypeVar("Step")

FINISH_LIMIT = 300
"""Positions to try for a finish. This runs between a key and the screen."""


def breadth_first(
    start: State,
    successors: Callable[[State], Iterable[tuple[State, Step]]],
    key: Callable[[State], Hashable],
) -> Iterator[tuple[State, tuple[Step, ...]]]:
    """Every state within reach as it is first met, with the fewest steps to it."""
    queue, met = deque([(start, tuple[Step, ...]())]), {key(start)}
    yield queue[0]
    while queue:
        state, way = queue.popleft()
        for after, step in successors(state):
            if (name := key(after)) not in met:
                met.add(name)
                queue.append((after, (*way, step)))
                yield queue[-1]


def sweepable(position: Position) -> Move | None:
    """The first foundation move that takes no decision away from the player."""
    moves = position.rules.home_moves(position)
    return next((move for move in moves if not Guide.of(position).leaves_choice(move)), None)


def sweep(position: Position) -> list[Move]:
    moves = []
    while not position.won and (move := sweepable(position)):
        moves.append(move)
        position = position.play(move)
    return moves


def finish(sight: Sight) -> list[Move] | None:
    """Foundation moves that win the game with no other move, if no card is unseen."""
    position, unseen, _ = sight
    if unseen:
        return None
    tried: set[Position] = set()
    stack: list[tuple[Position, list[Move]]] = [(position, [])]
    while stack and len(tried) < FINISH_LIMIT:
        here, moves = stack.pop()
        if moves:
            here = here.play(moves[-1])
        if here.won:
            return moves
        if here in tried:
            continue
        tried.add(here)
        choices = here.rules.home_moves(here)
        # The last copy of a card has one place to go, and no rival for it.
        forced = next((move for move in choices if _is_last_copy(here, move)), None)
        stack += [(here, [*moves, move]) for move in ([forced] if forced else choices[::-1])]
    return None


def _is_last_copy(position: Position, move: Move) -> bool:
    card = position.card_at(position.rules.picked(position, move)[0])
    home = sum(card in pile for pile in position.foundations)
    return home == position.rules.pack.count(card) - 1


def way_on(
    start: Sight, limit: int = 0, ordered: Callable[[list[Move]], list[Move]] = list
) -> Generator[None, None, list[Move] | None]:
    """The fewest moves, none of them final, that make progress or show a new card.

    Yields after each position. Returns [] at a dead end, and None if there was too much to try.
    """
    rules, guide = start.position.rules, Guide.of(start.position)
    patience, progress, tried = guide.patience(), guide.progress(), {hash(guide.essence())}
    # A position is made again from its parent's when its turn comes, which saves much memory.
    queue: deque[tuple[Sight, tuple[Move, ...]]] = deque([(start, ())])
    while queue:
        if len(tried) > (limit or patience):
            return None
        here, moves = queue.popleft()
        if moves:
            here = here.play(moves[-1])
        for move in ordered(here.position.moves()):
            if move in rules.FINAL:
                continue
            after = here.play(move)
            if after.shows_more_than(start) or Guide.of(after.position).progress() > progress:
                return [*moves, move]
            if (essence := hash(Guide.of(after.position).essence())) not in tried:
                tried.add(essence)
                queue.append((here, (*moves, move)))
        yield
    return []


def final_moves(position: Position) -> list[Move]:
    """What is left to try at a dead end."""
    return [move for move in position.moves() if move in position.rules.FINAL]


def obvious(position: Position, moves: list[Move]) -> Move | None:
    """Of some moves of a card: to the foundation, or else the first pile, with cards if one has."""

    def order(move: Move) -> tuple[bool, bool, bool, str]:
        target = move.target
        return target != UP, target != DOWN, not position.piles.get(target), target

    return min(moves, key=order, default=None)
