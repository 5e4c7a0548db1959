"""One coach for every game file."""

import random
import re

import pytest

from coaching import EFFORT, check_a_game_of_hints, check_every_move, check_fairness, some_sights
from descriptions import MINE, every_later_game, random_game, rules_from
from positions import label, rules_of, wander
from solon.coach import chance
from solon.coach.advice import Coach, play_out
from solon.coach.chance import WEIGHTS
from solon.coach.grades import DOUBTFUL, MISTAKE, SOUND
from solon.coach.known import Known
from solon.coach.players.general import STAGES
from solon.coach.progress import summary_of
from solon.coach.review import Review
from solon.coach.teacher import principles_in
from solon.engine.move import DRAW
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games import catalogue
from solon.play import report
from solon.play.gamehelp import help_for
from solon.solver import LOST, WON, within

ONE_OF_EACH = [
    *("forty-thieves", "westcliff", "easthaven", "canfield", "rainbow", "will-o-the-wisp"),
    *("wasp", "russian", "seahaven-towers", "king-albert"),
]
SHORT_THIEVES = """\
decks = 2
columns = {cards = [4, 4, 4, 4, 4, 4, 4, 4, 4], match = "suit"}
stock.to = "waste"
"""
random_games = pytest.mark.parametrize("seed", range(16))


def reviewed(rules, deal, moves):
    review = Review(Record(rules, deal).followed_by(moves))
    review.winnable = "unknown"  # The solver's verdict takes longer than all the rest.
    finished(review.work())
    return review


@random_games
@pytest.mark.usefixtures("quick_coach")
def test_fairness_in_random_games(seed):
    rules = random_game(seed)[1]
    assert check_fairness(rules) or len(Known.of(Sight.of(rules.opening(1))).unseen) < 2


@random_games
@pytest.mark.usefixtures("quick_coach")
@pytest.mark.long
def test_a_random_game_of_hints_ends_and_its_reasons_are_true(seed):
    opening = random_game(seed)[1].opening(1)
    assert check_a_game_of_hints(opening) or DRAW not in opening.moves()


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_what_is_said_in_each_family(name):
    rules = rules_of(name)
    assert check_a_game_of_hints(rules.opening(3)) > 3
    for sight in some_sights(rules, 3, 4):
        check_every_move(sight, EFFORT)


@pytest.mark.parametrize("name", ["russian", "scorpion", "rainbow", "westcliff"])
def test_hopeless_is_said_only_where_the_solver_agrees(name):
    rules, said = rules_of(name), 0
    for number in range(1, 13):
        start = Sight.of(rules.opening(number))
        sight = start.along(move for move, _ in wander(start.position, number, 70))[-1]
        if sight.unseen and finished(Coach(EFFORT).way(sight)).verdict == LOST:
            said += 1
            for _ in range(3):
                world = Known.of(sight).sample(random.Random(number)).position
                assert finished(within(world, 3000)).verdict().verdict != WON
    assert said


@every_later_game
def test_a_game_with_unseen_cards_has_a_fit_in_which_a_worse_table_is_worse(rules):
    choices = [{o.name: value} for o in rules.game.options for value in o.values] or [{}]
    for varied in (Rules.of(rules.game, options) for options in choices):
        weights = WEIGHTS.get(chance.key(varied))
        assert bool(weights) == bool(Sight.of(varied.opening(1)).unseen)
        assert not weights or all(weights[f"{stage} cost"] < 0 for stage in STAGES)


def test_a_players_game_has_a_chance_only_if_its_very_rules_were_fitted():
    text = catalogue.shipped("easthaven").file
    copy, changed = rules_from(text), rules_from(text.replace("other colour", "other suit"))
    sights = (Sight.of(rules.opening(1)) for rules in (rules_of("easthaven"), copy, changed))
    assert [finished(Coach().advise(sight)).chance.estimated for sight in sights] == [
        True,
        True,
        False,
    ]


def rows_in(position):
    analysis = Coach().analysis(Sight.of(position))
    finished(analysis.work())
    return {str(row.move): (row.grade, *analysis.reason(row)) for row in analysis.rows}


