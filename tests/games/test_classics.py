"""The rule books of the six classics, a rule at a time."""

import pytest

from positions import deal, made_up, played, refusal, session_of, texts
from solon.engine.aspects import View
from solon.engine.game import part
from solon.engine.text import BadFile


def cards(position, pile):
    return " ".join(position.piles[pile])


@pytest.mark.parametrize(
    ("game", "options", "piles", "following"),
    [
        ("freecell", {}, {"A": "JD KD 2S 4C 3S 6D 6S"}, None),
        ("spider", {"suits": 1}, {"A": "AS AS TS 7S AS QS"}, "4S"),
        ("spider", {"suits": 2}, {"A": "2H 2H 7S AS 2H JS"}, "7H"),
        ("spider", {"suits": 4}, {"A": "3C 3C AS AH 4C 8S"}, "AD"),
        ("yukon", {}, {"A": "7D", "G": "9D TH 8H 4H QD JD 7S 8S AH 5D QH"}, None),
        ("pyramid", {}, {"1": "4D", "28": "2C"}, "7D"),
        ("tripeaks", {}, {"1": "TD", "28": "5D", "waste": "TC"}, "3C"),
        ("golf", {}, {"A": "4D 6D 3H 3S 7S", "waste": "JD"}, "AS"),
    ],
)
def test_deal_1(game, options, piles, following):
    opening = deal(game, **options)
    assert {name: cards(opening, name) for name in piles} == piles
    assert opening.piles.get("stock", [None])[-1] == following


FULL = dict(zip("CDEFGH", ["2C", "2D", "2H", "2S", "3C", "3D"], strict=True))


class TestFreeCell:
    def test_a_run_needs_room(self):
        piles = {**FULL, "A": "9S 8H 7C", "B": "TH", "I": "KC", "J": "KD"}
        assert cards(played(made_up("freecell", piles), "A-B"), "B") == "TH 9S 8H 7C"
        tight = made_up("freecell", {**piles, "K": "KH"})
        assert refusal(tight, "A-B") == (
            "That is 3 cards, and there is room to move only 2: "
            "they go one at a time, by way of empty cells and columns"
        )
        assert played(made_up("freecell", {**piles, "K": "KH", "C": ""}), "A-B").piles["A"] == ()

    def test_an_empty_column_takes_any_part_and_does_not_count_as_room(self):
        position = made_up("freecell", {**FULL, "A": "9S 8H 7C", "I": "KC", "J": "KD", "K": "KH"})
        assert [m for m in texts(position.moves()) if m.startswith("A-B")] == ["A-B", "A-B-1"]
        assert cards(played(position, "A-B"), "B") == "8H 7C"
        assert "room to move only 2" in refusal(position, "A-B-3")
        assert refusal(position, "A-B-4") == "Only 3 cards can be picked up from A"

    def test_cells(self):
        position = made_up("freecell", {"A": "9S", "I": "8H"})
        assert refusal(position, "I-J") == "A card cannot move from cell to cell"
        assert refusal(position, "A-I") == "A cell holds only one card"
        assert cards(played(position, "I-A"), "A") == "9S 8H"


COLUMNS = [" ".join(deal("freecell").piles[name]) for name in "ABCDEFGH"]
BOARD = "\n".join(COLUMNS)
ROWS = [" ".join(deal("freecell").rules.shuffled(1)[i : i + 8]) for i in range(0, 52, 8)]
SOLUTION = """-=-=-=-=-=-=-=-=-=-=-=-

5a 5b 5c 5d 5h b2 8b a8 7a b7
58 6b 65 6h 5h 6h 76 b5 81 5b

This game is solveable.
Total number of states checked is 123.
This scan generated 171 states.
"""


