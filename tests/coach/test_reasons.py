"""Whatever the analysis says of a move is so by the real rules."""

import random
import re

import pytest

from claims import Said, verify
from positions import VARIANTS, deal, every_game, label, made_up, played, read, rules_of
from solon.coach.acts import up_to_news
from solon.coach.advice import Coach, play_out
from solon.coach.analysis import Analysis
from solon.coach.known import Known
from solon.coach.teacher import teacher_for
from solon.coach.ways import Way
from solon.engine.cards import shown
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.storage import helpfile

CASES = [r for r in VARIANTS if r.options == Rules.of(r.game).options or label(r) == "spider-2"]


def check_every_move(sight):
    """As the reason for it, and as if it were a poor one."""
    analysis = Analysis(sight)
    finished(analysis.work(steps=1))
    teacher, best, start = teacher_for(analysis.sight), analysis.best.way, analysis.sight
    piles = (*Known.of(sight).position.piles.values(), *sight.position.foundations)
    seen = {shown(card) for pile in piles for card in pile}

    def line(way):
        return way.moves if start.position.rules.FINAL else up_to_news(start, way.moves)

    for row in (row for row in analysis.rows if not row.reversible or row.way is best):
        said = [(teacher.reason(row.way), Said(start.position, up_to_news(start, row.way.moves)))]
        if row.cost and best.moves:
            lapse = Said(start.position, line(row.way), line(best))
            said.append((teacher.fault(row.way, best), lapse))
        for (words, principle), about in said:
            assert len(words) <= 76 and principle in (None, *teacher.PRINCIPLES), words
            assert set(re.findall(r"\w+[♣♦♥♠]", words)) <= seen or "Stack wants" in words, words
            verify(words, about)


def some_sights(rules, number, count):
    start = Sight.of(rules.opening(number))
    sights = start.along(finished(play_out([start], Coach(0.03)))[0])[:-1]
    return random.Random(number).sample(sights, min(count, len(sights)))


@pytest.mark.parametrize("rules", CASES, ids=label)
def test_what_is_said_of_every_move(rules):
    for sight in some_sights(rules, 5, 8):
        check_every_move(sight)


@every_game
def test_the_principles_are_those_of_the_help(game):
    _, lines, sections = helpfile.find(rules_of(game).game.help)
    start, end = list(sections)[-2:]
    listed = re.findall(r"(?m)^    - (.*?)\.", "\n".join(lines[start:end]))
    assert listed == [each.name for each in teacher_for(Sight.of(deal(game))).PRINCIPLES]


def test_a_shift_says_which_card_must_come_out_first():
    piles = {"9": "6H 9C 8H", "2": "7H 2C", "draw": "3D 4D"}
    up = "- - 4H - - - 6H -"  # The King Stack has passed them, so all are bound for the Ace Stack.
    sight = Sight.of(made_up("zodiac", piles, up, held="9"))
    teacher = teacher_for(sight)
    analysis = Analysis(sight)
    finished(analysis.work(steps=1))
    draw = analysis.row(sight.position.moves()[0]).way
    shifted = draw._replace(moves=[*[sight.position.moves()[1]] * 2, *draw.moves])
    assert played(sight.position, "shift shift").top("9") == "6H"
    assert teacher.reason(shifted).words == "Shift twice: the 6♥ must come out before the 8♥"
    words, principle = teacher.fault(draw, shifted)
    assert words == "Leaves the 8♥ over the 6♥, and both are bound for the Ace Stack"
    assert principle.name == "Keep suits in order"


def test_a_pile_is_not_praised_for_its_order_while_the_soonest_card_lies_deepest():
    opening = deal("zodiac", 213252)
    moves = "T-down K-down Q-down draw K-down 6-down 7-down 9-down PC-up PA-up PC-up shift"
    sight = Sight.of(opening).along(read(opening, moves))[-1]
    assert sight.position.piles[sight.position.held] == ("2H", "9C", "9S", "3H")
    words, principle = teacher_for(sight).reason(Way(read(opening, "draw")))
    assert "wanted last" not in words and principle is None
