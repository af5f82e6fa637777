"""A finished game against bots, as the code in a link. docs/challenges.md has the format.

Links that have been sent must go on working, so version 1 never changes. A move is written as
places in a sorted hand, which do not depend on the order in which the engine lists moves.
"""

import re
import zlib
from base64 import b32decode, b32encode
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple
from urllib.parse import unquote

from msgspec import DecodeError, Meta, Struct, msgpack
from msgspec.structs import replace

from fifteentwo.bots.levels import read_level
from fifteentwo.engine.actions import Action, Claim, Discard, Muggins, Play, Resign, TurnStarter
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.result import check_scoring
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.scoring import total
from fifteentwo.engine.shuffle import Key, from_the_deck
from fifteentwo.engine.state import Game, Phase, new_game
from fifteentwo.engine.step import apply
from fifteentwo.record import Record, check_name, scoring_headers, steps
from fifteentwo.tables.game_log import GameLog, Setup

VERSION = "1"
MAX_LINK = 999
"""Characters in a whole link."""
MAX_DEALS = 150
"""A game in which nobody scores packs so small that a link could hold thousands of deals."""
_MAX_BYTES = 20_000
"""Once unpacked."""
_RESIGNS, _RESIGNS_AT_THE_CUT = 255, 254
_CUT_SHORT = (
    "the end of this link is missing. Some apps cut a long link short, or break it into lines."
    " Copy the whole of it from the message, and paste it here"
)
_DAMAGED = (
    "this link has been damaged on its way: a part of it is changed or missing."
    " Copy the whole of it from the message and paste it here, or ask for it to be sent again"
)
_NEWER = (
    "this link is damaged, or was made by a newer Fifteen Two than this one."
    " Open it again once this one has been updated"
)


class ChallengeError(CribbageError):
    """A game cannot be made into a link, or a link cannot be read."""


class Terms(Struct, frozen=True, array_like=True):
    """All that is the same for everyone who plays a challenge. The order of the fields is fixed."""

    rules: str
    bots: tuple[str | None, ...]
    """By seat. The one seat with no bot is the player's."""
    dealer: int | None
    scores: tuple[int, ...] | None
    scoring: str
    excused: bool
    secret: Annotated[bytes, Meta(min_length=32, max_length=32)]
    nonces: tuple[Annotated[bytes, Meta(min_length=16, max_length=16)] | None, ...]
    bot_seed: str
    cuts: bytes
    """By deal, the depth of the first player's cut by hand, or 0."""

    @property
    def seat(self) -> int:
        return self.bots.index(None)

    @property
    def key(self) -> Key:
        return Key(self.secret.hex(), tuple(each.hex() if each else None for each in self.nonces))

    def depth_of_cut(self, deal: int) -> int | None:
        return (self.cuts[deal - 1] if 0 < deal <= len(self.cuts) else 0) or None


class Played(Struct, frozen=True, array_like=True):
    """One person's game on those terms. The order of the fields is fixed."""

    name: str
    """Empty if they gave none."""
    took_back: bool
    moves: bytes


class Challenge(NamedTuple):
    terms: Terms
    games: tuple[Played, ...]
    """The sender's and, in a link that is sent back, the one that it answers."""
    records: tuple[Record, ...]
    """Those games, played out."""


def why_not_a_challenge(log: GameLog) -> str | None:
    """Returns the reason why a game cannot be sent, if there is one."""
    if not log.over:
        return "this game is still being played. It can be sent when it is over"
    if log.setup.daily:
        return "this is a daily deal, which everyone has already. Send your marks instead"
    if log.setup.bots.count(None) != 1:
        return "a challenge is a game that one person played against bots, and this was not"
    if log.setup.vacated:
        return "a seat changed hands during this game, so nobody could play it the same way"
    if log.game.resigned is not None and log.game.deal < 2:
        return "this game was resigned in its first deal, so there would be nothing to compare"
    if log.game.deal > MAX_DEALS:
        return f"this game is too long to send: it has more than {MAX_DEALS} deals"
    return None


def write_challenge(log: GameLog, name: str, room: int) -> str:
    """Returns the code for a finished game, in at most `room` characters.

    If the game answers a challenge, the code holds that game too, where there is room for it.
    """
    if reason := why_not_a_challenge(log):
        raise ChallengeError(reason)
    games = [played(log, name and check_name(name))]
    if log.setup.challenge:
        games.append(read_challenge(log.setup.challenge).games[0])
    for count in range(len(games), 0, -1):
        packed = zlib.compress(msgpack.encode((terms_of(log), games[:count])), level=9)
        # Whole groups of five bytes need no "=", which an app might leave out of the link.
        code = VERSION + b32encode(packed + bytes(-len(packed) % 5)).decode().lower()
        if len(code) <= room:
            return code
    raise ChallengeError(
        f"this game is too long to send: its link would be over {MAX_LINK} characters"
    )


def tidy_code(text: str) -> str:
    """Returns the code in a link, or in a message that holds one, less whatever an app put in it.

    Words that have run into its end are left there, since a code is read only as far as it goes.
    """
    link = re.sub("[^a-z0-9/]", "", unquote(text).lower())
    return link.rpartition("challenge/")[2].partition("/")[0][:MAX_LINK]


