"""The coach plays fair, gives true reasons, and always ends."""

import pytest

import solon
from claims import Said, verify
from coaching import check_a_game_of_hints, check_fairness
from positions import (
    VARIANTS,
    deal,
    label,
    made_up,
    played,
    rules_of,
    sights_of,
    texts,
    wander,
)
from solon.coach.advice import Coach, advice_after, play_out
from solon.coach.chance import WEIGHTS, WIN_RATES, Chance, estimate, key
from solon.coach.known import Known
from solon.coach.planner import planner_for
from solon.coach.players import zodiac_play
from solon.coach.ways import Trials, Way, Worlds, race
from solon.engine import lookahead
from solon.engine.cards import UNSEEN
from solon.engine.move import DOWN, DRAW
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games.zodiac import reach
from solon.solver.search import CODE


@pytest.mark.parametrize("rules", VARIANTS, ids=label)
@pytest.mark.usefixtures("quick_coach")
def test_fairness(rules):
    assert check_fairness(rules) or rules.game.name in ("lucie", "freecell")


def test_the_coach_is_handed_no_unseen_card():
    known = Known.of(Sight.of(deal("klondike", 1613)))
    assert (known.position.deal, set(known.position.piles["stock"])) == (0, {UNSEEN})
    assert finished(lookahead.way_on(Sight.of(deal("klondike", 1613)))) != []


@pytest.mark.parametrize("rules", VARIANTS, ids=label)
@pytest.mark.usefixtures("quick_coach")
def test_a_whole_game_of_hints(rules):
    assert check_a_game_of_hints(rules.opening(20)) > 3


@pytest.mark.parametrize("game", ["freecell", "klondike", "intelligence", "golf"])
@pytest.mark.usefixtures("quick_coach")
def test_hints_with_no_memory_end_too_after_a_bad_start(game):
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
    assert (hint.moves, hint.chance in (0, 1)) == ([], True)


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
        (
            made_up("zodiac", {"A": "QC KC"}, "JC KD KH KS AC AD AH AS"),
            "No way on was found from here",
            "hopeless",
        ),
    ],
    ids=range(3),
)
def test_reasons(position, reason, word):
    advice = finished(Coach().advise(Sight.of(position)))
    assert advice.reason.words == reason
    assert word in ("", advice.chance.word)


def hint_in(name):
    return finished(advice_after(sights_of(name)))


@pytest.mark.parametrize("name", ["reason-lucie508", "reason-freecell503", "reason-klondike501"])
def test_reasons_that_were_once_untrue(name):
    moves, reason, _ = hint_in(name)
    verify(reason.words, Said(sights_of(name)[-1].position, moves))


def test_a_sorted_pack_is_no_endless_work():
    steps = sum(1 for _ in advice_after(sights_of("slow-golf-sorted")))
    assert steps < 1000 and hint_in("slow-golf-sorted").moves


def test_an_undecided_game_has_no_invented_chance():
    hint = solon.hint(solon.deal("freecell", 11982))
    assert (hint.estimated, Chance(hint.chance, hint.estimated).word) == (False, "unknown")
    move, moves, reason, chance = hint  # As it always could be.
    assert (move, moves, reason, chance) == (hint.move, hint.moves, hint.reason, hint.chance)


def test_a_race_is_won_by_the_best_and_keeps_every_result():
    def way(cards_left):
        return Way([cards_left], trials=Trials(lambda _: cards_left, lambda left: 0.5**left))

    rivals = [way(3), way(1), way(2), way(5)]
    assert finished(race(rivals, Worlds(Known.of(Sight.of(deal("golf")))), 40)).moves == [1]
    assert [set(rival.trials.results) for rival in rivals] == [{1 / 8}, {1 / 2}, {1 / 4}, {1 / 32}]


