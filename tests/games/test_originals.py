"""The rule books of the four originals, a rule at a time."""

import pytest

import solon
from positions import deal, made_up, played, read, refusal, session_of, texts
from solon import UnreadableMove
from solon.engine import lookahead
from solon.engine.aspects import Wording
from solon.engine.game import part
from solon.engine.seen import Sight
from solon.engine.work import finished


def cards(position, pile):
    return " ".join(position.piles[pile])


def sweep(position):
    return texts(lookahead.sweep(position))


def way_on(position):
    """For a player who has seen every card."""
    return texts(finished(lookahead.way_on(Sight(position, {}))))


class TestDeals:
    def test_intelligence(self):
        opening = deal("intelligence", 1)
        assert (cards(opening, "A"), cards(opening, "R"), opening.home) == (
            "5S 3H QC",
            "7H QS JD",
            3,
        )
        assert (len(opening.piles["stock"]), opening.piles["stock"][-1]) == (47, "2S")
        assert cards(played(opening, "shuffle"), "A") == "QS QH JC"

    def test_zodiac(self):
        opening = deal("zodiac", 1)
        assert (cards(opening, "A"), cards(opening, "K")) == (
            "7H KD 4D 3D QD 3H KS",
            "QH QC 2D 9D 4H QS",
        )
        assert (len(opening.piles["draw"]), opening.piles["draw"][-1]) == (24, "KH")

    def test_klondike(self):
        opening = deal("klondike", 1)
        assert (cards(opening, "A"), cards(opening, "G")) == ("JS", "9C 6H 5D KC 8S AC 4C")
        assert opening.piles["stock"][-1] == "9S"

    def test_lucie(self):
        opening = deal("lucie", 1)
        assert (cards(opening, "A"), cards(opening, "R")) == ("8S JS AS", "7C")

    @pytest.mark.parametrize("number", [0, -1, 1_000_000_000, "x", 1.5, True])
    def test_bad_number(self, number):
        with pytest.raises(ValueError, match="from 1 to 999,999,999"):
            solon.deal("lucie", number)

    def test_bad_option(self):
        with pytest.raises(ValueError, match="no option 'turn'"):
            solon.deal("lucie", 1, turn=1)
        with pytest.raises(ValueError, match="turn must be 3 or 1"):
            solon.deal("klondike", 1, turn=2)


class TestIntelligence:
    def test_builds_both_ways_in_suit(self):
        position = made_up("intelligence", {"A": "2C 7H", "B": "8H", "C": "6H", "D": "8S"})
        assert cards(played(position, "A-B C-B"), "B") == "8H 7H 6H"
        assert cards(played(position, "A-C B-C"), "C") == "6H 7H 8H"
        for move in ("A-D", "B-C", "A-A"):
            assert refusal(position, move) == "Move cards in suit and sequence within tableau"

    def test_refusals(self):
        position = made_up("intelligence", {"A": "7H"}, redeals=0)
        assert refusal(position, "B-A") == "No cards in that column"
        assert refusal(position, "A-B") == "Cards cannot be moved to empty columns"
        assert refusal(position, "A-up") == "That card cannot move to the foundation"
        assert refusal(position, "shuffle") == "You don't have any more shuffles!"
        with pytest.raises(UnreadableMove):
            played(position, "A-Z")

    def test_a_refill_sends_aces_up_and_replaces_them(self):
        position = made_up("intelligence", {"A": "2C", "stock": "9S AH 5D 4D AD 3D"}, "AC")
        after = played(position, "A-up")
        assert (cards(after, "A"), cards(after, "stock"), after.home) == ("3D 4D 5D", "9S AH", 3)

    def test_a_refill_takes_what_is_left(self):
        position = made_up("intelligence", {"A": "2C", "stock": "AH 9S"}, "AC")
        assert (cards(after := played(position, "A-up"), "A"), after.home) == ("9S", 3)

    def test_a_late_shuffle_leaves_the_last_columns_short(self):
        position = made_up("intelligence", {"A": "KC"}, "KC KD KH KS 6C KD KH KS")
        assert [len(played(position, "shuffle").piles[c]) for c in "ABCD"] == [3, 3, 1, 0]

    def test_loss_only_after_the_last_shuffle(self):
        opening = deal("intelligence", 1)
        outcomes = [played(opening, "shuffle " * n).outcome for n in range(3)]
        assert outcomes == ["quit", "quit", "loss"]

    def test_sweep_leaves_twins_with_room_for_one(self):
        piles = {"A": "9S 2C", "B": "8D 2C", "C": "2D", "stock": "9H 9H 3D"}
        assert sweep(made_up("intelligence", piles, "AC AD")) == ["C-up"]
        assert len(sweep(made_up("intelligence", piles, "AC AD - - AC"))) == 3

    def test_sweep_takes_cards_from_refills(self):
        position = made_up("intelligence", {"A": "2D", "stock": "3D 9H 9S"}, "- AD")
        assert sweep(position) == ["A-up", "A-up"]

    def test_finish_picks_the_right_twin(self):
        position = made_up(
            "intelligence", {"A": "QC", "B": "JC KC QC", "C": "KC"}, "JC KD KH KS TC KD KH KS"
        )
        moves = lookahead.finish(Sight.of(position))
        assert str(moves[0]) == "B-up"
        assert played(position, moves).won
        assert lookahead.finish(Sight.of(played(position, "A-up"))) is None


