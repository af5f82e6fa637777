"""The rule options and presets. Flags, forms and record headers are all built from them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from fifteentwo.engine.cards import DECK
from fifteentwo.engine.errors import RulesError, quoted

Value = bool | int | str | None
CAPTAINS_START = 60

_SEATS_TWICE = {players: tuple(range(players)) * 2 for players in (2, 3, 4)}
_YES_NO = {True: "Yes", False: "No"}
_POINTS = range(11)
_FLUSHES = {
    "hand": "Always scores",
    "starter": "Needs the starter too",
    "none": "Never scores",
}
_SPELLINGS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


def spell(value: Value) -> str:
    """Returns an option's value as it is typed."""
    return "auto" if value is None else str(value).lower()


class OptionError(RulesError):
    """An option that cannot be as it is. `in_words` says why without option syntax, for a form."""

    def __init__(self, message: str, option: str = "", in_words: str = "") -> None:
        super().__init__(message)
        self.option = option
        self.in_words = in_words


class RuleOption(NamedTuple):
    """One house rule: its `values` are a range of numbers, or choices with their wording."""

    name: str
    label: str
    values: range | Mapping[Any, str]

    def read(self, value: Value) -> Value:
        """Returns the allowed value that `value`, or its spelling, stands for."""
        text = spell(value).strip()
        text = _SPELLINGS.get(text, text)
        if isinstance(self.values, range):
            if re.fullmatch(r"\d{1,9}", text) and int(text) in self.values:
                return int(text)
            allowed = f"a number from {self.values[0]} to {self.values[-1]}"
            needs = f"a whole number from {self.values[0]} to {self.values[-1]}"
        else:
            spellings: dict[str, Value] = {spell(choice): choice for choice in self.values}
            if text in spellings:
                return spellings[text]
            allowed, needs = " or ".join(spellings), "one of the choices in its list"
        raise OptionError(
            f"{self.name} cannot be {quoted(spell(value))}; it is {allowed}",
            self.name,
            f"“{self.label.partition(':')[0]}” needs {needs}, not {quoted(spell(value))}",
        )