@pytest.mark.parametrize("rules", [rules_of("forty-thieves"), rules_from(SHORT_THIEVES)], ids=label)
def test_to_bury_an_ace_is_a_mistake_with_or_without_a_chance(rules):
    opening = rules.opening(
        next(n for n in range(1, 99) if rules.opening(n).top("stock")[0] == "A")
    )
    rows = rows_in(opening.play(DRAW))
    grade, words, principle = rows["draw"]
    assert re.fullmatch("Buries the A., which could go up", words)
    assert grade in (DOUBTFUL, MISTAKE) and principle.name == "Keep the waste short"
    assert rows[f"{rules.waste}-up"][0] == SOUND


@pytest.mark.parametrize("name", ["limited", "easthaven", "canfield", "spiderette", "wasp"])
def test_a_player_who_only_draws_is_shown_a_mistake(name):
    rules, moves = rules_of(name), []
    while len(moves) < 14 and DRAW in rules.opening(2).played(moves).moves():
        moves.append(DRAW)
    review = reviewed(rules, 2, moves)
    assert MISTAKE in [moment.kind for moment in review.findings.moments]
    assert {slip.principle for slip in summary_of(review).slips} <= {
        "",
        *(principle.name for principle in principles_in(rules.game)),
    }


@pytest.mark.parametrize("name", ["westcliff", "whitehead"])
def test_sound_moves_lower_the_accuracy_if_they_cost_a_little(name):
    rules, coach, moves, lost = rules_of(name), Coach(), [], 0
    sight = Sight.of(rules.opening(1))
    while len(moves) < 30 and sight.position.moves():
        finished((analysis := coach.analysis(sight)).work())
        sound = [row for row in analysis.rows if row.grade == SOUND and not row.reversible]
        row = (sound or analysis.rows[:1])[-1]
        moves, lost = [*moves, row.move], lost + row.cost
        sight = sight.play(moves[-1])
    review = reviewed(rules, 1, moves)
    assert {own.grade for own in review.judgements} == {SOUND}
    assert lost > 0 and review.findings.accuracy < 100


def test_the_review_of_a_players_game_has_an_accuracy_but_no_points():
    rules = rules_from(MINE.replace('"unlimited"', "2"))
    own, _ = finished(play_out([Sight.of(rules.opening(4))], Coach()))
    reviews = [reviewed(rules, 4, own[:25]), reviewed(rules, 4, [DRAW] * 20)]
    good, idle = (review.findings for review in reviews)
    assert good.accuracy == 100 and idle.accuracy < 50 and idle.moments
    assert not any(idle.course.costs) and not any(idle.course.lucks)
    assert re.match(r"Other poor moves: \d", report.other_costs(reviews[1]))
    assert not re.search(r"point|%", "\n".join(report.lines(reviews[1])))


def test_an_undecided_game_of_whole_suits_still_has_hints():
    way = finished(Coach(0.01).way(Sight.of(rules_of("mrs-mop").opening(1))))
    assert way.undecided and way.moves


@every_later_game
def test_the_principles_are_those_of_the_help(rules):
    listed = re.findall(r"(?m)^    - (.*?)\.", "\n".join(help_for(rules).lines))
    assert listed == [principle.name for principle in principles_in(rules.game)] != []


PINNED = {
    "forty-thieves": ([27, 104, 104], 608),
    "whitehead": ([52, 52, 52, 52], 541),
    "easthaven": ([52, 52, 3, 5, 8, 52], 369),
    "canfield": ([8, 52, 11], 532),
    "will-o-the-wisp": ([52, 0, 0, 0], 271),
    "wasp": ([52, 0, 52], 134),
    "alaska": ([52, 52], 201),
    "somerset": ([3, 52, 2], 104),
}
"""The cards that it brings home in the first few deals, and its moves in all of them."""


@pytest.mark.parametrize("game", PINNED)
def test_the_results_are_pinned(game):
    """Change these only with the figures of benchmarks/coach.py."""
    openings = map(rules_of(game).opening, range(1, len(PINNED[game][0]) + 1))
    games = [finished(play_out([Sight.of(opening)], Coach(0.2))) for opening in openings]
    assert ([end.home for _, end in games], sum(len(moves) for moves, _ in games)) == PINNED[game]
