"""The review tells play from luck, and neither flatters nor blames unjustly."""

import re
from functools import cache

import pytest

from positions import deal, read, record_of, rules_of, solved, winning
from solon.cli import answers
from solon.coach.advice import Coach, play_out
from solon.coach.judgement import accuracy
from solon.coach.planner import Planner
from solon.coach.review import Review
from solon.coach.ways import Way
from solon.engine.record import Record
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.play import report


@pytest.fixture(autouse=True)
def short_look_at_the_deal(monkeypatch):
    monkeypatch.setattr("solon.coach.review.DEAL_NODES", 5000)


def reviewed(record):
    """With the checks that hold for every review."""
    review = Review(record)
    finished(review.work())
    (chances, costs, lucks), moments, *_ = review.findings
    assert (
        len(chances) - 1 == len(costs) == len(lucks) == len(review.judgements) == len(record.moves)
    )
    for at, (cost, luck) in enumerate(zip(costs, lucks, strict=True)):
        assert chances[at + 1].value == pytest.approx(chances[at].value - cost + luck)
        assert cost >= 0 and 0 <= chances[at].value <= 1
        assert not luck or review.sights[at + 1].shows_more_than(review.sights[at])
    assert len(moments) <= 5
    assert sum(m.cost for m in moments if m.kind == "mistake") <= sum(costs) + 1e-9
    for moment in moments:
        at = moment.number - 1
        if moment.kind == "luck":
            assert (review.judgements[at].grade, lucks[at] <= -0.1) == ("sound", True)
        else:
            assert moment.better in set(review.sights[at].position.moves()) - {moment.move}
    return review


def record(game, number, moves):
    moves = read(deal(game, number), moves) if isinstance(moves, str) else moves
    return Record(rules_of(game), number, [(move,) for move in moves])


@cache
def coached(game, number):
    return record(game, number, finished(play_out([Sight.of(deal(game, number))], Coach()))[0])


def mistakes(review):
    return [moment for moment in review.findings.moments if moment.kind == "mistake"]


@pytest.mark.parametrize(
    ("game", "number", "moves"),
    [
        ("tripeaks", 6, "draw " * 23),
        ("zodiac", 1, "draw " * 12),
        ("golf", 1, "draw " * 16),
        ("klondike", 1, "draw " * 26),
        ("pyramid", 3, "draw " * 40),
        ("spider", 1, "draw " * 5),
        ("lucie", 1, "shuffle shuffle"),
        ("intelligence", 1, "shuffle shuffle"),
    ],
)
@pytest.mark.long
def test_a_player_who_plays_no_card(game, number, moves):
    review = reviewed(record(game, number, moves))
    assert mistakes(review) and (review.findings.accuracy or 0) < 50
    assert (review.findings.accuracy is None) == (len(review.moves) < 4)


def test_many_small_errors_are_one_moment():
    review = reviewed(record("tripeaks", 6, "draw " * 23))
    (habit,) = (moment for moment in mistakes(review) if moment.first_why)
    assert habit.why.startswith("Drew ") and habit.why.endswith(" times with a card to play")
    assert habit.principle.name == "Play before you draw" and habit.first_why.startswith("Passes")


@pytest.mark.parametrize("game", ["golf", "tripeaks", "pyramid", "lucie"])
def test_the_coachs_own_games_are_accurate(game):
    review = reviewed(coached(game, 1))
    assert review.findings.accuracy >= 75
    assert sum(judgement.grade == "mistake" for judgement in review.judgements) <= 1


def test_in_a_lost_hand_the_hints_bring_home_all_that_they_can():
    assert reviewed(coached("lucie", 30001)).findings.accuracy == 100


def test_moves_are_not_exempt_for_having_been_hints(monkeypatch):
    def worst(planner, _):
        ways = yield from planner.search()
        return ways[-1] if ways else Way()

    with monkeypatch.context() as weaker:
        weaker.setattr(Planner, "choose", worst)
        game = coached.__wrapped__("tripeaks", 2)
    assert mistakes(reviewed(game))


def test_a_bad_shuffle_after_sound_play_is_luck():
    for number in range(1, 20):
        if not (game := coached("lucie", number)).opening().played(game.moves).won:
            review = reviewed(game)
            last = [moment for moment in review.findings.moments if moment.move.verb == "shuffle"]
            if last and not mistakes(review):
                assert (last[-1].kind, last[-1].better) == ("luck", None)
                assert sum(review.findings.course.lucks) < -0.2
                return
    raise AssertionError("no game was lost by luck alone")


