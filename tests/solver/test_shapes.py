"""The searches of Black Hole, Aces Up, Montana and Crescent, against the real rules."""

from collections import Counter

import pytest

from positions import deal, every_shape, made_up, rules_of, solved
from small import small_positions
from solon.engine.cards import DECK
from solon.engine.lookahead import breadth_first


@pytest.mark.parametrize(
    ("game", "count"), [("black-hole", 500), ("aces-up", 250), ("montana", 40), ("crescent", 80)]
)
def test_a_verdict_is_that_of_a_search_with_no_pruning(game, count):
    verdicts = Counter()
    for start, reachable in small_positions(rules_of(game), count, limit=600):
        verdicts[truth := "won" if any(position.won for position in reachable) else "lost"] += 1
        assert solved(start, 10**5).verdict == truth, start
    assert min(verdicts["won"], verdicts["lost"]) >= 5, verdicts


@every_shape
def test_a_deal_is_soon_won(game):
    assert any(solved(deal(game, number), 15_000).verdict == "won" for number in range(1, 6))


@pytest.mark.parametrize(
    "piles",
    [
        {"A": "AS", "stock": "9D 9C JS JD QC 4D 2S KC AD 7S AC AH"},
        {"A": "JD 3S", "B": "QD AD", "C": "AH 2C", "D": "AS", "stock": "5D JH 8S 2S 9S AC KH 5S"},
        {
            "A": "AC",
            "B": "AH",
            "C": "TD",
            "D": "3S",
            "stock": "2S 3D 8D AS 7C AD 2C 9C KC 5C 2D TC",
        },
    ],
)
def test_in_aces_up_a_card_that_could_go_out_may_have_to_wait(piles):
    out = tuple(card for card in DECK if card not in " ".join(piles.values()))
    start = made_up("aces-up", piles)._replace(foundations=(out,))

    def at_once(position):
        moves = position.rules.home_moves(position) or position.moves()
        return ((position.play(move), move) for move in moves)

    assert not any(position.won for position, _ in breadth_first(start, at_once, lambda p: p))
    assert solved(start).verdict == "won"
