"""What a game supplies to the coach, and the ways of choosing that several games share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import log
from typing import NamedTuple, TypeVar

from solon.coach.known import Known, mixed
from solon.engine import lookahead
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.work import Work, finished
from solon.solver import UNKNOWN, WON, within

T = TypeVar("T")
World = TypeVar("World")


class Plan(NamedTuple):
    moves: Sequence[Move] = ()
    """The coach cuts them off at the first that shows a new card."""
    signs: Sequence[float] = ()
    """How well the game stands, by the planner's own measures. `chance` weighs them."""
    verdict: str = UNKNOWN
    """WON or LOST only if that holds for every order of the unseen cards."""


class Planner:
    """Plans from one position. This one suits any game, and is as plain as a player can be."""

    EXACT = 20_000
    """Positions for the solver, once no card is unseen."""

    most_home = 0
    """The most cards that its search saw home, where it keeps count."""

    def __init__(self, known: Known, effort: float = 1.0) -> None:
        self.known, self.position, self.effort = known, known.position, effort
        self.dice = known.dice()

    def budget(self, full: int) -> int:
        return max(round(full * self.effort), 1)

    def plan(self) -> Work[Plan]:
        """With nothing left to find out, the solver's line is fair. Otherwise `guess`."""
        if self.known.unseen or (self.position.rules.FINAL and self.position.redeals):
            return (yield from self.guess())
        job = yield from within(self.position, self.budget(self.EXACT))
        verdict, moves = job.verdict()
        if verdict == WON:
            return Plan(moves, verdict=WON)
        plan = yield from self.without_win(job.promising())
        return plan if verdict == UNKNOWN else plan._replace(verdict=verdict)

    def guess(self) -> Work[Plan]:
        """With no moves, the coach takes the nearest way on."""
        yield
        return Plan()

    def without_win(self, promising: list[Move]) -> Work[Plan]:
        """The plan when every card has been seen, and the solver has found no win."""
        return (yield from self.guess())

    def reason(self, sight: Sight, moves: Sequence[Move]) -> str:
        """The reason for the first of these moves, if it is one that only this game has."""
        return ""

    def plain_win(self, sight: Sight) -> bool:
        """Whether obvious play, with this planner's dice between equal moves, wins a real deal."""
        rules = sight.position.rules
        while not sight.position.won:
            if ups := rules.home_moves(sight.position):
                moves = mixed(ups, self.dice)[:1]
            else:
                way = finished(lookahead.way_on(sight, 150, self._by_whim))
                moves = way or lookahead.final_moves(sight.position)
            if not moves:
                return False
            for move in moves:
                sight = sight.play(move)
        return True

    def _by_whim(self, moves: list[Move]) -> list[Move]:
        return sorted(mixed(moves, self.dice), key=lambda move: bool(move.verb))


def race(
    rivals: Sequence[T],
    world: Callable[[], World],
    trial: Callable[[T, World], float],
    trials: int,
    doubts: Sequence[float] = (),
) -> Work[tuple[T, list[float]]]:
    """The rival that does best when each is played out in the same sampled worlds, and its results.

    The worse half drops out after each round, so most of the trials go to the close calls.
    `doubts` are taken off the rivals' mean results.
    """
    results: list[list[float]] = [[] for _ in rivals]
    running = list(range(len(rivals)))
    rounds = (len(rivals) - 1).bit_length()
    share = trials / rounds if rounds else trials / 6  # A lone rival is tried only for its chance.
    for _ in range(max(rounds, 1)):
        for _ in range(max(round(share / len(running)), 1)):
            sample = world()
            for i in running:
                results[i].append(trial(rivals[i], sample))
                yield
        running.sort(key=lambda i: (doubts[i] if doubts else 0) - sum(results[i]) / len(results[i]))
        del running[(len(running) + 1) // 2 :]
    return rivals[running[0]], results[running[0]]


def signs_of(results: Sequence[float]) -> list[float]:
    """From results that are 1 for a win and less for less: how many won, and how far all got."""
    rate = (sum(result >= 1 for result in results) + 0.3) / (len(results) + 0.6)
    return [log(rate / (1 - rate)), rate, sum(results) / len(results)]
