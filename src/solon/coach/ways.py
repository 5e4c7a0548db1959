"""A way on from a position, and what is known of where it ends."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from solon.coach.known import Known, World, mixed
from solon.engine.aspects import Guide
from solon.engine.move import Move
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import UNKNOWN, WON

Measures = Mapping[str, float]
"""Named facts about a table, which `chance` has weights for."""


class Worlds:
    """An endless list of worlds, and the trials in them. It serves until a new card is seen."""

    def __init__(self, known: Known) -> None:
        self._unseen, self._dice = known.unseen, Random(" ".join(known.unseen))
        self._made: list[World] = []
        self._trials: dict[Hashable, Trials] = {}

    def __getitem__(self, number: int) -> World:
        while len(self._made) <= number:
            self._made.append(tuple(mixed(self._unseen, self._dice)))
        return self._made[number]

    def pooled(self, way: Way, start: Position) -> Way:
        """Ways that come to the same end share their trials, so it is valued once."""
        if not way.trials:
            return way
        end = start.played(way.moves)
        trials = self._trials.setdefault((way.trials.careful, Guide.of(end).essence()), way.trials)
        return way._replace(trials=trials, verdict=WON if end.won else way.verdict)


class Trials:
    """Plain play from one place in one sampled world after another, with every result kept."""

    def __init__(
        self, play: Callable[[World], int], worth: Callable[[int], float], careful: bool = False
    ) -> None:
        """`play` gives the number of cards that it leaves, and `worth` what that is short of 1.

        `careful` says that the play is stronger than that of the game's hints.
        """
        self._play, self._worth, self.careful = play, worth, careful
        self.cards_left: list[int] = []
        self.results: list[float] = []

    def extend(self, worlds: Worlds, count: int) -> Work[None]:
        """Have results for the first so many worlds."""
        while len(self.results) < count:
            self.cards_left.append(left := self._play(worlds[len(self.results)]))
            self.results.append(self._worth(left) if left else 1.0)
            yield

    def mean(self, count: int) -> float:
        return sum(self.results[:count]) / min(count, len(self.results))


class Way(NamedTuple):
    """It is valued by its verdict, its trials or its measures. With none, its worth is unknown."""

    moves: Sequence[Move] = ()
    """Only those up to the first new card are to be played. Any more show what it is aiming at."""
    verdict: str = UNKNOWN
    """WON or LOST only if that holds for every order of the unseen cards."""
    trials: Trials | None = None
    measures: Measures = MappingProxyType({})
    cards_left: int = 0
    """At its end, where it has no trials."""
    most_home: int | None = None
    """The most cards that its search saw home, where that keeps count."""
    fullest: Measures = MappingProxyType({})
    """Of ending the hand with that many."""
    cut_short: bool = False
    """Whether the search that found it stopped early, so that more effort may find a better one."""
    is_floor: bool = False
    """Whether it may then be far better, so that falling short of another way proves nothing."""
    undecided: bool = False
    """Whether the solver has run out of effort."""
    handicap: float = 0
    """Taken off its mean result in a race, for what can be judged by eye."""
    odds: float | None = None
    """Its log-odds, give or take a constant. That ranks ways where the chance is unknown."""

    @property
    def is_won(self) -> bool:
        return self.verdict == WON

    def steps(self, start: Sight) -> dict[Position, Way]:
        """What is left of it before each of its moves."""
        sights = start.along(self.moves)[:-1]
        return {at.position: self._replace(moves=self.moves[n:]) for n, at in enumerate(sights)}


def race(rivals: Sequence[Way], worlds: Worlds, trials: int) -> Work[Way]:
    """The rival that does best when each is played out in the same worlds.

    The worse half drops out after each round, so most of the trials go to the close calls.
    """
    running = [(way, way.trials) for way in rivals if way.trials]
    rounds, count = (len(running) - 1).bit_length(), 0
    while len(running) > 1:
        count += max(round(trials / rounds / len(running)), 1)
        for _, own in running:
            yield from own.extend(worlds, count)
        running.sort(key=lambda rival: rival[0].handicap - rival[1].mean(count))
        del running[(len(running) + 1) // 2 :]
    return running[0][0] if running else rivals[0]
