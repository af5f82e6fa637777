"""One move, and what it is worth."""

from dataclasses import dataclass

from fifteentwo.engine.cards import Cards


@dataclass(frozen=True, slots=True)
class Option:
    """The cards to throw or the card to play, judged only on what the seat can see."""

    cards: Cards
    points: float
    """Mean points for my side less theirs. Several other sides count as their average."""
    win: float | None = None
    """My side's chance of winning the game, under rules for which that is modelled."""
    hand: float | None = None
    """For a discard, the mean points of the hand kept."""
    crib: float | None = None
    """For a discard, the mean points of the crib, whoever owns it."""
    pegging: float | None = None
    """For a discard, my side's mean points in the play less theirs."""
    worth: float | None = None
    """In lowball or near the target, where `win` is None: `points` as they matter, negated in
    lowball and corrected for who gets out first."""

    @property
    def merit(self) -> float:
        """What a ranking is sorted by, highest first: a chance if `win` is one, or else points."""
        if self.win is not None:
            return self.win
        return self.points if self.worth is None else self.worth
