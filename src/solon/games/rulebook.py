"""A game file's rules in sentences. They are worded from its description, so they hold."""

from collections.abc import Iterator

from solon.engine.book import Book
from solon.engine.piles import WHOLE_SUITS
from solon.engine.rules import NO_CARD_IN
from solon.engine.text import counted, listed, sentence
from solon.games import columns, suits, talon
from solon.games.building import A_CARD, ONE_RANK
from solon.games.columns import Columns
from solon.games.description import Description

_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 8: "eight"}
_MATCHES = {
    "any suit": "in any suit",
    "suit": "in suit",
    "colour": "in one colour",
    "other colour": "in alternating colours",
    "other suit": "on any other suit",
}
_FILLED_BY = {
    "any card": "Any card may fill an empty column{}.",
    "kings": "Only a King may fill an empty column{}.",
    "nothing": "No card may be moved to an empty column.",
}


def _in_words(number: int, noun: str) -> str:
    return counted(number, noun).replace(str(number), _NUMBERS.get(number, str(number)))


def summary(rules: Description) -> str:
    table = f"{_in_words(rules.decks, 'deck')} in {counted(len(rules.columns), 'column')}"
    cells = f", with {_in_words(rules.cells, 'cell')}" if rules.cells else ""
    return sentence(f"{table}, built {rules.build} {_MATCHES[rules.match]}{cells}.")


def aim(rules: Description) -> str:
    if rules.take == WHOLE_SUITS:
        return f"Build {_NUMBERS[rules.foundations]} runs of one suit, each from King down to Ace."
    start = "from the base rank" if rules.wraps else "from Ace to King"
    if rules.decks == 2 and rules.suits == 4:
        return f"Build every suit up {start}, twice, on the foundation."
    return f"Build each suit up {start} on the foundation."


def book(rules: Columns) -> Book:
    parts = (_foundations, _deal, _building, _cells, _reserve, _stock)
    paragraphs = (" ".join(part(rules.description)) for part in parts)
    return Book([*filter(None, paragraphs)], refusals=_refusals(rules))


def _span(letters: str, noun: str) -> str:
    """As in "columns A to D"."""
    if len(letters) > 2:
        return f"{noun}s {letters[0]} to {letters[-1]}"
    return f"{noun}s {listed(letters)}" if letters[1:] else f"{noun} {letters}"


def _foundations(rules: Description) -> Iterator[str]:
    count = _NUMBERS[rules.foundations]
    if rules.take == WHOLE_SUITS:
        yield f"The aim is to build {count} runs of one suit, each from the King down to the Ace."
        yield "When a column ends in one, all face up, it leaves the table by itself."
        return
    yield f"The aim is to move all {rules.pack_size} cards to {count} foundations, each built up in"
    if rules.wraps:
        yield "one suit. The deal puts one card on a foundation, and its rank, the base rank,"
        yield "starts them all. King and Ace are neighbours, there and on the columns."
    else:
        yield "one suit from the Ace to the King."
    if rules.start == "aces":
        yield "The Aces are there from the start."
    if rules.take_back:
        yield "The top card of a foundation may come back, to be built on a column."
    else:
        yield "Nothing comes back from a foundation."


def _deal(rules: Description) -> Iterator[str]:
    columns, sizes = rules.letters()[0], rules.columns
    suits = {4: "", 2: ", all of them hearts or spades", 1: ", all of them spades"}[rules.suits]
    yield f"There are {rules.pack_size} cards{suits}."
    each = counted(sizes[0], "card") + (" each" if sizes[1:] else "")
    cards = each if len(set(sizes)) == 1 else f"{listed([*map(str, sizes)])} cards"
    yield sentence(f"{_span(columns, 'column')} {'get' if sizes[1:] else 'gets'} {cards}.")
    if not (down := rules.face_down):
        yield "All of those are face up."
    elif all(count == max(size - 1, 0) for count, size in zip(down, sizes, strict=True)):
        yield "Only the top card of each is face up."
    elif len(set(down)) == 1:
        yield f"Each has {counted(down[0], 'card')} face down at the bottom."
    else:
        yield f"Of those, {listed([*map(str, down)])} are face down."
    if down:
        yield "A card that you uncover turns up by itself."
    if rules.kings_first:
        yield "After the deal, each column's Kings go to its bottom."
    if rules.shuffle == "microsoft":
        yield "The deal numbers are Microsoft's."


