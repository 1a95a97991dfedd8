"""How each kind of report looks on a terminal."""
