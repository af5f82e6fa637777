"""Playing a table's games at the keyboard."""

import secrets
from collections.abc import Callable
from contextlib import suppress

from rich.text import Text

from fifteentwo.bots import choose, hint
from fifteentwo.engine.actions import Discard, Resign
from fifteentwo.engine.cards import spaced
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.events import Dealt
from fifteentwo.engine.rulebook import describe, house_rules
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View, view_of, watchers_view
from fifteentwo.record import Receipt
from fifteentwo.tables import playing
from fifteentwo.tables.database import ConflictError
from fifteentwo.tables.store import Store
from fifteentwo.tables.table import Table, next_game
from fifteentwo.terminal import answers
from fifteentwo.terminal.picture import Picture
from fifteentwo.terminal.screen import Transcript
from fifteentwo.terminal.story import Story, outcome

HELP = """\
Type cards as you like: 5H, 10c, js, five of hearts. A rank alone will do when
you hold only one: K, or 2 9 for a discard. Go is said for you.

  hint     what the champion would do
  auto     do what the hint says
  undo     take back your last move; the game is then marked as practice
  log      everything that has happened in this game
  rules    the rules of this game
  receipt  proof that the deals were fixed before the game began
  resign   give up this game
  quit     leave; 'fifteentwo play --resume' goes on from here
  help     this page

On the board, the solid peg is the score and the hollow one is the score
before. S is the skunk line, and * is the game hole."""
SAVED = "The game is saved. Go on with: fifteentwo play --resume"


