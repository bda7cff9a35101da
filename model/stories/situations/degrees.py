"""Keeping typed degrees: ° calls for a story about angles, and °F or °C for one about temperatures."""

from ...algebra.expressions import Number, System
from .matching import Fit
from .situation import QuantitySpec

DEGREES = "degree/degrees"
_SCALE_OF_SIGN = {"°F": "Fahrenheit", "°C": "Celsius"}


def is_in_degrees(spec: QuantitySpec) -> bool:
    return spec.unit.startswith("degree")


def scale_of(fit: Fit) -> str:
    """Return Fahrenheit or Celsius, if one was typed."""
    signs = [quantity.form.degrees for quantity in fit.quantities.values()]
    return _SCALE_OF_SIGN.get(max(signs), "")


def keeps_the_degrees(fit: Fit, typed: System) -> bool:
    """Tell whether the story has every number that was typed with a degree sign as an angle, or as a temperature."""
    if not _typed_signs(typed):
        return True
    story = fit.story
    scale = scale_of(fit)
    if _is_about_angles(fit):
        if _typed_signs(typed) != {"°"}:
            return False
    elif not any(is_in_degrees(spec) for spec in story.quantities.values()):
        return False

    for name, quantity in fit.quantities.items():
        spec = story.quantities[name]
        if not quantity.form.degrees or f"{{{name}}})°" in story.text:  # as in (2x + 10)°
            continue
        if not is_in_degrees(spec):
            return False
        if scale and scale not in spec.unit and any(other in spec.unit + story.text for other in _other_scales(scale)):
            return False
    return True


def ignores_the_degrees(fit: Fit, typed: System) -> bool:
    return "°" in _typed_signs(typed) and not _is_about_angles(fit)


def _other_scales(scale: str) -> set[str]:
    return set(_SCALE_OF_SIGN.values()) - {scale}


def _is_about_angles(fit: Fit) -> bool:
    return fit.story.topic == "angles" or " angle" in fit.story.text


def _typed_signs(typed: System) -> set[str]:
    return {node.form.degrees for node in typed.nodes() if isinstance(node, Number)} - {""}
