"""What a game supplies to the coach: ways on from a position, and a means of valuing them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from solon.coach.acts import up_to_new_card
from solon.coach.known import Known
from solon.coach.ways import Way, Worlds, race
from solon.engine import lookahead
from solon.engine.aspects import Guide
from solon.engine.game import part
from solon.engine.move import Move
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import LOST, UNKNOWN, WON, within
from solon.solver.shorten import shortened

WAY_ON = 2000
"""Positions of the real rules to try, when a game's own search has found nothing."""
FEWEST_SHARES = 5
LOST_POSITIONS = 300
"""The same, to count the cards that a lost game can still bring home."""


class Planner:
    """Plans from one position. This one suits any game, and is as plain as a player can be."""

    EXACT = 20_000
    """Positions for the solver, once there is nothing left to find out."""
    SHARES_EXACT = False
    """Whether the analysis, which asks the solver after every move, shares those among them."""
    TRIALS = 120
    """For the race between the ways of one hint."""
    WORLDS, ROUNDS = 16, 5
    """The analysis of a move starts with so many worlds, and doubles them in each round."""
    CHECKS_HINTS = False
    """Whether careful trials may overrule the hint's quick ones."""
    MISJUDGED = 0.08
    """The error, in log-odds, that no number of trials takes out of a gap between two ways."""

    def __init__(self, known: Known, effort: float = 1.0, careful: bool = False) -> None:
        """The analysis is `careful`. Quick trials can pick a good move, but not blame a bad one."""
        self.known = known
        self.position = known.position
        self.effort = effort
        self.careful = careful
        if self.SHARES_EXACT and careful and known.is_all_known:
            self.EXACT //= max(len(self.position.moves()), FEWEST_SHARES)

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
        return (yield from self.best_of(ways, worlds)) if ways else Way()

    def orders(self) -> list[list[Move]]:
        """Lines that differ in how often a free move comes before their last. Each gets a row."""
        return []

    def without_win(self, promising: Way) -> Work[Way]:
        """The way to take when all has been seen, and the solver has found no win."""
        yield
        return promising

    def progress(self, position: Position) -> int:
        """A plan that shows no card must raise this."""
        return Guide.of(position).progress()

    # The same for all games.

    def best_of(self, ways: Sequence[Way], worlds: Worlds) -> Work[Way]:
        start = self.known.stand_in().position
        rivals = [worlds.pooled(way, start) for way in ways]
        return race(rivals, worlds, self.budget(self.TRIALS))

    def plan(self, worlds: Worlds) -> Work[Way]:
        """The way that the hints take, as far as it is to be played."""
        if self.position.won:
            return Way(verdict=WON)
        start, way = self.known.stand_in(), (yield from self._chosen(worlds))
        moves = self._worth_playing(start, way.moves)
        moves = self._worth_playing(start, shortened(start.position, moves))
        if not moves:
            nearest = yield from self.nearest_way()
            moves = self._worth_playing(start, nearest.moves)
            if nearest.verdict == LOST or not (self.known.is_all_known or way.verdict == LOST):
                way = nearest
        verdict = WON if start.position.played(moves).won else way.verdict
        return way._replace(moves=moves, verdict=verdict)

    def _worth_playing(self, start: Sight, moves: Sequence[Move]) -> list[Move]:
        """A plan as far as its first new card, or else its last progress. So hints always end."""
        rules, made = start.position.rules, up_to_new_card(start, moves)
        sights = start.along(made)
        if made and made[-1] in rules.FINAL and (ups := rules.home_moves(sights[-2].position)):
            return [*made[:-1], ups[0]]
        if sights[-1].shows_more_than(start):
            return made
        progress = [self.progress(sight.position) for sight in sights]
        return made[: progress.index(max(progress))]

    def _chosen(self, worlds: Worlds) -> Work[Way]:
        if not self.known.is_all_known:
            return (yield from self.choose(worlds))
        if (way := (yield from self.solved())).verdict != LOST:
            return way
        most = yield from self.most_cards()
        return way if most.cut_short else most

    def ways(self) -> Work[list[Way]]:
        """Those that the analysis weighs. There is always one, though it may have no moves."""
        if not (self.known.is_all_known or self.position.won):
            return (yield from self.search()) or [(yield from self.nearest_way())]
        way = yield from self.solved()
        return [(yield from self.most_cards()) if way.verdict == LOST else way]

    def solved(self) -> Work[Way]:
        job = yield from within(self.position, self.budget(self.EXACT))
        verdict, moves = job.verdict()
        way = Way(moves if verdict == WON else job.promising(), verdict)
        yield from job.free()
        if way.is_won:
            return way
        if verdict == UNKNOWN:
            way = way._replace(measures={"no win found": 1}, cut_short=True, undecided=True)
        return (yield from self.without_win(way))

    def most_cards(self) -> Work[Way]:
        """In a game that is lost. The solver cannot say, since it drops whatever cannot win."""
        rules, ways = self.position.rules, []
        near = lookahead.breadth_first(self.position, _successors, lambda p: Guide.of(p).essence())
        for way in islice(near, LOST_POSITIONS + 1):
            ways.append(way)
            yield
        end, moves = max(ways, key=lambda way: way[0].home)
        cut_short = len(ways) > LOST_POSITIONS
        return Way(moves, LOST, cards_left=rules.goal - end.home, cut_short=cut_short)

    def nearest_way(self) -> Work[Way]:
        """To any progress at all, by the real rules."""
        way = yield from lookahead.way_on(self.known.stand_in(), self.budget(WAY_ON) + 100)
        moves = way or lookahead.final_moves(self.position)
        valued = Way(moves) if self.known.is_all_known else (yield from self.valued(moves))
        return valued._replace(verdict=LOST) if way == [] and not moves else valued


def _successors(position: Position) -> Iterator[tuple[Position, Move]]:
    return ((position.play(move), move) for move in position.moves())


def planner_for(known: Known, effort: float = 1.0, careful: bool = False) -> Planner:
    planner: Planner = part(known.position.rules.game.planner)(known, effort, careful)
    return planner
