"""The games. This list describes them, and each one's rules are loaded only when it is played."""

from solon.engine.game import Game, Option, Scoring

_MAY_QUIT = ("win", "loss", "quit")
_AUTOPLAY = Option(
    "autoplay", "Autoplay", ("no", "yes"), "Sweep after every move, in the same undo step."
)


ORIGINALS = (
    Game(
        "intelligence",
        "Intelligence",
        "I",
        "Two decks. Build both ways; empty columns refill.",
        "INTELL.HLP",
        aliases=("intell",),
        outcomes=_MAY_QUIT,
        preferences=(_AUTOPLAY,),
    ),
    Game(
        "zodiac",
        "Zodiac",
        "Z",
        "Two decks. Stack up from Aces and down from Kings.",
        "ZODIAC.HLP",
        aliases=("ddsol",),
        outcomes=_MAY_QUIT,
        wishes=(
            Option(
                "min-draw",
                "Draw Pile minimum",
                ("0", "20", "25", "30"),
                "Deal again until the Draw pile starts with this many cards. More is easier.",
            ),
        ),
        preferences=(_AUTOPLAY,),
    ),
    Game(
        "klondike",
        "Klondike",
        "K",
        "The one everybody knows. Turn one card or three.",
        "KLONDIKE.HLP",
        options=(
            Option("turn", "Cards turned", ("3", "1"), "How many cards each draw turns."),
            Option(
                "passes",
                "Passes",
                ("unlimited", "limited"),
                "Limited is one pass through the stock when turning 1, three when turning 3.",
            ),
            Option(
                "take-back",
                "Take back",
                ("no", "yes"),
                "Let the top card of a foundation be built on a column.",
                tacit=True,
            ),
        ),
        preferences=(
            Option(
                "score",
                "Score",
                ("none", "standard", "vegas"),
                "Points for good moves, or 5 for each card up against a stake of 52.",
            ),
            _AUTOPLAY,
        ),
        scorings=(Scoring("standard", "Score"), Scoring("vegas", "Vegas", running=True)),
    ),
    Game(
        "lucie",
        "La Belle Lucie",
        "L",
        "One deck. Build down in suit; one lift at the end.",
        "LBL.HLP",
        aliases=("lbl",),
        outcomes=_MAY_QUIT,
        preferences=(_AUTOPLAY,),
    ),
)

CLASSICS = (
    Game(
        "freecell",
        "FreeCell",
        "F",
        "Every card in view, and four cells to hold one each.",
        "FREECELL.HLP",
        preferences=(_AUTOPLAY._replace(values=("yes", "no")),),
        boards=True,
    ),
    Game(
        "spider",
        "Spider",
        "R",
        "Two decks. Build eight runs from King down to Ace.",
        "SPIDER.HLP",
        options=(Option("suits", "Suits", ("1", "2", "4"), "More suits make a harder game."),),
    ),
    Game(
        "yukon",
        "Yukon",
        "Y",
        "No stock. Any card moves with all that lies on it.",
        "YUKON.HLP",
        preferences=(_AUTOPLAY,),
    ),
    Game(
        "pyramid",
        "Pyramid",
        "P",
        "Take the pyramid down in pairs that add up to 13.",
        "PYRAMID.HLP",
    ),
    Game(
        "tripeaks",
        "TriPeaks",
        "T",
        "Clear three peaks, one rank up or down at a time.",
        "TRIPEAKS.HLP",
    ),
    Game(
        "golf",
        "Golf",
        "G",
        "Clear seven columns, one rank up or down at a time.",
        "GOLF.HLP",
        options=(Option("wrap", "Wrap", ("no", "yes"), "Let King and Ace be neighbours."),),
        scorings=(Scoring("golf", "Golf score", lowest_is_best=True),),
    ),
)

GAMES = ORIGINALS + CLASSICS
