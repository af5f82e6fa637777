"""The game in a terminal: a client of the tables, as the browser is."""
