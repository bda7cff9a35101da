"""Choosing a story's people, things and units from a theme, so that every quantity has a believable size."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product

from ...algebra.units import METRIC_COUNTERPARTS, UNIT_OF_SPELLING, UNITS, Unit, exponents_of
from ...text.agreement import singular
from .matching import Fit
from .quantities import MONEY_KINDS, UNIT_POWERS, Quantity
from .situation import QuantitySpec
from .themes import Entry, Theme, parse_range

_PEOPLE = {
    "she/her/her": "Ana Maya Priya Sofia Mei Grace Amara Lucia Nora Zoe Hana Keisha Layla Emma Rosa Tara".split(),
    "he/him/his": "Omar Liam Diego Ravi Kwame Ben Felix Hiro Andre Mateo Noah Caleb Ivan Jamal Leo Sam".split(),
}
_WORDS_FOR_PEOPLE = frozenset(
    """
    adult child kid student senior teacher parent boy girl man woman member visitor guest player teen youth
    resident nonresident nonmember nonstudent citizen customer passenger patient client worker employee manager
    person pupil freshman sophomore junior graduate male female lady gentleman baby infant toddler teenager friend
    brother sister son daughter mother father fan spectator voter runner swimmer singer dancer actor poet writer
    doctor nurse soldier officer volunteer tourist artist novelist scientist musician athlete camper chaperone
    """.split()
)
# Nobody buys these, so a story that prices the typed names can't be about them.
_NOT_FOR_SALE = frozenset(
    """
    win loss tie draw goal point score shot throw touchdown run hit question answer problem error mistake vote
    year month week night age number digit integer unit ten one hundred dollar cent leg head wheel step time
    """.split()
)
_COINS = ("penny", "nickel", "dime", "quarter")  # nobody buys them, and they have stories of their own
_CONVERTIBLE = ("length", "weight", "volume")
_MEASURED_IN_QUARTERS = ("cup", "quart")
_MAX_CASTS = 150
_USUAL_STRETCH = 3  # the longest side of a shape over its shortest


@dataclass(frozen=True)
class Cast:
    members: Mapping[str, Entry]
    units: Mapping[str, Unit]  # the story's one unit for each dimension

    def declared_unit(self, spec: QuantitySpec) -> str:
        """Return the unit that the quantity's sizes are given in: a unit's name, a noun, or nothing."""
        if spec.kind not in UNIT_POWERS:
            return spec.unit
        if spec.unit or spec.cast_member is None:
            return spec.unit
        if spec.sizes.endswith(".minutes"):
            return "minute"
        return self.members[spec.cast_member].get("unit", "")

    def unit_told(self, name: str) -> Unit | None:
        """Return the unit that the story uses where its theme has this one, or None if the name is a mere noun."""
        declared = UNIT_OF_SPELLING.get(name)
        if declared is None:
            return None
        return self.units.get(declared.dimension, declared)


def choose_cast(fit: Fit, theme: Theme, names: Sequence[str], metric: bool, rng: random.Random) -> Cast | None:
    """Return a cast in which every number is believable, or None if the theme has none."""
    fixed: dict[str, Entry] = {}
    choices: dict[str, list[Entry]] = {}
    people = _people(names, rng)
    for member, role in fit.story.cast.items():
        if isinstance(role, list):
            choices[member] = [{"name": word} for word in role]
        elif role == "person":
            fixed[member] = people.pop(0)
        elif role.startswith("unknown "):
            _, unknown, *nouns = role.split()
            entry = _named_after(fit.typed_names[unknown], kind=fit.story.named, nouns=nouns)
            choices[member] = [entry] if entry else []
        else:
            choices[member] = list(theme.roles.get(role, ()))
    for entries in choices.values():
        rng.shuffle(entries)

    for entries_chosen in islice(product(*choices.values()), _MAX_CASTS):
        first_words = [next(iter(entry.values())) for entry in entries_chosen]
        if len(set(first_words)) < len(first_words):
            continue
        members = fixed | dict(zip(choices, entries_chosen, strict=True))
        cast = Cast(members=members, units=_units(fit, members, metric=metric))
        if _has_a_decimal_of_a_cup(fit, cast) or _has_an_odd_part(fit, cast) or _is_too_narrow(fit, cast):
            continue
        if all(_is_believable(quantity, fit.story.quantities[name], cast) for name, quantity in fit.quantities.items()):
            return cast
    return None


def usual_names() -> tuple[str, ...]:
    """Return the names that a story's people have, where the user gives none."""
    return tuple(name for names in _PEOPLE.values() for name in names)


def _people(names: Sequence[str], rng: random.Random) -> list[Entry]:
    """Return people in a random order, the user's own first. Those are named again where others get a pronoun."""
    people: list[Entry] = []
    for name in rng.sample(list(names), len(names)):
        people.append({"name": name, "they": name, "them": name, "their": f"{name}'s"})
    others: list[Entry] = []
    for pronouns, their_names in _PEOPLE.items():
        they, them, their = pronouns.split("/")
        for name in rng.sample(their_names, 4):
            if name not in names:
                others.append({"name": name, "they": they, "them": them, "their": their})
    rng.shuffle(others)
    return people + others


