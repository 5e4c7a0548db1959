"""The real program on a pseudo-terminal, held against the in-memory screen."""

import os
import random
import re
import shlex
import signal
import subprocess
import sys
import termios
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from types import SimpleNamespace

import pytest

import pty_player
from player import Player, keys_for, play_out
from positions import FIXTURES, NAMES, rules_of, session_of, winning
from pty_player import PtyPlayer, environment
from solon.engine.record import step_text

NO_CURSES = str(FIXTURES / "no-curses")
SOLON = f"{shlex.quote(sys.executable)} -m solon"
MOUSE_OFF = b"\x1b[?1000l"
CURSES_STARTS = re.compile(rb"\x1b\[1;\d+r")
"""Curses sets the scrolling region, as Solon's own sequences never do."""


@pytest.fixture(autouse=True, params=["curses", "sequences"])
def display(request, monkeypatch):
    if request.param == "sequences":
        monkeypatch.setattr(pty_player, "SOURCE", os.pathsep.join([NO_CURSES, pty_player.SOURCE]))
    return request.param


once = pytest.mark.parametrize("display", ["curses"], indirect=True)


def shows(real, model):
    real.until(lambda: real.text == model.text)


def saved_steps(home):
    (save,) = home.glob("saves/*.solon")
    return list(map(step_text, session_of(save.read_text()).steps))


def is_sane(real):
    wanted = termios.ECHO | termios.ICANON | termios.ISIG
    cooked = termios.tcgetattr(real.child.child_fd)[3] & wanted == wanted
    pasting = real.output.rfind(b"\x1b[?2004l") < real.output.rfind(b"\x1b[?2004h")
    return (
        cooked and not pasting and real.output.rfind(MOUSE_OFF) > real.output.rfind(b"\x1b[?1000h")
    )


@pytest.mark.parametrize(
    ("display", "game"),
    [*(("curses", game) for game in NAMES), ("sequences", "lucie"), ("sequences", "golf")],
    indirect=["display"],
)
def test_a_whole_game(home, tmp_path, game):
    (number, moves), about = winning(game), rules_of(game).game
    model, mouse = Player(tmp_path / "model", autoplay="no"), len(game) % 2
    home.mkdir()
    (home / "settings.txt").write_text("autoplay: no")
    with PtyPlayer(home) as real:
        real.expect("Deal number")
        for given in [*str(number), *(model.clicks(about.title) if mouse else about.letter), "f1"]:
            model.feed(given)
            real.feed(given)
        real.expect("GENERAL RULES")
        real.press("esc", "f10")
        real.expect("Find which card?")
        real.press("esc")
        shows(real, model.press("esc"))
        play_out(model, moves, mouse, echo=real.feed)
        real.expect("!!!YOU WON!!!")
        real.expect("Wins: 1")
        real.press(" ", "n", "e")
        assert real.exit_status() == 0
        assert is_sane(real)


@pytest.mark.parametrize("game", ["intelligence", "zodiac", "klondike", "pyramid"])
def test_after_hundreds_of_moves_undos_and_resizes_the_screen_is_a_fresh_paint(
    home, tmp_path, game
):
    model, chance = Player(tmp_path / "model", game, 1), random.Random(1)
    with PtyPlayer(home, game, "--deal", 1) as real:
        shows(real, model)
        for turn in range(200):
            moves = [move for move in model.position.moves() if move.verb != "shuffle"]
            keys = keys_for(model.position, chance.choice(moves)) if moves else ["u"]
            for key in ["u"] if model.steps and chance.random() < 0.3 else keys:
                model.feed(key)
                real.feed(key)
            if turn % 10 == 0:
                shows(real, model)
            if turn in (40, 80):
                model.size = (130, 41) if turn == 40 else (80, 24)
                real.resize(*model.size)
        shows(real, model)
        real.settle()
        before = looks(real.screen)
        real.output = b""
        real.press("ctrl-l")
        real.until(lambda: b"Wins" in real.output)
        real.until(lambda: looks(real.screen) == before)


