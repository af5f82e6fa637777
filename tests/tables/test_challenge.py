"""A game as a link: what it holds, what it refuses, and the table that it makes."""

import random
import re
import zlib
from base64 import b32encode

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from fifteentwo.coach.comparison import compare
from fifteentwo.coach.review.game import grade_deal
from fifteentwo.coach.review.results import deals_in
from fifteentwo.engine.actions import Claim, Deal, Discard, Resign, TurnStarter
from fifteentwo.engine.legal import legal_moves
from fifteentwo.engine.rules import STANDARD, parse_rules
from fifteentwo.engine.shuffle import from_the_deck
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import view_of
from fifteentwo.record import Record, replay, verify
from fifteentwo.strategy.evaluator import advise
from fifteentwo.tables import moves
from fifteentwo.tables.challenge import (
    MAX_DEALS,
    MAX_LINK,
    ChallengeError,
    is_on_terms,
    played,
    read_challenge,
    terms_of,
    tidy_code,
    write_challenge,
)
from fifteentwo.tables.creation import challenge_table, new_table
from fifteentwo.tables.next_step import BotTurn, next_step
from fifteentwo.tables.people import Person
from fifteentwo.tables.seating import seat_bot
from fifteentwo.tables.table import Seat
from support.challenges import play_randomly, repeat_moves
from support.games import every_kind_of_rules

BOB = Person("bob", "Bob")
ROOM = MAX_LINK - len("https://a-family-name.github.io/fifteen-two/#/challenge/")


def anns_table(rules=STANDARD, seed=1, seat=0, *, by_hand=False, excused=False, **start):
    seats = [Seat(bot="club")] * rules.players
    seats[seat] = Seat(name="Ann", person="ann", cut_by_hand=by_hand, excused=excused)
    table = new_table(rules, seats, seed=seed, **start)
    nonce = random.Random(seed).randbytes(16).hex()
    return moves.give_nonce(table.with_setup(bot_seed=nonce[::-2]), seat, nonce)


def code_of(table, name="Ann"):
    return write_challenge(table.log, name, ROOM)


def code_holding(contents):
    packed = zlib.compress(msgpack.encode(contents)) + bytes(5)
    return "1" + b32encode(packed).decode().lower().rstrip("=")


def cards_in(table):
    return [action for action in table.log.actions if isinstance(action, Deal | TurnStarter)]


@pytest.fixture(scope="module")
def sent():
    return play_randomly(anns_table(parse_rules("short"), by_hand=True), 1)


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(every_kind_of_rules(20))))
def test_the_same_choices_give_the_same_game(seed, rules):
    """With cuts by hand, take-backs, resignations, wrong claims, any seat and a starting score."""
    start = {"dealer": 0, "scores": [7] * rules.sides} if seed % 4 == 0 else {}
    table = anns_table(
        rules, seed, seed % rules.players, by_hand=seed % 3 > 0, excused=seed % 5 == 0, **start
    )
    first = play_randomly(table, seed, resigning=0.03 * (seed % 2), taking_back=0.02)
    code = code_of(first)
    challenge = read_challenge(code)
    assert replay(challenge.records[0]).game == first.game
    assert challenge.games[0].took_back == (first.log.undone > 0)

    second = repeat_moves(challenge_table(code, BOB), first.log.actions)
    assert (second.game.scores, second.game.winner) == (first.game.scores, first.game.winner)
    # Whoever resigned instead of cutting saw no starter.
    assert cards_in(second)[: len(cards_in(first))] == cards_in(first)
    assert second.log.practice
    assert verify(second.log.record()).consistent


@pytest.mark.parametrize("players", [2, 4])
def test_a_game_can_be_resigned_at_any_moment(players):
    rules = parse_rules(f"target=45 players={players} counting=all muggins")
    whole = play_randomly(anns_table(rules, by_hand=True), 3)
    log, phases = whole.log.replay(whole.setup), set()
    for action in whole.log.actions:
        log = log.then(action)
        if (
            log.game.deal in (2, 3)
            and moves.waiting_for(log.game)
            and len(log.game.pegging.plays) < 2
        ):
            resigned = log.then(Resign(0))
            read = read_challenge(write_challenge(resigned, "", ROOM))
            assert replay(read.records[0]).game == resigned.game
            phases.add(log.game.phase)
    assert phases == {"discard", "starter", "play", "claim", "muggins"}


def test_a_longer_game_is_dealt_from_the_same_shuffle_and_a_bot_then_chooses():
    first = play_randomly(anns_table(by_hand=True), 2, resigning=1)
    table = challenge_table(code_of(first), BOB).with_seat(0, cut_by_hand=True)
    second = play_randomly(table, 5)
    assert second.game.deal > first.game.deal == 2
    assert cards_in(second)[:3] == cards_in(first)
    assert verify(second.log.record()).consistent

    # A throw that the bot cannot see changes nothing for it, but another card does.
    table = challenge_table(code_of(first), BOB)
    while not isinstance(step := next_step(table, {0}), BotTurn):
        table = moves.move(table, step or legal_moves(table.game, 0)[-1])
    assert step.view.pegging.plays


def test_a_link_sent_back_holds_both_games_if_it_has_room(sent):
    second = play_randomly(challenge_table(code_of(sent), BOB), 9)
    both = code_of(second, "Bob")
    ends = [replay(record).game for record in read_challenge(both).records]
    assert ends == [second.game, sent.game]
    one = write_challenge(second.log, "Bob", len(both) - 1)
    assert [game.name for game in read_challenge(one).games] == ["Bob"]


