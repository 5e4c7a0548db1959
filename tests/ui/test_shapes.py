"""Black Hole, Aces Up, Montana and Crescent at the table and in plain mode."""

import pytest

from player import Player, keys_for, play_out
from positions import deal, every_shape, made_up, rules_of, texts, winning
from solon.coach.tasks import SOLVED, Attempt
from solon.coach.teacher import principles_in
from solon.engine.piles import FOUNDATION
from solon.engine.work import finished
from solon.play.gamehelp import help_for
from solon.play.practice import lesson_steps
from stored import results


@every_shape
@pytest.mark.parametrize("mouse", [False, True])
def test_a_game_is_won_and_counted(home, game, mouse):
    number, moves = winning(game)
    player = Player(home, game, number)
    play_out(player, moves, mouse)
    player.expect("YOU WON")
    assert results(home, game) == (1, 0, 0)


@every_shape
def test_so_it_is_in_plain_mode(talk, game):
    number, moves = winning(game)
    assert "!!!YOU WON!!!" in talk(f"{game} --deal {number} --plain", "help", "rules", *moves)


def test_one_key_plays_a_card_in_black_hole(home):
    assert Player(home, "black-hole", 1).press("q", "p").steps == ["KD", "QH"]


class TestAcesUp:
    TABLE = made_up("aces-up", {"A": "9C AH", "B": "5D KH"})

    def test_one_key_puts_a_card_out_or_else_in_a_space(self, home):
        assert Player(home, self.TABLE).press("b", "a").steps == ["B-up", "A-C"]

    def test_an_ace_never_goes_out(self, home):
        player = Player(home, made_up("aces-up", {"A": "AH", "B": "2C", "C": "2D", "D": "2S"}))
        assert player.press("a").expect("only if a higher one").steps == []

    def test_a_space_can_be_chosen_first(self, home):
        player = Player(home, self.TABLE).press("d").expect("Fill D with which?")
        assert player.press("b").steps == ["B-D"]


class TestMontana:
    def test_the_cards_that_can_move_are_marked_and_lettered(self, home):
        text = Player(home, "montana", 1).expect("7♣─+", "9♥─+", "J♥─+").text
        assert text.count("+") == 3 and [text.count(f"({x})") for x in "abcd"] == [2, 0, 2, 2]

    def test_one_key_or_one_click_on_either_end_moves_a_card(self, home):
        assert Player(home, deal("montana")).press("a").steps == ["9H"]
        assert Player(home, deal("montana")).click(("11", -1)).steps == ["9H"]
        assert Player(home, deal("montana")).click(("17", 0)).steps == ["9H"]

    def test_what_cannot_move_says_why(self, home):
        Player(home, deal("montana")).press("b").expect("No card can go to that gap")
        Player(home, deal("montana")).click(("1", 0)).expect("next lower card")

    def test_it_asks_which_2_and_which_row(self, home):
        player = Player(home, "montana", 1).press("s").expect("cannot be undone").press("y")
        assert player.press("b").expect("Fill B with which?").press("g").steps[1:] == ["2H-2"]
        assert player.press("e").expect("2♣ to which gap?").press("a").steps[2:] == ["2C-1"]

    def test_plain_mode_reads_it_by_rows(self, talk):
        said = talk("montana --deal 1 --plain", "look row 4", "9h", "find q", "2s")
        assert "A 2 moves only to a gap that starts a row" in said
        assert said.count("Row 4: five of hearts, ") == 2 and "eight of hearts, gap, gap," in said
        assert "to place 11 of row 1" in said and "queen of spades in row 1" in said.lower()

    def test_a_real_table_is_told_with_its_gaps(self, home, talk):
        cards = ["".join(pile) or "-" for pile in deal("montana").piles.values()]
        assert "Moved nine of hearts" in talk("montana --real --plain", " ".join(cards), "9h")
        player = Player(home / "other", "montana", real="yes").lacks("+", "(a)")
        player.press(*"".join(cards[:-1]).lower())
        assert texts(player.position.moves()) == texts(deal("montana").moves())


def test_in_crescent_a_card_that_fits_both_stacks_can_go_to_either(home):
    table = made_up("crescent", {"A": "6C", "B": "6C 5H"}, "5C AD AH AS 7C KD KH KS")
    player = Player(home, table).press("a").expect("Enter: Ace Stack", "-: King Stack")
    assert player.press("-", "u").steps == [] and player.press("y").steps == ["A-down"]
    assert player.press("u", "a", "enter").steps == ["A-up"]
    assert player.press("u").click(("A", 0)).click((FOUNDATION, 4)).steps == ["A-down"]


@every_shape
def test_the_help_has_the_rules_the_refusals_and_the_principles(game):
    rules = rules_of(game)
    title, lines, sections = help_for(rules)
    text = " ".join(" ".join(lines).split())
    assert list(sections.values()) == list(help_for(rules_of("yukon")).sections.values())
    assert all(line.isascii() and len(line) <= 78 for line in [title, *lines])
    wanted = [*(t.rule for t in rules.book.topics), *rules.book.refusals]
    assert all(each in text for each in [*wanted, *(p.gist for p in principles_in(rules.game))])


@every_shape
def test_the_lesson_has_each_kind_of_move_and_each_principle(game):
    rules = rules_of(game)
    steps = lesson_steps(rules.game)
    assert [s.name for s in steps] == [
        x.name for x in (*rules.book.topics, *principles_in(rules.game))
    ]
    for step in (*steps, *lesson_steps(rules.game, plain=True)):
        assert all(0 < len(line) <= 76 for line in (*step.goal, step.praise)), step
    for step in steps:
        keys = keys_for((attempt := Attempt(step)).session.position, step.lines[0][0])
        assert ", then ".join(keys).lower() in step.goal[1].lower().rpartition(": ")[2]
        assert finished(attempt.play(step.lines[0])).outcome == SOLVED