def looks(screen):
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [(cell.data, cell.bg, cell.data != " " and cell.fg) for cell in cells]


@pytest.mark.parametrize(
    ("env", "flags", "signs", "rich"),
    [
        ({"TERM": "xterm-256color"}, [], "♠♥", True),
        ({"TERM": "tmux-256color"}, [], "♠♥", True),
        ({"TERM": "xterm"}, [], "♠♥", False),
        ({"TERM": "xterm-nowhere"}, [], "♠♥", True),
        ({"TERM": "xterm-direct"}, [], "♠♥", True),
        ({"TERM": "vte-256color"}, [], "♠♥", True),
        ({"TERM": "screen"}, [], "♠♥", False),
        ({"TERM": "linux"}, [], "SH", False),
        ({"TERM": "linux"}, ["--colors", "256"], "SH", True),
        ({"TERM": "vt100"}, [], "SH", False),
        ({"LC_ALL": "C"}, [], "SH", True),
        ({"NO_COLOR": "1"}, [], "♠♡", False),
        ({}, ["--ascii"], "SH", True),
        ({}, ["--colors", "8"], "♠♥", False),
        ({"TERM": "xterm"}, ["--colors", "256"], "♠♥", True),
    ],
    ids=str,
)
def test_every_terminal_tells_cards_apart(home, env, flags, signs, rich):
    probe = [sys.executable, "-c", f"import curses; curses.setupterm({env.get('TERM', 'xterm')!r})"]
    if "nowhere" not in str(env) and subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("this system does not know that terminal")
    spade, heart = signs
    with PtyPlayer(home, "intelligence", "--deal", 1, *flags, **env) as real:

        def look(card):
            y = next(y for y, line in enumerate(real.screen.display) if card in line and y > 9)
            return real.screen.buffer[y][real.screen.display[y].index(card)][1:]

        real.expect("Move from column")
        real.press("f", "enter", "f10", "k")
        real.expect("Find which card?")
        cards = ("5" + spade, "2" + heart, "2" + spade, "K" + heart)
        real.until(lambda: len(set(map(look, cards))) == 4)
        assert real.output.isascii() == (signs == "SH")
        assert (b"38;5;" in real.output) == rich
        if env.get("TERM") in ("linux", "vt100"):
            assert not re.search(rb"\x1b\[(\?1000h|[0-9;]*[bt])", real.output)  # An xterm's.


@pytest.mark.parametrize("flags", [[], ["--colors", "16"], ["--colors", "8"], ["--colors", "0"]])
@once
def test_the_two_displays_look_the_same_and_curses_is_preferred(home, flags):
    seen = []
    for path in (pty_player.SOURCE, os.pathsep.join([NO_CURSES, pty_player.SOURCE])):
        with PtyPlayer(home, "lucie", "--deal", 1, *flags, PYTHONPATH=path) as real:
            real.expect("Move from")
            real.press("f10", "k")
            real.expect("in C under 1")
            real.settle()
            assert bool(CURSES_STARTS.search(real.output)) == (not seen)
            cells = [cell for row in real.screen.buffer.values() for cell in row.values()]
            marks = sorted(
                (c.data, c.bold, c.underscore, c.reverse) for c in cells if c.data != " "
            )
            seen.append((looks(real.screen), marks, real.screen.cursor.x, real.screen.cursor.y))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("term", ["no-such-terminal", ""])
def test_an_unusable_terminal(home, term, display):
    with PtyPlayer(home, TERM=term) as real:
        if term and display == "sequences":  # With no terminfo, any name may be a good one.
            real.expect("Deal number")
            return
        assert real.exit_status() == 1
        assert re.fullmatch(rb"solon: .*TERM=.*\r\n", real.output)


