"""Reading one deal, whose lines may come in any order."""

from collections.abc import Sequence

from fifteentwo.engine.actions import Deal, Discard, TurnStarter
from fifteentwo.engine.cards import NO_SUIT, RANK_NAMES, UNSEEN, Card, Cards, check_one_deck
from fifteentwo.engine.errors import CardError
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.state import Phase
from fifteentwo.record.builder import RecordBuilder
from fifteentwo.record.gaps import end_deal
from fifteentwo.record.hands import less, read_hand, split_total
from fifteentwo.record.lines import RecordLine
from fifteentwo.record.play import cards_played, read_play
from fifteentwo.record.totals import Total, Totals

_CUT_IS_A_DEPTH = "Cut is how many cards were lifted; the card goes on 'Starter:'"


def read_deal(builder: RecordBuilder, lines: Sequence[RecordLine]) -> None:
    """Applies the actions of one deal. The line of a player's hand has an empty `key`."""
    if lines := [line for line in lines if line.value]:
        totals = _deal(builder, lines)
        _turn_starter(builder, lines)
        for key, claimed in read_play(builder, lines).items():
            if totals.setdefault(key, claimed).points != claimed.points:
                raise claimed.line.illegal(f"line {totals[key].line.number} has another total")
        game = builder.game
        show_stopped = game.phase is Phase.PLAY and not game.to_move
        # Otherwise the record may stop here, in a position that someone wants advice on.
        if totals or show_stopped or (builder.over and builder.estimated):
            end_deal(builder, lines[-1], totals)


def _deal(builder: RecordBuilder, lines: Sequence[RecordLine]) -> Totals:
    """Deals the cards and makes the discards. Returns any totals that are written with them."""
    rules, totals = builder.game.rules, Totals()
    hands: dict[int, tuple[Cards, Cards]] = {}
    known: Cards = ()
    for line in (line for line in lines if not line.key):
        seat = line.seat(line.label, builder.players)
        if seat in hands:
            raise line.illegal(f"{builder.players[seat]} already has a hand in this deal")
        text, points = split_total(line, may_be_a_card=rules.discards == 1)
        if points is not None:
            totals[seat, "hand"] = Total(line, points)
        kept, thrown = read_hand(line, text, rules)
        if not thrown and (played := cards_played(lines, builder.players)):
            kept, thrown = _split_by_play(kept, played, rules)
            if not thrown:
                raise line.illegal(
                    f"the play does not show which cards {builder.players[seat]} kept; write the"
                    " cards kept, a slash, and the cards thrown"
                )
        hands[seat] = kept, thrown
        known = _check_one_deck(line, known + kept + thrown)

    # A hand that is left out was not seen.
    past_discards = any(line.key == "play" for line in lines) or _starter_line(lines, known)
    throws = rules.discards if past_discards else 0
    unseen = (UNSEEN,) * (rules.dealt - throws), (UNSEEN,) * throws
    kept_by, thrown_by = zip(*(hands.get(s, unseen) for s in range(rules.players)), strict=True)

    crib: Cards = ()
    if crib_line := _single(lines, "crib"):
        text, points = split_total(crib_line, may_be_a_card=1 in (rules.crib_fill, rules.discards))
        if points is not None:
            totals[builder.game.dealer, "crib"] = Total(crib_line, points)
        crib = _crib(crib_line, text, sum(thrown_by, ()), rules)
        _check_one_deck(crib_line, known + crib)
    crib += (UNSEEN,) * (rules.crib_fill - len(crib))
    dealt = tuple(kept + thrown for kept, thrown in zip(kept_by, thrown_by, strict=True))
    builder.apply(crib_line or lines[0], Deal(dealt, crib))
    for seat, thrown in enumerate(thrown_by):
        if thrown:
            builder.apply(lines[0], Discard(seat, thrown))
    return totals


def _split_by_play(dealt: Cards, played: Cards, rules: Rules) -> tuple[Cards, Cards]:
    """Returns the cards kept and thrown, if the play shows which they were."""
    kept = tuple(card for card in dealt if card in played and card.suit != NO_SUIT)
    if len(kept) != rules.kept:
        return dealt, ()
    return kept, tuple(card for card in dealt if card not in kept)


def _crib(line: RecordLine, text: str, thrown: Cards, rules: Rules) -> Cards:
    """Returns the crib's cards that no hand accounts for. The line may list the whole crib."""
    cards = _check_one_deck(line, tuple(line.cards(text)))
    others = less(cards, [card for card in thrown if card != UNSEEN])
    if len(cards) == rules.crib_size and others is not None:
        cards = others
    return tuple(card for card in cards if card != UNSEEN)


def _starter_line(lines: Sequence[RecordLine], dealt: Sequence[Card]) -> RecordLine | None:
    """Returns the `Starter` line or, without one, a `Cut` line that names a card."""
    line, cut = _single(lines, "starter"), _single(lines, "cut")
    if line or not cut:
        return line
    suitless = any(card.suit == NO_SUIT and card != UNSEEN for card in dealt)
    return cut if not cut.value.isdecimal() or (suitless and cut.value in RANK_NAMES) else None


def _turn_starter(builder: RecordBuilder, lines: Sequence[RecordLine]) -> None:
    line, cut = _starter_line(lines, builder.game.known_cards), _single(lines, "cut")
    if cut is line:
        cut = None
    if cut and not (cut.value.isdecimal() and len(cut.value) < 10):
        raise cut.unreadable(_CUT_IS_A_DEPTH)
    if line is None:
        play = next((each for each in lines if each.key == "play"), None)
        if play is None or not cards_played(lines, builder.players):
            return
        if cut:
            raise cut.unreadable(_CUT_IS_A_DEPTH)
        line = play._replace(value="?")
    if builder.game.phase is not Phase.STARTER:
        raise line.illegal(f"the starter cannot be turned: {builder.waiting_for()}")
    cards = tuple(line.cards(line.value))
    if len(cards) != 1:
        raise line.illegal(f"the starter is one card, not {len(cards)}")
    _check_one_deck(line, (*builder.game.known_cards, *cards))
    builder.apply(cut or line, TurnStarter(cards[0], int(cut.value) if cut else None))


def _single(lines: Sequence[RecordLine], key: str) -> RecordLine | None:
    found = [line for line in lines if line.key == key]
    if len(found) > 1:
        raise found[1].illegal(f"this deal already has a {key.capitalize()} line")
    return found[0] if found else None


def _check_one_deck(line: RecordLine, cards: Cards) -> Cards:
    try:
        check_one_deck(cards)
    except CardError as error:
        raise line.illegal(error) from None
    return cards
