"""The hint, the list of moves, the tutor and the review give one answer for a position."""

from random import Random

import pytest

from positions import deal, every_game, made_up, read, record_of, rules_of, sights_of, texts, wander
from solon.coach import tutor
from solon.coach.advice import Coach, advice_after, analysis_after
from solon.coach.analysis import Analysis
from solon.coach.known import Known
from solon.coach.planner import planner_for
from solon.coach.review import Review
from solon.coach.ways import Way, Worlds
from solon.engine.move import DRAW
from solon.engine.record import Record
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.engine.work import finished
from solon.games.zodiac import SHIFT
from solon.storage.puzzles import Puzzles


def told(analysis, row):
    return row.grade, row.chance, row.cost, row.error, analysis.reason(row)


def listed(sights):
    analysis = finished(analysis_after(sights))
    hint, first = finished(advice_after(sights)), analysis.rows[0]
    assert (hint.moves[0], hint.chance, hint.reason) == (
        first.move,
        first.chance,
        analysis.reason(first),
    )
    assert not first.is_poor
    return analysis


@every_game
def test_one_answer_for_a_position(game, monkeypatch):
    monkeypatch.setattr("solon.coach.review.DEAL_NODES", 200)
    opening = deal(game, 8)
    moves = [move for move, _ in wander(opening, 3, 3)]
    finished((review := Review(Record(rules_of(game), 8).followed_by(moves))).work())
    analysis, judgement = listed(review.sights[:-1]), review.judgements[-1]
    row = analysis.row(moves[-1])
    assert (judgement.grade, judgement.best) == (row.grade, analysis.chance)
    others = [row for row in analysis.rows[1:] if row.move not in analysis.best.moves[:1]]
    for row in Random(1).sample(others, min(2, len(others))):
        alone = Analysis(review.sights[-2])
        assert told(alone, finished(alone.rate(row.move))) == told(analysis, row)


def test_the_hint_takes_a_win_that_a_search_from_the_next_position_proves():
    sights = sights_of("hint-is-a-mistake")
    assert not finished(planner_for(Known.of(sights[-1])).valued(())).is_won
    analysis = listed(sights)
    assert analysis.chance.word == "certain"
    # After this move the search is cut off, and it has just been seen to miss a win.
    assert analysis.row(*read(sights[-1].position, "O-up")).grade == "unclear"


def test_the_review_and_the_tutor_say_what_the_list_does():
    record = record_of("intelligence-loss")
    sights, move = sights_of("intelligence-loss")[:115], record.moves[114]
    analysis, walker = listed(sights), Coach()
    for sight, made in zip(sights[106:], record.moves[106:], strict=False):  # As a review does.
        row = finished(walker.analysis(sight).rate(made))
    assert told(walker.analysis(sight), row) == told(analysis, analysis.row(move))
    assert finished(tutor.fault(Analysis(sight), move)) == analysis.reason(row).words
    assert row.grade == "mistake"


def test_careful_trials_overrule_quick_ones_that_are_sure_and_wrong():
    sight = Session(Puzzles(rules_of("zodiac").game)[24].record).sight
    quick = finished(planner_for(known := Known.of(sight)).plan(Worlds(known)))
    assert texts([quick.moves[0], finished(Coach().way(sight)).moves[0]]) == ["PC-up", "PC-down"]


@pytest.mark.parametrize(("plan", "hinted"), [("draw", "7C"), ("7C 6C draw", "7C")])
def test_an_earlier_plan_is_kept_only_while_the_analysis_does_not_fault_it(plan, hinted):
    piles = {"A": "5C 6C 7C", "B": "9D", "waste": "8H", "stock": "KS QS TS"}
    sight, coach = Known.of(Sight.of(made_up("golf", piles))).stand_in(), Coach()
    coach._steps = Way(read(sight.position, plan)).steps(sight)
    moves = texts(finished(coach.way(sight)).moves)
    assert moves[0] == hinted and (moves == plan.split()) == (plan != "draw")


def test_each_order_of_the_play_pile_has_the_grade_of_the_draw_that_would_leave_it():
    puzzles = Puzzles(rules_of("zodiac").game)
    record = next(puzzles[n].record for n in puzzles.served if puzzles[n].lines[0][1:])
    sights = record.first_sight().along(record.moves)
    analysis, position = listed(sights), sights[-1].position
    orders = sorted(analysis.orders, key=lambda row: len(row.before))
    assert [row.line for row in orders] == [
        (*[SHIFT] * shifts, DRAW) for shifts in range(len(position.piles[position.held]))
    ]
    assert analysis.choices == analysis.orders and analysis.choices[0].way == analysis.best
    assert orders[0].grade == "mistake" and orders[0].chance.value < analysis.chance.value
    for row in (row for row in orders if row.is_poor):
        there = Analysis(sights[-1].along(row.before)[-1])
        draw = finished(there.rate(DRAW))
        assert (draw.grade, there.reason(draw)) == (row.grade, analysis.reason(row))
