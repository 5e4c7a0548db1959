"""How the coach plays each game: its ways on, and what each of them is worth."""
