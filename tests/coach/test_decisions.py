"""What each part of the coach decides, given findings whose answer is known."""

from types import SimpleNamespace

import pytest

from positions import deal, made_up, read
from solon.coach import moments, tutor
from solon.coach.analysis import Analysis
from solon.coach.chance import Chance
from solon.coach.grades import Row, mistake_cost
from solon.coach.judgement import Judgement, judged
from solon.coach.known import Known
from solon.coach.moments import LUCK, Moment
from solon.coach.players.fans import shuffle_measures
from solon.coach.progress import Habit, added_up, summary_of, trend
from solon.coach.teacher import Principle, Reason
from solon.coach.values import best_value, gap, value_of
from solon.coach.ways import Trials, Way, race
from solon.engine.move import DRAW
from solon.engine.seen import Sight
from solon.engine.work import finished

GOLF = Sight.of(deal("golf", 1))
CHAIN = Sight.of(made_up("golf", {"A": "9D 3C 2C", "B": "KD", "waste": "AC", "stock": "8C 7C"}))
BEST = Way(read(CHAIN.position, "2C 3C draw"))


def way(name, results):
    trials = Trials(None, None)
    trials.results, trials.cards_left = list(results), [0] * len(results)
    return Way([name], trials=trials)


def value(way, sight=GOLF):
    return finished(value_of(way, Known.of(sight), [], 32))


def test_ways_are_compared_in_the_same_worlds_however_many_one_has_been_tried_in():
    """The first worlds are easy ones, and in those it did worse."""
    many, few = way("many", [0.9] * 8 + [0.1] * 24), way("few", [0.7] * 8)
    assert finished(best_value([few, many], Known.of(GOLF), [], [8])).way is many


def test_a_way_that_starts_badly_gets_no_more_trials():
    ways = [Way([n], trials=Trials(lambda _, n=n: n, lambda left: 1 / left)) for n in (5, 2, 9, 3)]
    assert finished(best_value(ways, Known.of(GOLF), [()] * 16, [4, 8, 16])).way.moves == [2]
    assert [len(each.trials.results) for each in ways] == [4, 16, 4, 8]


def test_luck_that_two_ways_share_is_no_error_of_their_gap():
    luck = [0.1, 0.8] * 16
    best, *others = (value(way(0, r)) for r in ([x + 0.1 for x in luck], luck, luck[::-1]))
    same, along, against = (gap(own, best, Known.of(GOLF), 0).error for own in (best, *others))
    assert same == 0 < 3 * along < against


def test_a_race_is_won_by_the_way_that_does_best():
    ways = [Way([left], trials=Trials(lambda _, n=left: n, lambda n: 1 / n)) for left in (5, 2, 9)]
    assert finished(race(ways, [()] * 99, 30)).moves == [2]


@pytest.mark.parametrize(("best", "cost"), [(0.9, 0.09), (0.15, 0.05), (0.03, 0.025)])
def test_a_mistake_costs_less_where_the_chance_is_small(best, cost):
    assert mistake_cost(best) == pytest.approx(cost)


def row(grade, cost, error=0.0):
    return Row(DRAW, Chance(0.5 - cost), cost, error, grade, False, Way([DRAW]), BEST)


@pytest.mark.parametrize("grade", ["sound", "unclear", "doubtful", "mistake"])
def test_the_tutor_speaks_only_of_a_mistake(grade, monkeypatch):
    def rate(*_):
        yield
        return row(grade, 0.1)

    monkeypatch.setattr(Analysis, "rate", rate)
    assert bool(finished(tutor.fault(Analysis(CHAIN), DRAW))) == (grade == "mistake")


@pytest.mark.parametrize(
    ("grade", "error", "charged"),
    [("sound", 0, 0), ("unclear", 0.08, 0.02), ("unclear", 0.2, 0), ("mistake", 0.01, 0.1)],
)
def test_a_move_is_charged_what_can_be_relied_on(grade, error, charged):
    analysis = Analysis(CHAIN)
    analysis.best, analysis.chance = BEST, Chance(0.5)
    found = judged(analysis, row(grade, 0.1, error), DRAW)
    assert (found.cost, found.kept) == pytest.approx((charged, 1 - charged / 0.5))
    assert (found.fault is None) == (not charged)


