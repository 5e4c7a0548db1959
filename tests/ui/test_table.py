"""Key by key, on the in-memory screen: what all the games share, shown on Intelligence."""

import re
from pathlib import Path

import pytest

from player import Player
from positions import deal, made_up, winning
from solon.engine import lookahead
from solon.engine.record import Record
from solon.engine.seen import Sight
from solon.storage import helpfile
from solon.ui.kit.events import NOT_ESC, TICK, Mouse, Paste
from solon.ui.table import column
from solon.ui.table.animation import FRAME

BLANK = "Move from column: [ ]   Move to: [ ]"
ALMOST = "JC KD KH KS KC KD KH KS"


@pytest.fixture
def player(home):
    return Player(home, "intelligence", 1)


def test_the_opening_screen(player):
    player.expect("INTELLIGENCE  Deal 1", "Wins: 0  Losses: 0  Quits: 0", "Foundation", BLANK)
    x, y = player.where("Shuffles left: 2")
    assert player.where("Cards in stock: 47") == (x, y + 1)
    _, y = player.where(BLANK)
    assert player.grid.lines()[y + 1].split() == list("ABCDEFGHIJKLMNOPQR")
    assert player.grid.lines()[y + 2].split()[:3] == ["5♠╮", "K♠╮", "Q♥╮"]


def test_the_prompts_and_their_highlight(player):
    player.press("a", "b").expect("column: [B]").press("backspace").expect(BLANK).press("e")
    assert player.paper("[E]", 1) == "active"
    player.press("enter")
    assert (player.paper("[E]", 1), player.paper("to: [", 5)) == ("box", "active")
    assert player.paper("►", -1) == "chosen"
    player.press("c").expect("to: [C]").press("esc").expect(BLANK).lacks("►")
    player.press("A", "enter", "H", "backspace", "h", "esc", "c", "enter", "h", "enter").expect(
        BLANK
    )
    assert player.steps == ["C-H"]
    player.expect("8♣•")


def test_quick_moves(home):
    player = Player(home, "lucie", 1, quick_moves="yes").press("b", "i", "a", "enter")
    assert player.steps == ["B-I", "A-up"]


def test_keys_that_change_the_game_are_ignored_at_move_to(player):
    player.play("C-H").press("a", "enter")
    before = player.text
    assert player.press(*"suyxwv", "ctrl-r").text == before
    assert player.press("f1", "esc", "f10", "5", "esc").text == before


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("c enter", "No cards in that column"),
        ("a enter b enter", "Move cards in suit and sequence within tableau"),
        ("a enter enter", "That card cannot move to the foundation"),
        ("a enter c enter", "Cards cannot be moved to empty columns"),
        ("s", "You don't have any more shuffles!"),
        ("u", "There is no move to undo"),
        ("y", "There is no move to redo"),
        ("x", "No card can go up now"),
    ],
)
def test_any_key_dismisses_a_refusal_and_most_also_act(home, keys, message):
    position = made_up("intelligence", {"A": "7H", "B": "9S"}, redeals=0)
    for key, then in [*((key, BLANK) for key in (" ", "enter", "esc", "s")), ("a", "column: [A]")]:
        Player(home, position).press(*keys.split()).expect(message).press(key).expect(then)


def test_a_shuffle_asks_while_a_card_can_go_up_and_is_final(home):
    player = Player(home, "lucie", 1).press("s").expect("anyway? (Y/N)").press("q", "n")
    player.expect("Shuffles left: 2").press("s", "y").expect("Shuffles left: 1")
    player.press("u").expect("A shuffle cannot be undone")
    Player(home, "lucie", 1, ask_shuffle="no").press("s").expect("Shuffles left: 1")


def test_one_undo_takes_back_a_sweep(home):
    player = Player(home, "lucie", 1).press("x").expect("Swept up A♠, A")
    assert player.position.home == 3
    assert player.press("u").position == deal("lucie", 1)
    assert player.press("y").position.home == 3