def _option(default: Value, label: str, values: range | Mapping[Any, str] = _YES_NO) -> Any:
    return field(default=default, metadata={"label": label, "values": values})


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """How a game is played. The defaults are standard cribbage."""

    players: int = _option(2, "Players", range(2, 5))
    partners: bool | None = _option(None, "Partners", {None: "When four play", **_YES_NO})
    captain: bool = _option(False, "Captain: with three players, one plays the other two")
    kept: int = _option(4, "Cards kept in hand", range(3, 6))
    crib_from_deck: bool = _option(True, "Fill a short crib from the deck")
    direction: str = _option("left", "Play goes to the", {"left": "Left", "right": "Right"})
    target: int = _option(121, "Points to finish", range(31, 362))
    head_start: int = _option(
        0, "Head start: points for the player after the first dealer", range(361)
    )
    lowball: bool = _option(False, "Low score wins: the first to finish loses, also called lowball")
    heels: int = _option(2, "Points for his heels: a jack turned up as the starter", _POINTS)
    nobs: int = _option(1, "Points for his nobs: the jack of the starter’s suit", _POINTS)
    last_card: int = _option(1, "Points for the last card", _POINTS)
    hand_flush: str = _option("hand", "A flush in the hand", _FLUSHES)
    crib_flush: str = _option("starter", "A flush in the crib", _FLUSHES)
    go_points: str = _option(
        "none",
        "Saying go",
        {
            "none": "Scores nothing",
            "opponents": "Gives the others 1 point",
            "caller": "First to say it scores 1",
        },
    )
    after_go: int = _option(0, "Points for each card played after a go", _POINTS)
    lead_after_go: str = _option(
        "next",
        "Who leads after a go",
        {"next": "The next player", "first_passer": "The first who said go"},
    )
    first_count_scores: bool = _option(True, "The first count to 31 scores")
    counts: int = _option(0, "Counts to 31 in each deal: 0 plays out all the cards", range(21))
    play_fifteens: str = _option(
        "total",
        "A fifteen in the play is",
        {"total": "A count of 15", "any": "Any cards that add to 15"},
    )
    play_flush: bool = _option(False, "A flush also scores in the play")
    stinkhole: bool = _option(False, "Stinkhole: no winning on his heels, a go or the last card")
    counting: str = _option(
        "auto",
        "Counting",
        {"auto": "Done for you", "hands": "Count your own hands", "all": "Count your pegging too"},
    )
    overclaim: str = _option(
        "corrected",
        "Claiming too many",
        {"corrected": "Is corrected", "penalty": "Opponents get the extra"},
    )
    muggins: bool = _option(False, "Muggins: take the points that an opponent misses")

    def __post_init__(self) -> None:
        for option in OPTIONS.values():
            object.__setattr__(self, option.name, option.read(getattr(self, option.name)))
        if self.partners and self.players != 4:
            raise OptionError(
                "partners=true needs four players",
                "partners",
                "partners need four players. Choose four players, or change “Partners”",
            )
        if self.captain and self.players != 3:
            raise OptionError(
                "captain=true needs three players",
                "captain",
                "one against two needs three players. Choose three players, or another game",
            )
        if (start := max(self.starting_scores) + self.head_start) >= self.target:
            or_smaller = ", or the head start smaller" if self.head_start else ""
            raise OptionError(
                f"a starting score of {start} is not below the target, {self.target}",
                "head_start" if self.head_start else "target",
                f"someone would start with {start} points, in a game that ends at {self.target}."
                f" Make “Points to finish” larger{or_smaller}",
            )
        if self.muggins and self.counting == "auto":
            raise OptionError(
                "muggins needs counting by hand: counting=hands or counting=all",
                "muggins",
                "muggins needs counting by hand."
                " Set “Counting” to “Count your own hands”, or turn muggins off",
            )
        if self.lowball and self.sides != 2:
            raise OptionError(
                f"lowball needs two sides, and these rules have {self.sides}",
                "lowball",
                "“Low score wins” is for two players, or for four as partners."
                " Change the players, or choose another game",
            )
        if self.lowball and self.counting != "auto":
            raise OptionError(
                "lowball cannot be counted by hand, as nobody would claim a point",
                "counting",
                "when the low score wins, nobody would claim a point."
                " Set “Counting” to “Done for you”, or choose another game",
            )

    @cached_property
    def side_of(self) -> tuple[int, ...]:
        """Returns each seat's side. Sides are numbered by their first seat."""
        if self.captain:
            return (0, 1, 1)
        if self.players == 4 and self.partners is not False:
            return (0, 1, 0, 1)
        return tuple(range(self.players))

    @cached_property
    def sides(self) -> int:
        return max(self.side_of) + 1

    @property
    def starting_scores(self) -> tuple[int, ...]:
        """Returns each side's score before any head start."""
        return (CAPTAINS_START, 0) if self.captain else (0,) * self.sides

    @cached_property
    def discards(self) -> int:
        """Returns how many cards each seat throws to the crib."""
        return 2 if self.players == 2 else 1

    @cached_property
    def dealt(self) -> int:
        """Returns how many cards each seat is dealt."""
        return self.kept + self.discards

    @cached_property
    def crib_size(self) -> int:
        thrown = self.players * self.discards
        return max(thrown, self.kept, 4) if self.crib_from_deck else thrown

    @cached_property
    def crib_fill(self) -> int:
        """Returns how many cards the deck gives the crib."""
        return self.crib_size - self.players * self.discards

    @property
    def stock(self) -> int:
        """Returns how many cards are left after the deal, to cut the starter from."""
        return len(DECK) - self.players * self.dealt - self.crib_fill

    @property
    def skunk_lines(self) -> tuple[int, ...]:
        """Returns the highest losing scores that are a skunk, and a double skunk."""
        lines = () if self.lowball else (self.target - 31, self.target - 61)
        return tuple(line for line in lines if line >= 0)

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """Returns every seat in the order of play, from the next one round to `seat` itself."""
        return _SEATS_TWICE[self.players][seat + 1 : seat + 1 + self.players]

    def opponents(self, seat: int) -> list[int]:
        """Returns the seats of the other sides, in the order of play after `seat`."""
        mine = self.side_of[seat]
        return [other for other in self.seats_after(seat) if self.side_of[other] != mine]

    def rivals(self, seat: int) -> list[int]:
        """Returns one seat for each other side, in the order of play after `seat`."""
        return self.opponents(seat)[: self.sides - 1]

    def options(self) -> dict[str, Value]:
        """Returns every option's value, with `partners` resolved to true or false."""
        settled = {"partners": self.players == 4 and self.sides == 2}
        return {name: getattr(self, name) for name in OPTIONS} | settled

    def changed(self, settings: Mapping[str, Value]) -> Self:
        """Returns these rules with some options set, by their values or as they are typed."""
        for name in settings:
            if name not in OPTIONS:
                raise RulesError(
                    f"there is no option {quoted(name)}; the options are {', '.join(OPTIONS)}"
                )
        return replace(self, **settings)  # type: ignore[arg-type]

    def __str__(self) -> str:
        """Returns the rules as a record writes them: `standard, target=61`."""
        return self._text

    @cached_property
    def _text(self) -> str:
        differences = (
            f"{name}={spell(getattr(self, name))}"
            for name in OPTIONS
            if getattr(self, name) != getattr(STANDARD, name)
        )
        return ", ".join(("standard", *differences))

    def __repr__(self) -> str:
        return f"parse_rules({str(self)!r})"