def test_shrinking_to_nothing_in_mid_move(home):
    with PtyPlayer(home, "lucie", "--deal", 1) as real:
        real.expect("Move from")
        real.press("a", "enter")
        real.expect("[A]")
        real.resize(40, 10)
        real.expect("Too small")
        real.resize(1, 1)
        real.resize(260, 60)
        real.expect("Move from column: [A]")


def test_a_click_beyond_column_223(home, tmp_path):
    model = Player(tmp_path / "model", "lucie", 1, size=(300, 60))
    with PtyPlayer(home, "lucie", "--deal", 1, size=(300, 60)) as real:
        real.expect("Move from")
        assert model.cell(("R", 0))[0] > 223
        real.press(*model.clicks(("R", 0)))
        real.expect("Move from column: [R]")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT", "ctrl-c"])
def test_leaving_abruptly(home, name):
    with PtyPlayer(home, "klondike", "--deal", 1) as real:
        real.expect("Move from")
        real.press("s")
        real.expect("Cards in stock: 21")
        real.press(name) if name == "ctrl-c" else real.child.kill(getattr(signal, name))
        assert real.exit_status() == 0
        assert (is_sane(real), saved_steps(home)) == (True, ["draw"])


def test_a_closed_terminal_with_no_signal_ends_the_program(home):
    near, far = os.openpty()
    command, streams = [*shlex.split(SOLON), "klondike"], {"stdin": far, "stdout": far}
    process = subprocess.Popen(command, env=environment(home), start_new_session=True, **streams)
    os.close(far)
    seen = b""
    while b"Wins" not in seen:
        seen += os.read(near, 65536)
    os.close(near)
    assert process.wait(20) == 0


def test_ctrl_z_and_fg(home):
    with PtyPlayer(home, command=["sh", "-i"], PS1="ready> ") as real:
        real.expect("ready>")
        real.press(f"{SOLON} klondike --deal 1\r")
        real.expect("Move from")
        real.press("ctrl-z")
        real.until(lambda: real.output.count(b"ready>") == 2)
        assert real.output.rfind(MOUSE_OFF) > real.output.rfind(b"\x1b[?1000h")
        real.press("echo $((6 * 7))x; fg\r")
        real.until(lambda: b"\x1b[?1000h" in real.output.partition(b"42x")[2])
        real.press("s")
        real.expect("Cards in stock: 21")


def test_a_stop_from_outside_and_a_kill_while_stopped(home):
    with PtyPlayer(home, command=["bash", "--norc", "-i"], PS1="ready> ") as real:
        real.expect("ready>")
        real.press(f"{SOLON} klondike --deal 1\r")
        real.expect("Move from")
        # Once it has read a key, it has read the answer to its probe, which the shell must not get.
        real.press("s")
        real.expect("Cards in stock: 21")
        game = os.tcgetpgrp(real.child.child_fd)
        os.kill(game, signal.SIGSTOP)
        real.until(lambda: b"Stopped" in real.output)
        real.output = b""
        real.press("fg\r")
        real.until(lambda: b"Wins" in real.output)
        real.press("s")
        real.expect("Cards in stock: 18")
        real.press("ctrl-z")
        real.until(lambda: b"Stopped" in real.output)
        real.press(f"kill %1; while kill -0 {game}; do sleep 0.1; done; echo $((6 * 7))x\r")
        real.until(lambda: b"42x" in real.output)


@pytest.mark.parametrize("gap", [0, 0.03, 0.15])
def test_keys_that_were_not_meant(home, gap):
    with PtyPlayer(home, "zodiac", "--deal", 1) as real:
        real.expect("Click a card")
        assert b"\x1b[?2004h" in real.output and b"\x1b[?1003h" not in real.output
        real.child.send(b"\x1by\x1b[200~dd\x1b[201~\x1b")
        time.sleep(gap)
        real.child.send(b"[D8")
        real.expect("Moves: 1")
        assert saved_steps(home) == ["8-up"]


