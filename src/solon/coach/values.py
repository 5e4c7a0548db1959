"""What a way is worth in so many sampled worlds, and how sure its gap to another one is."""

from collections.abc import Sequence
from math import exp, hypot, inf, sqrt
from typing import NamedTuple

from solon.coach import chance
from solon.coach.chance import Chance
from solon.coach.known import Known
from solon.coach.ways import Way, Worlds
from solon.engine.work import Work
from solon.solver import LOST, UNKNOWN

UNMET = 0.5
"""A gap between two ways' results that some world may yet show, when none so far has."""
NEAR_TIE = 0.012
"""Ways that come out alike are mostly alike, and so are misjudged alike, to within this."""
MOST_ODDS = 10
"""A wider gap in log-odds leaves no chance either."""


class Value(NamedTuple):
    way: Way
    chance: Chance
    results: Sequence[float] = ()
    """Of its trials in the worlds that it was valued in, however many more have been made."""
    cards: Sequence[int] = ()
    """That each of those left."""

    @property
    def is_valued(self) -> bool:
        return self.chance.estimated or self.way.odds is not None

    @property
    def result(self) -> float:
        return sum(self.results) / max(len(self.results), 1)

    @property
    def cards_left(self) -> float:
        return sum(self.cards) / len(self.cards) if self.cards else self.way.cards_left


class Gap(NamedTuple):
    cost: float
    """Of one way against another. It is below 0 if that one came out ahead."""
    error: float
    cards_lost: float
    """How many fewer it surely brings home."""


def value_of(way: Way, known: Known, worlds: Worlds, count: int) -> Work[Value]:
    if not way.trials:
        return Value(way, chance.of(way, known))
    yield from way.trials.extend(worlds, count)
    odds = chance.of(way, known, way.trials.mean(count))
    return Value(way, odds, way.trials.results[:count], way.trials.cards_left[:count])


def best_value(
    ways: Sequence[Way], known: Known, worlds: Worlds, counts: Sequence[int]
) -> Work[Value]:
    """The worse half of the ways drops out after each number of worlds."""
    for count in counts:
        values = []
        for way in ways:
            values.append((yield from value_of(way, known, worlds, count)))
        values.sort(key=_best_first)
        ways = [value.way for value in values[: (len(values) + 1) // 2]]
    return values[0]


def _best_first(value: Value) -> tuple[float, ...]:
    way = value.way
    return -value.chance.value, -(way.odds or 0), -value.result, value.cards_left, len(way.moves)


def ranked(own: Value, other: Value) -> tuple[Value, Value]:
    """Tell two ways apart by their odds, where their chances are unknown or at the same limit.

    An unknown chance is taken to be even.
    """
    if own.way.odds is None or other.way.odds is None or own.chance != other.chance:
        return own, other
    best = other.chance if other.chance.estimated else Chance(0.5, False)
    against = (1 - best.value) * exp(min(other.way.odds - own.way.odds, MOST_ODDS))
    odds = best._replace(value=best.value / (best.value + against))
    return own._replace(chance=odds), other._replace(chance=best)


def gap(own: Value, other: Value, known: Known, misjudged: float) -> Gap:
    """Both were valued in the same worlds, so the luck that they share is no part of the error."""
    cost = other.chance.value - own.chance.value
    cards = own.cards_left - other.cards_left - 2 * _cards_error(own, other)
    return Gap(cost, _error(own, other, known, misjudged), max(cards, 0))


def _paired_error(one: Sequence[float], other: Sequence[float], unmet: float) -> float:
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    spread = sum(gap * gap for gap in gaps) - sum(gaps) ** 2 / len(gaps)
    return sqrt(max(spread, 0) + unmet**2) / len(gaps)


def _error(own: Value, other: Value, known: Known, misjudged: float) -> float:
    way, top = own.way, other.way
    if (way.verdict, way.trials, way.measures) == (top.verdict, top.trials, top.measures):
        return 0  # They come to the same end.
    slope = max(odds * (1 - odds) for odds in (own.chance.value, other.chance.value))
    if way.cut_short and not way.trials:
        misjudged *= 2
    sampling = 0.0
    if own.results and other.results and way.verdict == top.verdict == UNKNOWN:
        off = _paired_error(own.results, other.results, UNMET * sqrt(max(own.result, other.result)))
        ends = own.result, min(own.result + 2 * off, 1)
        low, high = (chance.of(way, known, result).value for result in ends)
        sampling = (high - low) / 2
    apart = abs(other.chance.value - own.chance.value)
    return hypot(sampling, min(slope * misjudged, NEAR_TIE + apart / 2))


def _cards_error(own: Value, other: Value) -> float:
    if own.cards and other.cards:
        return _paired_error(own.cards, other.cards, 1)
    if own.cards or other.cards:
        return inf
    return (inf if own.way.verdict == LOST else 1) if own.way.cut_short else 0
