"""A board that is changed as people change it is the same position or is refused, never another."""

import json
import re
from itertools import zip_longest
from random import Random

import pytest

from descriptions import eager_play
from positions import FIXTURES, VARIANTS, deal, label, rules_of, solved, texts
from solon.boards import reading
from solon.boards.board import Asked
from solon.cli import commands, main
from solon.engine.piles import Role
from solon.engine.record import Record
from solon.engine.session import Session
from solon.engine.text import BadFile, decode

CASES = FIXTURES / "cases"
LATER = ["canfield", "eight-off", "king-albert", "forty-thieves", "scorpion", "fortress"]
FOLLOWS = r"Status|Cards|Legal|Piles|Longest|Deals left|Face down|Draw pile"
NUMBERS = {"1": "one", "2": "two", "3": "three", "4": "four"}


def read(text, game=None, **flags):
    return reading.read(text, Asked(game and rules_of(game).game, flags))[1]


def case(name, game=None, **flags):
    return read(decode((CASES / name).read_bytes()), game, **flags)


class Typist:
    """Types a position's printout again. Each method is one habit."""

    def __init__(self, session, chance):
        self.chance, self.rules, self.position = chance, session.rules, session.position
        self.title, *lines = commands.printed(session)
        self.lines = [[part.strip() for part in line.split(":", 1)] for line in lines]
        self.colon, self.comma, self.end = ": ", " ", ""

    def text(self):
        lines = [
            value
            if name is None
            else name
            + self.colon
            + value.replace(" ", self.comma if name in self.position.piles else " ")
            for name, value in self.lines
        ]
        return "\n".join(line + self.end for line in [self.title, *lines])

    def leaves_out_what_follows(self):
        self.lines = [line for line in self.lines if not re.match(FOLLOWS, line[0] or "")]

    def leaves_out_empty_piles(self):
        self.lines = [[name, value] for name, value in self.lines if value or name is None]

    def puts_options_in_the_title(self):
        for name, value in [
            line for line in self.lines if (line[0] or "").lower() in self.rules.options
        ]:
            self.lines.remove([name, value])
            word = self.chance.choice([value, NUMBERS.get(value, value)])
            forms = [f", {name} {word}", f" ({name.lower()}: {value})", f"\n{name} {word}"]
            self.title += self.chance.choice(forms).replace(
                "Turn", self.chance.choice(["Turn", "draw"])
            )

    def renames_piles(self):
        numbers = {name: n for n, name in enumerate(self.rules.piles(Role.COLUMN), 1)}
        form = self.chance.choice(["{}", "Column {}", "col {}", "Pile {}"])
        others = {Role.WASTE: ["Waste", "Waste pile", "Discard"], Role.STOCK: ["Stock pile"]}
        for line in self.lines:
            if line[0] in numbers and "2" not in numbers:
                line[0] = form.format(numbers[line[0]])
            elif (role := self.rules.roles.get(line[0])) in others:
                line[0] = self.chance.choice(others[role])

    def gathers_the_cells(self):
        if cells := self.rules.piles(Role.CELL):
            cards = " ".join("".join(self.position.piles[cell]) or "-" for cell in cells)
            self.lines = [line for line in self.lines if line[0] not in cells]
            self.lines.insert(0, [self.chance.choice(["Cells", "Freecell", "Free cells"]), cards])

    def shuffles_the_lines(self):
        if all(name is not None for name, _ in self.lines):
            self.chance.shuffle(self.lines)

    def uses_other_separators(self):
        self.comma, self.end = (
            self.chance.choice([", ", ",", "\t", "  "]),
            self.chance.choice(["", ",,,", " \t"]),
        )

    def leaves_out_the_colons(self):
        self.colon = self.chance.choice([" ", "\t", ",", " = ", " : "])

    ORDINARY = (
        *(
            leaves_out_what_follows,
            leaves_out_empty_piles,
            puts_options_in_the_title,
            renames_piles,
        ),
        *(gathers_the_cells, shuffles_the_lines, uses_other_separators, leaves_out_the_colons),
    )

    def _in_place_of_the_columns(self, lines):
        columns = self.rules.piles(Role.COLUMN)
        if sum(name in columns for name, _ in self.lines) == len(columns) > 0:
            self.lines = [line for line in self.lines if line[0] not in columns]
            self.lines += [[None, line] for line in lines]

    def types_rows(self):
        piles = [self.position.piles[name] for name in self.rules.piles(Role.COLUMN)]
        gap, between = self.chance.choice(
            [("  ", " "), ("  ", "  "), ("", "\t"), ("", ","), ("--", " "), ("", " ")]
        )
        rows = [between.join(row) for row in zip_longest(*piles, fillvalue=gap)]
        rows = [" ".join(row.split()) for row in rows] if (gap, between) == ("", " ") else rows
        heads = between.join(f"{n:<{len(gap)}}" for n in range(1, len(piles) + 1))
        self._in_place_of_the_columns([heads] * self.chance.randrange(2) + rows)

    def types_bare_columns(self):
        columns = [value for name, value in self.lines if name in self.rules.piles(Role.COLUMN)]
        start = self.chance.choice([": ", ""]) if all(columns) else ": "
        self._in_place_of_the_columns([start + column for column in columns])

    def forgets_a_label(self):
        line = self.chance.choice(self.lines)
        if line[0] in self.rules.piles(Role.COLUMN):
            line[0] = None

    def invents_a_label(self):
        line = self.chance.choice(self.lines)
        if line[0] and line[1]:
            line[0] = self.chance.choice(["My " + line[0], line[0] + "z", "Things"])

    def invents_words_for_the_options(self):
        for name, value in [
            line for line in self.lines if (line[0] or "").lower() in self.rules.options
        ]:
            self.lines.remove([name, value])
            self.title += self.chance.choice(
                [f" with the {name} set to {value}", f"\n{name}? {value}!"]
            )

    ODD = (
        types_rows,
        types_rows,
        types_bare_columns,
        forgets_a_label,
        invents_a_label,
        invents_words_for_the_options,
    )