def _building(rules: Description) -> Iterator[str]:
    rank = ONE_RANK[rules.build].replace("away", "higher or lower")
    whatever = ", whatever its suit" if rules.match == "any suit" else ""
    yield f"On the columns, a card goes on {A_CARD[rules.match]} that is {rank}{whatever}."
    yield {
        "one card": "One card moves at a time.",
        "runs": "Any run, or the top part of one, moves as one.",
        "runs in suit": "A run moves as one only if it is all of one suit.",
        "any cards": "Any face-up card may move, with all that lies on it, in order or not.",
    }[rules.move]
    along = "" if rules.move == "one card" else ", with whatever may move with it"
    yield _FILLED_BY[rules.empty].format(along)
    room = ["one more for each empty cell"] if rules.cells else []
    if rules.empty == "any card":
        room.append("twice as many for each empty column but the one that it goes to")
    if rules.move == "one card" and room:
        yield "As a short cut, a run moves as one if there is room to move it card by card:"
        yield f"one card, {', and '.join(room) if room[1:] else f'and {room[0]}'}."


def _cells(rules: Description) -> Iterator[str]:
    if cells := rules.letters()[1]:
        yield sentence(f"{_span(cells, 'cell')} can {'each ' if cells[1:] else ''}hold one card.")
        if rules.filled_cells:
            yield f"The deal fills {_span(cells[: rules.filled_cells], 'cell')}."
        yield "A top card may go to an empty cell from anywhere but another cell."


def _reserve(rules: Description) -> Iterator[str]:
    if not (piles := rules.letters()[2]):
        return
    cards = counted(rules.reserve, "card")
    if rules.open_reserve:
        yield f"The reserve is {cards}, face up in {_span(piles, 'pile')}, and any may be played."
    else:
        yield f"The reserve, {piles}, is a pile of {cards}. Its top card is face up and may be"
        yield "played, and it fills an emptied column by itself."
    yield "No card ever goes into the reserve."


def _stock(rules: Description) -> Iterator[str]:
    if not rules.stock_to:
        return
    yield f"The stock has the other {counted(rules.stock_size, 'card')}."
    if rules.stock_to == "columns":
        yield "Each deal from it puts one card face up on every column, from A, as far as it goes."
        if rules.no_gaps:
            yield "You may not deal while a column is empty, unless too few cards are left on the"
            yield "columns to fill them all."
        return
    yield f"Each draw turns {_in_words(rules.turn, 'card')} onto the waste, {rules.letters()[3]},"
    yield "whose top card may be played."
    if rules.passes == 1:
        yield "You go through the stock only once."
    else:
        often = "as often as you like"
        if rules.passes:
            often = f"for {_NUMBERS.get(rules.passes, rules.passes)} passes in all"
        yield f"When the stock is empty, a draw turns the waste over, {often}."


