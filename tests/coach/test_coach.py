"""The coach plays fair, gives true reasons, always ends, and reviews justly."""

import random
import re

import pytest

import solon
from positions import (
    VARIANTS,
    deal,
    every_game,
    label,
    made_up,
    rules_of,
    session_of,
    texts,
    wander,
)
from solon.coach import chance, levels
from solon.coach.advice import Coach, advice_after, play_out
from solon.coach.known import Known
from solon.coach.review import Review
from solon.engine import lookahead
from solon.engine.cards import UNSEEN, shown
from solon.engine.record import Record
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.storage import pools

EFFORT = 0.05


def exchanged(opening, sights, chance):
    """The same game with the cards that it never showed exchanged, and other later shuffles."""
    unseen, piles = sights[-1].unseen, opening.piles
    cards = [card for name, count in unseen.items() for card in piles[name][:count]]
    chance.shuffle(cards)
    mixed = {
        name: (*(cards.pop() for _ in range(n)), *piles[name][n:]) for name, n in unseen.items()
    }
    return opening.with_piles(mixed)._replace(deal=chance.randrange(1, 10**9))


@pytest.mark.parametrize("rules", VARIANTS, ids=label)
def test_fairness(rules):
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
    assert differed or rules.game.name in ("lucie", "freecell")


def test_the_coach_is_handed_no_unseen_card():
    known = Known.of(Sight.of(deal("klondike", 1613)))
    assert (known.position.deal, set(known.position.piles["stock"])) == (0, {UNSEEN})
    assert finished(lookahead.way_on(Sight.of(deal("klondike", 1613)))) != []


def hints(opening):
    sight, coach = Sight.of(opening), Coach(EFFORT)
    for _ in range(1500):
        if not (advice := finished(coach.advise(sight))).moves:
            return
        yield sight, advice
        sight = sight.play(advice.moves[0])
    raise AssertionError("the hints go round in circles")


@pytest.mark.parametrize("rules", VARIANTS, ids=label)
def test_a_whole_game_of_hints(rules):
    passed = []
    for sight, (moves, reason, odds) in hints(rules.opening(20)):
        position, sights = sight.position, sight.along(moves)
        assert moves[0] in position.moves()
        assert not any(later.shows_more_than(sight) for later in sights[:-1])
        assert moves[0] not in rules.FINAL or not rules.home_moves(position)
        assert sights[1].position not in passed[-1:]
        assert odds < 1 or sights[-1].position.won
        passed.append(position)

        assert 10 < len(reason) <= 76, reason
        piles = (*Known.of(sight).position.piles.values(), *position.foundations)
        seen = {shown(card) for pile in piles for card in pile}
        if "can follow" not in reason:
            assert set(re.findall(r"\w+[♣♦♥♠]", reason)) <= seen, reason
        if reason.startswith("Turns up"):
            assert sights[1].shows_more_than(sight)
        if freed := re.search(r"the (\w+.), which can then go up", reason):
            ups = [(s, m) for s, m in zip(sights, moves, strict=False) if m.target == "up"]
            assert freed[1] in [shown(s.position.top(m.source)) for s, m in ups]
    assert len(passed) > 3


@pytest.mark.parametrize("game", ["freecell", "klondike", "intelligence", "golf"])
def test_hints_with_no_memory_end_too_after_a_bad_start(game, monkeypatch):
    monkeypatch.setattr(Coach.__init__, "__defaults__", (EFFORT,))
    sights = Sight.of(deal(game, 3)).along(move for move, _ in wander(deal(game, 3), 1, 3))
    first = len(sights)
    while len(sights) < 90 and (moves := finished(advice_after(sights)).moves):
        sights.append(sights[-1].play(moves[0]))
        assert len(sights) < first + 2 or sights[-1].position != sights[-3].position
    assert sights[-1].position.home > sights[first - 1].position.home


def test_the_hints_from_python_are_the_coachs_game():
    opening, moves = solon.deal("tripeaks", 2), []
    while (hint := solon.hint(opening, moves)).move:
        moves.append(hint.move)
    assert moves == texts(finished(play_out([Sight.of(deal("tripeaks", 2))], Coach()))[0])
    assert (hint.moves, chance.word(hint.chance) in ("certain", "hopeless")) == ([], True)


@pytest.mark.parametrize(
    ("position", "reason", "word"),
    [
        (
            made_up("yukon", {"G": "5C 8H", "B": "9C"}, down={"G": 1}),
            "Turns up the last card in G",
            "",
        ),
        (
            made_up("lucie", {"A": "JC QD", "B": "KD", "C": "KC QC JD"}, "TC 9D KH KS").with_piles(
                {"C": ("KC", "TD", "JD", "QC")}
            ),
            "Frees the J♣, which can then go up",
            "certain",
        ),
        (made_up("zodiac", {"A": "2H 9S"}), "No way on was found from here", "hopeless"),
    ],
    ids=range(3),
)
def test_reasons(position, reason, word):
    advice = finished(Coach().advise(Sight.of(position)))
    assert advice.reason == reason
    assert word in ("", chance.word(advice.chance))


def reviewed(record):
    review = Review(record)
    finished(review.work())
    return review


@pytest.mark.parametrize("game", ["golf", "tripeaks", "pyramid", "lucie"])
def test_the_coachs_own_games_have_no_mistakes(game):
    kinds = []
    for number in range(1, 6):
        moves, _ = finished(play_out([Sight.of(deal(game, number))], Coach()))
        review = reviewed(Record(rules_of(game), number, [(move,) for move in moves]))
        assert len(review.chances) == len(moves) + 1
        kinds += [moment.kind for moment in review.moments]
    assert "mistake" not in kinds
    assert kinds or game in ("pyramid", "golf")


def test_throwing_a_won_game_away_is_a_mistake():
    number = pools.graded(rules_of("lucie"), "easy")[0]
    moves, _ = finished(play_out([Sight.of(deal("lucie", number))], Coach()))
    sights = Sight.of(deal("lucie", number)).along(moves)
    at, blunder = next(
        (i, move)
        for i, sight in enumerate(sights)
        for move in sight.position.moves()
        if finished(Coach().advise(sight)).chance == 1
        and finished(Coach().advise(sight.play(move))).chance < 0.7
    )
    review = reviewed(Record(rules_of("lucie"), number, [(m,) for m in (*moves[:at], blunder)]))
    (moment,) = review.moments
    assert (review.winnable, moment[:4]) == ("won", (at + 1, blunder, "mistake", moves[at]))


def test_a_deal_that_could_never_be_won():
    review = reviewed(session_of("solon 1\ngame: klondike\ndeal: 1613\nmoves: draw").record())
    assert (review.winnable, review.moments) == ("lost", [])


@every_game
def test_the_pools_are_as_graded(game):
    rules = rules_of(game)
    lists = {level: pools.graded(rules, level) for level in ("easy", "medium", "hard")}
    assert min(map(len, lists.values())) >= 200
    assert len(set().union(*lists.values())) == sum(map(len, lists.values()))
    assert levels.is_easy(rules.opening(lists["easy"][0]))
    assert levels.is_winnable(rules.opening(lists["hard"][0]))
    assert not levels.is_easy(rules.opening(lists["hard"][0]))
