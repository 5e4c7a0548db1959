"""Following a game whose cards lie on a real table. Here, that is a numbered deal."""

import json
import re

import pytest

from descriptions import eager_play, random_game
from player import Player, keys_for
from positions import FIXTURES, NAMES, ROOT, deal, rules_of, session_of, winning
from solon.cli import main
from solon.coach.known import Known
from solon.engine import real
from solon.engine.aspects import View
from solon.engine.cards import RANKS, masked
from solon.engine.piles import FOUNDATION
from solon.engine.session import Session
from solon.games import catalogue
from solon.games.shapes import SHAPES
from solon.play.active import ActiveGame
from solon.play.app import App
from solon.storage.folder import Folder

BOARD = FIXTURES / "cases" / "klondike-real-table.txt"


def first_answer(table):
    if not table.rules.question:
        return ""
    return str(len(table.piles["draw"])) if "draw" in table.piles else sum(table.foundations, ())[0]


def next_card(session, before, table):
    """What the player reads off the table for the first card that is asked for."""
    (pile, place), _ = real.asked(session)[0]
    if table.rules.deals_aces_up and table.rules.FINAL:
        known = list(masked(sum(session.position.foundations, ())))
        for card in sum(table.foundations, ()):
            if card not in known:
                return card
            known.remove(card)
    if real.is_undecided(session) and not table.rules.FINAL:
        told = masked(real.before_last_move(session).piles[pile])
        return before.piles[pile][len(told) - 1 - told[::-1].index("??")]
    if table.rules.gaps and not table.piles[pile]:
        return "--"
    return table.foundations[place][-1] if pile == FOUNDATION else table.piles[pile][place]


def follow(active, before, table):
    while active.is_asking:
        active.tell([next_card(active.session, before, table)])
    position = active.session.position
    for name, pile in table.piles.items():
        assert len(position.piles[name]) == len(pile)
        told = zip(masked(position.piles[name]), pile, strict=True)
        assert all(own in ("??", card) for own, card in told)
        assert all(position.piles[name][at] == pile[at] for at in View.of(table).on_show(name))
    assert sorted(position.foundations) == sorted(table.foundations)
    assert sorted(position.moves()) == sorted(table.moves())


@pytest.mark.parametrize("name", [*NAMES, *catalogue.FILES[::3], *SHAPES, *range(12)])
@pytest.mark.usefixtures("quick_coach")
def test_any_game_is_followed_and_saved_with_no_card_made_up(home, name):
    rules = rules_of(name) if isinstance(name, str) else random_game(name)[1]
    table = rules.opening(3)
    active = ActiveGame(
        App(Folder(), {"autoplay": "no"}), Session(real.blank(rules, first_answer(table)))
    )
    follow(active, table, table)
    for made, (move, after) in enumerate(eager_play(table, 1, 60)):
        active.play([move])
        if made % 10 == 0:
            (save,) = home.glob("saves/*.solon")
            assert session_of(save.read_text()).sight == active.session.sight
        follow(active, table, after)
        table, known = after, Known.of(active.session.sight)
        assert not real.has_unknown(known.position)  # The coach sees no card that was made up.
    assert session_of(active.session.record().text()).position == active.session.position


def on_screen(home, name, number, **flags):
    table = deal(name, number, **flags)
    player = Player(home, name, real="yes", ask_shuffle="no", autoplay="no", **flags)
    player.press(*first_answer(table), *["enter"] * (name == "zodiac"))
    return tell(player, table, table), table


def tell(player, before, table):
    while player.table and player.table.active.is_asking:
        player.expect("Which card is").press(*next_card(player.session, before, table).lower())
    return player


@pytest.mark.parametrize("name", ["klondike", "zodiac", "pyramid", "canfield", "lucie"])
def test_a_game_is_won_on_the_full_screen_and_counts_nowhere(home, name, talk):
    number, moves = winning(name)
    player, table = on_screen(home, name, number)
    for move in moves:
        if "(Y/N)" in player.text:
            player.press("n")
        tell(player.press(*keys_for(table, move)), table, table := table.play(move))
    player.expect("!!!YOU WON!!!", "Wins: 0").press(" ").expect("not in Statistics").press("y")
    assert re.search("Which card|How many", player.text)
    assert json.loads(talk("stats --json"))[name]["wins"] == 0
    assert len(list(home.glob("real/*.solon"))) == 1


def test_a_move_takes_a_hint_enter_and_the_card(home):
    player, table = on_screen(home, "spider", 1, suits=2)
    player.press("w", "enter").expect("Which card is in", "??")
    after = table.played(player.session.steps[0])
    player.press(*next_card(player.session, table, after)).lacks("Which card is").expect("Moves: 1")


def test_no_card_is_shown_that_was_not_told(home):
    player = Player(home, "freecell", real="yes").expect("Which card is in A?", "51 more")
    assert not re.search(
        r"[♣♦♥♠]",
        "".join(player.grid.lines()[5:])
        .replace("A♣", "")
        .replace("A♦", "")
        .replace("A♥", "")
        .replace("A♠", ""),
    )
    player.press(*"7x").expect("7X starts no card").press(*"10s", *"ts").expect(
        "10♠ is in A already"
    )
    player.press("u").expect("51 more").lacks("10♠")


@pytest.mark.parametrize(("name", "keys"), [("klondike", "p"), ("zodiac", "b5")])
@pytest.mark.usefixtures("quick_coach")
def test_a_peek_makes_up_no_card(home, name, keys):
    player, _ = on_screen(home, name, 1, **({"turn": 1} if name == "klondike" else {}))
    player.press(*keys).expect("Peek at your own table")


