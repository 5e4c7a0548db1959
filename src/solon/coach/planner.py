"""What a game supplies to the coach: ways on from a position, and a means of valuing them."""

from __future__ import annotations

from collections.abc import Sequence

from solon.coach import plain
from solon.coach.known import Known, Worlds
from solon.coach.ways import Way, race
from solon.engine import lookahead
from solon.engine.game import part
from solon.engine.guide import Guide
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import LOST, UNKNOWN, WON, within

WAY_ON = 2000
"""Positions of the real rules to try, when a game's own search has found nothing."""
LOST_POSITIONS = 300
"""The same, to count the cards that a lost game can still bring home."""
UNDECIDED_ERROR = 0.15
"""Of the chance where the solver has found neither a win nor a proof that there is none."""


class Planner:
    """Plans from one position. This one suits any game, and is as plain as a player can be."""

    EXACT = 20_000
    """Positions for the solver, once there is nothing left to find out."""
    TRIALS = 120
    """For the race between the ways of one hint."""
    WORLDS = 16
    """The fewest that a chance rests on. The analysis starts with these, and doubles them."""
    STEPS = 1200
    """Of work, for a whole analysis. Each game's take about a second and a half."""
    SOLVER_STEPS = 400
    """The same, once the solver does the work."""
    MISJUDGED = 0.08
    """The error, in log-odds, that no number of trials takes out of a gap between two ways."""

    def __init__(self, known: Known, effort: float = 1.0, careful: bool = False) -> None:
        """The analysis is `careful`. Quick trials can pick a good move, but not blame a bad one."""
        self.known, self.position, self.effort, self.careful = (
            known,
            known.position,
            effort,
            careful,
        )
        self.dice = known.dice()

    def budget(self, full: int) -> int:
        return max(round(full * self.effort), 1)

    # A game overrides these.

    def search(self) -> Work[list[Way]]:
        """The likeliest ways to a new card. With none, the coach takes the nearest way on."""
        yield
        return []

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        """A way that starts with these moves, of which only the last may show a new card."""
        yield
        return Way(moves)

    def choose(self, worlds: Worlds) -> Work[Way]:
        """The hint's way, while there is something to find out."""
        ways = yield from self.search()
        return (yield from race(ways, worlds, self.budget(self.TRIALS))) if ways else Way()

    def without_win(self, promising: Way) -> Work[Way]:
        """The way to take when all has been seen, and the solver has found no win."""
        yield
        return promising

    def plain_win(self, sight: Sight, slips: float = 0) -> bool:
        """Whether obvious play, with this planner's dice between equal moves, wins a real game.

        `slips` is the share of its turns at which it makes any move at all.
        """
        return plain.wins(sight, self.dice, slips)

    # The same for all games.

    def plan(self, worlds: Worlds) -> Work[Way]:
        """The way that the hints take."""
        if not self.known.is_open:
            return (yield from self.choose(worlds))
        if (way := (yield from self.solved())).verdict != LOST:
            return way
        most = yield from self.most_cards()
        return way if most.cut_short else most

    def ways(self) -> Work[list[Way]]:
        """Those that the analysis weighs. There is always one, though it may have no moves."""
        if not (self.known.is_open or self.position.won):
            return (yield from self.search()) or [(yield from self.nearest_way())]
        way = yield from self.solved()
        return [(yield from self.most_cards()) if way.verdict == LOST else way]

    def solved(self) -> Work[Way]:
        job = yield from within(self.position, self.budget(self.EXACT))
        verdict, moves = job.verdict()
        if verdict == WON:
            return Way(moves, WON)
        way = Way(job.promising(), verdict)
        if verdict == UNKNOWN:
            error = UNDECIDED_ERROR / min(self.effort, 1)
            way = way._replace(measures={"no win found": 1}, cut_short=True, error=min(error, 0.5))
        return (yield from self.without_win(way))

    def most_cards(self) -> Work[Way]:
        """In a game that is lost. The solver cannot say, since it drops whatever cannot win."""
        rules, ways = self.position.rules, [(self.position, tuple[Move, ...]())]
        met = {Guide.of(self.position).essence()}
        for position, moves in ways:
            for move in position.moves():
                if (essence := Guide.of(after := position.play(move)).essence()) not in met:
                    met.add(essence)
                    ways.append((after, (*moves, move)))
            if len(ways) > LOST_POSITIONS:
                break
            yield
        end, moves = max(ways, key=lambda way: way[0].home)
        cut_short = len(ways) > LOST_POSITIONS
        return Way(moves, LOST, cards_left=rules.goal - end.home, cut_short=cut_short)

    def nearest_way(self) -> Work[Way]:
        """To any progress at all, by the real rules."""
        way = yield from lookahead.way_on(self.known.stand_in(), self.budget(WAY_ON) + 100)
        moves = way or lookahead.final_moves(self.position)
        valued = Way(moves) if self.known.is_open else (yield from self.valued(moves))
        return valued._replace(verdict=LOST) if way == [] and not moves else valued


def planner_for(known: Known, effort: float = 1.0, careful: bool = False) -> Planner:
    planner: Planner = part(known.position.rules.game.planner)(known, effort, careful)
    return planner
