"""Reading the cards of the play, with the names, goes and claims between them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from fifteentwo.engine.actions import Go, Play
from fifteentwo.engine.cards import NO_SUIT, UNSEEN, Card, Cards, could_be
from fifteentwo.engine.errors import CardError
from fifteentwo.engine.pegging import may_say_go
from fifteentwo.engine.position import said_go
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import MAX_COUNT
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.text.card_parser import parse_cards
from fifteentwo.engine.text.play_parser import Note, check_note, split_at_notes
from fifteentwo.record.builder import RecordBuilder
from fifteentwo.record.claims import ClaimReader
from fifteentwo.record.errors import RecordError
from fifteentwo.record.lines import QUOTES, RecordLine, quote
from fifteentwo.record.totals import Totals

Token = Card | Note | int
"""A card, a note or a mark, or the seat that is named as playing next."""


def read_play(builder: RecordBuilder, lines: Sequence[RecordLine]) -> Totals:
    """Applies a deal's actions from its first card to the end of the show.

    Returns the claims for any hands that were not reached.
    """
    reader = _PlayReader(builder, lines)
    plays = [line for line in lines if line.key == "play"]
    for line in plays:
        reader.read(line)
    if reader.marks:
        reader.add_goes(plays[-1], None)
    return reader.claims.left_over()


class _PlayReader:
    """Applies the cards of one deal, with the goes that are marked or that must have been said."""

    def __init__(self, builder: RecordBuilder, lines: Sequence[RecordLine]) -> None:
        self._builder, self._lines = builder, lines
        self.claims = ClaimReader(builder, [line for line in lines if line.key == "claim"])
        self.marks: list[str] = []
        """Each `go` or `|` since the last card, unless a name came before it."""
        self._goes_before = builder.goes_said
        self._named: int | None = None
        self._pile: Cards = ()
        """As the last card left it, since the engine may have ended that count."""

    def read(self, line: RecordLine) -> None:
        """Applies one `Play` line, as far as the end of the game."""
        tokens = _tokens(line, self._builder.players)
        while not self._builder.over and (token := next(tokens, None)) is not None:
            if isinstance(token, int):
                self._named = token
            elif isinstance(token, Card):
                self._add_card(line, token)
            elif mark := _mark(line, token, self._pile, self._builder.game.rules):
                self._add_mark(line, mark)

    def add_goes(self, line: RecordLine, card: Card | None) -> None:
        """Applies the goes of unseen hands before a card or, given None, after the last one."""
        builder = self._builder
        while (game := builder.game).phase is Phase.PLAY:
            unused_mark = len(self.marks) > builder.goes_said - self._goes_before
            marked, player = unused_mark or (card is None and "|" in self.marks), self._named
            if card and player is None and not marked and is_ambiguous(game, card):
                played = cards_played(self._lines, builder.players)
                player = _player_from_later_cards(builder, line, played)
            if not said_go(game.pegging, game.held, card, played_by=player, marked=marked):
                break
            self._apply(line, Go(game.to_move[0]))

    def _add_card(self, line: RecordLine, card: Card) -> None:
        builder = self._builder
        self.add_goes(line, card)
        if builder.over:
            return
        play = _play(builder, line, card, self._named)
        self.marks, self._goes_before, self._named = [], builder.goes_said, None
        self._pile = (*builder.game.pegging.pile, play.card)
        self._apply(line, play)

    def _add_mark(self, line: RecordLine, mark: str) -> None:
        if self._named is None:
            self.marks.append(mark)
        elif self._named in self._builder.game.to_move:
            self._apply(line, Go(self._named))
        self._named = None

    def _apply(self, line: RecordLine, move: Go | Play) -> None:
        self._builder.apply(line, move)
        self.claims.settle(line)


def cards_played(lines: Sequence[RecordLine], players: Sequence[str]) -> Cards:
    """Returns the cards on a deal's `Play` lines, as far as they can be read."""
    cards = []
    with suppress(RecordError):
        for line in (line for line in lines if line.key == "play"):
            cards += [token for token in _tokens(line, players) if isinstance(token, Card)]
    return tuple(cards)


