"""Every legal move is rated once, fairly, and no more surely than is known."""

import random
from itertools import product

import pytest

import solon
from positions import (
    deal,
    every_game,
    exchanged,
    made_up,
    read,
    rules_of,
    sights_of,
    texts,
    wander,
)
from solon.coach import chance
from solon.coach.advice import Coach
from solon.coach.analysis import Analysis
from solon.coach.chance import WEIGHTS
from solon.coach.grades import grade_of
from solon.coach.known import Known
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.engine.work import finished
from solon.storage.puzzles import Puzzles


def analysed(sight, rounds=0):
    analysis = Analysis(sight)
    finished(analysis.work(rounds))
    return analysis


def told(analysis):
    return {str(row.move): (*row[1:6], analysis.reason(row).words) for row in analysis.rows}


def grades(sight):
    return {str(row.move): row.grade for row in analysed(sight).rows}


@every_game
@pytest.mark.usefixtures("quick_coach")
def test_every_move_once_best_first_and_whatever_is_unseen(game):
    opening = deal(game, 4)
    moves = [move for move, _ in wander(opening, 2, 6) if move not in opening.rules.FINAL]
    sights = Sight.of(opening).along(moves)
    other = Sight.of(exchanged(opening, sights, random.Random(1))).along(moves)[-1]
    analysis = analysed(sights[-1], 1)
    assert told(analysis) == told(analysed(other, 1))
    rows = analysis.rows
    assert sorted(row.move for row in rows) == sorted(sights[-1].position.moves())
    costs = [round(row.cost, 2) for row in rows]
    assert costs == sorted(costs) and rows[0].cost == 0
    for row in rows:
        assert row.cost == pytest.approx(rows[0].chance.value - row.chance.value)
        assert row.grade != "mistake" or row.cost > 2 * row.error


@pytest.mark.parametrize(
    ("cost", "error", "best", "cards", "grade"),
    [
        (0, 0, 0.5, 0, "sound"),
        (0.01, 0.02, 0.5, 0, "sound"),
        (-0.04, 0.04, 0.5, 0, "sound"),  # It came out ahead.
        (0.01, 0.05, 0.5, 0, "unclear"),
        (0.06, 0.01, 0.5, 0, "doubtful"),
        (0.12, 0.05, 0.5, 0, "mistake"),
        (0.12, 0.07, 0.5, 0, "unclear"),
        (0.05, 0.01, 0.12, 0, "mistake"),  # A third of a small chance.
        (0.005, 0.001, 0.01, 0, "sound"),
        (0.005, 0.001, 0.01, 3, "doubtful"),
    ],
)
def test_grades(cost, error, best, cards, grade):
    assert grade_of(cost, error, best, cards) == grade


@pytest.mark.parametrize("name", [name for name, own in WEIGHTS.items() if "odds" in own])
def test_better_trials_mean_a_better_chance(name):
    game, *words = name.replace(",", "").split()
    rules = rules_of(game, **dict(zip(words[::2], words[1::2], strict=True)))
    early = Known.of(Sight.of(rules.opening(1)))
    if game == "spider":  # It has no trials until the stock is dealt.
        early = early._replace(unseen=early.unseen[len(early.position.piles["stock"]) :])
    late = early._replace(unseen=early.unseen[:4])
    for known, careful in product((early, late), {False, "careful odds" in WEIGHTS[name]}):
        measures = (chance.trial_measures(tenths / 10, known, careful) for tenths in range(11))
        values = [chance.estimate(rules, each).value for each in measures]
        assert (
            values == sorted(values)
            and values[0] < 0.3
            and values[-1] > (0.8 if known is late else 0.4)
        )


def test_a_measure_with_no_weight_is_an_error():
    with pytest.raises(KeyError):
        chance.estimate(rules_of("golf"), {"odds": 1, "nothing fitted": 1})


def test_a_losing_move_is_proved_one_and_says_what_it_gives_up():
    rows = told(analysed(sights_of("why-freecell509")[-2]))
    odds, cost, error, grade, proved, words = rows["F-I"]
    assert (odds.value, cost, error, grade, proved) == (0, 1, 0, "mistake", True)
    assert words.startswith("Fills the last cell, and then no ")
    assert rows["D-C"][:5] == ((1, True), 0, 0, "sound", True)


def test_an_undecided_game_is_unclear():
    rows = analysed(Sight.of(deal("freecell", 11982)), 1).rows
    assert {(row.grade, row.chance.word) for row in rows} == {("unclear", "unknown")}


def test_a_move_that_can_be_taken_back_costs_nothing():
    sight = sights_of("chance-zodiac502")[-1]
    row = analysed(sight, 1).row(*read(sight.position, "shift"))
    assert (row.cost, row.grade, row.proved) == (0, "sound", True)


def test_a_draw_that_passes_a_chain_is_a_mistake():
    piles = {"A": "5C 6C 7C", "B": "9D", "waste": "8H", "stock": "KS QS TS"}
    analysis = analysed(Sight.of(made_up("golf", piles)))
    assert (str(analysis.rows[0].move), analysis.rows[0].grade) == ("7C", "sound")
    *_, grade, _, words = told(analysis)["draw"]
    assert grade == "mistake" and words.startswith("Passes a chain of 3, from the 7♣")


def test_a_chain_that_wins_is_certain_whatever_the_stock_holds():
    sight = Sight.of(made_up("golf", {"A": "5C 6C 7C", "waste": "8H", "stock": "KS QS"}))
    best = analysed(sight).rows[0]
    assert (str(best.move), best.chance.word, best.proved) == ("7C", "certain", True)
    assert finished(Coach().advise(sight)).chance.word == "certain"


def test_with_no_chance_moves_are_told_apart_by_their_cards():
    position = made_up("golf", {"A": "KC 5C 6C 7C", "B": "9D", "waste": "8H"})
    assert grades(Sight.of(position)) == {"7C": "sound", "9D": "doubtful"}


def test_a_needless_shuffle_is_a_mistake():
    sight = sights_of("luck-shuffle-lucie509")[3]
    *_, grade, _, words = told(analysed(sight))["shuffle"]
    assert grade == "mistake" and "more cards could have gone up" in words


def test_a_card_on_its_ace_stack_and_on_its_king_stack_are_different_ends():
    sight = Session(Puzzles(rules_of("zodiac").game)[18].record).sight
    assert [grades(sight)[move] for move in ("7-up", "7-down")] == ["mistake", "sound"]


def test_from_python():
    opening = solon.deal("tripeaks", 6)
    rows = solon.analyse(opening, "draw")
    assert sorted(row.move for row in rows) == sorted(opening.play("draw").legal_moves())
    assert (rows[0].cost, rows[0].estimated, 0 < rows[0].chance < 1) == (0, True, True)
    assert rows == solon.analyse(opening, texts(read(deal("tripeaks", 6), "draw")))
