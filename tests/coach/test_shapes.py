"""The coach in Black Hole, Aces Up, Montana and Crescent."""

import pytest

from coaching import check_a_game_of_hints, check_every_move, check_fairness, some_sights
from positions import deal, every_shape, rules_of, solved, wander
from solon.coach.advice import Coach, play_out
from solon.coach.grades import MISTAKE
from solon.coach.review import Review
from solon.coach.teacher import principles_in
from solon.engine.move import DRAW
from solon.engine.record import Record
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games.shuffles import SHUFFLE


@every_shape
@pytest.mark.usefixtures("quick_coach")
def test_fairness(game):
    assert check_fairness(rules_of(game)) == (game == "aces-up")


@every_shape
@pytest.mark.usefixtures("quick_coach")
def test_a_whole_game_of_hints(game):
    assert check_a_game_of_hints(deal(game, 2)) > 30


@every_shape
@pytest.mark.usefixtures("quick_coach")
def test_what_is_said_of_every_move_is_true(game):
    wandered = [Sight.of(position) for _, position in wander(deal(game, 4), 1, 24)][::5]
    for sight in (*some_sights(rules_of(game), 3, 5), *wandered):
        check_every_move(sight, 0.05)


def test_montanas_coach_never_knows_the_shuffle():
    """So it ends a hand in the same way, whatever the next would be."""
    openings = [deal("montana", 7)._replace(deal=seed) for seed in range(1, 5)]
    plans = [finished(Coach(0.05).way(Sight.of(opening))).moves for opening in openings]
    assert plans[0][-1] == SHUFFLE and plans == plans[:1] * 4
    assert len({opening.played(plans[0]) for opening in openings}) == 4


def test_black_holes_coach_wins_whatever_the_solver_does():
    verdicts = set()
    for opening in map(rules_of("black-hole").opening, range(1, 13)):
        _, end = finished(play_out([Sight.of(opening)], Coach()))
        verdicts.add(verdict := solved(opening, 10**7).verdict)
        assert end.won == (verdict == "won")
    assert verdicts == {"won", "lost"}


@pytest.mark.parametrize(
    ("game", "moves", "principle"),
    [("aces-up", [DRAW] * 12, "Put cards out first"), ("montana", [SHUFFLE] * 2, "Shuffle last")],
)
def test_a_player_who_never_moves_a_card_is_shown_a_mistake(game, moves, principle, monkeypatch):
    monkeypatch.setattr("solon.coach.review.DEAL_NODES", 1)
    review = Review(Record(rules_of(game), 1).followed_by(moves))
    finished(review.work())
    named = [m.principle for m in review.findings.moments if m.kind == MISTAKE]
    assert named and named[0].name == principle and named[0] in principles_in(rules_of(game).game)


def test_the_review_of_black_hole_finds_the_move_that_lost():
    moves = [move for move, _ in wander(deal("black-hole"), 1, 51)]
    review = Review(Record(rules_of("black-hole"), 1).followed_by(moves))
    finished(review.work())
    (moment,) = review.findings.moments
    assert moment.number == review.lost_at and "and then no" in moment.why
