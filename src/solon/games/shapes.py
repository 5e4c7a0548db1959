"""The later games that are of a shape which no game file describes."""

from solon.engine.game import ONE_KEY_LAYOUT, Game
from solon.games import AUTOPLAY

_GAMES = (
    Game(
        "black-hole",
        "Black Hole",
        about="Every card in view. One long chain has to take them all.",
        aim="Clear the table: play cards one rank above or below the waste's.",
        family="Pyramid and Golf",
        rules="solon.games.black_hole.BlackHole",
        layout=ONE_KEY_LAYOUT,
        solver="solon.solver.black_hole.BlackHoleSearch",
        planner="solon.coach.players.open.BlackHolePlanner",
        teacher="solon.coach.teachers.black_hole.BlackHoleTeacher",
    ),
    Game(
        "aces-up",
        "Aces Up",
        about="Deal four at a time, and put out the lower cards of each suit.",
        aim="Put out all but the Aces: a higher top card of a suit beats a lower.",
        family="Other shapes",
        rules="solon.games.aces_up.AcesUp",
        layout=ONE_KEY_LAYOUT,
        solver="solon.solver.aces_up.AcesUpSearch",
        planner="solon.coach.players.aces_up.AcesUpPlanner",
        teacher="solon.coach.teachers.aces_up.AcesUpTeacher",
        aliases=("Idiot's Delight",),
        preferences=(AUTOPLAY._replace(about="Put out every card that can go, after each move."),),
        verbs={"S": "draw"},
    ),
    Game(
        "montana",
        "Montana",
        about="Sort four rows into suits, by moving cards to the gaps.",
        aim="Fill the gaps until each row runs from 2 to King in one suit.",
        family="Other shapes",
        rules="solon.games.montana.Montana",
        layout=ONE_KEY_LAYOUT,
        solver="solon.solver.montana.MontanaSearch",
        planner="solon.coach.players.montana.MontanaPlanner",
        teacher="solon.coach.teachers.montana.MontanaTeacher",
        aliases=("Gaps", "Addiction"),
        verbs={"S": "shuffle"},
    ),
    Game(
        "crescent",
        "Crescent",
        about="Two decks in view. Build both ways, with three shifts to help.",
        aim="Build each suit twice: up from its Ace, and down from its King.",
        family="Other shapes",
        decks=2,
        rules="solon.games.crescent.Crescent",
        solver="solon.solver.crescent.CrescentSearch",
        planner="solon.coach.players.open.CrescentPlanner",
        teacher="solon.coach.teachers.crescent.CrescentTeacher",
        preferences=(AUTOPLAY,),
        verbs={"S": "shift"},
    ),
)
SHAPES = {game.name: game for game in _GAMES}
