"""Writing records."""

from collections.abc import Iterable, Iterator, Sequence

from fifteentwo.engine.actions import (
    Claim,
    CutForDeal,
    Deal,
    Discard,
    Go,
    Muggins,
    Play,
    Skip,
    TurnStarter,
)
from fifteentwo.engine.cards import Card, codes, without
from fifteentwo.engine.events import CountEnded, Played, SaidGo
from fifteentwo.engine.scoring import total
from fifteentwo.engine.state import Game, Phase, new_game
from fifteentwo.engine.text.speech import number
from fifteentwo.record.claims import ClaimKey, claim_key
from fifteentwo.record.game import Record, Step, steps
from fifteentwo.record.lines import quote, write_name
from fifteentwo.record.play import is_ambiguous, name_in_play


def write_record(record: Record) -> str:
    """Returns the record as text, ending in a line break. Several may be joined in one file."""
    names = [write_name(name) for name in record.players]
    lines = list(_headers(record, names))
    game = record.start
    deals: list[list[Step]] = []
    for step in steps(record):
        game = step.after
        if isinstance(step.action, CutForDeal):
            lines.append(f"Cut for deal: {_cards(step.action.cards)}")
        elif isinstance(step.action, Deal):
            deals.append([step])
        elif deals and game.resigned is None:
            deals[-1].append(step)
        elif isinstance(step.action, Skip):
            lines += ["", f"Dealer: {names[step.before.dealer]}", *_scores([step])]
    if not deals and record.start.phase is Phase.DEAL:
        lines += ["", f"Dealer: {names[game.dealer]}"]
    for deal in deals:
        lines += ["", *_deal_lines(deal, names), *_play(deal, record.players)]
        lines += [*_claims(deal, names), *_scores(deal)]
    if game.resigned is not None:
        lines.append(f"Resigned: {names[game.resigned]}")
    return "\n".join(lines) + "\n"


def _headers(record: Record, names: Sequence[str]) -> Iterator[str]:
    start = record.start
    yield f"Players: {', '.join(names)}"
    yield f"Rules: {start.rules}"
    usual = new_game(start.rules, dealer=None if start.phase is Phase.CUT else start.dealer)
    if (start.scores, start.head_start) != (usual.scores, usual.head_start):
        yield f"Scores: {', '.join(map(str, start.scores))}"
    if start.excused:
        yield f"Excused: {', '.join(names[seat] for seat in sorted(start.excused))}"
    for label, text in record.headers.items():
        value = " ".join(text.split())
        plain = "#" not in value and '"' not in value
        yield f"{label}: {value if plain else quote(value)}".rstrip()


def _deal_lines(deal: Sequence[Step], names: Sequence[str]) -> Iterator[str]:
    dealt, *actions = (step.action for step in deal)
    assert isinstance(dealt, Deal)
    yield f"Dealer: {names[deal[0].after.dealer]}"
    throws = {action.seat: action.cards for action in actions if isinstance(action, Discard)}
    skipped = (each for action in actions if isinstance(action, Skip) for each in action.awards)
    totals = {(each.seat, str(each.kind)): f" = {each.points}" for each in skipped}
    for seat, hand in enumerate(dealt.hands):
        thrown = throws.get(seat, ())
        cards = _sorted(without(hand, *thrown)) + (f" / {_sorted(thrown)}" if thrown else "")
        yield f"{names[seat]}: {cards}{totals.get((seat, 'hand'), '')}"
    if crib := _crib(dealt) + totals.get((deal[0].after.dealer, "crib"), ""):
        yield f"Crib: {crib.strip()}"
    for action in actions:
        if isinstance(action, TurnStarter):
            if action.depth is not None:
                yield f"Cut: {action.depth}"
            yield f"Starter: {action.card.code}"


def _crib(dealt: Deal) -> str:
    """Returns the crib's own cards. A rank alone is spelled out, or it would be read as a total."""
    lone_rank = len(dealt.crib) == 1 and dealt.crib[0].code.isdecimal()
    return number(dealt.crib[0].rank) if lone_rank else _cards(dealt.crib)


def _scores(deal: Sequence[Step]) -> Iterator[str]:
    for _, action, _, _ in deal:
        if isinstance(action, Skip):
            yield f"Scores: {'about ' * action.estimated}{', '.join(map(str, action.scores))}"


def _play(deal: Sequence[Step], players: Sequence[str]) -> Iterator[str]:
    """Yields the `Play` line, with `|` between counts. Goes are marked only if a `?` needs them."""
    mark_goes = any(isinstance(step.action, Go) for step in deal)
    words = []
    for step in deal:
        if isinstance(step.action, Play) and is_ambiguous(step.before, step.action.card):
            words.append(name_in_play(players[step.action.seat]))
        for event in step.events:
            if isinstance(event, Played):
                words.append(event.card.code)
            elif isinstance(event, SaidGo) and mark_goes:
                words.append("go")
            elif isinstance(event, CountEnded):
                words.append("|")
        # When the last card wins, the game is over before the count is.
        if isinstance(step.action, Go) and step.after.phase is Phase.OVER and words[-1] != "|":
            words.append("|")
    if text := " ".join(words):
        yield f"Play: {text if mark_goes else text.removesuffix(' |')}"


def _claims(deal: Sequence[Step], names: Sequence[str]) -> Iterator[str]:
    """Yields a line for each claim that was wrong, was called, or is still open."""
    claims: dict[ClaimKey, list[str]] = {}
    passes: list[str] = []
    for before, action, _, _ in deal:
        if before.reckoning is None:
            continue
        truth = before.reckoning.truth
        if isinstance(action, Claim):
            passes = []
            if action.points != total(truth.combos):
                claims[claim_key(truth)] = [str(action.points)]
        elif isinstance(action, Muggins) and action.call:
            claims[claim_key(truth)] = [str(truth.claimed), f"muggins {names[action.seat]}"]
        elif isinstance(action, Muggins):
            passes.append(f"pass {names[action.seat]}")
    claims |= _open_claim(deal[-1].after, passes)
    for (seat, what), parts in claims.items():
        word = what if isinstance(what, str) else what.code
        yield f"Claim: {names[seat]} {word} {', '.join(parts)}"


def _open_claim(game: Game, passes: list[str]) -> dict[ClaimKey, list[str]]:
    if game.reckoning is None:
        return {}
    truth = game.reckoning.truth
    parts = ["?"] if truth.claimed is None else [str(truth.claimed), *passes, "muggins ?"]
    return {claim_key(truth): parts}


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(codes(cards))


def _sorted(cards: Iterable[Card]) -> str:
    """Returns the cards from low to high, with the unseen last."""
    return _cards(sorted(cards, key=lambda card: (not card.rank, card)))
