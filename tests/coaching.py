"""What is asked of the coach in every game."""

import random
import re

from claims import Said, verify
from positions import exchanged, label, wander
from solon.coach.acts import up_to_new_card
from solon.coach.advice import Coach, play_out
from solon.coach.known import Known
from solon.engine import lookahead
from solon.engine.cards import shown
from solon.engine.seen import Sight
from solon.engine.work import finished

EFFORT = 0.05


def check_fairness(rules):
    """Returns whether any card was there to be exchanged."""
    chance, differed = random.Random(label(rules)), 0
    for length in (0, 12, 45):
        opening = rules.opening(chance.randrange(1, 10**9))
        moves = [move for move, _ in wander(opening, length, length)]
        moves = moves[: next((i for i, m in enumerate(moves) if m in rules.FINAL), length)]
        sights = Sight.of(opening).along(moves)
        other = Sight.of(exchanged(opening, sights, chance)).along(moves)[-1]
        told = [
            (
                finished(Coach(EFFORT).advise(sight)),
                finished(lookahead.way_on(sight, 200)),
                lookahead.finish(sight),
            )
            for sight in (sights[-1], other)
        ]
        assert told[0] == told[1]
        differed += other.position.piles != sights[-1].position.piles
    return differed > 0


def hints(opening):
    sight, coach = Sight.of(opening), Coach(EFFORT)
    for _ in range(1500):
        if not (advice := finished(coach.advise(sight))).moves:
            return
        yield sight, advice
        sight = sight.play(advice.moves[0])
    raise AssertionError("the hints go round in circles")


def check_a_game_of_hints(opening):
    """Returns their number."""
    rules, passed, last = opening.rules, [], None
    for sight, (moves, reason, odds) in hints(opening):
        position, sights = sight.position, sight.along(moves)
        assert moves[0] in position.moves()
        assert not any(later.shows_more_than(sight) for later in sights[:-1])
        assert moves[0] not in rules.FINAL or not rules.home_moves(position)
        assert sights[1].position not in passed[-1:]
        assert odds.value < 1 or sights[-1].position.won
        if last and odds.value not in (0, 1):
            assert odds == last, "the chance has changed with no new card"
        last = None if sights[1].shows_more_than(sight) else odds
        passed.append(position)

        assert 10 < len(reason.words) <= 76, reason
        piles = (*Known.of(sight).position.piles.values(), *position.foundations)
        seen = {shown(card) for pile in piles for card in pile}
        if "Stack wants" not in reason.words:
            assert set(re.findall(r"\w+[♣♦♥♠]", reason.words)) <= seen, reason
        verify(reason.words, Said(position, moves))
    return len(passed)


def check_every_move(sight, effort=1):
    """As the reason for it, and as if it were a poor one."""
    analysis = Coach(effort).analysis(sight)
    finished(analysis.work(1))
    teacher, best, start = analysis.teacher, analysis.best, analysis.sight
    piles = (*Known.of(sight).position.piles.values(), *sight.position.foundations)
    seen = {shown(card) for pile in piles for card in pile}

    def line(way):
        return way.moves if start.position.rules.FINAL else up_to_new_card(start, way.moves)

    for row in (row for row in analysis.rows if not row.reversible or row.way == best):
        own = Said(start.position, up_to_new_card(start, row.way.moves), line(best))
        said = [(teacher.reason(row.way), own)]
        if row.cost and row.better.moves:
            lapse = Said(start.position, line(row.way), line(row.better))
            said.append((teacher.fault(row.way, row.better), lapse))
        for (words, principle), about in said:
            assert len(words) <= 76 and principle in (None, *teacher.PRINCIPLES), words
            deduced = "Stack wants" in words or "must be the" in words
            assert set(re.findall(r"\w+[♣♦♥♠]", words)) <= seen or deduced, words
            verify(words, about)


def some_sights(rules, number, count):
    start = Sight.of(rules.opening(number))
    sights = start.along(finished(play_out([start], Coach(0.03)))[0])[:-1]
    return random.Random(number).sample(sights, min(count, len(sights)))
