"""What a move is worth. `advice.advise` is the one door."""