def test_plain_zodiac_play_keeps_to_the_real_rules(monkeypatch):
    """Trials play on lists of numbers. With the same cuts and plays, the rules end the same."""
    monkeypatch.setattr(
        zodiac_play, "cut_costs", lambda piles, held, _: [card % 5 for card in piles[held]]
    )

    def order(position, move):
        """The Table first, the lowest card, the taller pile, and the Stack with further to go."""
        pile, place = reach(position, move.source)
        card, on_table = CODE[position.piles[pile][place]], pile != position.held
        return not on_table, card, -place * on_table, (move.target == DOWN) != (card & 15 > 7)

    def really(position):
        while True:
            if plays := position.rules.home_moves(position):
                position = position.play(min(plays, key=lambda move: order(position, move)))
            elif not position.piles["draw"]:
                return 104 - position.home
            else:
                costs = [CODE[card] % 5 for card in position.piles.get(position.held, ())] or [0]
                shifts = len(costs) - 1 - costs.index(min(costs))
                position = played(position, "shift " * shifts + "draw")

    for number in range(1, 13):
        sight = Sight.of(deal("zodiac", number))
        world = tuple(c for name, n in sight.unseen.items() for c in sight.position.piles[name][:n])
        for moves in ([], [DRAW]):
            trials = finished(planner_for(Known.of(sight)).valued(moves)).trials
            finished(trials.extend([world], 1))
            assert trials.cards_left == [really(sight.position.played(moves))]


PINNED = {
    "intelligence": ([104, 104, 101], 530),
    "zodiac": ([72, 60], 228),
    "klondike": ([7, 30, 52], 395),
    "lucie": ([52, 14, 52, 29, 52, 42, 25, 52], 491),
    "freecell": ([52, 52], 181),
    "spider": ([104, 104], 242),
    "yukon": ([52, 52, 3], 221),
    "pyramid": ([28, 28, 24, 28, 22, 28, 28, 28], 375),
    "tripeaks": ([28, 25, 28, 27, 27, 28, 24, 27, 28, 26, 25, 28], 595),
    "golf": ([29, 32, 32, 30, 31, 34, 9, 31, 35, 34, 34, 34], 555),
}
"""The cards that it brings home in the first few deals, and its moves in all of them."""


@pytest.mark.parametrize("game", PINNED)
@pytest.mark.long
def test_the_coachs_results_are_pinned(game):
    """Change these only with the figures of benchmarks/coach.py."""
    numbers = range(1, len(PINNED[game][0]) + 1)
    games = [finished(play_out([Sight.of(deal(game, n))], Coach(0.2))) for n in numbers]
    assert ([end.home for _, end in games], sum(len(moves) for moves, _ in games)) == PINNED[game]


@pytest.mark.parametrize("rules", VARIANTS, ids=label)
def test_every_set_of_rules_has_a_chance_of_its_own(rules):
    assert key(rules) in WIN_RATES
    assert (key(rules) in WEIGHTS) != (rules.game.name == "freecell")


@pytest.mark.parametrize("suits", [1, 2, 4])
@pytest.mark.parametrize("measure", ["disorder", "face down"])
def test_a_worse_spider_table_never_has_the_better_chance(suits, measure):
    weights = WEIGHTS[key(rules_of("spider", suits=suits))]
    for deals in range(1, 6):
        assert weights[measure] + weights[f"{measure}, late"] / (1 + deals) < 0


def test_a_spider_plan_turns_up_its_card_before_any_move_that_can_wait():
    sight, coach, longer = Sight.of(deal("spider", 2, suits=2)), Coach(0.1), 0
    while sight.position.piles["stock"]:
        moves = finished(coach.way(sight)).moves
        if moves[-1] != DRAW:
            needed = {moves[-1].source, moves[-1].target}
            for move in moves[::-1]:
                assert needed & {move.source, move.target}, moves
                needed |= {move.source, move.target}
            longer += len(moves) > 1
        sight = sight.along(moves)[-1]
    assert longer >= 3


def test_rules_with_no_weights_borrow_none(monkeypatch):
    rules, measures = rules_of("klondike", take_back="yes"), {"trials": 1}
    assert estimate(rules, measures).word != "unknown"
    monkeypatch.delitem(WEIGHTS, key(rules))
    assert estimate(rules, measures).word == "unknown"
