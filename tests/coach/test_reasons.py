"""Whatever the analysis says of a move is so by the real rules."""

import re

import pytest

from coaching import check_every_move, some_sights
from positions import VARIANTS, deal, every_game, label, made_up, played, read, rules_of, sights_of
from solon.coach.advice import Coach
from solon.coach.analysis import Analysis
from solon.coach.known import Known
from solon.coach.players.zodiac import stays_buried
from solon.coach.teacher import teacher_for
from solon.coach.ways import Way
from solon.engine.move import DRAW
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.engine.work import finished
from solon.games.shuffles import SHUFFLE
from solon.play.adviser import ordered
from solon.storage import helpfile
from solon.storage.puzzles import Puzzles

DONE_BUT_FIVE = "KC KD KH KS TC JD KH KS"
CASES = [r for r in VARIANTS if r.options == Rules.of(r.game).options or label(r) == "spider-2"]


@pytest.mark.parametrize("rules", CASES, ids=label)
@pytest.mark.usefixtures("quick_coach")
def test_what_is_said_of_every_move(rules):
    for sight in some_sights(rules, 5, 8):
        check_every_move(sight)


@every_game
def test_the_principles_are_those_of_the_help(game):
    _, lines, sections = helpfile.find(rules_of(game).game.help)
    start, end = list(sections)[-2:]
    listed = re.findall(r"(?m)^    - (.*?)\.", "\n".join(lines[start:end]))
    assert listed == [each.name for each in teacher_for(Sight.of(deal(game))).PRINCIPLES]


def test_a_shift_says_which_card_must_come_out_first():
    piles = {"9": "6H 9C 8H", "2": "7H 2C", "draw": "3D 4D"}
    up = "- - 4H - - - 6H -"  # The King Stack has passed them, so all are bound for the Ace Stack.
    sight = Sight.of(made_up("zodiac", piles, up, held="9"))
    teacher = teacher_for(sight)
    analysis = Analysis(sight)
    finished(analysis.work(1))
    draw = analysis.row(sight.position.moves()[0]).way
    shifted = draw._replace(moves=[*[sight.position.moves()[1]] * 2, *draw.moves])
    assert played(sight.position, "shift shift").top("9") == "6H"
    assert teacher.reason(shifted).words == "Shift twice: the 6♥ must come out before the 8♥"
    words, principle = teacher.fault(draw, shifted)
    assert words == "Leaves the 8♥ over the 6♥, and both are bound for the Ace Stack"
    assert principle.name == "Keep suits in order"


def test_a_pile_is_not_praised_for_its_order_while_the_soonest_card_lies_deepest():
    opening = deal("zodiac", 213252)
    moves = "T-down K-down Q-down draw K-down 6-down 7-down 9-down PC-up PA-up PC-up shift"
    sight = Sight.of(opening).along(read(opening, moves))[-1]
    assert sight.position.piles[sight.position.held] == ("2H", "9C", "9S", "3H")
    words, principle = teacher_for(sight).reason(Way(read(opening, "draw")))
    assert "wanted last" not in words and principle is None


def said_of(name):
    analysis = Analysis(sights_of(name)[-1])
    finished(analysis.work())
    return {str(row.move): analysis.reason(row).words for row in analysis.rows}


def test_an_aim_is_named_only_by_a_move_that_serves_it():
    said = said_of("aim-untrue")
    assert said["M-K"] == "Empties M, for a refill"
    assert [move for move in ("L-A", "O-Q", "N-I") if "empty M" in said[move]] == []


def test_a_shuffle_gives_the_chance_now_and_with_the_fewest_cards():
    analysis = Analysis(sights_of("hand-size-reason")[-1])
    finished(analysis.work())
    row = analysis.row(SHUFFLE)
    assert analysis.reason(row).words == (
        f"5 more cards could have gone up: {row.chance.figure} with 24,"
        f" {analysis.chance.figure} with 19, 23% with 16"
    )


def test_a_hand_that_is_over_is_said_to_be():
    sight = Sight.of(made_up("intelligence", {"A": "JC QC KC", "B": "QD KD"}, DONE_BUT_FIVE))
    advice = finished(Coach().advise(sight))
    assert advice.reason.words == (
        f"The hand is over: {advice.chance.figure} with 5 cards left, the fewest that it can reach"
    )


def test_a_poor_next_hand_is_explained_by_its_cards():
    words = said_of("hand-size-reason")["D-up"]
    assert words == "Leads to a hand of 16 cards, whose 8 spades tend to block each other"


def test_a_shift_against_the_rule_of_thumb_names_the_card_that_the_rule_would_bury():
    sight = sights_of("zodiac-shift-reason")[-1]
    assert said_of("zodiac-shift-reason")["shift"] == (
        "Shift 3 times: the 3♠ is wanted first, but on top tends to bury the 5♥"
    )
    by_rule, hinted = (stays_buried(Known.of(sight), shifts)["5H"] for shifts in (1, 3))
    assert by_rule > hinted


def test_no_count_is_taken_from_a_search_that_was_cut_off():
    analysis = Analysis(sights_of("analyse-against-review")[-1])
    finished(analysis.work())
    way, teacher = (
        analysis.row(read(deal("intelligence"), "H-K")[0]).way,
        teacher_for(analysis.sight),
    )
    assert "fewer" not in teacher.fault(way._replace(cut_short=True), analysis.best).words


def test_the_last_card_of_the_stock_is_the_point():
    sight = Session(Puzzles(rules_of("golf").game)[1].record).sight
    words = teacher_for(sight).reason(Way(read(sight.position, "JS draw"))).words
    assert words == "Frees the 6♠: the last stock card must be the 3♠, which clears the rest"


def test_a_run_of_draws_turns_the_waste_over_only_once():
    position = made_up("klondike", {"H": "2C 3C 4C 5C 6C 7C 8C"})
    assert ordered(position, [DRAW] * 3) == "draw 3 times (one turns the waste over)"
    assert ordered(position.play(DRAW), [DRAW] * 2) == "turn the stock twice"


def test_spider_files_a_move_under_what_it_does():
    piles = {"A": "KD 5H 6S", "B": "7S", "C": "6H", "D": "7H"}
    sight = Sight.of(made_up("spider", piles, options={"suits": 4}, down={"A": 1}))
    lines = ("A-B A-C", "A-D A-C", "C-D A-B A-D")
    ways = (Way(read(sight.position, line)) for line in lines)
    names = [teacher_for(sight).reason(way).principle.name for way in ways]
    assert names == ["Build in suit", "Turn up cards", "Guard empty columns"]


def test_a_verdict_speaks_of_face_down_cards_only_where_there_are_some(home, talk):
    said = [talk(f"{game} --deal 1 --plain", "verdict") for game in ("freecell", "golf")]
    assert ["face-down" in words for words in said] == [False, True]