class TestLucie:
    def test_builds_only_down(self):
        position = made_up("lucie", {"A": "2C 7H", "B": "8H"})
        assert texts(position.moves()) == ["A-B", "shuffle"]

    def test_empty_columns_stay_empty(self):
        after = played(made_up("lucie", {"A": "AC", "B": "5D"}), "A-up")
        assert refusal(after, "B-A") == "Cards cannot be moved to empty columns"

    def test_one_lift_in_the_third_hand(self):
        piles = {"A": "2C QH 9D", "B": "3S 4D"}
        assert "only after the last shuffle" in refusal(made_up("lucie", piles), "lift-2C")
        position = made_up("lucie", piles, redeals=0)
        assert cards(played(position, "lift-2C"), "A") == "QH 9D 2C"
        assert refusal(position, "lift-9D") == "Only a buried card can be lifted"
        assert refusal(played(position, "lift-2C"), "lift-3S") == "You have already lifted a card"


class TestKlondike:
    def test_the_destination_decides_how_much_of_a_run_goes(self):
        piles = {"A": "2D 9S 8H 7C", "B": "TH", "C": "9C", "D": "8D"}
        position = made_up("klondike", piles, down={"A": 1})
        assert cards(played(position, "A-B"), "B") == "TH 9S 8H 7C"
        assert cards(played(position, "A-C"), "C") == "9C 8H 7C"
        assert cards(played(position, "A-D"), "D") == "8D 7C"
        assert [played(position, move).down["A"] for move in ("A-B", "A-C")] == [0, 1]

    def test_refusals(self):
        piles = {"A": "KS 8H", "B": "9D", "H": "8S 3C"}
        position = made_up("klondike", piles, down={"A": 1})
        assert "alternating colours" in refusal(position, "A-B")
        assert "alternating colours" in refusal(position, "H-B")
        assert refusal(position, "A-C") == "Only a King can be moved to an empty column"
        assert refusal(position, "A-H") == "Cards cannot be moved to the waste"
        assert refusal(made_up("klondike", {"A": "9D"}), "H-A") == "No cards in the waste"
        assert "No cards are left" in refusal(made_up("klondike", {"A": "9D"}), "draw")

    def test_taking_a_card_back(self):
        piles = {"A": "6S", "B": "6H"}
        assert "Nothing comes back" in refusal(made_up("klondike", piles, "- - 5H"), "5H-A")
        position = made_up("klondike", piles, "- - 5H", {"take-back": "yes"})
        assert (cards(after := played(position, "5H-A"), "A"), after.home) == ("6S 5H", 4)
        assert "not on top" in refusal(position, "4H-A")
        assert "alternating colours" in refusal(position, "5H-B")

    @pytest.mark.parametrize(
        ("turn", "moves", "standard", "vegas"),
        [
            (3, "D-up", 15, -47),
            (3, "D-up" + " draw" * 26, 15, -47),
            (3, "D-up" + " draw" * 27, 0, -47),
            (1, "D-up" + " draw" * 25, 0, -47),
        ],
    )
    def test_scores(self, turn, moves, standard, vegas):
        game = session_of(f"solon 1\ngame: klondike\ndeal: 1\nturn: {turn}\nmoves: {moves}")
        for name, score in (("standard", standard), ("vegas", vegas)):
            assert game.score({"score": name}) == (name, score)

    @pytest.mark.parametrize(("text", "change"), [("H-A", 5), ("H-up", 10), ("5H-B", -15)])
    def test_what_each_move_scores(self, text, change):
        piles = {"A": "2S", "B": "6S", "H": "AD"}
        start = made_up("klondike", piles, "- - 5H", {"take-back": "yes"})
        (move,) = read(start, text)
        assert part(start.rules.game.scorer)().points((20, 1), start, move, start.play(move)) == (
            20 + change,
            1,
        )

    def test_drawing_and_turning_over(self):
        position = made_up("klondike", {"stock": "5C 4C 3C 2C"})
        assert cards(played(position, "draw"), "H") == "2C 3C 4C"
        assert cards(played(position, "draw draw"), "H") == "2C 3C 4C 5C"
        assert played(position, "draw draw draw") == position

    @pytest.mark.parametrize(("turn", "draws"), [(1, 24), (3, 8 + 1 + 8 + 1 + 8)])
    def test_limited_passes(self, turn, draws):
        end = played(deal("klondike", 1, turn=turn, passes="limited"), "draw " * draws)
        assert "any more passes" in refusal(end, "draw")
        assert (Wording.of(end).facts()["Passes left"], end.outcome) == ("none after this", "loss")

    def test_sweep_keeps_what_may_be_needed(self):
        piles = {"A": "3H", "B": "2S", "H": "AD"}
        assert sweep(made_up("klondike", piles, "AC - 2H AS")) == ["B-up"]
        position = made_up("klondike", piles, "2C - 2H AS", {"turn": 1})
        assert sorted(sweep(position)) == ["A-up", "B-up", "H-up"]

    def test_a_useless_pass_is_a_dead_end(self):
        piles = {"A": "9D", "stock": "5H 2H 8S 4H"}  # Turning three never stops at the 8.
        assert way_on(made_up("klondike", piles)) == []
        one = made_up("klondike", piles, options={"turn": 1})
        assert way_on(one) == ["draw", "draw", "H-A"]


