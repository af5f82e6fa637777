"""Starting a game and making its moves, with all that follows them without a choice."""

from msgspec.structs import replace

from fifteentwo.engine.actions import Action, Claim, Move, Muggins, Play
from fifteentwo.engine.claims import must_claim
from fifteentwo.engine.legal import legal_moves
from fifteentwo.engine.pegging import is_scored
from fifteentwo.engine.result import Result
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import total
from fifteentwo.engine.shuffle import from_the_deck
from fifteentwo.engine.state import Game, Phase
from fifteentwo.tables.challenge import read_challenge
from fifteentwo.tables.errors import TableError
from fifteentwo.tables.table import Table

_LEAST_CUT = 4


def wants_nonce(table: Table, seats: tuple[int, ...]) -> bool:
    """Checks if the device that holds these seats can still add its nonce to the shuffle."""
    nonces = table.setup.nonces
    return bool(seats) and not table.log.started and not any(nonces[seat] for seat in seats)


def give_nonce(table: Table, seat: int, nonce: str) -> Table:
    if not wants_nonce(table, (seat,)):
        return table
    nonces = table.setup.nonces
    return table.with_setup(nonces=(*nonces[:seat], nonce, *nonces[seat + 1 :]))


def start(table: Table) -> Table:
    """Fixes the nonces, cuts for the deal, and deals."""
    if table.log.started:
        return table
    if table.open_seats:
        raise TableError("there are seats still to fill")
    excused = tuple(number for number, seat in enumerate(table.seats) if seat.excused)
    return make_automatic_moves(table.with_setup(excused=excused))


def move(table: Table, choice: Move) -> Table:
    """Makes a seat's move, and the automatic ones after it. A bot's move is a step of its own."""
    return _choose(table, choice, choice.seat)


def claims_next_card(table: Table, seat: int) -> bool:
    """Checks if the seat will be asked what its next card pegs, whichever card that is."""
    game = table.game
    by_hand = must_claim(game, seat, "card") and not table.seats[seat].excused
    return by_hand and game.pegging.count > 0 and is_scored(game.rules, game.pegging)


def play_and_claim(table: Table, play: Play, points: int) -> Table:
    """Plays a card and, if the rules then ask its player what it pegs, makes the claim."""
    played = move(table, play)
    pending = played.game.reckoning
    asked = played.game.phase is Phase.CLAIM and pending and pending.truth.kind == "card"
    # Another seat's forced card may have followed.
    if asked and played.game.pegging.plays[-1].card == play.card:
        return move(played, Claim(play.seat, points))
    return played


def cut(table: Table, seat: int, depth: int) -> Table:
    """Makes pone's cut for the starter by hand."""
    if table.game.phase is not Phase.STARTER or seat != table.game.pone:
        raise TableError("it is not your cut")
    if depth not in (depths := cut_depths(table.game.rules)):
        raise TableError(f"a cut is {depths[0]} to {depths[-1]} cards deep")
    return _choose(table, from_the_deck(table.game, table.setup.key, depth), seat)


def cut_depths(rules: Rules) -> range:
    """Returns how many cards may be lifted: a cut takes at least four, and leaves at least four."""
    return range(_LEAST_CUT, rules.stock - _LEAST_CUT + 1)


def waiting_for(game: Game) -> tuple[int, ...]:
    """Returns the seats that have a move to make, or the deck to cut."""
    return (game.pone,) if game.phase is Phase.STARTER else game.to_move


def change_seat(table: Table, seat: int, **changes: object) -> Table:
    """Changes a seat, and then makes any move that has become automatic."""
    table = table.with_seat(seat, **changes)
    return make_automatic_moves(table) if table.log.under_way else table


def make_automatic_moves(table: Table) -> Table:
    """Plays on until a seat has a choice to make. If the game has ended, adds it to the tally."""
    while action := _automatic_move(table):
        table = replace(table, log=table.log.then(action))
    return _add_result(table) if table.log.over else table


def _choose(table: Table, action: Action, seat: int) -> Table:
    if not table.log.started:
        raise TableError("the game has not started")
    if table.log.stopped:
        raise TableError("this deal has been played")
    if table.take_back and not table.seats[seat].bot:
        table = replace(table, take_back=None)
        table = table.with_notice("{} played on, so nothing is taken back.", seat)
    return make_automatic_moves(replace(table, log=table.log.then(action, seat)))


def _automatic_move(table: Table) -> Action | None:
    game, seats, setup = table.game, table.seats, table.setup
    if table.log.stopped:
        return None
    if game.phase is Phase.STARTER and setup.origin:
        # Everyone who plays these cards must get the same starter, so nobody cuts by hand.
        code = setup.challenge
        depth = read_challenge(code).terms.depth_of_cut(game.deal) if code else None
        return from_the_deck(game, setup.key, depth)
    if game.phase is Phase.STARTER and seats[game.pone].cut_by_hand:
        return None
    if game.phase in (Phase.CUT, Phase.DEAL, Phase.STARTER):
        return from_the_deck(game, setup.key)
    for seat in game.to_move:
        if game.phase is Phase.PLAY and seats[seat].play_forced:
            moves = legal_moves(game, seat)
            return moves[0] if len(moves) == 1 else None
        if game.phase is Phase.CLAIM and game.reckoning:
            truth = game.reckoning.truth
            # Everyone knows that a lead pegs nothing. An excused seat is asked by the engine only
            # if it was excused after the game began.
            is_lead = truth.kind == "card" and len(game.pegging.pile) == 1
            return Claim(seat, total(truth.combos)) if is_lead or seats[seat].excused else None
        if game.phase is Phase.MUGGINS and game.reckoning:
            return Muggins(seat, False) if _was_counted_for(table) else None
    return None


def _was_counted_for(table: Table) -> bool:
    """Checks if the last claim was made automatically, so that it cannot have missed anything."""
    moves = zip(reversed(table.log.chosen_by), reversed(table.log.actions), strict=True)
    return next(by for by, action in moves if isinstance(action, Claim)) is None


def _add_result(table: Table) -> Table:
    result = Result.of(table.game, [seat.player for seat in table.seats])
    gains = table.match.standings([result], len(table.seats))
    for number, seat in enumerate(table.seats):
        table = table.with_seat(number, tally=seat.tally + gains[seat.player])
    if table.open_seats:
        table = table.with_setup(names=table.setup.record_names)
    results = (*table.results, result) if table.match.games else ()
    return replace(table, results=results, games_played=table.games_played + 1, take_back=None)
