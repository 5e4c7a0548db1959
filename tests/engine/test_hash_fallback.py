import runpy
import sys

from solon.engine import cards


def test_a_python_without_its_own_sha3_deals_the_same_cards(monkeypatch):
    monkeypatch.setitem(sys.modules, "_sha3", None)
    other = runpy.run_path(cards.__file__)
    deck = [rank + suit for suit in cards.SUITS for rank in cards.RANKS]
    assert other["shuffled"](deck, "klondike", 1) == cards.shuffled(deck, "klondike", 1)
