"""Playing a table's games at the keyboard."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress

from rich.text import Text

from fifteentwo.bots.game_loop import Bot, BotError, next_move
from fifteentwo.bots.moves import choose
from fifteentwo.coach.explain.hints import hint
from fifteentwo.coach.explain.skunks import NOT_COUNTED
from fifteentwo.engine.actions import Discard
from fifteentwo.engine.cards import spaced
from fifteentwo.engine.errors import CribbageError, sentence
from fifteentwo.engine.events import Dealt, Event
from fifteentwo.engine.state import Phase
from fifteentwo.engine.text.rulebook import house_rules
from fifteentwo.engine.view import View, view_of, watchers_view
from fifteentwo.protocol import requests
from fifteentwo.storage.games import MOVED_ON, Store
from fifteentwo.strategy.evaluator import objective_for
from fifteentwo.tables.errors import ConflictError
from fifteentwo.tables.moves import cut_depths, waiting_for
from fifteentwo.tables.next_step import BotTurn, GameStep, next_step, take_step
from fifteentwo.tables.permissions import apply_request
from fifteentwo.tables.table import Table
from fifteentwo.tables.take_back import last_mover
from fifteentwo.tables.visitor import Visitor
from fifteentwo.terminal import prompts
from fifteentwo.terminal.commentary import Commentary, outcome
from fifteentwo.terminal.display import QuitError, Screen, Transcript
from fifteentwo.terminal.help import help_page
from fifteentwo.terminal.layout import Layout


class Session:
    """Every change is saved before it is shown, so leaving at any moment loses nothing."""

    def __init__(
        self,
        store: Store,
        table: Table,
        display: Screen | Transcript,
        own_bots: Mapping[str, str | Bot],
    ) -> None:
        """`own_bots` has a player for each of the table's `own_bot_seats`, by the seat's name."""
        self.store, self.table, self.display, self._own_bots = store, table, display, own_bots
        self.commentary = self._commentary_so_far()
        self._uncovered: int | None = None
        """With several people at the keyboard, the seat whose cards are on the screen."""

    def run(self, resume_command: str) -> None:
        """Plays until the people leave. Raises `BotError` if a bot of their own fails."""
        self.display.while_waiting = self._require_current
        try:
            self._play()
        except BotError:
            self._leave(resume_command)
            raise
        self._leave(resume_command)

    def _play(self) -> None:
        with suppress(QuitError, KeyboardInterrupt), self.display.opened():
            while True:
                try:
                    if self.table.log.over and not self._wants_next_game():
                        break
                    self._step()
                except ConflictError as conflict:
                    self._reload(sentence(conflict))

    def _leave(self, resume_command: str) -> None:
        over, console = self.table.log.over, self.display.console
        if isinstance(self.display, Transcript):
            self.display.catch_up(self.commentary)
        elif over:
            # The screen has gone, and the result with it.
            console.print(*outcome(self.table), sep="\n")
        if not over or self.table.match_goes_on:
            saved = Text(f"\nThe game is saved. Go on with: {resume_command}")
            console.print(saved, soft_wrap=True)

    def _require_current(self) -> None:
        if not self.store.is_current(self.table):
            raise ConflictError(MOVED_ON)

    def _wants_next_game(self) -> bool:
        if self.table.match_goes_on:
            self._wait(self._layout(), "Press Enter for the next game.")
            return True
        if isinstance(self.display, Transcript):
            return False
        again = "Play again? Type yes, or just Enter to leave."
        return self._ask(self._layout(), again) in prompts.YES

    def _step(self) -> None:
        """Takes the table's own next step or, if it has none, asks a person for their move."""
        table = self.table
        # Everyone is at this keyboard, so one answer there has agreed to the next game.
        everyone = set(range(len(table.seats)))
        match GameStep.NEXT_GAME if table.log.over else next_step(table, everyone):
            case GameStep.NEXT_GAME as step:
                self.table = self.store.save(table, take_step(table, step))
                self.commentary, self._uncovered = self._commentary_so_far(), None
            case GameStep.START as step:
                self._commit(take_step(self._with_nonce(), step))
            case BotTurn(_, view) as turn:
                if view.phase is Phase.PLAY:
                    self._show_thinking(view.seat)
                self._commit(take_step(table, choose(*turn)))
            case None if bots := [s for s in table.game.to_move if s in table.own_bot_seats]:
                self._move_own_bot(bots[0])
            case None:
                self._take_turn(waiting_for(table.game)[0])

    def _show_thinking(self, seat: int) -> None:
        if isinstance(self.display, Screen):
            thinking = f"{self.table.setup.names[seat]} is thinking."
            self.display.pause(self._layout(), self.commentary, thinking)

    def _move_own_bot(self, seat: int) -> None:
        table, setup = self.table, self.table.setup
        if not table.game.reckoning:  # Its points are counted for it, at once.
            self._show_thinking(seat)
        player = self._own_bots[table.seats[seat].name]
        move = next_move(table.game, seat, player, setup.bot_seed, setup.scoring)
        self._commit(take_step(table, move))

    def _with_nonce(self) -> Table:
        # A seed is for having the same deals again, which a nonce would prevent.
        if not self.table.human_seats or self.table.seed is not None:
            return self.table
        nonce = requests.Nonce(str(self.table.setup.id), secrets.token_hex(16))
        return self._apply(self.table.human_seats[0], nonce)

    def _take_turn(self, seat: int) -> None:
        """Asks the seat until its answer changes the game."""
        table, note = self.table, ""
        view = view_of(table.game, seat)
        layout, question = self._uncover(view), prompts.question(view, table.setup.names)
        while self.table is table:
            text = self._ask(layout, question, note, mover=view if view.to_move else None)
            try:
                changed = self._after_answer(view, layout, text)
            except CribbageError as error:
                note = sentence(error)
            else:
                note = ""
                self._commit(changed)

    def _after_answer(self, view: View, layout: Layout, text: str) -> Table:
        """Returns the table after what was typed."""
        table, seat = self.table, view.seat
        if text == "undo":
            mover = last_mover(table, table.human_seats)
            seat = table.human_seats[0] if mover is None else mover
        moment = str(table.setup.id), table.log.move_numbers[seat]
        if text == "undo":
            return self._apply(seat, requests.TakeBack(*moment))
        if text == "resign":
            sure = self._ask(layout, "Resign this game? Type yes, or just Enter to play on.")
            return self._apply(seat, requests.Resign(*moment)) if sure in prompts.YES else table
        if view.phase is Phase.STARTER:
            depths = cut_depths(view.rules)
            depth = depths[len(depths) // 2] if text == "auto" else prompts.read_number(text)
            return self._apply(seat, requests.Move(*moment, depth=depth))
        move = (
            hint(view, table.setup.scoring).move
            if text == "auto"
            else prompts.read_move(view, text)
        )
        moved = self._apply(seat, requests.Move.of(move, *moment))
        if isinstance(move, Discard) and len(table.human_seats) == 1:
            self.commentary.add(f"You threw {spaced(move.cards)}.")
        return moved

    def _apply(self, seat: int, request: requests.Request) -> Table:
        everyone = tuple(filter(None, (self.table.seats[n].person for n in self.table.human_seats)))
        return apply_request(self.table, Visitor(everyone, uncovered=seat), request)

    def _uncover(self, view: View) -> Layout:
        """Returns the seat's layout. With several people here, the others first look away."""
        if self._uncovered != view.seat:
            self._uncovered = None
        if len(self.table.human_seats) == 1 or view.phase not in (Phase.DISCARD, Phase.PLAY):
            return self._layout()
        if self._uncovered is None:
            name = self.table.setup.names[view.seat]
            self._wait(self._layout(), f"{name}: press Enter when only you can see the screen.")
            self._uncovered = view.seat
        return self._layout(view)

    def _commit(self, changed: Table) -> None:
        if changed is self.table:
            return
        before, self.table = self.table, self.store.save(self.table, changed)
        if self.table.continues(before):
            self._show(self.table.events_since(before))
        else:
            self._reload("The move was taken back.")

    def _show(self, events: Sequence[Event]) -> None:
        last_deal = self.table.log.last_deal
        for event in events:
            if isinstance(event, Dealt) and last_deal:
                shown = self._layout(watchers_view(last_deal)._replace(dealer=last_deal.crib_owner))
                self._end_deal(shown)
                self._wait(shown, "Press Enter for the next deal.")
                self._uncovered = None
            self.commentary.add_event(event)
        if self.table.log.over:
            self._end_deal(self._layout())
            for line in outcome(self.table):
                self.commentary.add(line)

    def _end_deal(self, layout: Layout) -> None:
        if isinstance(self.display, Transcript):
            self.display.end_deal(layout, self.commentary)

    def _reload(self, why: str) -> None:
        self.table = self.store.load(self.table.id) or self.table
        self.commentary, self._uncovered = self._commentary_so_far(), None
        self.commentary.add(why)

    def _commentary_so_far(self) -> Commentary:
        """Returns the game's lines. A transcript repeats the current deal, so that stays unread."""
        log = self.table.log
        commentary = Commentary(log.setup.rules, log.setup.names)
        if not log.started and not self.table.games_played:
            commentary.add(Text("Type help, hint or rules at any time.", "italic"))
            if house_rules(log.setup.rules):
                commentary.add(Text("This is not the standard game: rules explains it.", "italic"))
            if objective_for(log.setup.rules, log.setup.scoring).scoring != log.setup.scoring:
                commentary.add(Text(NOT_COUNTED, "italic"))
        for event in log.events:
            if isinstance(event, Dealt):
                commentary.read = len(commentary.lines)
            commentary.add_event(event)
        if log.started and isinstance(self.display, Screen):
            commentary.read = len(commentary.lines)
        for line in outcome(self.table) if log.over else ():
            commentary.add(line)
        return commentary

    def _layout(self, view: View | None = None) -> Layout:
        """Returns the layout of a view: by default, of what everyone at the keyboard may see."""
        table = self.table
        if view is None:
            alone = len(table.human_seats) == 1
            view = view_of(table.game, table.human_seats[0]) if alone else watchers_view(table.game)
        goal = f"first to {view.rules.target} {'loses' if view.rules.lowball else 'wins'}"
        title = ["Fifteen Two", f"deal {view.deal}", goal]
        if table.match.games:
            game = len(table.results) + (not table.log.over)
            title.insert(1, f"game {game} of {table.match.games}")
        return Layout(view, table.setup.names, table.log.rear_pegs, " · ".join(title))

    def _wait(self, layout: Layout, words: str) -> None:
        """Gives people at a screen the time to read it."""
        note = ""
        while isinstance(self.display, Screen):
            if self._ask(layout, words, note) not in ("undo", "resign"):
                return
            note = "You can do that on your turn."

    def _ask(self, layout: Layout, question: str, note: str = "", mover: View | None = None) -> str:
        """Returns an answer, after dealing with requests for a hint or a help page."""
        while True:
            text = self.display.ask(layout, self.commentary, question, note)
            note = ""
            if text in ("hint", "h"):
                scoring = self.table.setup.scoring
                note = f"Hint: {hint(mover, scoring).text}" if mover else "No hint is needed."
            elif lines := help_page(text, self.table.setup, self.commentary):
                self.display.page(lines)
            else:
                return text
