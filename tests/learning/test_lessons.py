"""Every lesson, by keys, by mouse and in plain mode."""

import pytest

from player import Player, keys_for, targets_for
from positions import ROOT, every_game, rules_of
from solon.cli import main
from solon.coach.teacher import teacher_for
from solon.engine.session import Session
from solon.storage import lessons
from solon.ui.screens.practice import lesson
from stored import leave, results, saved


def steps_of(game):
    return lessons.find(rules_of(game).game)


def enter(player, position, moves, mouse=False):
    for move in moves:
        if mouse:
            for target in targets_for(position, move):
                player.click(target)
        else:
            player.press(*keys_for(position, move))
        position = position.play(move)
    return player


def words_on(player, words):
    return all(word in player.text for word in words.split())


@every_game
def test_a_lesson_is_short_and_has_a_choice_for_each_principle(game):
    steps = steps_of(game)
    principles = {p.name for p in teacher_for(Session(steps[0].start).sight).PRINCIPLES}
    assert 6 <= len(steps) <= 12 and steps[0].guided
    assert principles <= {step.name for step in steps if step.faults and not step.guided}


@every_game
@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
@pytest.mark.usefixtures("quick_coach")
def test_a_lesson_is_played_to_its_end_with_a_wrong_move_at_every_step(home, game, mouse):
    player = Player(home, game, size=(80, 23), quick_moves="yes").press("f2")
    for step in steps_of(game):
        position = Session(step.start).position
        assert words_on(player, " ".join([step.title, *step.goal]))
        others = [m for m in position.moves() if all(m != line[0] for line in step.lines)]
        for wrong in [*step.faults] or ([] if mouse else others[:1]):
            enter(player, position, [wrong], mouse).expect("takes it back").lacks("Solved")
            player.expect(step.faults.get(wrong, "")).press(" ")
        enter(player, position, step.lines[0], mouse).expect("Solved!", step.praise)
        player.click("enter") if mouse else player.press("enter")
    player.expect("Lesson complete").press("y").expect("easy", "Moves: 0").lacks("Lesson")
    assert player.app.settings.on("quick-moves")
    assert (saved(home), sum(results(home, game)), player.app.tally[game].total()) == ([], 0, 0)


@every_game
@pytest.mark.usefixtures("quick_coach")
def test_the_answers_alone_finish_a_lesson(home, talk, game):
    count = len(steps_of(game))
    said = talk(f"learn {game} --plain", *["answer"] * count, "easy")
    assert said.count("Solved!") == count and "Lesson complete" in said and ", easy." in said
    player = Player(home, flow=lambda app: lesson(app, rules_of(game).game))
    for _ in range(4 * count):
        if "Lesson complete" not in player.text:
            player.press("w", "enter")
    assert player.press("n").exited


def test_plain_mode_says_what_to_type_and_takes_a_wrong_move_back(talk):
    said = talk("learn golf --plain", "draw", "a", "skip", "skip", "draw", "as", "quit")
    assert "Type 5c." in said and "click" not in said
    assert "Not that one. Passes the ace of spades" in said and said.count("Solved!") == 2


def test_a_wrong_move_is_seen_and_the_next_key_still_acts(home):
    player = Player(home, "golf").press("f2", *["ctrl-n"] * 3).expect("2♠─")
    player.press("s").lacks("2♠─").press("d").expect("Solved!", "Cards in stock: 15")


def test_shifts_may_go_round_and_the_answer_finds_its_way_back(home):
    player = Player(home, "zodiac").press("f2", *["ctrl-n"] * 6)
    player.press(*"sssd").expect("Buries the 6♠").press(*"sssd").expect("Solved!")
    player.press("enter", *"ssssw").expect("Draw a card").press("enter").expect("Solved!")


def test_a_lesson_disturbs_no_waiting_game(home):
    player = Player(home, "golf", 1).press("s", "f1", "l", *["ctrl-n"] * 7).expect("complete")
    player.press("n").expect("Deal 1", "Moves: 1").press("f2", *["ctrl-n"] * 7, "y", "s", "s")
    leave(player)
    assert (saved(home), results(home, "golf")) == ([["draw"], ["draw", "draw"]], (0, 0, 0))
    Player(home).press("n").expect("done")


@every_game
def test_the_aim_is_given_until_the_first_move_of_the_first_game(home, game):
    player = Player(home, game, 1, size=(80, 23)).expect(rules_of(game).game.aim, "F2 Lesson")
    player.play(str(player.position.moves()[0])).press("y" * ("(Y/N)" in player.text))
    leave(player.lacks("F2").press("esc", "y", "y").lacks("F2"))
    Player(home, game).lacks("F2")


LESSON = "solon lesson 1\nstep: One\ndeal: 24\nsay: Play the 5♣.\ndo: 5C\n"


@pytest.mark.parametrize(
    "data",
    [
        LESSON.replace("\n", "\r\n").encode("utf-8-sig"),
        LESSON.replace("do: 5C", "# Mine\n\n DO :\t5c").encode("utf-16"),
        f"My lesson\n{LESSON}".encode(),
    ],
)
def test_a_lesson_of_ones_own_is_found_as_a_help_file_is(talk, tmp_path, data):
    (tmp_path / "here" / "golf.lsn").write_bytes(data)
    said = talk("learn golf --plain", "5c")
    assert "lesson 1 of 1" in said and "Play the five of clubs." in said and "complete" in said


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("do: 5C", "do: 5H", "the step at line 2: That card is not free"),
        ("do: 5C", "", "it needs a 'do:'"),
        ("do: 5C", "do: 5C\nwrong: draw", "needs a |"),
        ("deal: 24", "", "it needs a 'deal:'"),
        ("deal: 24", "deal: 24\nwrap: maybe", "wrap must be no or yes"),
        ("say:", "sya:", "line 4: a step has no 'sya'"),
        ("say:", "", "line 4: expected 'name: value'"),
        ("Play", "Play\x1b[2J " * 9, "longer than 76"),
        ("lesson 1", "lesson 2", "needs a newer Solon"),
        (LESSON, "\0\0\0", "no line says"),
    ],
)
def test_a_damaged_lesson_gets_one_line(home, capfd, tmp_path, old, new, cause):
    (tmp_path / "here" / "GOLF.LSN").write_text(LESSON.replace(old, new), "utf-8")
    assert main(["learn", "golf"]) == 1
    (line,) = capfd.readouterr().err.splitlines()
    assert "GOLF.LSN" in line and cause in line
    player = Player(home, "golf", 1).press("s", "f2").expect("GOLF.LSN")
    assert player.press("s").steps == ["draw", "draw"]


def test_no_lesson_is_without_its_game():
    assert len(list((ROOT / "help").glob("*.LSN"))) == len(list((ROOT / "help").glob("*.HLP"))) - 1
