"""What the solver has found out about one game: verdicts, winning lines, and the way back."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import NamedTuple

from solon.engine.move import Move
from solon.engine.rules import Position
from solon.solver import LOST, UNKNOWN, WON, Job

Timer = Callable[[float], Callable[[], float]]
"""Given a share of the time for an answer, starts to tell how much of that share is used up."""


class WayBack(NamedTuple):
    steps: int
    """Back to the last position that is known to be winnable. 0 if none was found."""
    sure: bool
    """Whether all the later ones are known to be lost."""


class Oracle:
    def __init__(self, timer: Timer) -> None:
        self._timer = timer
        self._lines: dict[Position, Sequence[Move]] = {}
        self._lost: set[Position] = set()
        self.leftovers: Iterator[None] = iter(())
        """Stepping through this frees the last search."""

    def line(self, position: Position) -> Sequence[Move]:
        """The rest of a win that has been found, if it leads through this position."""
        return self._lines.get(position, ())

    def judge(self, position: Position, share: float = 1) -> Generator[float, None, str]:
        """The verdict. Yields how much of its time is used."""
        if position in self._lines or position in self._lost:
            return WON if position in self._lines else LOST
        job, used = Job(position), self._timer(share)
        self.leftovers = job.free()
        while not job.step() and used() < 1:
            yield used()
        verdict, moves = job.verdict()
        if verdict == LOST:
            self._lost.add(position)
        for made, move in enumerate(moves):
            self._lines[position] = moves[made:]
            position = position.play(move)
        return verdict

    def way_back(self, history: Sequence[Position]) -> Generator[float, None, WayBack]:
        """From a history that ends lost. A lost game stays lost, so halving finds the turn."""
        lost, won, sure = 0, len(history), True  # In steps back from the end.
        while won - lost > 1:
            back = (lost + won) // 2
            verdict = yield from self.judge(history[-1 - back], 1 / len(history).bit_length())
            yield from (1.0 for _ in self.leftovers)
            if verdict == WON:
                won = back
            else:
                lost, sure = back, verdict != UNKNOWN
        return WayBack(won % len(history), sure)