def test_ending_while_a_card_is_asked_for_leaves_that_move_out(home):
    player, _ = on_screen(home, "klondike", 1)
    player.press(*"s", *"9s3s", "2", "h", "s", "esc", "y").expect("Moves: 1").lacks("??")
    player.press("v").expect("A real table gets no verdict on its deal")


def test_no_card_that_was_told_is_lost_unawares(home, talk):
    player = Player(home, "golf", real="yes").press(*"5c4dax", "backspace", "backspace")
    player.expect("5♣", "4♦").press("z").expect("only once it is whole").press("n").expect("4♦")
    assert "are not kept" in talk("golf --real --plain", "5c 4d", "quit")


def test_the_menu_offers_real_cards(home):
    Player(home).expect("C Real cards").press("c").expect("INTELLIGENCE", "Aces too")
    Player(home).press("m", "tab", "c").expect("FORTY THIEVES", "Which card is in A?")
    Player(home).press("down", "c", *"99", "enter").expect("from 0 to 78").press(" ", "esc").expect(
        "Exit"
    )


class TestInPlainMode:
    def test_the_manuals_example(self, talk):
        manual = (ROOT / "docs" / "boards.md").read_text("utf-8")
        command, *lines = re.search(r"\$ solon (.* --real[^`]*)", manual)[1].splitlines()
        typed = [line[2:] for line in lines if line.startswith(">")]
        said = " ".join(talk(command, *typed).split())
        assert [line for line in lines if line[0] != ">" and line.strip(" …") not in said] == []

    def play(self, talk, *lines):
        return talk(f"klondike {BOARD} --plain", *lines)

    def test_it_asks_and_goes_on_asking_after_a_resume(self, talk, home):
        assert self.play(talk, "d up").endswith("Which card is in D?\nThe game is kept.\n")
        (save,) = home.glob("saves/*.solon")
        assert save.read_text().count("??") == 45
        said = talk("klondike --plain", "9h", "2c 3c", "xx", "10 s", "10s", "draw", "2c 3c 4d")
        for words in (
            "nine of hearts is in A already",
            "2 cards, and 1 will do",
            "'XX' is not a card",
        ):
            assert words in said
        assert "D shows ten of spades" in said and "Which 3 cards? 3 on the waste" in said
        assert save.read_text().count("??") == 41

    def test_undo_takes_the_answer_back(self, talk):
        said = self.play(talk, "d up", "2c", "undo", "d up", "3c", "look d")
        assert said.count("Which card is in D?") == 2 and "D: 2 face down, three of clubs" in said

    def test_a_card_is_corrected_if_the_moves_stand(self, talk):
        lines = ["d up", "2c", "correct 2c 7h", "d b", "3s", "correct 7h 7s", "correct 7h 7d"]
        said = self.play(talk, *lines, "correct 9h kd", "look a", "look b")
        assert "would not stand" in said and "Corrected in A and C" in said
        assert "A: king of diamonds" in said and "eight of spades, seven of diamonds" in said

    def test_of_two_copies_it_asks_which(self, talk):
        tops = "as 2s 3s 4s 5s 6s 7s 8s 9s as"
        said = talk("spider --real --plain", tops, "correct as ks", "correct as ks 2", "look j")
        assert "1 for A or 2 for J" in said and "J: 4 face down, king of spades" in said

    def test_an_empty_line_plays_the_hint(self, talk):
        assert "Which" in self.play(talk, "hint", "").partition("Hint:")[2]

    def test_a_stock_that_was_gone_through_is_known(self, talk):
        stock = [
            rank + suit for suit in "CH" for rank in RANKS if rank + suit not in ("AC", "4C", "9H")
        ]
        answers = [" ".join([*stock, "2D"][at : at + 3]) for at in range(0, 24, 3)]
        said = self.play(
            talk, *(line for cards in answers for line in ("draw", cards)), *["draw"] * 4
        )
        assert said.count("Which 3 cards") == 8

    def test_the_last_card_is_not_asked_for_and_then_there_is_a_verdict(self, talk, tmp_path):
        (path := tmp_path / "end.txt").write_text(
            "Yukon\nFoundations: KC KD JH JS\nA: [?? ??] QS\nB: KH"
        )
        lines = ["verdict", "a up", "qh", "verdict", "a up", "sweep"]
        said = talk(f"yukon {path} --plain", *lines)
        assert "some are still unknown" in said and "Yes, this game can still be won" in said
        assert said.count("Which") == 1 and "YOU WON" in said

    def test_after_a_shuffle_it_asks_for_the_layout(self, talk, tmp_path):
        (path := tmp_path / "end.txt").write_text("Lucie\nA: QS KS\nB: QH KH")
        said = talk(f"lucie {path} --plain", "shuffle", "ks kh qs", "sweep")
        assert "Which 4 cards? 3 in A and 1 in B" in said and "YOU WON" in said

    def test_an_ace_of_a_refill_may_be_typed_last(self, talk):
        table = deal("intelligence")
        cards = [card for name in table.piles if name != "stock" for card in table.piles[name]]
        said = talk("intelligence --real --plain", " ".join([*cards, *sum(table.foundations, ())]))
        assert "Cards in stock: 47" in said and "R: seven of hearts, queen of spades, jack" in said

    def test_the_commands_take_its_record(self, talk, home, capfd):
        self.play(talk, "d up", "2c", "d up", "3h")
        (save,) = map(str, home.glob("saves/*.solon"))
        assert json.loads(talk(f"review {save} --json"))["winnable"] == "unknown"
        assert json.loads(talk(f"replay {save} --json"))["piles"]["D"] == ["??", "3H"]
        assert (main(["solve", save]), main(["coach", save])) == (1, 1)
        assert "43 are given as ??" in capfd.readouterr().err
        talk("klondike --plain", "draw")
        assert main(["hint", save]) == 1 and "Type that card in" in capfd.readouterr().err