OPTIONS = {each.name: RuleOption(each.name, **each.metadata) for each in fields(Rules)}
STANDARD = Rules()


class Preset(NamedTuple):
    about: str
    settings: str = ""


PRESETS = {
    "standard": Preset("The usual game to 121 points"),
    "tournament": Preset("As in a club: you say what you score", "counting=all overclaim=penalty"),
    "short": Preset("The usual rules, in half the time", "target=61"),
    "five-card": Preset(
        "The old English game to 61. Pone gets a head start of 3 points",
        "kept=3 target=61 head_start=3 counts=1",
    ),
    "seven-card": Preset("Bigger hands, and a game to 181", "kept=5 target=181"),
    "captains": Preset(
        "For three players. The captain plays alone, and starts on 60", "players=3 captain=true"
    ),
    "lowball": Preset("Lowball: the first to reach 121 loses", "lowball=true"),
    "home": Preset(
        "Two counts to 31, and only the second scores. No flushes or nobs",
        "partners=false crib_from_deck=false direction=right go_points=opponents"
        " lead_after_go=first_passer first_count_scores=false counts=2"
        " hand_flush=none crib_flush=none nobs=0",
    ),
    "parlour": Preset(
        "A point for saying go, and any 15 among the cards played scores",
        "go_points=caller after_go=1 last_card=0 play_fifteens=any play_flush=true"
        " hand_flush=starter",
    ),
}


def parse_rules(text: str = "standard", /, **overrides: Value) -> Rules:
    """Reads a preset, options or both: `home`, `short, nobs=0`, `counting=hands muggins`."""
    words = _words(text)
    preset = PRESETS["standard"]
    if words and "=" not in words[0] and words[0].replace("-", "_") not in OPTIONS:
        name = words.pop(0).replace("_", "-")
        if name not in PRESETS:
            raise RulesError(f"no rules are called {quoted(name)}; try {', '.join(PRESETS)}")
        preset = PRESETS[name]
    return STANDARD.changed(_settings([*_words(preset.settings), *words]) | overrides)


def _words(text: str) -> list[str]:
    tidy = "=".join(part.strip() for part in text.lower().split("="))
    return re.findall(r"[^\s,;]+", re.sub(r"\b(five|seven) card\b", r"\1-card", tidy))


def _settings(words: Iterable[str]) -> dict[str, Value]:
    pairs = (word.partition("=") for word in words)
    return {name.replace("-", "_"): value if equals else True for name, equals, value in pairs}