def test_a_terminal_that_draws_suits_two_cells_wide_gets_letters(home):
    with PtyPlayer(home, "lucie", "--deal", 1) as real:
        real.screen.write_process_input = lambda _: real.child.send("\x1b[1;5R")
        real.expect(" 8S")


def test_a_stored_number_of_colours_wins_over_no_color(home):
    home.mkdir()
    (home / "settings.txt").write_text("colors: 256")
    with PtyPlayer(home, "lucie", "--deal", 1, NO_COLOR="1") as real:
        real.expect("Move from")
        assert b"38;5;" in real.output


@pytest.mark.parametrize(("version", "kept"), [((5, 7), False), ((6, 0), False), ((6, 4), True)])
@once
def test_an_old_ncurses_is_kept_from_repeating_characters(monkeypatch, version, kept):
    from solon.ui.terminal import terminfo

    strings = {"setupterm": lambda _: None, "tigetstr": lambda _: b"x", "tigetnum": lambda _: 256}
    monkeypatch.setenv("TERM", "xterm-kitty")
    terminfo.choose(SimpleNamespace(ncurses_version=version, **strings), 0)
    assert (os.environ["TERM"] == "xterm-kitty") == kept


@once
def test_ctrl_c_in_a_range_keeps_its_lines_and_leaves_no_process(home):
    with PtyPlayer(home, "solve", "lucie", "--deal", "1-999999999", "--jobs", 2) as real:
        real.expect("of 999999999")
        real.until(lambda: re.search(r"(?m)^3 +won", real.output.decode().replace("\r", "\n")))
        real.child.sendintr()
        assert real.exit_status() == 130
        assert b"95% interval" in real.output and b"Traceback" not in real.output
        with pytest.raises(ProcessLookupError):
            os.killpg(real.child.pid, 0)


def test_a_large_paste_of_rubbish(home):
    chance = random.Random(1)
    # All but the keys that leave: Ctrl-C, Ctrl-Z, Z, and N to "Start another game?".
    rubbish = bytes(
        chance.choices([b for b in range(256) if b not in b"\x03\x1azZnN\x1b"], k=20_000)
    )
    with PtyPlayer(home, "intelligence", "--deal", 1, cwd=".") as real:
        real.expect("Move from")
        with ThreadPoolExecutor() as pool:
            pasted = pool.submit(
                real.child.send, rubbish + b"\x1b[9;9;9z\x1b[<0;0;0M\x1b]0;x\x07\x03"
            )
            real.until(pasted.done)
        assert real.exit_status() == 0
        assert is_sane(real)


def test_watching_a_record_from_standard_input(home):
    line = f"{SOLON} solve lucie --deal 1 --seconds 60 | {SOLON} replay - --watch"
    with PtyPlayer(home, command=["sh", "-c", line]) as real:
        real.expect("Step 0 of")
        real.press(" ")
        real.until(lambda: re.search("Step [1-9]", real.text))
        real.press("esc")
        assert real.exit_status() == 0


@once
@pytest.mark.long
def test_killed_at_60_random_moments(tmp_path):
    def kill_once(seed):
        chance, home = random.Random(seed), tmp_path / str(seed)
        # Draws are added to the file, and undos write it anew.
        keys = "s" + "".join(chance.choices(["s", "suy"], k=chance.randrange(1, 22)))
        with PtyPlayer(home, "klondike", "--deal", 1, "--turn", 1) as real:
            real.expect("Move from")
            real.press(keys[0])
            real.expect("Cards in stock: 23")
            for key in keys[1:]:
                real.press(key)
                time.sleep(chance.random() / 1000)
            real.child.kill(signal.SIGKILL)
            real.exit_status()
            shown = 24 - int(re.search(r"Cards in stock: (\d+)", real.text)[1])
        # The save is the game as it was shown, or as some later key left it.
        lengths = list(accumulate(-1 if key == "u" else 1 for key in keys))
        assert len(saved_steps(home)) in lengths[lengths.index(shown) :]
        return shown

    assert len(set(map(kill_once, range(60)))) > 5