def is_ambiguous(game: Game, card: Card) -> bool:
    """Checks whether a card may be from the unseen hand on turn, or from another after its go."""
    seat, pegging = game.pegging.turn, game.pegging
    if seat is None or UNSEEN not in game.held[seat] or not may_say_go(pegging, game.held[seat]):
        return False
    fits = pegging.floors[seat] <= card.pips <= MAX_COUNT - pegging.count
    twin = could_be(card, sum(game.held, ())) if fits and seat != pegging.plays[-1].seat else None
    return twin is not None and NO_SUIT in (card.suit, twin.suit)


def name_in_play(name: str) -> str:
    """Returns a name as it is written before a card: in quotes, if it could be anything else."""
    with suppress(CardError):
        parse_cards(f"5 {name}")  # After a rank, the name of a suit is read as cards too.
        return quote(name)
    return name if name.isalpha() and name.lower() != "go" else quote(name)


def _player_from_later_cards(builder: RecordBuilder, line: RecordLine, cards: Cards) -> int:
    """Returns who played an ambiguous card, from how many of its rank are still to come."""
    game, names = builder.game, builder.players
    (seat,), rest = game.to_move, cards[len(game.pegging.plays) :]
    card = rest[0] if rest else UNSEEN
    to_come, held = (
        sum(each.rank == card.rank for each in some) for some in (rest, sum(game.held, ()))
    )
    holder = next(other for other, hand in enumerate(game.held) if could_be(card, hand))
    one_unseen = sum(UNSEEN in hand for hand in game.held) == 1
    if one_unseen and to_come > held:
        return seat
    if one_unseen and len(rest) == sum(map(len, game.held)):
        return holder
    theirs, mine = (f"'{name_in_play(names[each])} {card}'" for each in (seat, holder))
    raise line.unreadable(
        f"the {card} laid on {game.pegging.count} could be {names[seat]}'s, or {names[holder]}'s"
        f" after a go; write {theirs} or {mine}"
    )


def _tokens(line: RecordLine, players: Sequence[str]) -> Iterator[Token]:
    """Yields the tokens lazily, so that a typo after the winning card is never read."""
    for place, part in enumerate(_names(tuple(players)).split(line.value)):
        if place % 2:
            yield line.seat(part, players)
            continue
        try:
            for item in split_at_notes(part):
                yield from line.cards(item) if isinstance(item, str) else [item]
        except CardError as error:
            raise line.unreadable(error) from None


@lru_cache(maxsize=16)
def _names(players: tuple[str, ...]) -> re.Pattern[str]:
    names = [rf"\b{re.escape(name)}\b" for name in players if name_in_play(name) == name]
    return re.compile(f"({'|'.join([QUOTES, *names])}):?", re.IGNORECASE)


def _mark(line: RecordLine, note: Note, pile: Cards, rules: Rules) -> str:
    """Checks a note. Returns `go` for one player's go, `|` for the end of a count, or nothing."""
    try:
        check_note(note, pile, rules)
    except CardError as error:
        raise line.unreadable(error) from None
    said = (note["go"] or note["bar"] or "").lower()
    return said if said in ("", "go") else "|"


def _play(builder: RecordBuilder, line: RecordLine, card: Card, named: int | None) -> Play:
    """Returns the card as the move of the seat on turn."""
    game, names = builder.game, builder.players
    if game.phase is not Phase.PLAY or not game.to_move:
        waiting = "the play is over" if game.phase is Phase.PLAY else builder.waiting_for()
        raise line.illegal(f"{card} cannot be played: {waiting}")
    (seat,) = game.to_move
    if named not in (None, seat):
        raise line.illegal(f"it is {names[seat]}'s turn when {card} is played")
    if held := could_be(card, game.held[seat]):
        return Play(seat, held)
    if UNSEEN in game.held[seat] and (card.suit == NO_SUIT or card not in game.known_cards):
        return Play(seat, card)
    if card.suit != NO_SUIT and any(play.card == card for play in game.pegging.plays):
        raise line.illegal(f"{card} ({card.code}) has already been played")
    holders = [name for name, hand in zip(names, game.held, strict=True) if card in hand]
    whose = f"in {holders[0]}'s hand" if holders and card != UNSEEN else "not in their hand"
    raise line.illegal(f"it is {names[seat]}'s turn, and {card} ({card.code}) is {whose}")