@pytest.mark.parametrize(
    "rules", ["target=361", "home target=361 players=3", "parlour players=4 counting=hands muggins"]
)
def test_long_games_fit(rules):
    assert len(code_of(play_randomly(anns_table(parse_rules(rules)), 1), "名" * 24)) <= ROOM


def test_a_game_that_cannot_be_sent_says_why(sent):
    two_people = new_table(STANDARD, [Seat(name="Ann", person="a"), Seat(name="Bob", person="b")])
    begun = moves.start(anns_table())
    for table, room, why in [
        (sent, 100, "too long"),
        (begun, ROOM, "still being played"),
        (moves.move(begun, Resign(0)), ROOM, "resigned in its first deal"),
        (moves.move(moves.start(two_people), Resign(0)), ROOM, "one person played against bots"),
        (moves.move(seat_bot(begun, 1, "novice"), Resign(0)), ROOM, "changed hands"),
    ]:
        with pytest.raises(ChallengeError, match=why):
            write_challenge(table.log, "Ann", room)


def test_what_a_chat_app_adds_is_ignored(sent):
    code = code_of(sent)
    link = f"https://example.org/challenge/#/challenge/{code}"
    lines = [link[start : start + 35] for start in range(0, len(link), 35)]
    for text in [
        *(link + end for end in (".", ")!", "/", "?fbclid=10", " Good luck, see you at 10")),
        *(between.join(lines) for between in ("\r\n", "\n> ", "-\n", "%0A", "\u200b")),
        f"Try this challenge: <{link.upper()}>",
    ]:
        assert read_challenge(tidy_code(text)) == read_challenge(code), text


def test_a_damaged_link_is_refused_and_never_misread(sent):
    code = code_of(sent)
    whole = read_challenge(code)
    for length in range(1, len(code)):
        with pytest.raises(ChallengeError, match="end of this link is missing"):
            read_challenge(code[:length])
    for place in range(1, len(code)):
        for other in ("", "0", "b" if code[place] == "q" else "q"):
            try:
                # A few bits are only padding.
                assert read_challenge(code[:place] + other + code[place + 1 :]) == whole
            except ChallengeError as error:
                assert re.search("damaged on its way|end of this link", str(error))
    with pytest.raises(ChallengeError, match="newer Fifteen Two"):
        read_challenge("2" + code[1:])


def test_a_link_with_impossible_contents_is_refused(sent):
    terms, [game], _ = read_challenge(code_of(sent))
    wrong_terms = [
        {"rules": "standard, jokers=2"},
        {"bots": (None, "grandmaster")},
        {"bots": ("club", "club")},
        {"bots": (None, "club", "club")},
        {"dealer": 5},
        {"scores": (500, 0)},
        {"scoring": "other"},
        {"secret": b"short"},
        {"cuts": b"\xff"},
    ]
    wrong_games = [{"name": "a\0"}, {"moves": game.moves[:-1]}, {"moves": game.moves + b"\0"}]
    wrong_games += [{"moves": bytes([number]) * 99} for number in (0, 3, 200)]
    for contents in [
        *((replace(terms, **change), [game]) for change in wrong_terms),
        *((terms, [replace(game, **change)]) for change in wrong_games),
        (terms, []),
        "words",
        bytes(500_000),
    ]:
        with pytest.raises(ChallengeError):
            read_challenge(code_holding(contents))


def test_rules_that_another_release_spelled_differently_are_the_same_terms(sent):
    terms, games, _ = read_challenge(code_of(sent))
    code = code_holding((replace(terms, rules=f"{terms.rules}, heels=2"), games))
    assert is_on_terms(challenge_table(code, BOB).setup, read_challenge(code).terms)


def test_a_game_in_which_nobody_scores_is_too_long_to_send_or_to_open():
    """Its moves are so regular that thousands of them would fit in a link."""
    rules = parse_rules("counting=all heels=0 last_card=0")
    log = moves.start(anns_table(rules)).log
    while log.game.deal <= MAX_DEALS:
        game = log.game
        if not game.to_move:
            log = log.then(from_the_deck(game, log.setup.key))
        elif game.phase is Phase.CLAIM:
            log = log.then(Claim(game.to_move[0], 0))
        else:
            log = log.then(legal_moves(game, game.to_move[0])[0])
    log = log.then(Resign(0))
    code = code_holding((terms_of(log), [played(log, "")]))
    assert len(code) < ROOM
    with pytest.raises(ChallengeError, match="damaged"):
        read_challenge(code)
    with pytest.raises(ChallengeError, match="too long"):
        write_challenge(log, "", ROOM)


def test_who_chose_better_goes_by_the_grades_of_the_deals_that_both_played():
    def throwing(place, deals):
        """Makes the coach's first or last throw in each deal, and then resigns."""
        table = moves.start(anns_table())
        while table.game.deal <= deals:
            seat = table.game.to_move[0]
            move = legal_moves(table.game, seat)[0]
            if seat == 0 and isinstance(move, Discard):
                move = Discard(0, advise(view_of(table.game, 0))[place].cards)
            table = moves.move(table, move)
        return moves.move(table, Resign(0)).log.record()

    def compared(*records: Record):
        graded = [[grade_deal(each, n, [0]) for n in deals_in(each)] for each in records]
        return compare(records, graded, 0)

    good, bad = throwing(0, deals=2), throwing(-1, deals=1)
    found = compared(bad, good)
    assert (found.better, found.deals_compared, found.difference.view.deal) == (1, 1, 1)
    assert [choice.is_error for _, choice in found.difference.moves] == [True, False]
    assert compared(good, bad).better == 0

    found = compared(good, throwing(0, deals=1))
    assert (found.better, found.difference.view.deal) == (None, 2)
    assert found.difference.moves[1] == ("resigned", None)
    assert compared(bad, bad).difference is None
