"""A position in play: printed, read back, and played on."""

import io
import json
import re
from collections import Counter
from contextlib import redirect_stdout
from random import Random

import pytest

from descriptions import eager_play, random_game
from player import Player, play_out
from positions import FIXTURES, deal, every_game, every_variant, rules_of, solved, texts, wander
from solon.boards import reading
from solon.boards.board import Asked
from solon.cli import answers, commands, main
from solon.coach.known import Known
from solon.engine.aspects import View
from solon.engine.cards import StandIn
from solon.engine.record import Record, in_dealing_order, laid_out
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.engine.text import BadFile
from solon.games import catalogue
from stored import leave

UNSEEN_KLONDIKE = FIXTURES / "boards" / "klondike-unseen.txt"
IN_PLAY = FIXTURES / "boards" / "freecell-in-play.txt"
_FOLLOWS = "Status|Cards|Legal|Piles|Longest|Deals left|Face down|Draw pile"


def read(text, game=None):
    return reading.read(text, Asked(game and rules_of(game).game))


def printed(record, as_json=False):
    with redirect_stdout(io.StringIO()) as out:
        commands.show(Session(record), commands.Output(as_json, False))
    return out.getvalue()


def games_in_play(rules, deals=(1, 2, 3)):
    """Records that end all along a game of random moves."""
    for number in deals:
        moves = [move for move, _ in wander(rules.opening(number), number, 150)]
        for length in sorted({0, 1, len(moves) // 4, len(moves) // 2, len(moves)}):
            yield Record(rules, number).followed_by(moves[:length])


def masked(text, hidden):
    """With ?? for so many cards at the bottom of each pile."""
    lines = text.splitlines()
    for at, line in enumerate(lines):
        if count := hidden.get(name := line.partition(":")[0].strip()):
            lines[at] = f"{name}:" + re.sub(r"\w\w", "??", line.partition(":")[2], count=count)
    return "\n".join(lines)


def printout(game, moves="", number=1, **options):
    rules = rules_of(game, **options)
    return printed(Record(rules, number).followed_by(map(rules.read_move, moves.split())))


@every_variant
def test_a_printout_is_read_back_as_the_same_position(rules):
    for record in games_in_play(rules):
        position, text = Session(record).position, printed(record)
        board, session = read(text)
        assert session.position == position and session.position.moves() == position.moves()
        assert printed(board.record) == text
        assert read(board.record.text())[0].record == board.record
        assert board.record.text().startswith("solon 2") == bool(board.record.start)
        can_peek = rules.options.get("turn") == "1"
        assert record.steps or can_peek or not (board.record.start or board.record.notes.assisted)

        own = read(printed(record, as_json=True))[1].position
        assert own == position

        hidden, fair = session.sight.unseen, Sight.of(position).unseen
        assert Known.of(read(masked(text, hidden))[1].sight) == Known.of(session.sight)
        stock = {"stock": len(position.piles["stock"])} if can_peek else {}
        assert +Counter({**fair, **stock}) == hidden


@pytest.mark.parametrize("name", [*catalogue.NAMES, *range(40)])
def test_so_is_that_of_any_later_game(name):
    rules = rules_of(name) if isinstance(name, str) else random_game(name)[1]
    moves = [move for move, _ in eager_play(rules.opening(1), 1, 150)]
    for length in {0, len(moves) // 3, len(moves)}:
        position = Session(record := Record(rules, 1).followed_by(moves[:length])).position
        board, session = read(text := printed(record))
        assert session.position == position
        assert read(board.record.text())[1].sight == session.sight
        assert read(printed(record, as_json=True))[1].position == position
        assert Known.of(read(masked(text, session.sight.unseen))[1].sight) == Known.of(
            session.sight
        )
        lines = [x for x in text.splitlines() if not re.match(f"{_FOLLOWS}|Base|Found|.*:$", x)]
        try:
            found = read("\n".join(lines))[1].position
        except BadFile as error:
            assert "Base rank:" in str(error) or "Foundations:" in str(error)
        else:
            assert found.piles == position.piles and found.moves() == position.moves()


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("Double Klondike, deal 1", "double-klondike"),
        ("My game of Streets and Alleys", "streets-and-alleys"),
        ("Baker’s Game", "bakers-game"),
        ("Russian deal 1", "russian"),
        ("From a Yukon fan with limited time", "yukon"),
    ],
)
def test_a_title_names_one_game(title, game):
    piles = [x for x in printout(game).splitlines()[1:] if not re.match(_FOLLOWS, x)]
    assert read("\n".join([title, *piles]))[1].rules.game.name == game


@every_variant
def test_what_follows_from_the_cards_may_be_left_out(rules):
    for record in games_in_play(rules, (4,)):
        position = Session(record).position
        lines = [x for x in printed(record).splitlines() if not re.match(f"{_FOLLOWS}|.*:$", x)]
        assert read("\n".join(lines))[1].position == position
        try:
            found = read("\n".join(x for x in lines if not x.startswith("Found")))[1].position
        except BadFile as error:  # An Ace Stack and a King Stack can hold the same cards.
            assert rules.game.name == "zodiac" and "Foundations:" in str(error)
        else:
            assert found.piles == position.piles and found.moves() == position.moves()


@every_game
def test_the_hint_is_the_same_with_the_unseen_cards_left_out(game):
    *_, record, _ = games_in_play(rules_of(game), (5,))
    text, sight = printed(record), Sight.of(Session(record).position)
    assert answers.hint([read(masked(text, sight.unseen))[1].sight]) == answers.hint([sight])


@pytest.mark.parametrize(
    ("game", "options", "moves", "more"),
    [
        ("klondike", {"turn": 1}, "draw draw draw", {"stock": 21, "H": 2}),
        ("klondike", {}, "draw " * 8, {"H": 21}),
        ("zodiac", {}, "A-down draw", {"A": 5, "2": 6, "3": 5, "4": 5}),
        ("golf", {}, "TS draw draw", {"waste": 3}),
        ("tripeaks", {}, "9S draw draw", {"waste": 3}),
        ("pyramid", {}, "draw draw draw draw", {"waste": 3}),
    ],
)
@pytest.mark.usefixtures("quick_coach")
def test_the_coach_makes_up_no_card_that_a_peek_or_a_memory_would_tell(game, options, moves, more):
    text = printout(game, moves, **options)
    board, _ = read(masked(text, {**read(text)[1].sight.unseen, **more}))
    first = board.record.first_sight()
    cards = in_dealing_order(first.position)
    made_up = [card for card in cards if isinstance(card, StandIn)]
    others = iter(made_up[::-1])
    mixed = (next(others) if isinstance(card, StandIn) else card for card in cards)
    sights = [first, first._replace(position=laid_out(first.position, mixed))]
    assert sights[0].position != sights[1].position and Known.of(sights[0]) == Known.of(sights[1])
    assert answers.hint(sights[:1]) == answers.hint(sights[1:])
    assert answers.analyse(sights[:1]) == answers.analyse(sights[1:])
    sight, shown = sights[0], set()
    for move, position in wander(sight.position, 1, 40 * (game != "zodiac")):
        sight = sight.play(move)
        for name, pile in position.piles.items():
            shown |= {pile[at] for at in View.of(position).on_show(name)}
        assert {*made_up} - shown <= {*Known.of(sight).unseen}


@pytest.mark.parametrize("seed", range(6))
def test_the_lines_may_come_in_any_order(seed):
    record = Record(rules_of("lucie"), 5).followed_by([rules_of("lucie").read_move("shuffle")])
    lines = [*printed(record).splitlines()[1:], "Game: lucie", "Deal: 5"]
    Random(seed).shuffle(lines)
    assert read("# Harder than Yukon\n" + "\n".join(lines))[1].position == Session(record).position


def test_a_stock_with_no_brackets_has_been_seen():
    text = re.sub(r"stock: \[(.*)\]", r"stock: \1", printout("klondike"))
    board, session = read(text)
    assert "stock" not in session.sight.unseen
    assert read(board.record.text())[1].sight == session.sight


@every_game
def test_an_opening_needs_no_title(game):
    text = printout(game).partition("\n")[2]
    assert read(text)[1].position.piles == deal(game).piles


@pytest.mark.parametrize(
    ("game", "old", "new", "cause"),
    [
        ("klondike", "A: JS", "A: QS", "JS is missing, QS is repeated"),
        ("klondike", "A: JS", "A:", "JS is missing"),
        ("klondike", "A: JS", "A: JX", "line 10: 'JX' is not a card"),
        ("klondike", "A: JS", "A: [JS]", "line 10: in this Klondike board, A has a face-down"),
        ("klondike", "A: JS", "A: ??", "A has a face-down card on top"),
        ("klondike", "A: JS", "A: JS [QS] KS", "in A, a face-down card lies on top of one"),
        ("klondike", "A: JS", "A: [JS", "the brackets of A do not pair"),
        ("klondike", "A: JS", "A: [?? ??] JS", "too many .*: 2 for 0 cards. Count A again"),
        ("klondike", "A: JS", "A: QS JS", "A has JS on QS, which is no run"),
        ("klondike", "A: JS", "A: JS\nA: QS", "line 11: 'a' is given twice"),
        ("klondike", "A: JS", "Z: JS", "line 10: Klondike has no pile or option 'z'"),
        ("klondike", "stock: [", "stock: [?? ", "the stock has too many .*no more than 24"),
        ("klondike", "[JC 3D", "[??", "1 card is missing, of 3D JC. Add"),
        ("klondike", "left: unlimited", "left: 2", "line 5: .* only be unlimited"),
        ("klondike", "-- -- -- --", "AD", "AD is repeated"),
        ("klondike", "-- -- -- --", "AD 2D", "no foundation for 2D"),
        ("klondike", "Legal moves: D-up", "moves: D-up\nA-up", r"line 20, move 2 \(A-up\)"),
        ("freecell", "I:", "I: AS 2S", "cell I has 2 cards, where there can be no more than 1"),
        ("freecell", "A: JD", "A: [JD]", "all the cards of A are face up"),
        ("lucie", "in the last hand", "used", "only in the last hand"),
        ("lucie", "left: 2", "left: 3", "can only be 0, 1 or 2"),
        ("intelligence", "A: 5S 3H QC", "A:", "A is empty, but would have been refilled"),
        ("zodiac", "pile: none", "pile: 14", "the Play pile is given by its rank"),
        ("zodiac", "-- -- -- -- -- -- -- --", "KS", "the Ace Stacks and then the King Stacks"),
        ("spider", "] QS", "] QH", "A has QH, which is not in this pack. Give the number of suits"),
        ("spider", "stock: [2S ", "stock: [", "the stock has 49 cards, but is dealt in rows of 10"),
        ("pyramid", " 1: 4D", " 1:", "place 1 is empty, but a card still lies over it"),
        ("pyramid", "tions: --", "tions: 8H 5H 9C", "9C is removed, but no card"),
        ("pyramid", "] 7D", " 7D]", "the stock has a face-down card on top"),
        ("golf", "waste: JD", "waste:", "the waste is empty"),
        ("golf", "A: 4D", "A: JD 4D", "A has 6 cards, where there can be no more than 5"),
        ("golf", "A: 4D 6D 3H 3S", "A:", r"4 cards are missing, .* may be \?\?x4"),
    ],
)
def test_a_position_that_cannot_be_is_refused_by_name(game, old, new, cause):
    text = printout(game)
    assert old in text
    with pytest.raises(BadFile, match=cause):
        read(text.replace(old, new, 1))


def test_a_board_that_two_games_could_have_needs_its_game_named():
    text = "A: KS QS\nB: KH"
    with pytest.raises(BadFile, match=r"could be of .*La Belle Lucie, FreeCell.* Name the game"):
        read(text)
    assert read(text, "yukon")[1].position.home == 49
    with pytest.raises(BadFile, match="a game of Yukon, not of Golf"):
        read("My Yukon\n" + text, "golf")


class TestWithUnseenCards:
    def run(self, capfd, line, status=0):
        assert main([*line.split(), str(UNSEEN_KLONDIKE)]) == status
        return capfd.readouterr()

    def test_the_hint_is_that_of_the_deal(self, capfd):
        hint = json.loads(self.run(capfd, "hint klondike --json").out)
        assert hint == answers.hint([Sight.of(deal("klondike"))])

    @pytest.mark.parametrize("command", ["solve", "review", "coach"])
    def test_what_needs_them_refuses(self, capfd, command):
        assert "has to see every card, and 45 are given" in self.run(capfd, command, 1).err

    def test_none_that_is_made_up_is_printed(self, capfd):
        assert json.loads(self.run(capfd, "replay --json").out)["piles"]["C"] == ["??", "??", "7C"]
        assert "Klondike, own board" in (text := self.run(capfd, "replay").out)
        assert read(text)[0] == read(UNSEEN_KLONDIKE.read_text())[0]

    def test_a_move_may_not_show_one(self):
        with pytest.raises(BadFile, match=r"line 11, move 1 \(D-up\): it shows a card that is"):
            read(UNSEEN_KLONDIKE.read_text() + "moves: D-up draw")

    def test_many_are_typed_at_once(self):
        text = UNSEEN_KLONDIKE.read_text()
        assert read(re.sub(r"stock:.*", "Stock: ??x24", text))[0] == read(text)[0]


def test_a_flag_gives_an_option_but_does_not_overrule_the_file(capfd):
    path = FIXTURES / "boards" / "klondike-digits.txt"
    assert main(["replay", "klondike", str(path), "--turn", "1", "--json"]) == 0
    assert json.loads(capfd.readouterr().out)["options"]["turn"] == "1"
    assert main(["hint", "klondike", str(UNSEEN_KLONDIKE), "--turn", "1"]) == 1
    assert "line 2: turn is 3 here, but the flag says 1" in capfd.readouterr().err


def test_a_game_from_a_position_is_kept_undone_counted_reviewed_and_exported(home, talk, tmp_path):
    record = read(IN_PLAY.read_text())[0].record
    moves = solved(record.opening()).moves
    talk("--plain", "set autoplay no")
    leave(Player(home, record).expect("Own board", "assisted").play(" ".join(texts(moves[:2]))))
    assert Player(home, "freecell", 1).press("z").suite.runners[record.rules.game].waiting() == 1
    player = Player(home, "freecell").press("u", "u").expect("Own board", "Moves: 0")
    assert player.position == record.opening()
    play_out(player, moves)
    player.press("v").expect("This deal could be won.")
    assert json.loads(talk("stats --json"))["freecell"]["assisted"]["wins"] == 1
    Player(home).press("s", "r").expect("own board").press("e").expect("freecell-board.solon")
    exported = read((tmp_path / "here" / "freecell-board.solon").read_text())[1]
    assert exported.position.won and exported.sights[0].position == record.opening()


def test_a_position_adds_nothing_to_a_score(home, talk, tmp_path):
    (path := tmp_path / "end.txt").write_text("Passes: limited\nA: KS QH\nB: KH")
    talk("--plain", "set score vegas")
    assert "Vegas" not in talk(f"klondike {path} --plain", "sweep")
    assert json.loads(talk("stats --json"))["klondike"]["scores"] == {}


def test_foundations_that_are_left_out_are_not_guessed():
    text = "Yukon\nA: [??] KS\nB: KH\nC: KD\nD: KC"
    with pytest.raises(BadFile, match=r"47 of the cards are missing or up.*'Foundations:'"):
        read(text)
    assert read(text + "\nFoundations: QC QD JH QS")[1].position.piles["A"] == ("QH", "KS")