class TestBoards:
    @pytest.mark.parametrize(
        "text",
        [
            BOARD,
            "\n".join(f": {column}" for column in COLUMNS).replace("T", "10"),
            "Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n" + BOARD,
            "Game 1\n" + "\r\n".join(ROWS).lower(),
        ],
        ids=["columns", "colons", "with empty cells", "rows"],
    )
    def test_a_board_is_read(self, text):
        assert session_of(text).position.piles == deal("freecell").piles

    @pytest.mark.parametrize(
        ("text", "fault"),
        [
            (BOARD.replace("QH", "QS"), "QH is missing, QS is repeated"),
            (BOARD.replace(" QH", ""), "QH is missing"),
            (BOARD + " QH", "QH is repeated"),
            (BOARD.replace("QH", "QX"), "line 4: 'QX' is not a card"),
            ("Freecells: 6S\n" + BOARD, "6S is repeated"),
            ("Foundations: H-A C-0\n" + BOARD, "AH is repeated"),
            (BOARD.replace(" 6S", "") + " 6S", "opening has columns of 7, 7, 7, 7, 6, 6, 6, 6"),
        ],
        ids=range(7),
    )
    def test_a_bad_board_is_refused_by_name(self, text, fault):
        with pytest.raises(BadFile, match=fault):
            session_of(text)

    @pytest.mark.parametrize("head", ["solon 1\ngame: freecell\ndeal: 1\nmoves:\n", BOARD + "\n"])
    def test_the_standard_notation(self, head):
        game = session_of(head + SOLUTION)
        assert texts(game.record().moves[:6]) == ["E-I", "E-J", "E-K", "E-L", "E-up", "J-B"]
        assert game.move_count == 20


class TestSpider:
    RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"

    def test_any_suit_builds_but_only_one_suit_moves(self):
        position = made_up("spider", {"A": "9H 8S 7S", "B": "9D", "C": "TS"}, options={"suits": 4})
        assert cards(played(position, "A-B"), "B") == "9D 8S 7S"
        assert "one rank higher" in refusal(position, "A-C")

    def test_a_whole_run_leaves_and_uncovers_a_card(self):
        after = played(made_up("spider", {"A": f"5S {self.RUN}", "B": "AS"}, down={"A": 1}), "B-A")
        assert (cards(after, "A"), after.down["A"], after.home) == ("5S", 0, 13)

    def test_a_deal_needs_full_columns_unless_too_few_cards_are_left(self):
        stock = " ".join(["2S"] * 9 + ["AS"])
        assert "empty column" in refusal(made_up("spider", {"A": self.RUN, "stock": stock}), "draw")
        assert cards(played(made_up("spider", {"A": "2S", "stock": stock}), "draw"), "A") == "2S AS"
        full = {**dict.fromkeys("BCDEFGHIJ", "5S"), "A": self.RUN, "stock": stock}
        assert played(made_up("spider", full), "draw").home == 13


class TestYukon:
    def test_any_card_moves_with_what_lies_on_it(self):
        position = made_up("yukon", {"A": "4D 8H 2C 8D KS", "B": "9C"}, down={"A": 1})
        assert texts(position.moves())[:2] == ["A-B", "A-B-2"]
        assert (cards(after := played(position, "A-B"), "B"), after.down["A"]) == (
            "9C 8H 2C 8D KS",
            0,
        )
        assert cards(played(position, "A-C"), "C") == "KS"
        assert "Only a King" in refusal(position, "B-C")


class TestPyramid:
    def test_pairs_and_kings_in_reach(self):
        piles = {"1": "QS", "2": "5H", "3": "KD", "stock": "2C 8H", "waste": "8S AS"}
        position = made_up("pyramid", piles)
        assert texts(position.moves()) == ["KD", "8H-5H", "draw"]
        assert refusal(position, "QS-AS") == "That card is not free"
        assert "add up to 13" in refusal(position, "5H")
        assert (end := played(position, "5H-8H KD AS-QS")).won and end.home == 28

    def test_the_waste_turns_over_twice(self):
        end = played(deal("pyramid"), "draw " * (24 + 1 + 24 + 1 + 24))
        assert "any more passes" in refusal(end, "draw")


class TestChains:
    def test_a_peak_card_turns_up_when_both_its_covers_are_gone(self):
        position = made_up("tripeaks", {"10": "5C", "19": "AS", "20": "2H", "waste": "KD"})
        downs = [View.of(played(position, m)).face_down("10") for m in ("AS", "AS 2H")]
        assert downs == [1, 0]

    @pytest.mark.parametrize(("wrap", "moves"), [("no", ["QH"]), ("yes", ["AS", "QH"])])
    def test_golf_wraps_only_by_option(self, wrap, moves):
        position = made_up("golf", {"A": "AS", "B": "QH", "waste": "KD"}, options={"wrap": wrap})
        assert texts(position.moves()) == moves
        assert part(position.rules.game.scorer)().score(position, (), {}) == ("golf", 2)
        assert refusal(position, "draw") == "No cards in the stock"