def test_a_needless_shuffle():
    (moment,) = (m for m in mistakes(reviewed(record_of("luck-shuffle-lucie509"))) if m.number == 4)
    assert moment.principle.name == "Shuffle last" and "could have gone up" in moment.why


def test_a_build_that_buries_cards():
    moments = mistakes(reviewed(record_of("missed-bury-lucie502")))
    assert "Bury nothing" in [moment.principle.name for moment in moments]


def test_a_move_that_shows_nothing_has_no_luck():
    review = reviewed(record_of("luck-up-lucie603"))
    assert {m.move.verb for m in review.findings.moments if m.kind == "luck"} <= {"shuffle"}


def test_not_going_through_the_stock_first_is_no_mistake():
    game = record_of("stock-first-klondike602")
    assert not mistakes(reviewed(game._replace(steps=game.steps[:6])))


def test_the_move_that_lost_says_what_it_gave_up():
    review = reviewed(record_of("why-freecell509"))
    (moment,) = review.findings.moments
    assert (moment.number, moment.kind, moment.cost) == (16, "mistake", 1)
    assert moment.why.startswith("Fills the last cell") and review.winnable == "won"
    assert report.sums(review) == (
        "Your moves gave away 100 points of chance, and the cards changed nothing."
    )


def test_a_deal_that_could_never_be_won():
    review = reviewed(record("klondike", 1613, "draw"))
    assert (review.winnable, mistakes(review)) == ("lost", [])
    assert "could never have been won" in "".join(report.lines(review))


def test_ending_with_a_chance_left_is_said():
    game = coached("freecell", 1)
    review = reviewed(game._replace(steps=game.steps[:5]))
    assert report.chance_left(review) == "The game was ended while it could still be won."
    assert report.chance_left(reviewed(game)) == ""


def test_a_win_by_a_longer_way_wastes_moves():
    longer = record("freecell", 2, "A-I B-J C-K")
    more, _ = finished(play_out(Sight.of(longer.opening()).along(longer.moves)[-1:], Coach()))
    review, own = (
        reviewed(g) for g in (record("freecell", 2, [*longer.moves, *more]), coached("freecell", 2))
    )
    assert review.won and review.detours >= len(review.moves) - len(own.moves) > 0
    assert review.findings.accuracy == own.findings.accuracy == 100
    assert "gave away nothing" in report.sums(review) and "You wasted" in report.verdict(review)


def test_forced_and_obvious_moves_give_no_accuracy():
    assert reviewed(record("klondike", 1, "D-up")).findings.accuracy is None


def test_accuracy():
    assert (accuracy([0.5] * 4), accuracy([1] * 30), accuracy([0.5, *[1] * 4])) == (None, 100, 50)
    assert accuracy([0.5, *[1] * 9]) == 50 < accuracy([0.5, *[1] * 19]) == 70


@pytest.mark.long
def test_a_loss_is_explained(monkeypatch):
    monkeypatch.setattr("solon.coach.review.DEAL_NODES", 100_000)
    review = reviewed(record_of("intelligence-loss"))
    named = re.findall(r"(\d+) (?:at move|in) ", report.other_costs(review))
    in_moments = sum(moment.cost for moment in mistakes(review))
    given = 100 * (sum(review.findings.course.costs) - in_moments)
    assert sum(map(int, named)) == pytest.approx(given, abs=3) and given > 10
    before, after = (solved(s.position).verdict for s in review.sights[review.lost_at - 1 :][:2])
    assert (before, after) == ("won", "lost") and "In hindsight" in "".join(report.lines(review))


def test_what_the_coach_cannot_value_is_neither_free_nor_luck(monkeypatch):
    monkeypatch.setattr("solon.coach.players.general.GeneralPlanner.EXACT", 1)
    monkeypatch.setattr("solon.coach.players.general.WHOLE_SUITS_EXACT", 1)
    number, moves = winning("simple-simon")
    record = Record(rules_of("simple-simon"), number).followed_by(moves[:12])
    finished((found := Review(record)).work())
    answer = answers.review(found)
    assert answer["accuracy"] is None and not any(answer["lucks"] + answer["costs"])
    assert "unclear" in answer["grades"] and not answer["estimated"][0]
    assert "could not be valued" in report.accuracy(found)