@lru_cache(maxsize=256)
def read_challenge(code: str) -> Challenge:
    """Reads a tidy code, and plays its games through to check them."""
    unpacked = _unpack(code)
    try:
        terms, games = msgpack.decode(unpacked, type=tuple[Terms, tuple[Played, ...]])
        start = _start(terms)
        # Terms are compared as text, and another release may spell the same rules differently.
        terms = replace(terms, rules=str(start.rules))
        if len(games) not in (1, 2) or any(g.name and g.name != check_name(g.name) for g in games):
            raise ChallengeError
        names, headers = tuple(map(str, terms.bots)), scoring_headers(terms.scoring)
        played_out = (tuple(_actions(terms, start, game.moves)) for game in games)
        return Challenge(terms, games, tuple(Record(names, start, a, headers) for a in played_out))
    # The checksum was right, so this is likely a rule or a bot that this release does not have.
    except (DecodeError, UnicodeDecodeError, CribbageError, IndexError):
        raise ChallengeError(_NEWER) from None


def terms_of(log: GameLog) -> Terms:
    setup = log.setup
    if setup.challenge:
        return read_challenge(setup.challenge).terms
    depths = (action.depth or 0 for action in log.actions if isinstance(action, TurnStarter))
    return replace(_terms_before_play(setup), cuts=bytes(depths).rstrip(b"\0"))


def is_on_terms(setup: Setup, terms: Terms) -> bool:
    """Checks if a stored game has a challenge's seat, cards and bots."""
    return _terms_before_play(setup) == replace(terms, cuts=b"")


def played(log: GameLog, name: str) -> Played:
    return Played(name, log.undone > 0, bytes(_move_numbers(log.record())))


def _terms_before_play(setup: Setup) -> Terms:
    return Terms(
        rules=str(setup.rules),
        bots=setup.bots,
        dealer=setup.dealer,
        scores=setup.scores,
        scoring=setup.scoring,
        excused=bool(setup.excused),
        secret=bytes.fromhex(setup.secret),
        nonces=tuple(bytes.fromhex(nonce) if nonce else None for nonce in setup.nonces),
        bot_seed=setup.bot_seed,
        cuts=b"",
    )


def _unpack(code: str) -> bytes:
    if not code.startswith(VERSION):
        raise ChallengeError(_NEWER if code[:1].isdigit() else _DAMAGED)
    letters = re.sub("[0189].*", "", code[1:])
    stream = zlib.decompressobj()
    try:
        whole_groups = letters[: len(letters) // 8 * 8]
        unpacked = stream.decompress(b32decode(whole_groups, casefold=True), _MAX_BYTES)
    except zlib.error:
        raise ChallengeError(_DAMAGED) from None
    if not stream.eof:
        raise ChallengeError(_CUT_SHORT if letters == code[1:] else _DAMAGED)
    return unpacked


def _start(terms: Terms) -> Game:
    rules = parse_rules(terms.rules)
    check_scoring(terms.scoring)
    known = all(level is None or level == read_level(level) for level in terms.bots)
    seats = {len(terms.bots), len(terms.nonces), rules.players}
    cuts_fit = max(terms.cuts, default=0) < rules.stock
    if not (known and cuts_fit and len(seats) == terms.bots.count(None) == 1):
        raise ChallengeError
    excused = [terms.seat] * terms.excused
    return new_game(rules, dealer=terms.dealer, scores=terms.scores, excused=excused)


def _move_numbers(record: Record) -> Iterator[int]:
    """Yields a number for each move. A deal's discards go from pone round, however they came."""
    discards: dict[int, int] = {}
    for before, action, after, _ in steps(record):
        if isinstance(action, Discard):
            hand = before.held[action.seat]
            discards[action.seat] = sum(1 << hand.index(card) for card in action.cards)
        if discards and after.phase is not Phase.DISCARD:
            # After a resignation, 0 stands for a seat that had not thrown.
            yield from (discards.pop(seat, 0) for seat in before.rules.seats_after(before.dealer))
        match action:
            case Play(seat, card):
                yield before.held[seat].index(card)
            case Claim(_, points):
                yield 0 if points == _true_count(before) else points + 1
            case Muggins(_, call):
                yield int(call)
            case Resign():
                yield _RESIGNS_AT_THE_CUT if before.phase is Phase.STARTER else _RESIGNS


def _actions(terms: Terms, game: Game, moves: bytes) -> Iterator[Action]:
    """Yields every action of the game whose moves `_move_numbers` wrote."""
    numbers, yet_to_throw = deque(moves), 0
    while game.winner is None:
        action: Action
        if not game.to_move and not _resigns_at_the_cut(game, numbers):
            action = from_the_deck(game, terms.key, terms.depth_of_cut(game.deal))
        elif (number := numbers.popleft()) in (_RESIGNS, _RESIGNS_AT_THE_CUT):
            action = Resign(terms.seat)
        elif game.phase is Phase.DISCARD and not number:
            yet_to_throw += 1
            continue
        else:
            action = _move(game, game.to_move[yet_to_throw], number)
        game, _ = apply(game, action)
        if game.deal > MAX_DEALS:
            raise ChallengeError
        yield action
    if numbers:
        raise ChallengeError


def _resigns_at_the_cut(game: Game, numbers: deque[int]) -> bool:
    return game.phase is Phase.STARTER and bool(numbers) and numbers[0] == _RESIGNS_AT_THE_CUT


def _move(game: Game, seat: int, number: int) -> Action:
    hand = game.held[seat]
    match game.phase:
        case Phase.DISCARD:
            return Discard(seat, tuple(card for n, card in enumerate(hand) if number >> n & 1))
        case Phase.PLAY:
            return Play(seat, hand[number])
        case Phase.CLAIM:
            return Claim(seat, number - 1 if number else _true_count(game))
    return Muggins(seat, bool(number))


def _true_count(game: Game) -> int:
    assert game.reckoning
    return total(game.reckoning.truth.combos)
