"""The few places in a game that are worth a look."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from solon.coach.acts import Act, all_of, times
from solon.coach.grades import MISTAKE, MOST_NEEDED, SOUND
from solon.coach.judgement import Judgement
from solon.coach.known import Known
from solon.coach.reasons import fitted
from solon.coach.teacher import Principle, teacher_for
from solon.coach.ways import Way
from solon.engine.aspects import Wording
from solon.engine.move import DRAW, Move
from solon.engine.seen import Sight
from solon.engine.text import sentence

LUCK = "luck"
MOMENTS, MOST_LUCK = 5, 2
BAD_LUCK = 0.10
HABIT, HABIT_KEPT = 3, 2 / 3
"""Small errors of one kind are a mistake if there are so many, and they keep no more than this."""
IDLE_PASSES, IDLE_CHANCE = 5, 0.05
"""A game was let run out if its last moves passed so many cards, and it still had this chance."""


class Moment(NamedTuple):
    number: int
    """Of the move, counted from 1."""
    move: Move
    kind: str
    cost: float
    why: str
    """What was given up, or what the cards did."""
    principle: Principle | None = None
    better: Move | None = None
    reason: str = ""
    """For the better move."""
    first_why: str = ""
    """Where it stands for many errors: what the first of them gave up."""


def chosen(mistakes: list[Moment], misfortunes: list[Moment]) -> list[Moment]:
    """The costliest few, in the order of the game. There is more to learn from a mistake."""
    mistakes, misfortunes = (sorted(m, key=lambda m: -m.cost) for m in (mistakes, misfortunes))
    return sorted([*mistakes, *misfortunes[:MOST_LUCK]][:MOMENTS], key=lambda m: m.number)


def mistakes(judgements: Sequence[Judgement], costs: Sequence[float]) -> Iterator[Moment]:
    small: dict[Principle | None, list[Moment]] = {}
    for at, made in enumerate(judgements):
        if fault := made.fault:
            moment = Moment(at + 1, made.move, MISTAKE, costs[at], *fault, made.better, made.reason)
            if made.grade == MISTAKE and (costs[at] >= MOST_NEEDED or not made.best.estimated):
                yield moment
            else:
                small.setdefault(fault.principle, []).append(moment)
    for principle, moments in small.items():
        own = [judgements[moment.number - 1] for moment in moments]
        if principle and len(own) >= HABIT and prod(j.kept or 1 for j in own) <= HABIT_KEPT:
            why, cost = principle.habit.format(times(len(own))), sum(m.cost for m in moments)
            yield moments[0]._replace(cost=cost, why=why, first_why=moments[0].why)
        else:
            yield from (m for m, j in zip(moments, own, strict=True) if j.grade == MISTAKE)


def idle_passes(sights: Sequence[Sight], moves: Sequence[Move], chance_left: float) -> list[int]:
    """The moves with which a game was let run out, by passing over cards that could be played.

    Each may cost nothing, as when a stock can be turned for ever. The fault is in never playing.
    """
    start, passing = len(moves), (DRAW, *sights[0].position.rules.FINAL)
    while start and moves[start - 1] in passing:
        start -= 1
    choices = ((at, sights[at].position.moves()) for at in range(start, len(moves)))
    passes = [at for at, legal in choices if not all(move.verb for move in legal)]
    if start:
        return passes if len(passes) >= IDLE_PASSES and chance_left >= IDLE_CHANCE else []
    return passes if len(passes) > 1 or DRAW not in sights[-1].position.moves() else []


def idling(
    sights: Sequence[Sight], judgements: Sequence[Judgement], passes: list[int], costs: list[float]
) -> Moment:
    plays = (at for at in passes if (better := judgements[at].better) and not better.verb)
    at = next(plays, passes[0])
    move, better, reason = judgements[at].move, judgements[at].better, judgements[at].reason
    if not better or better.verb:
        better = next(move for move in sights[at].position.moves() if not move.verb)
        reason = teacher_for(Known.of(sights[at]).stand_in()).reason(Way([better])).words
    verb = "drew" if move == DRAW else "shuffled"
    why = sentence(f"{verb} {times(len(passes))} with a card to play, and then ended the game")
    teacher, cost = teacher_for(sights[at]), sum(costs[each] for each in passes)
    first = sentence(f"passes the chance to {Wording.of(sights[at].position).describe(better)}")
    return Moment(at + 1, move, MISTAKE, cost, why, teacher.IDLING, better, reason, first)


def misfortunes(
    sights: Sequence[Sight], judgements: Sequence[Judgement], lucks: Sequence[float]
) -> Iterator[Moment]:
    for at, (own, luck) in enumerate(zip(judgements, lucks, strict=True)):
        # What went in the moves that came next, too little at a time to blame, is not luck.
        at_once = judgements[at + 1].best.value - own.chance.value if judgements[at + 1 :] else luck
        if own.grade == SOUND and own.chance.estimated and max(luck, at_once) <= -BAD_LUCK:
            came = _what_came(sights[at], own.move)
            chance = f"with a chance of {own.chance.figure}"
            why = fitted(f"A sound move, {chance}, but {came}", f"A sound move, but {came}")
            yield Moment(at + 1, own.move, LUCK, -luck, why, reason=why)


def _what_came(before: Sight, move: Move) -> str:
    act, after = Act.of(before.position, move), before.play(move)
    if move in act.before.rules.FINAL:
        return "the shuffle dealt a poor hand"
    piles, left = act.before.piles, after.unseen
    cards = [c for pile, n in before.unseen.items() for c in piles[pile][left.get(pile, 0) : n]]
    return f"it showed {all_of(cards)}" if len(cards) <= 3 else "the new cards lay badly"