class TestCardsAreSeenToGo:
    def frames(self, player, *keys):
        for key in keys:
            player.driver.feed(key)
        while player.driver.show.timeout == FRAME:
            yield player.grid.lines()
            player.driver.feed(TICK)

    @pytest.mark.parametrize(("keys", "flags"), [("x", {}), ("bi", {"autoplay": "yes"})])
    def test_in_a_sweep_and_in_autoplay(self, home, keys, flags):
        player = Player(home, "lucie", 1, **flags)
        start, rows = player.where("A♠╮")[1], []
        for lines in self.frames(player, *keys):
            rows += [y for y, line in enumerate(lines) if re.search("A♠[─╮]", line)]
        assert rows == sorted(rows, reverse=True) and len({*rows}) > 3
        assert (rows[0], rows[-1]) == (start, 1)

    def test_a_run_of_spiders(self, home):
        piles = {"A": "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "B": "5S AS"}
        assert len(list(self.frames(Player(home, made_up("spider", piles)), *"ba"))) > 3

    def test_a_key_skips_that_and_is_not_lost(self, home):
        player = Player(home, "lucie", 1)
        next(self.frames(player, "x"))
        assert not list(self.frames(player, "u")) and player.steps == []

    def test_a_click_on_a_card_that_has_gone_only_skips(self, home):
        player = Player(home, "lucie", 1)
        next(self.frames(player, "x"))
        player.press(Mouse("click", *player.where("A♦╮"))).expect(BLANK)


def test_a_notice_is_shown_whole_and_takes_one_key(home):
    home = home / ("a long way down " * 8).strip()
    (home / "saves").mkdir(parents=True)
    for name in "ab":
        (home / "saves" / f"golf-{name}.solon").write_text("rubbish")
    player = Player(home, "golf")
    for name in "ab":
        path = str(home / "aside" / f"saves-golf-{name}.solon")
        assert "".join(path.split()) in "".join(player.text.split())
    assert player.press("s").lacks("Cannot").steps == ["draw"]
    player.app.folder.notices += [f"Notice {number}" for number in range(25)]
    player.press("tab").expect("Notice 21", "for more").press("s").expect("Notice 22", "Notice 24")


def test_ending_a_game_is_a_quit_or_a_loss(home):
    player = Player(home, ask_shuffle="no").press("i", "esc").expect("End this game now? (Y/N)")
    player.press("x", "esc").expect(BLANK).press("esc", "y")
    player.expect("Start another game? (Y/N)", "Losses: 0  Quits: 1").press(
        "y", "s", "s", "esc", "y"
    )
    player.expect("Losses: 1  Quits: 1").press("n").expect("Statistics").press("i")
    player.expect("Losses: 1  Quits: 1").press("z", "l").expect("Losses: 0  Quits: 0")


def test_a_game_started_by_name_exits_at_its_end(player):
    assert player.press("esc", "y", "n").exited


def test_z_and_ctrl_c_keep_the_game_and_count_nothing(player):
    player.play("C-H").press("a", "enter", "z").expect("resume").press("enter")
    assert player.expect("Losses: 0  Quits: 0", BLANK).steps == ["C-H"]
    assert player.press("ctrl-c").exited


def test_starting_the_deal_again(player):
    player.press("s", "y", "ctrl-r").expect("Start this deal again? (Y/N)").press("y")
    player.expect("Quits: 1", "Deal 1 ", "Shuffles left: 2").press("esc", "y", "ctrl-r")
    player.expect("Quits: 2", "Deal 1 ", BLANK)


def test_the_finish_is_offered_once_and_the_win_flashes(home):
    player = Player(home, made_up("intelligence", {"A": "QC", "B": "KC"}, ALMOST))
    player.play("A-B").expect("Finish the game? (Y/N)").press("n")
    player.press("b", "enter", "enter").expect(BLANK).press("b", "enter", "enter")
    papers = {player.press(TICK).paper("!!!YOU WON!!!") for _ in range(80)}
    assert papers == {"active", "felt"}
    player.expect("Wins: 1").press("n").expect("Start another game? (Y/N)")
    assert player.driver.show.timeout is None


def test_keys_and_resizing_work_during_the_finish(home):
    player = Player(home, made_up("intelligence", {"A": "QC", "B": "KC"}, ALMOST))
    player.play("A-B").driver.feed("y")
    player.size = (120, 40)
    assert "YOU WON" not in player.text
    player.press("q").expect("!!!YOU WON!!!")


def test_the_dead_end_notice(home):
    piles = {"A": "9S 7H", "B": "9D 8H", "C": "2C"}
    player = Player(home, made_up("intelligence", piles, "AC"))
    assert "Dead end" not in player.text
    player.lacks("Space").press("c", "enter", "enter").expect("Dead end: only a shuffle can help")
    player.expect("Space: shuffle")
    player.play("A-B").expect("Dead end")
    assert "Dead end" not in player.press("u", "u").text


def found(player):
    grid = player.grid
    rows = zip(grid.chars, grid.styles, strict=True)
    cells = (
        "".join(c if s[1] == "found" else " " for c, s in zip(*row, strict=True)) for row in rows
    )
    return sorted(re.findall(r"\w+[♣♦♥♠]", " ".join(cells)))


def test_find_card(player):
    before = player.text
    assert found(player.press("f10").expect("Find which card?").press("0")) == ["10♠", "10♣", "10♦"]
    player.expect("10♠ in I under 2")
    assert found(player.press("x", "enter", "s")) == ["10♠", "10♣", "10♦"]
    assert found(player.press("1")) == ["A♥", "A♥", "A♦"]
    assert player.press("esc").text == before


def test_find_brings_hidden_cards_into_view(home):
    column = "2S 3S 4S 5S 6S 7S 8S 9S TS JS 2D 3D 4D 5D 6D QD 7D QS 8D 9D"
    player = Player(home, made_up("intelligence", {"A": column}, "KC"))
    assert "9♦" in player.expect(" A+").grid.lines()[-1]
    assert "Q" not in player.text.replace("Quits", "").replace(" Q ", "")
    assert found(player.press("/", "q")) == ["Q♠", "Q♣", "Q♦"]
    assert "9♦" in player.grid.lines()[-1]


def test_out_of_memory(player, monkeypatch):
    def exhausted(*arguments):
        if arguments[-1]:
            raise MemoryError
        return []

    monkeypatch.setattr(helpfile, "find", exhausted)
    player.press("f1").expect("Sorry, but you don't have enough memory to display help")
    monkeypatch.setattr(column.Painter, "mark", lambda own, *_: exhausted(own.overlay.found) or "")
    player.press(" ", "/", "5").expect("Sorry, but you don't have enough memory to find a card")


class TestHelp:
    def test_moving_about(self, player):
        top = player.press("?").expect("INTELLIGENCE", "GENERAL RULES", "Page 1 of ").text
        assert player.press("down").text != top == player.press("up", "up").text
        player.press("page-down", " ").expect("Page 3 of").press("page-up").expect("Page 2 of")
        assert "SCREEN DESCRIPTION" in player.press("home", "tab", "tab").grid.lines()[1]
        assert "DEFINITIONS" in player.press("shift-tab").grid.lines()[1]
        pages = player.press("end").expect("MIT").grid.lines()[1].split()[-1]
        player.press("page-down").expect(f"Page {pages} of {pages}")
        assert (
            player.press("home", Mouse("wheel-down", 9, 9)).text
            == player.press("home", *["down"] * 3).text
        )
        player.click("esc").expect(BLANK)

    def test_search(self, player):
        first = player.press("f1", "/", *"Twin", "enter").text
        assert player.paper("Twin") == "found"
        assert player.press("/", "enter").text != first
        player.press("/", *"xyzzy", "enter").expect("Not found: xyzzy")

    def test_a_file_in_the_current_directory_comes_first(self, player):
        Path("intell.Hlp").write_bytes(b"MY OWN\r\n\x1b[2J\x82")
        player.press("f1").expect("MY OWN", "?[2Jé", "Page 1 of 1")

    def test_a_missing_file_turns_help_off(self, player, monkeypatch):
        monkeypatch.setattr(helpfile, "OWN_FOLDERS", ())
        player.press("f1").expect("Help failed: INTELL.HLP is not in current directory.")
        assert "Help" not in player.press(" ", "f1").expect(BLANK).text

    @pytest.mark.parametrize("spoil", [Path.mkdir, lambda path: path.write_bytes(bytes(2**21))])
    def test_an_unreadable_file(self, player, spoil):
        spoil(Path("INTELL.HLP"))
        player.press("f1").expect("File error occurred while reading INTELL.HLP file.")


class TestMouse:
    def test_drag(self, player):
        player.press(
            Mouse("click", *player.cell(("C", 2))), Mouse("release", *player.cell(("H", 0)))
        )
        assert player.steps == ["C-H"]

    def test_double_click_and_right_click(self, home, monkeypatch):
        monkeypatch.setattr("solon.ui.kit.driver.DOUBLE_CLICK", 1e9)
        player = (
            Player(home, "lucie", 1).click(("A", 2)).click(("A", 2)).click(("G", 2), "right-click")
        )
        assert player.steps == ["A-up", "G-up"]

    def test_a_slow_second_click_puts_the_card_down(self, home, monkeypatch):
        monkeypatch.setattr("solon.ui.kit.driver.DOUBLE_CLICK", 0)
        assert (
            Player(home, "lucie", 1).click(("A", 2)).click(("A", 2)).expect(BLANK).position.home
            == 0
        )

    def test_a_click_on_nothing_does_nothing(self, player):
        for keys in (["a"], ["enter"], ["b"]):
            before = player.press(*keys).text
            actions = ("click", "release", "right-click", "wheel-up")
            assert player.press(*(Mouse(action, 0, 22) for action in actions)).text == before

    def test_labels_and_answers(self, player):
        player.click_text("Shuffle").click_text("Yes").click_text("Esc End").click_text(
            "No"
        ).expect("Shuffles left: 1")
        player.click_text("Esc End").click_text("Yes").expect("Quits: 1")


def test_a_small_window_keeps_the_game_even_in_mid_move(player):
    before = player.press("c", "enter").text
    for size in [(39, 24), (80, 13), (79, 23), (20, 5), (3, 2), (1, 1)]:
        player.size = size
        player.driver.paint()
        assert "".join(player.press("ctrl-l", "h", "enter").text.split()).startswith(
            "Toosmall"[: size[0]]
        )
    player.size = (80, 24)
    assert player.text == before


@pytest.mark.parametrize("key", ["esc", "z", "ctrl-c"])
def test_the_way_out_works_at_the_size_notice(player, home, key):
    player.play("C-H").size = (60, 10)
    assert player.expect("--plain").press(key).exited
    assert Player(home, "intelligence").steps == ["C-H"]


class TestKeysNotMeant:
    def test_pasted_text_does_nothing_and_answers_nothing(self, player):
        before = player.text
        assert player.press(Paste("git status")).text == before
        player.press("esc", Paste("y")).expect("End this game now?")

    def test_pasting_a_deal_number_or_a_search(self, home):
        player = Player(home).press(Paste(" 1,234\n"), "i").expect("Deal 1234")
        assert player.press("f1", "/", Paste("Twin"), "enter").paper("Twin") == "found"

    def test_an_esc_that_was_the_start_of_a_key_leaves_no_question(self, player):
        player.press("esc", NOT_ESC, "y").expect("no move to redo")

    def test_a_message_costs_no_key(self, home):
        player = Player(home, "zodiac", 255700347).press("b", "6", "6")
        assert len(player.steps) == 1

    def test_a_key_that_dismisses_a_notice_does_not_answer_the_question_under_it(self, player):
        player.press("esc").app.folder.notices.append("Something")
        player.press(TICK).expect("Something").press("y").expect("End this game now?")

    def test_a_stray_s_asks_except_at_a_dead_end(self, player, home):
        player.press("s").expect("Shuffle now?")
        Player(home, made_up("lucie", {"A": "2H 9S"})).press("s").expect("Shuffles left: 1")

    @pytest.mark.parametrize("keys", ["ср", "СР", "ψη"])
    def test_russian_and_greek_letters_count_by_their_keys(self, player, keys):
        assert player.press(keys[0], "enter", keys[1], "enter").steps == ["C-H"]

    def test_azerty_digits_and_other_alphabets(self, home):
        player = Player(home, "zodiac", 1).press("_")
        assert player.steps == ["8-up"]
        player.press("ש").expect("keyboard layout")


class TestFewerKeys:
    def test_the_prompt_says_what_enter_and_space_do(self, player):
        player.press("c").expect("Enter: pick", "Space: to H")
        player.press("enter").expect("○").lacks("Enter").press("h").expect("Enter: to H")
        assert player.press("esc", "c", " ").steps == ["C-H"]

    def test_enter_offers_the_foundation_to_a_card_that_can_go(self, home):
        Player(home, "lucie", 1).lacks("Enter", "Space").press("a", "enter").expect("r: foundation")

    def test_a_second_letter_moves_the_card_or_else_says_that_it_replaces_the_first(self, player):
        player.press("a", "c").expect("column: [C]", "in suit and sequence", "C is chosen")
        assert player.press("h").expect(BLANK).lacks("is chosen").steps == ["C-H"]
        assert player.press("enter").expect(BLANK).steps == ["C-H"]

    def test_one_click_moves_a_card_and_dragging_still_chooses_the_place(self, home):
        position = made_up("intelligence", {"A": "2C 7H", "B": "8H", "C": "6H"})
        player = Player(home, position, one_click="yes")
        assert player.click(("A", 1)).steps == ["A-B"]
        player.click(("A", 0)).expect("2♣ has nowhere to go").press("u")
        start, end = player.cell(("A", 1)), player.cell(("C", 0))
        player.press(Mouse("click", *start), Mouse("drag", *end), Mouse("release", *end))
        assert player.steps == ["A-C"]

    def test_a_double_click_where_one_is_enough_brings_no_complaint(self, home, monkeypatch):
        monkeypatch.setattr("solon.ui.kit.driver.DOUBLE_CLICK", 1e9)
        player = Player(home, made_up("golf", {"A": "2C 7H", "waste": "8S"}))
        player.press(*player.clicks(("A", 1)) * 2).expect("Play which card?")
        assert player.steps == ["7H"]

    def test_one_click_moves_one_card_and_only_the_card_that_is_clicked(self, home, monkeypatch):
        monkeypatch.setattr("solon.ui.kit.driver.DOUBLE_CLICK", 1e9)
        position = made_up("yukon", {"A": "9C AS AC"}, down={"A": 1})
        player = Player(home, position, one_click="yes").click(("A", 3)).press("esc")
        assert player.press(*player.clicks(("A", 2)) * 2).steps == ["A-up"]

    def test_space_names_the_lowest_of_several_cards_and_an_ignored_key_gets_a_word(self, home):
        player = Player(home, made_up("yukon", {"A": "8D 2C", "B": "9S"})).press("a")
        player.expect("Space: 8♦ to B").press("w").expect("put it back with Esc")
        Player(home, "golf", 1).press("j").expect("No card in reach has that letter")

    def test_targets_can_be_turned_off(self, home):
        Player(home, "intelligence", 1, targets="no").press("c", "enter").lacks("○")

    def test_arrows_enter_and_space_alone(self, player):
        player.press(*["right"] * 4, "left", "enter", *["right"] * 7, "enter")
        assert player.steps == ["C-H"]

    def test_a_dragged_card_follows_the_pointer(self, player):
        player.press(Mouse("click", *player.cell(("C", 2))), Mouse("drag", 70, 19))
        assert player.grid.lines()[19][69:72] == "8♣╮"
        player.press(Mouse("release", 0, 22)).expect(BLANK)

    def test_a_double_click_finds_the_one_move_and_another_card_is_chosen(
        self, player, monkeypatch
    ):
        monkeypatch.setattr("solon.ui.kit.driver.DOUBLE_CLICK", 1e9)
        player.click(("A", 2)).click(("C", 2)).expect("column: [C]").click(("C", 2))
        assert player.steps == ["C-H"]

    def test_autoplay_is_part_of_the_step(self, home):
        player = Player(home, "lucie", 1, autoplay="yes").play("B-I").expect("Autoplay sent up A♠")
        assert player.steps == ["B-I+A-up+B-up+G-up+I-up+I-up+K-up+O-up"]

    def test_a_new_deal_and_options_from_the_table(self, home):
        player = Player(home, "klondike", 1).press("s", "ctrl-o").lacks("Draw Pile")
        player.press("enter", "esc").expect("from the next deal", "Turn three")
        player.press("ctrl-n").expect("(Y/N)").press("y").expect("Turn one", "Losses: 1", BLANK)

    def test_the_cursor_rests_at_the_prompt(self, player):
        x, y = player.where("column: [")
        assert player.grid.cursor == (x + 9, y)
        assert player.press("s").grid.cursor[1] == y
        assert player.press("n", "z").grid.cursor == player.where("► Intelligence")


class TestTheEnd:
    def near_the_end(self):
        number, moves = winning("klondike")
        opening = deal("klondike", number)
        sights = Sight.of(opening).along(moves)
        made = next(i for i, sight in enumerate(sights) if lookahead.finish(sight))
        return Record(opening.rules, number, [(move,) for move in moves[:made]])

    def test_an_unanswered_offer_comes_back(self, home):
        Player(home, self.near_the_end()).expect("Finish the game?").press("ctrl-c")
        Player(home, "klondike").expect("Finish the game?")

    def test_after_a_no_the_sweep_finishes(self, home):
        Player(home, self.near_the_end()).press("n", "ctrl-c")
        player = Player(home, "klondike").lacks("Finish").press("x", " ")
        player.expect("Result:     win", "Moves:", "Time:", "Streak:     1, your best")

    def test_time_stops_when_idle_or_away_and_outlasts_a_resume(self, home, monkeypatch):
        now = [0]
        monkeypatch.setattr("solon.ui.kit.driver.monotonic", lambda: now[0])
        player = Player(home, "klondike", 1)
        assert player.driver.show.timeout is None
        for seconds, key in [
            (5, "s"),
            (1000, "s"),
            (0, "f1"),
            (50, "esc"),
            (50, "resumed"),
            (1, "s"),
        ]:
            now[0] += seconds
            player.feed(key)
        player.press("ctrl-c")
        player = Player(home, "klondike", clock="yes").expect("Time: 2:06", "Moves: 3")
        assert player.driver.show.timeout

    def test_vegas_runs_a_balance(self, home):
        player = Player(home, "klondike", 1, score="vegas", passes="limited")
        player.play("D-up").expect("Vegas: -47 (-47)")
        player.press("esc", "y").expect("Balance: -47").press("y").expect("Vegas: -52 (-99)")