def retyped(rules, seed, habits):
    chance = Random(seed)
    moves = [
        move for move, _ in eager_play(rules.opening(seed + 1), seed, chance.choice([0, 3, 20, 90]))
    ]
    session = Session(Record(rules, seed + 1).followed_by(moves))
    typist = Typist(session, chance)
    for habit in [habit for habit in habits if chance.random() < 0.4]:
        habit(typist)
    return session.position, typist.text()


every_kind = pytest.mark.parametrize("rules", [*VARIANTS, *map(rules_of, LATER)], ids=label)


@every_kind
def test_ordinary_habits_give_the_same_position(rules):
    for seed in range(15):
        position, text = retyped(rules, seed, Typist.ORDINARY)
        assert read(text).position == position, text


@every_kind
def test_odd_ones_give_that_or_a_refusal(rules):
    for seed in range(40):
        position, text = retyped(rules, seed, Typist.ODD + Typist.ORDINARY)
        try:
            found = read(text).position
        except BadFile as error:
            assert str(error).isprintable()
        else:
            assert found == position._replace(deal=found.deal), text


@pytest.mark.parametrize(
    "name",
    [
        "klondike-option-without-colon.txt",
        "klondike-option-in-title.txt",
        "golf-option-in-title.txt",
        "tripeaks-waste-label.txt",
    ],
)
def test_what_was_called_lost_is_won(name):
    assert solved(case(name).position, 10**6).verdict == "won"


@pytest.mark.parametrize(
    ("name", "piles"),
    [
        ("freecell-rows-in-play.txt", {"A": "3D 2S 7S 9C 4H KH", "D": "9D TD KC 5C 8D 2H 5S"}),
        ("freecell-column-left-out.txt", {"F": "", "H": "KH QS"}),
        ("freecell-cells-label.txt", {"I": "", "J": "KS", "K": "JS", "L": "TC"}),
        ("freecell-moves-after-printout.txt", {"I": "JS", "J": "7D"}),
        ("freecell-utf16-chinese-comment.txt", {"A": "JD KD 2S 4C 3S 6D 6S"}),
        ("tripeaks-waste-label.txt", {"waste": "3S"}),
        ("pyramid-waste-label.txt", {"waste": "TD 5S AH"}),
    ],
)
def test_each_card_goes_to_its_own_pile(name, piles):
    position = case(name).position
    assert {pile: " ".join(position.piles[pile]) for pile in piles} == piles


