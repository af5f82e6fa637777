"""Fifteen Two: cribbage. docs/library.md is the guide to everything that is named here.

Each name is imported when it is first used, so that counting a hand never loads NumPy.
Type checkers and editors read the same names from `__init__.pyi`.
"""

from importlib import import_module

_NAMES = {
    "arena": "Tally duel",
    "bots.levels": "LEVELS",
    "bots.moves": "choose",
    "bots.game_loop": "Bot PlayedGame play_game",
    "coach.review.game": "review",
    "coach.review.results": "Decision Ledger Review",
    "engine.actions": (
        "Action ChanceAction Claim CutForDeal Deal Discard Go Move Muggins Play Resign Skip"
        " TurnStarter"
    ),
    "engine.cards": "DECK Card",
    "engine.counting": "Count Peg count peg",
    "engine.errors": "CribbageError IllegalMoveError",
    "engine.events": (
        "Answered Award AwardKind Claimed CountEnded CountKind Counted CutMade Dealt"
        " Discarded Event Played Resigned SaidGo Shown StarterTurned Won"
    ),
    "engine.legal": "legal_moves",
    "engine.pegging": "Pegging",
    "engine.position": "discard_view",
    "engine.rules": "PRESETS Preset Rules parse_rules",
    "engine.scoring": "Combo",
    "engine.shuffle": "Key from_the_deck",
    "engine.state": "Game PendingCount Phase new_game",
    "engine.step": "apply",
    "engine.text.card_parser": "parse_card parse_cards",
    "engine.text.narration": "narrate",
    "engine.view": "OpenClaim View view_of",
    "record.errors": "RecordError",
    "record.game": "Record Replay Step replay steps",
    "record.read": "load_records read_records",
    "record.redaction": "as_seen_by",
    "record.verification": "Receipt Verification verify",
    "record.write": "write_record",
    "strategy.batch": "score_hands",
    "strategy.evaluator": "advise winning_chances",
    "strategy.option": "Option",
}
_MODULE_OF = {name: module for module, names in _NAMES.items() for name in names.split()}
__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
