"""Goes over a game: how the chance of winning moved, and where it went wrong."""

from __future__ import annotations

from statistics import mean, stdev
from typing import NamedTuple

from solon.coach import chance, reasons
from solon.coach.advice import Advice, Coach, planner_for
from solon.coach.known import Known
from solon.engine.move import Move
from solon.engine.record import Record
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import LOST, UNKNOWN, WON, Verdict, within

MISTAKE, LUCK = "mistake", "luck"
MOMENTS = 5
CLEARLY, LEAST = 0.12, 0.06
"""What a mistake costs: the first, or half of a small chance if that is at least the second."""
SAMPLES = 8
DEAL_NODES, MOVE_NODES = 150_000, 60_000

VERDICTS = {
    WON: "This deal could be won.",
    LOST: "This deal could never have been won.",
    UNKNOWN: "Whether this deal could be won is not known.",
}


class Moment(NamedTuple):
    number: int
    """Of the move, counted from 1."""
    move: Move
    kind: str
    better: Move | None
    reason: str
    cost: float


def _is_fall(before: float, loss: float) -> bool:
    return loss >= max(min(CLEARLY, before / 2), LEAST)


class Review:
    """Fills in while `work` is stepped."""

    def __init__(self, record: Record) -> None:
        self.moves = record.moves
        self.sights = Sight.of(record.opening()).along(self.moves)
        self.winnable = ""
        """The deal's verdict, once there is one."""
        self.chances: list[float] = []
        """Before each move, and then at the end."""
        self.done = False
        self._found: dict[int, Moment] = {}

    @property
    def moments(self) -> list[Moment]:
        """The costliest few, in the order of the game."""
        return sorted(sorted(self._found.values(), key=lambda moment: -moment.cost)[:MOMENTS])

    def work(self) -> Work[None]:
        won = self.sights[-1].position.won
        opening = Verdict(WON) if won else (yield from self._verdict(0, DEAL_NODES))
        self.winnable = opening.verdict
        coach, advised = Coach(), list[Advice]()
        for number, sight in enumerate(self.sights):
            advised.append((yield from coach.advise(sight)))
            self.chances.append(advised[-1].chance)
            if number and _is_fall(self.chances[-2], 1.5 * (self.chances[-2] - self.chances[-1])):
                yield from self._examine(number, advised[-2])
            yield
        if self.winnable == WON and not won:
            yield from self._find_the_turn(opening, advised)
        self.done = True

    def _examine(self, number: int, advice: Advice) -> Work[None]:
        """Compare a move with the coach's, over the cards that either might have shown."""
        move, known = self.moves[number - 1], Known.of(self.sights[number - 1])
        if not advice.moves or advice.moves[0] == move:
            return
        dice, losses = known.dice(), []
        for _ in range(SAMPLES):
            sample = known.sample(dice)
            rivals = [sample.play(advice.moves[0]), sample.play(move)]
            by_chance = any(rival.shows_more_than(sample) for rival in rivals)
            chances = []
            for rival in rivals:
                coach = Coach(0.5 if by_chance else 2)
                yield from coach.moves(after := Known.of(rival))
                chances.append(chance.of(coach.plan, after))
            losses.append(chances[0] - chances[1])
            if not by_chance:
                break
        doubt = 2 * stdev(losses) / len(losses) ** 0.5 if len(losses) > 1 else 0
        if _is_fall(advice.chance, mean(losses)) and mean(losses) >= doubt:
            better = advice.moves[0]
            self._found[number] = Moment(number, move, MISTAKE, better, advice.reason, mean(losses))

    def _verdict(self, played: int, nodes: int) -> Work[Verdict]:
        return (yield from within(self.sights[played].position, nodes)).verdict()

    def _find_the_turn(self, line: Verdict, advised: list[Advice]) -> Work[None]:
        """The move after which no win was left. A lost game stays lost, so halving finds it."""
        winnable, number = 0, len(self.moves)
        end = yield from self._verdict(number, MOVE_NODES)
        while end.verdict != WON and number - winnable > 1:
            middle = (winnable + number) // 2
            found = yield from self._verdict(middle, MOVE_NODES)
            if found.verdict == WON:
                winnable, line = middle, found
            else:
                number, end = middle, found
        if end.verdict != LOST or number in self._found:
            return
        before, move = self.sights[winnable], self.moves[winnable]
        hinted = move in advised[winnable].moves[:1]
        if not (before.unseen or before.position.redeals or hinted):
            why = reasons.reason(planner_for(Known.of(before)), before, line.moves, seeing=True)
            self._found[number] = Moment(number, move, MISTAKE, line.moves[0], why, 1)
        else:
            why = "By what could be seen it was no mistake, but no win was left after it"
            self._found[number] = Moment(number, move, LUCK, None, why, 1)
