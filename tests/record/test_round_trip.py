"""Write, then read, at every position of games under all kinds of rules."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifteentwo.engine.cards import UNSEEN
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.events import Discarded, Played, Shown
from fifteentwo.engine.legal import legal_moves
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.state import new_game
from fifteentwo.engine.view import view_of, watchers_view
from fifteentwo.record import (
    Record,
    as_seen_by,
    check_names,
    read_record,
    read_records,
    replay,
    steps,
    write_record,
)
from support.games import every_kind_of_rules
from support.records import random_record

RULES = list(enumerate(every_kind_of_rules(27)))


def deal_by_deal(record):
    """The record cut at every position. Each starts from its own deal, to keep the work linear."""
    start, actions = record.start, ()
    for before, action, _, _ in steps(record):
        if before.phase == "deal" and before.deal:
            start, actions = new_game(before.rules, dealer=before.dealer, scores=before.scores), ()
        actions += (action,)
        yield replace(record, start=start, actions=actions)


def told(played):
    """Discards are made at once, so a record does not keep their order."""
    return [event for event in played.events if not isinstance(event, Discarded)]


def assert_reads_back(record):
    text = write_record(record)
    again = read_record(text)
    ours, theirs = replay(record), replay(again)
    assert (again.players, again.start, again.headers) == (
        record.players,
        record.start,
        record.headers,
    )
    assert theirs.game == ours.game, text
    assert told(theirs) == told(ours), text
    for seat in range(len(record.players)):
        assert legal_moves(theirs.game, seat) == legal_moves(ours.game, seat)
    return text


@pytest.mark.parametrize(("seed", "rules"), RULES)
def test_every_position_reads_back(seed, rules):
    record = random_record(rules, seed, resigning=seed % 3 == 2)
    text = assert_reads_back(record)
    assert write_record(read_record(text)) == text
    positions = list(deal_by_deal(record))
    for position in positions[:35] + positions[35:][-15:]:
        assert_reads_back(position)


@pytest.mark.parametrize(("seed", "rules"), RULES)
def test_a_seats_record_gives_it_the_same_view_and_no_other_card(seed, rules):
    rng = random.Random(seed)
    record = random_record(rules, seed, resigning=seed % 3 == 1)
    positions = list(deal_by_deal(record))
    for position in [record, positions[-1], *rng.sample(positions, min(len(positions), 15))]:
        seats = rng.sample(range(rules.players), rng.choice((0, 1, 1, 1, 2)))
        seen = as_seen_by(position, seats)
        text = assert_reads_back(seen)
        assert "Secret" not in text
        real, shadow = replay(position), replay(read_record(text))
        assert told(shadow) == told(real)
        assert views(shadow.game, seats) == views(real.game, seats)
        assert cards_by_deal(seen) == cards_by_deal(position, seats)


def views(game, seats):
    """Whose turn it would have been means nothing once a go has won the game."""
    if game.winner is not None:
        game = game.but(pegging=game.pegging.plays)
    return [watchers_view(game), *(view_of(game, seat) for seat in seats)]


def cards_by_deal(record, seats=None):
    """Every card that a record names or, with `seats`, that those seats have seen."""
    cards = set()
    for _, _, game, events in steps(record):
        found = {game.starter, *game.known_cards} if seats is None else {game.starter}
        for seat in seats or ():
            found.update(game.hands[seat], game.thrown[seat])
        found.update(event.card for event in events if isinstance(event, Played))
        found.update(*(event.cards for event in events if isinstance(event, Shown)))
        cards.update((game.deal, card) for card in found - {None, UNSEEN})
    return cards


def test_a_seats_record_keeps_only_headers_that_give_nothing_away():
    record = random_record(parse_rules("short"), 1)
    record = replace(record, headers={**record.headers, "Date": "2026-01-02", "Seed": "1"})
    assert set(as_seen_by(record, [0]).headers) == {"Date", "Seal", "Nonces", "First"}


@pytest.mark.parametrize("dealer", [None, 0, 1])
@pytest.mark.parametrize("scores", [None, (0, 0), (5, 9)])
def test_a_game_that_has_not_begun(dealer, scores):
    start = new_game(
        parse_rules("five-card counting=all"), dealer=dealer, scores=scores, excused=[1]
    )
    assert_reads_back(Record(("Ann", "Bob"), start))


def test_several_games_share_a_file():
    records = [random_record(parse_rules(name, target=61), 1) for name in ("home", "players=3")]
    texts = [write_record(record) for record in records]
    assert [write_record(record) for record in read_records("".join(texts))] == texts


def test_other_headers_keep_their_text():
    headers = {"Event": 'The "Crown" #3: final', "Practice": "yes", "Venue": ""}
    assert_reads_back(Record(("Ann", "Bob"), new_game(), headers=headers))


SHORT_GAME = random_record(parse_rules("counting=all muggins target=31 players=3"), 2)
AWKWARD = [
    ("Dealer", "Play", "go"),
    ("Players", "Rules", "Date"),
    ("Bob, Jr.", "Mum #1", "a: b"),
    ('"', '""', '"Ann"'),
    ("?", "|", "-"),
    ("Ann", "Ann hand", "Ann 5H"),
    ("5H 5C 6D JS 2C", "Dealer", "muggins"),
    ("👨‍👩‍👧", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "José"),
    ("Mum and Dad", "Deal 2", "O’Neil"),
    ("李", "Ольга", "محمد"),
    ("0", "1", "Ց"),
]


@pytest.mark.parametrize("names", AWKWARD)
def test_awkward_names_read_back(names):
    assert check_names(names) == names
    text = assert_reads_back(replace(SHORT_GAME, players=names))
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert read_record(text.encode(encoding)).players == names


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(st.lists(st.text(max_size=8) | st.text('a "#:,;?|', max_size=6), min_size=3, max_size=3))
def test_any_accepted_name_reads_back(texts):
    try:
        names = check_names(texts)
    except CribbageError:
        return
    assert check_names(names) == names
    text = assert_reads_back(replace(SHORT_GAME, players=names))
    assert read_record(text.encode()).players == names