class TestZodiac:
    def test_stacks_go_up_from_aces_and_down_from_kings(self):
        position = made_up("zodiac", {"2": "2H AH", "3": "QH KH"})
        assert played(position, "2-up 2-up 3-down 3-down").won
        assert "not the next one for its King Stack" in refusal(position, "2-down")
        assert "not the next one for its Ace Stack" in refusal(position, "3-up")

    def test_draw_picks_up_the_pile_of_its_rank(self):
        position = played(made_up("zodiac", {"7": "AH 9C", "draw": "3D 7S"}), "draw")
        assert (position.held, cards(position, "7")) == ("7", "AH 9C 7S")
        assert cards(played(position, "PA-up"), "7") == "9C 7S"
        assert "picked up" in refusal(position, "7-up")
        assert refusal(position, "PD-up") == "No such card in the Play pile"
        assert refusal(position, "4-up") == "No cards in that pile"

    def test_shift_chooses_what_goes_back_on_top(self):
        position = made_up("zodiac", {"7": "AH 9C", "draw": "3D 7S"})
        assert "two cards" in refusal(position, "shift")
        assert cards(played(position, "draw shift"), "7") == "7S AH 9C"
        assert "7-up" in texts(played(position, "draw shift shift draw").moves())

    def test_the_last_play_pile_stays_open(self):
        position = made_up("zodiac", {"7": "AH", "draw": "7S"})
        end = played(position, "draw")
        assert (position.outcome, end.outcome) == ("quit", "loss")
        assert texts(end.moves()) == ["PA-up", "shift"]
        assert refusal(end, "draw") == "No cards in the Draw pile"

    def test_sweep_leaves_both_kinds_of_choice(self):
        piles = {"2": "7H", "3": "AC", "4": "AC", "5": "KD"}
        assert sweep(made_up("zodiac", piles, "- - 6H - - - 8H")) == ["5-down"]