def test_the_other_cases():
    assert case("klondike-passes-left.txt").position.redeals == 0
    assert case("klondike-real-table.txt").sight.unseen["stock"] == 24
    for name in ("klondike-deal-label.txt", "klondike-foundation-key.json"):
        assert case(name).position.piles == deal("klondike", 7).piles
    spider = case("spider-numbered-columns.txt", "spider", suits="4")
    assert (spider.sight.unseen, spider.position.home) == ({"A": 1, "E": 1}, 78)
    with pytest.raises(BadFile, match="'hidden' has a whole number"):
        case("huge-number.json")


GOLF = (CASES / "golf-option-in-title.txt").read_text()
REAL = (CASES / "klondike-real-table.txt").read_text()
ROWS = (CASES / "freecell-rows-in-play.txt").read_text()
SPIDER = "Spider, four suits\n" + (CASES / "spider-numbered-columns.txt").read_text()
OPENING = (FIXTURES / "boards" / "freecell-column-numbers.txt").read_text().rpartition("1  2")[0]


@pytest.mark.parametrize(
    ("heading", "number"),
    [("FreeCell 2026-12-25 #617", 617), ("#11 982", 11982), ("Game 11,982", 11982), ("# 617", 617)],
)
def test_the_number_in_a_heading(heading, number):
    assert read(f"{heading}\n1a 2b").position.deal == number


@pytest.mark.parametrize(
    ("text", "same"),
    [
        (GOLF.replace("\n", ",,,\n"), GOLF),
        (GOLF.replace("Golf, wrap yes", "# Golf (wrap)"), GOLF),
        (GOLF.replace("wrap yes", "without wrap"), GOLF.replace("yes", "no")),
        (REAL + "Stock: 24", REAL),
        (REAL + "Cards in stock: 24\nWaste:", REAL),
        ("# I had no luck with turn 1\n" + REAL, REAL),
        (
            re.sub(
                r"(?m)^(\w\w .*|   .*)$",
                lambda row: "| " + " | ".join(re.findall("(..) ?", row[0])) + " |",
                ROWS,
            ),
            ROWS,
        ),
        (SPIDER.replace("Clubs, Clubs, Hearts, Hearts, Diamonds, Spades", "6"), SPIDER),
    ],
    ids=range(8),
)
def test_another_way_to_say_the_same(text, same):
    one, other = read(text), read(same)
    assert (one.rules, one.position.piles, one.sight.unseen) == (
        other.rules,
        other.position.piles,
        other.sight.unseen,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#11 982 moves\n1a", "line 1: write the deal as #11 or as #11982"),
        ("FreeCell #11\nDeal 12\n1a", "line 2: the deal is 11 or 12"),
        ("#617 1a 2b\n3c", "line 1: moves go below"),
        (REAL.replace("Klondike", "Klondike 1"), "line 1: it is not clear which option '1'"),
        (REAL.replace("Klondike", "Klondike, not turn 1"), "line 1: it is not clear"),
        (REAL.replace("Klondike", "Klondike, two redeals"), r"line 1: .*'redeals'"),
        (
            REAL.replace("Klondike", "Klondike\nTrun: 2"),
            "line 2: Klondike has no pile or option 'trun'",
        ),
        (REAL.replace("Klondike", "Klondike with the 7H showing"), "line 1: no pile"),
        (REAL.replace("Klondike", "Klondike, turn 1\nTurn: 3"), "line 2: 'turn' is given twice"),
        (REAL + "That is all", "line 9: expected a pile .*'That is all'"),
        (REAL + "Waste: 2C 3C 4C", "Add 'Stock:' with its number of cards"),
        (REAL.replace("[??] 8S", "8S"), "Add 'Stock:' .* 'Foundations:'"),
        (re.sub(" +", " ", ROWS), "Type -- where a row has no card"),
        (
            re.sub(" +", " ", ROWS).replace("1 2 3 4 5 6 7 8\n", ""),
            "rows or its columns. Start each",
        ),
        (
            "FreeCell\n"
            + "".join(f"{n}: {row}\n" for n, row in enumerate(OPENING.split("\n")[:7], 1)),
            "rows or its columns",
        ),
        (f"Golf, exposed card first\n{GOLF}", "line 1: a pile is read from its deepest card"),
        (f"Golf, columns reversed\n{GOLF}", "line 1: a pile is read from its deepest card"),
        (f"Golf, Kings on Aces\n{GOLF}", "line 1: .* Write such as 'wrap: yes'"),
        (":\n" * 400_000, "line 301: no board has .* so many lines"),
        (GOLF.replace("Talon", "Stock"), "next card may be its first or its last"),
        ("Pyramid\nAD\n7D 3X\n" + "AS 2S\n" * 90_000, "line 3: .*3X"),
        ("Klondike\n" + "A" * 900_000, "line 2: no board has so long a line"),
    ],
    ids=range(22),
)
def test_what_is_unclear_is_refused_by_line(text, cause):
    with pytest.raises(BadFile, match=cause):
        read(text)