class Session:
    """Every change is saved before it is shown, so leaving at any moment loses nothing."""

    def __init__(self, store: Store, table: Table, screen: Transcript) -> None:
        self.store, self.table, self.screen = store, table, screen
        self.story = self._story_so_far()
        self._uncovered: int | None = None

    def run(self) -> None:
        with suppress(EOFError, KeyboardInterrupt), self.screen.opened():
            while self._goes_on():
                try:
                    self._step()
                except ConflictError:
                    self._reload("The game has moved on in another window.")
        self.screen.catch_up(self.story)
        over = self.table.sitting.over
        self.screen.say(*(outcome(self.table) if over and self.screen.redraws else [Text()]))
        if not over or self._match_goes_on():
            self.screen.say(Text(SAVED))

    def _goes_on(self) -> bool:
        if not self.table.sitting.over:
            return True
        if self._match_goes_on():
            self._wait(self._picture(), "Press Enter for the next game.")
            return True
        again = "Play again? Type yes, or just Enter to leave."
        return self.screen.redraws and self._ask(self._picture(), again) in answers.YES

    def _match_goes_on(self) -> bool:
        return bool(self.table.party.match.games) and not self.table.party.match_winners

    def _step(self) -> None:
        table = self.table
        if table.sitting.over:
            self.table = self.store.save(table, next_game(table))
            self.story, self._uncovered = self._story_so_far(), None
        elif not table.sitting.started:
            self._start()
        elif turn := playing.bot_turn(table):
            name = table.sitting.setup.names[turn.view.seat]
            if turn.view.phase is Phase.PLAY:
                self.screen.show(self._picture(), self.story, f"{name} is thinking.")
            self._commit(playing.move(table, choose(*turn)))
        else:
            self._turn(playing.waiting_for(table)[0])

    def _start(self) -> None:
        table = self.table
        # A seed is for having the same deals again, which a nonce would undo.
        for seat in table.party.people[: table.party.seed is None]:
            table = playing.give_nonce(table, seat, secrets.token_hex(16))
        self._commit(playing.start(table))

    def _turn(self, seat: int) -> None:
        """Ask until the game changes."""
        table, note = self.table, ""
        view, names = view_of(table.sitting.game, seat), table.sitting.setup.names
        picture = self._uncover(view)
        question = answers.question(view, names)
        while self.table is table:
            text = self._ask(picture, question, note, lambda: answers.advice(view))
            try:
                changed = self._obey(view, picture, text)
            except CribbageError as error:
                reason = str(error)
                note = f"{reason[0].upper()}{reason[1:]}."
            else:
                note = ""
                self._commit(changed)

    def _obey(self, view: View, picture: Picture, text: str) -> Table:
        table = self.table
        if text == "undo":
            movers = [by for by in table.sitting.choosers if by in table.party.people]
            return playing.ask_take_back(table, movers[-1] if movers else view.seat)
        if text == "resign":
            sure = self._ask(picture, "Resign this game? Type yes, or just Enter to play on.")
            return playing.move(table, Resign(view.seat)) if sure in answers.YES else table
        if view.phase is Phase.STARTER:
            depths = playing.cut_depths(view.rules)
            depth = depths[len(depths) // 2] if text == "auto" else answers.read_number(text)
            return playing.cut(table, view.seat, depth)
        move = hint(view) if text == "auto" else answers.read_move(view, text)
        moved = playing.move(table, move)
        if isinstance(move, Discard) and len(table.party.people) == 1:
            self.story.add(f"You threw {spaced(move.cards)}.")
        return moved

    def _uncover(self, view: View) -> Picture:
        """The seat's picture. With several people here, the others first look away."""
        if self._uncovered != view.seat:
            self._uncovered = None
        if len(self.table.party.people) == 1 or view.phase not in (Phase.DISCARD, Phase.PLAY):
            return self._picture()
        if self._uncovered is None:
            name = self.table.sitting.setup.names[view.seat]
            self._wait(self._picture(), f"{name}: press Enter when only you can see the screen.")
            self._uncovered = view.seat
        return self._picture(view)

    def _commit(self, changed: Table) -> None:
        if changed is self.table:
            return None
        before, self.table = self.table, self.store.save(self.table, changed)
        if not self.table.continues(before):
            return self._reload("The move was taken back.")
        sitting = self.table.sitting
        for event in self.table.news_since(before):
            if isinstance(event, Dealt) and sitting.last_deal:
                dealer = (event.dealer - 1) % sitting.game.rules.players
                shown = self._picture(watchers_view(sitting.last_deal)._replace(dealer=dealer))
                self.screen.end_deal(shown, self.story)
                self._wait(shown, "Press Enter for the next deal.")
                self._uncovered = None
            self.story.tell([event])
        if sitting.over:
            self.screen.end_deal(self._picture(), self.story)
            for line in outcome(self.table):
                self.story.add(line)
        return None

    def _reload(self, why: str) -> None:
        self.table = self.store.load(self.table.party.id) or self.table
        self.story, self._uncovered = self._story_so_far(), None
        self.story.add(why)

    def _story_so_far(self) -> Story:
        """A transcript retells the deal in hand; a screen has room for its end."""
        sitting = self.table.sitting
        story = Story(sitting.setup.rules, sitting.setup.names)
        if not sitting.started and not self.table.party.played:
            story.add(Text("Type help, hint or rules at any time.", "italic"))
            if house_rules(sitting.setup.rules):
                story.add(Text("This is not the standard game: rules explains it.", "italic"))
        for event in sitting.told:
            if isinstance(event, Dealt):
                story.read = len(story.lines)
            story.tell([event])
        if sitting.started and self.screen.redraws:
            story.read = len(story.lines)
        for line in outcome(self.table) if sitting.over else ():
            story.add(line)
        return story

    def _picture(self, view: View | None = None) -> Picture:
        """By default, what everyone at the keyboard may see."""
        party, sitting = self.table.party, self.table.sitting
        if view is None:
            alone = len(party.people) == 1
            view = view_of(sitting.game, party.people[0]) if alone else watchers_view(sitting.game)
        goal = f"first to {view.rules.target} {'loses' if view.rules.lowball else 'wins'}"
        title = ["Fifteen Two", f"deal {view.deal}", goal]
        if party.match.games:
            title.insert(
                1, f"game {len(party.results) + (not sitting.over)} of {party.match.games}"
            )
        return Picture(view, sitting.setup.names, sitting.rear_pegs, " · ".join(title))

    def _wait(self, picture: Picture, words: str) -> None:
        note = ""
        while self.screen.redraws and self._ask(picture, words, note) in ("undo", "resign"):
            note = "You can do that on your turn."

    def _ask(
        self,
        picture: Picture,
        question: str,
        note: str = "",
        advice: Callable[[], str] | None = None,
    ) -> str:
        """An answer, once any requests that every prompt takes have been seen to."""
        while True:
            text = self.screen.ask(picture, self.story, question, note)
            note = ""
            if text in ("hint", "h"):
                choosing = advice and picture.view.to_move
                note = (
                    advice() if advice and choosing else "Hint: one answer is as good as another."
                )
            elif page := self._page(text):
                self.screen.page(page)
            else:
                return text

    def _page(self, name: str) -> list[Text]:
        setup = self.table.sitting.setup
        if name in ("help", "?"):
            return [Text(line) for line in HELP.splitlines()]
        if name == "log":
            return self.story.lines
        if name == "rules":
            return [
                line
                for heading, sentences in describe(setup.rules).items()
                for line in (Text(heading, "bold"), Text(" ".join(sentences)))
            ]
        if name == "receipt":
            receipt = Receipt(setup.seal, next(filter(None, setup.nonces), None))
            return [
                Text(
                    "Every deal follows from a secret that was sealed before the cut. Once the game"
                    " is over, check it with 'fifteentwo export | fifteentwo verify - --receipt R',"
                    " where R is:"
                ),
                Text(str(receipt)),
            ]
        return []
