"""Builds up a record's actions while its text is read."""

from collections.abc import Sequence
from dataclasses import replace

from fifteentwo.engine.actions import Action, Deal, Skip
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.events import Event, SaidGo
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.step import apply
from fifteentwo.record.lines import RecordLine

_WAITING = {
    Phase.CUT: "the cut for deal is tied",
    Phase.DISCARD: "{} has not discarded",
    Phase.STARTER: "the starter has not been turned",
    Phase.PLAY: "{} is still to play",
    Phase.CLAIM: "{} is still to claim",
    Phase.MUGGINS: "{} is still to call muggins or pass",
}


class RecordBuilder:
    """Applies each action as it is read, so that an error can name its line."""

    def __init__(self, players: Sequence[str], start: Game) -> None:
        self.players = players
        self.start = self.game = start
        self.actions: list[Action] = []
        self.goes_said = 0
        self.estimated = False
        """Whether the scores rest on an estimate of points that were not written down."""
        self.scores_when_dealt = start.scores
        self.events_of_deal: list[Event] = []

    @property
    def over(self) -> bool:
        return self.game.phase is Phase.OVER

    def apply(self, line: RecordLine, action: Action) -> None:
        if isinstance(action, Deal):
            self.scores_when_dealt, self.events_of_deal = self.game.scores, []
        try:
            self.game, events = apply(self.game, action)
        except CribbageError as error:
            raise line.illegal(error) from None
        self.actions.append(action)
        self.events_of_deal += events
        self.goes_said += sum(isinstance(event, SaidGo) for event in events)

    @property
    def skipped(self) -> Skip | None:
        """Returns the last action, if it was a `Skip`."""
        return next((each for each in self.actions[-1:] if isinstance(each, Skip)), None)

    @property
    def next_dealer(self) -> int:
        between_deals = self.game.phase is Phase.DEAL or self.skipped
        return self.game.dealer if between_deals else self.game.pone

    def skip(self, line: RecordLine, skip: Skip) -> None:
        """Applies a `Skip`, unless it changes nothing. Two in a row become one."""
        game = self.game
        if game.phase in (Phase.CLAIM, Phase.MUGGINS):
            raise line.illegal(f"the deal cannot end: {self.waiting_for()}")
        present = Skip(game.scores, self.next_dealer, self.estimated)
        if game.phase in (Phase.DEAL, Phase.OVER) and skip == present:
            return
        if last := self.skipped:
            self.actions.pop()
            skip = replace(skip, awards=last.awards)
        self.apply(line, skip)
        self.estimated = skip.estimated
        if len(self.actions) == 1 and not (self.over or self.estimated):
            # Before the first deal, these are simply the starting scores.
            self.start, self.actions = self.game, []

    def waiting_for(self) -> str:
        """Returns what the game is waiting for, in words for an error message."""
        names = (self.players[seat] for seat in self.game.to_move)
        return _WAITING.get(self.game.phase, "the play is over").format(*names)