@pytest.mark.parametrize("words", ["deal 1 at a time", "one card at a time", "single draw"])
def test_other_words_for_turning_one(words):
    position = read(REAL.replace("Klondike", f"Klondike, {words}")).position
    assert position == read(REAL, turn="1").position


class TestAPackWithTwoReadings:
    TEXT = (CASES / "klondike-pack-two-readings.solon").read_text()

    def test_it_is_refused_unless_the_moves_tell(self):
        for moves in ("", "moves: draw"):
            with pytest.raises(BadFile, match=r"line 3: .*'dealt: across'.*'dealt: down'"):
                read(self.TEXT + moves)
        across = read(self.TEXT + "dealt: across\nmoves: B-up")
        assert read(self.TEXT + "moves: B-up").position == across.position
        assert "\ndealt: down\ncards:" in across.record().text()

    @pytest.mark.parametrize("folder", ["saves", "finished/klondike"])
    def test_one_that_was_stored_opens_as_it_did(self, home, talk, folder):
        (path := home / folder / "klondike-0123456789ab.solon").parent.mkdir(parents=True)
        path.write_text(self.TEXT + "moves:\ndraw\n")
        assert json.loads(talk(f"replay {path} --json"))["piles"]["B"] == ["KC", "9H"]
        assert ("Resumed" in talk("klondike --plain")) == (folder == "saves")


class TestWithAShuffleLeftAndNoNumber:
    PATH = CASES / "lucie-unknown-shuffle.txt"

    def test_it_is_not_called_lost(self, talk):
        assert "nobody knows the next hand" in talk(f"solve {self.PATH}")
        assert json.loads(talk(f"solve {self.PATH} --json"))["verdict"] == "unknown"
        assert solved(read(talk(f"replay {self.PATH} --json")).position).verdict == "unknown"
        assert solved(read("Deal: 1\n" + self.PATH.read_text()).position).verdict == "lost"

    def test_it_is_won_only_without_one(self):
        assert texts(solved(read("Lucie\nA: KS QS\nB: KH").position).moves)[0] == "A-up"
        needs_one = "Lucie\nA: QS KS"
        assert solved(read(needs_one).position).verdict == "unknown"
        assert solved(read("Deal: 1\n" + needs_one).position).verdict == "won"

    def test_the_coach_does_not_play_it_out(self, capfd):
        assert main(["coach", str(self.PATH)]) == 1
        assert "nobody knows the next hand" in capfd.readouterr().err

    def test_a_game_that_was_stored_so_keeps_its_shuffles(self, home, talk):
        (path := home / "saves" / "lucie-0123456789ab.solon").parent.mkdir(parents=True)
        path.write_text("solon 2\ngame: lucie\nA: QS KS\nassisted: yes\nplayed: yes\nmoves:\n")
        assert "Which" not in talk("lucie --plain", "shuffle")


def test_a_board_is_shown_as_it_was_read_on_a_terminal(capfd, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert main(["solve", str(CASES / "golf-option-in-title.txt"), "--seconds", "0.001"]) == 0
    assert "Wrap: yes" in capfd.readouterr().err