def test_the_costliest_moments_are_chosen_and_mistakes_before_luck():
    mistakes = [Moment(n, DRAW, "mistake", cost, "") for n, cost in enumerate((0.1, 0.5, 0.2, 0.4))]
    luck = [Moment(n, DRAW, LUCK, cost, "") for n, cost in ((7, 0.6), (8, 0.9), (9, 0.7))]
    more = [Moment(n, DRAW, "mistake", cost, "") for n, cost in ((4, 0.3), (5, 0.6))]
    numbers = [
        [m.number for m in moments.chosen(own, luck)] for own in ([], mistakes, mistakes + more)
    ]
    assert numbers == [[8, 9], [0, 1, 2, 3, 8], [1, 2, 3, 4, 5]]


def judgement(grade, kept=1.0, fault=None, chance=0.5):
    return Judgement(DRAW, grade, Chance(chance), Chance(chance), 0, kept, DRAW, "", fault)


@pytest.mark.parametrize(("count", "kept", "habits"), [(3, 0.8, 1), (2, 0.5, 0), (3, 0.95, 0)])
def test_small_errors_are_a_habit_if_they_are_many_and_add_up(count, kept, habits):
    fault = Reason("words", Principle("Name", "Did it {}"))
    found = moments.mistakes([judgement("doubtful", kept, fault)] * count, [0.02] * count)
    assert [(m.why, round(m.cost, 2)) for m in found] == [("Did it 3 times", 0.06)] * habits


@pytest.mark.parametrize(
    ("grade", "luck", "count"), [("sound", -0.2, 1), ("sound", -0.05, 0), ("unclear", -0.2, 0)]
)
def test_bad_luck_needs_a_sound_move_and_ten_points(grade, luck, count):
    assert len(list(moments.misfortunes([GOLF], [judgement(grade)], [luck]))) == count


def test_habits_add_up_and_the_costliest_comes_first():
    habits = [Habit("a", 1, 0.25), Habit("b", 5, 0.125), Habit("a", 2, 0.25)]
    assert added_up(habits) == [Habit("a", 3, 0.5), Habit("b", 5, 0.125)]


def test_a_trend_is_claimed_only_beyond_twice_its_error():
    noisy = [20, 80, 20, 80, 50]
    trends = [trend(noisy + [share + gain for share in noisy]) for gain in (25, 45)]
    assert [found.is_clear for found in trends] == [False, True] and trend(noisy) is None


def test_an_obvious_move_up_is_no_choice_though_there_are_others():
    analysis = Analysis(Sight.of(deal("klondike", 1)))
    (up,) = read(analysis.sight.position, "D-up")
    assert judged(analysis, finished(analysis.rate(up)), up).kept is None and analysis.moves[1:]


def test_what_the_next_moves_let_slip_is_not_bad_luck():
    """The new card left the chance as it was. It was the later moves that the sums corrected."""
    own = [judgement("sound"), judgement("sound")]
    assert list(moments.misfortunes([GOLF, GOLF], own, [-0.2, 0])) == []


def test_a_search_that_was_cut_off_is_trusted_less():
    sight = Sight.of(deal("lucie", 1))
    best, other = (Way([n], measures=shuffle_measures((n,) * 4, 2)) for n in (10, 1))
    others = (value(other._replace(cut_short=cut), sight) for cut in (False, True))
    errors = [gap(own, value(best, sight), Known.of(sight), 0.01).error for own in others]
    assert errors[1] == pytest.approx(2 * errors[0]) and errors[0]


def test_of_one_principles_breaches_the_worst_is_kept_to_try_again():
    own = [judgement("doubtful", 0.9, Reason("words", Principle("Name", "")))] * 3
    review = SimpleNamespace(findings=((None, [0.01, 0.04, 0.02], []), [], 90, []), judgements=own)
    assert [slip.number for slip in summary_of(review).slips] == [2]
