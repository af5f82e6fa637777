from collections import Counter
from hashlib import sha256

from fifteentwo.engine.actions import Discard
from fifteentwo.engine.cards import DECK, codes
from fifteentwo.engine.rules import STANDARD, parse_rules
from fifteentwo.engine.shuffle import Key, from_the_deck
from fifteentwo.engine.state import new_game
from fifteentwo.engine.step import apply

KEY = Key("ab" * 32, ("01" * 16, None, "02" * 16))


def test_a_deck_is_the_cards_sorted_by_their_hashes():
    def place(code):
        return sha256(f"{'ab' * 32}:{'01' * 16},{'02' * 16}:3:{code}".encode()).hexdigest()

    assert codes(KEY.deck(3)) == sorted(codes(DECK), key=place)


def test_the_seal_binds_the_secret_the_rules_and_the_dealer_but_no_nonce():
    seals = {
        KEY.seal(STANDARD, None),
        KEY.seal(STANDARD, 0),
        KEY.seal(STANDARD, 1),
        KEY.seal(parse_rules("short"), None),
        Key("cd" * 32).seal(STANDARD, None),
    }
    assert len(seals) == 5
    assert Key(KEY.secret).seal(STANDARD, None) in seals


def test_cards_go_one_at_a_time_from_pone_and_a_cut_picks_the_starter():
    game, deck = new_game(parse_rules("players=3"), dealer=0), KEY.deck(1)
    deal = from_the_deck(game, KEY)
    assert deal.hands == (deck[2:15:3], deck[0:15:3], deck[1:15:3])
    assert deal.crib == deck[15:16]
    for action in (deal, *(Discard(seat, hand[:1]) for seat, hand in enumerate(deal.hands))):
        game, _ = apply(game, action)
    assert from_the_deck(game, KEY).card == deck[16]
    assert from_the_deck(game, KEY, 17).card == deck[33]


def test_a_tied_cut_goes_on_down_the_deck():
    keys = map(Key.from_seed, range(200))
    key = next(key for key in keys if key.deck(0)[0].rank == key.deck(0)[1].rank)
    assert from_the_deck(new_game(), key).cards == key.deck(0)[2:4]


def test_each_card_is_equally_likely_in_each_place():
    shuffles = 5200
    decks = (Key.from_seed(n // 10).deck(n % 10) for n in range(shuffles))
    seen = Counter(pair for deck in decks for pair in enumerate(deck))
    expected = shuffles / 52
    chi_squared = sum((count - expected) ** 2 / expected for count in seen.values())
    # For fair shuffles its mean is 52 × 51, and its standard deviation 74.
    assert len(seen) == 52 * 52
    assert abs(chi_squared - 52 * 51) < 4 * 74