def in_brief(rules: Description) -> dict[str, str]:
    """For a lesson: each rule in one line, with what it does not allow."""
    *_, reserve, waste = rules.letters()
    base = f"{A_CARD[rules.match]} that is {ONE_RANK[rules.build]}"
    whatever = ", in any suit" if rules.match == "any suit" else ""
    room = rules.room_to_move
    passes = {
        None: "When the stock is empty, a draw turns the waste over, as often as you like.",
        1: "There is only one pass, so the waste is never turned over.",
    }.get(rules.passes, f"The waste can be turned over, but only for {rules.passes} passes in all.")
    lines = {
        "aim": "A foundation starts with the Ace, and takes no other card first.",
        "build": f"A card goes only on {base}{whatever}.",
        "down": "A face-down card cannot move. It turns up by itself once it is uncovered.",
        "move": {
            "one card": f"Cards move singly, so a run moves only by way of empty {room}."
            if room
            else "Only the top card of a column can move.",
            "runs": "A run moves as one, but cards that are out of order cannot move together.",
            "runs in suit": "A run moves as one, but only if it is all of one suit.",
            "any cards": "Any face-up card may move, but all that lies on it has to go along.",
        }[rules.move],
        "count": "As many go as fit. Where fewer would fit too, type how many in between.",
        "cell": "A cell holds any one card, and never more. It can be played from there.",
        "reserve": "Any card of the reserve may be played, but none can be put there."
        if rules.open_reserve
        else f"Only the top card of the reserve, {reserve}, is free. No card can be put there.",
        "draw": f"A draw turns {_in_words(rules.turn, 'card')} onto the waste.",
        "passes": passes,
        "waste": f"Only the top card of the waste, {waste}, is free. No card can be put there.",
        "space": _FILLED_BY[rules.empty].format(""),
        "no space": "So empty a column only for the sake of the cards that leave it.",
        "up": "Only the next card of a suit goes up"
        + ("." if rules.take_back else ", and it can never come back."),
        "sweep": "A sweep sends up every card that no column could still need.",
        "back": "The top card of a foundation may come back, but only onto a column.",
        "why back": "That is worth doing when another card needs it to build on.",
    }
    if rules.empty == "nothing":
        lines["space"] = "No card may be moved to an empty column, so a space is of no use."
    if rules.refills:
        later = {"any card": "any card", "kings": "only a King", "nothing": "no card"}[rules.empty]
        lines["space"] = f"The reserve fills a space at once. When it has run out, {later} may."
        lines["no space"] = "So emptying a column is one more way to play from the reserve."
    if rules.wraps:
        lines["aim"] = "The first card up sets the base rank. King and Ace are always neighbours."
    if rules.take == WHOLE_SUITS:
        lines["aim"] = "A whole suit leaves the table by itself. No single card ever goes up."
    if rules.stock_to == "columns":
        gaps = ", but not while one is empty" if rules.no_gaps else ", whether it fits or not"
        lines["draw"] = f"A deal puts a card on each column{gaps}."
        if rules.stock_size < len(rules.columns):
            gaps = gaps if rules.no_gaps else ""
            lines["draw"] = f"The one deal covers only the first columns{gaps}."
        lines["passes"] = "Cards that have been dealt never go back to the stock."
    elif rules.passes == 1:
        lines["draw"] += " There is no second pass."
    else:
        lines["draw"] += " An empty stock starts again."
    return lines


def _refusals(rules: Columns) -> dict[str, str]:
    description, building = rules.description, rules.building
    roles = dict.fromkeys(rules.roles[name] for name in rules.sources)
    messages = {NO_CARD_IN[role]: "There is nothing there to move." for role in roles}
    messages[building.misfit(onto_a_card=True)] = "No card that can be picked up there fits."
    if description.empty != "any card":
        messages[building.misfit(onto_a_card=False)] = "That is the rule for an empty column."
    if rules.sweeps:
        messages[suits.NOT_NEXT] = "The card before it in its suit has to go up first."
    else:
        messages[columns.LEAVES_BY_ITSELF] = "No single card goes to the foundation."
    if description.move == "one card":
        messages[columns.NO_ROOM] = "The run is too long to be moved card by card."
    messages["can be picked up from"] = "You asked for more cards than can move as one."
    for role in (role for role in roles if role in columns.NOTHING_TO):
        messages[columns.NOTHING_TO[role]] = "Cards are only played from there."
    if rules.cells:
        messages[columns.CELL_IS_FULL] = "Choose an empty one, and a single card."
        messages[columns.CELL_TO_CELL] = "It would gain nothing."
    if rules.waste:
        messages[talon.NONE_LEFT] = "All of them have been played."
        if description.passes:
            messages[talon.NO_PASS] = "Only the waste's top card can still be had."
    elif description.stock_to:
        messages[talon.NO_STOCK] = "The last row has been dealt."
        if description.no_gaps:
            messages[columns.GAPS] = "Move a card there first."
    if rules.takes_back:
        messages[columns.NOT_ON_TOP] = "Only a top card can come back."
        messages[columns.ONLY_TO_COLUMNS] = "It cannot go to any other pile."
    return messages