def _named_after(typed_name: str, kind: str, nouns: Sequence[str]) -> Entry | None:
    """Return `red_pens` as a thing, or `adults` as people, if it is the kind that the story is about."""
    *modifiers, noun = typed_name.lower().removeprefix("number_of_").split("_")
    one = singular(noun)
    if (one in _NOT_FOR_SALE and not nouns) or one in _COINS or (nouns and noun not in nouns):
        return None
    many = noun
    is_people = one in _WORDS_FOR_PEOPLE
    if one == noun:
        if not is_people:
            return None
        many = {"child": "children", "man": "men", "woman": "women"}.get(one, one + "s")
    if len(one) < 3 or is_people != (kind == "people") or noun in UNIT_OF_SPELLING:
        return None
    return {"name": "/".join([" ".join([*modifiers, one]), " ".join([*modifiers, many])])}


def _units(fit: Fit, members: Mapping[str, Entry], metric: bool) -> dict[str, Unit]:
    """Return one unit for each dimension: the typed one, or else the first that the story's things come in."""
    units: dict[str, Unit] = {}
    for quantity in fit.quantities.values():
        for symbol in exponents_of(quantity.form.unit):
            if UNITS[symbol].dimension in _CONVERTIBLE:
                units[UNITS[symbol].dimension] = UNITS[symbol]
    declared = [spec.unit for spec in fit.story.quantities.values()]
    declared += [entry.get("unit", "") for entry in members.values()]
    for name in declared:
        unit = UNIT_OF_SPELLING.get(name)
        if unit and unit.dimension in _CONVERTIBLE:
            units.setdefault(
                unit.dimension, UNITS[METRIC_COUNTERPARTS.get(unit.symbol, unit.symbol)] if metric else unit
            )
    return units


def _has_a_decimal_of_a_cup(fit: Fit, cast: Cast) -> bool:
    """Tell whether a bare number would be told as 0.6 cups or 3.2 quarts, which nobody measures."""
    for name, quantity in fit.quantities.items():
        if name in fit.story.unknowns or name in fit.story.derived or not quantity.form.is_plain:
            continue
        unit = cast.unit_told(cast.declared_unit(fit.story.quantities[name]))
        if unit and unit.singular in _MEASURED_IN_QUARTERS and (4 * quantity.value).denominator != 1:
            return True
    return False


def _has_an_odd_part(fit: Fit, cast: Cast) -> bool:
    """Tell whether a theme's thing would come in 7/10 cup or 7.08 ounces."""
    for name, quantity in fit.quantities.items():
        spec = fit.story.quantities[name]
        if name in fit.story.unknowns or name in fit.story.derived or quantity.form.unit or not spec.cast_member:
            continue
        unit = cast.unit_told(cast.declared_unit(spec)) if spec.kind == "measure" else None
        if unit and unit.singular in ("cup", "ounce") and (24 * quantity.value).denominator != 1:
            return True
    return False


def _is_too_narrow(fit: Fit, cast: Cast) -> bool:
    """Tell whether a shape's sides are too unlike, as for a photo of 21 by 6 inches."""
    for member, entry in cast.members.items():
        sides = []
        for name, quantity in fit.quantities.items():
            spec = fit.story.quantities[name]
            if spec.sizes == f"{member}.side" and spec.kind != "area":
                sides.append(quantity.value)
        if sides and max(sides) > int(entry.get("stretch", _USUAL_STRETCH)) * min(sides):
            return True
    return False


def _is_believable(quantity: Quantity, spec: QuantitySpec, cast: Cast) -> bool:
    unit = cast.unit_told(cast.declared_unit(spec))
    if quantity.form.unit and exponents_of(quantity.form.unit) != _exponents(spec, unit):
        return False
    sizes = spec.sizes
    if spec.cast_member is not None:
        field = sizes.partition(".")[2]
        if not field:
            return True
        if field == "share" and field not in cast.members[spec.cast_member]:
            return False  # friends don't share out screws
        sizes = cast.members[spec.cast_member][field]
    if not sizes:
        return True
    low, high = parse_range(sizes)
    if spec.kind == "area" and spec.sizes.endswith(".side"):
        low, high = low**2, high**2
    if abs(quantity.value) > 10**30:  # too large for any story, and perhaps for a float
        return False
    return low - 1e-9 <= float(quantity.value) * _to_declared(spec, cast) <= high + 1e-9


def _exponents(spec: QuantitySpec, unit: Unit | None) -> dict[str, int]:
    if unit is None:
        return {}
    if spec.kind == "speed":
        return {unit.symbol: 1, "h": -1}
    return {unit.symbol: UNIT_POWERS[spec.kind]}


def _to_declared(spec: QuantitySpec, cast: Cast) -> float:
    """Return the factor that turns a value in the story's unit into the unit that its sizes are given in."""
    name = cast.declared_unit(spec)
    power = UNIT_POWERS.get(spec.kind, 0)
    if spec.cast_member is not None and (spec.kind in MONEY_KINDS or spec.sizes.endswith(".price")):  # for one unit
        name = cast.members[spec.cast_member].get("unit", "")
        power = -1
    told = cast.unit_told(name)
    if told is None:
        return 1.0
    return float((told.size / UNIT_OF_SPELLING[name].size) ** power)
