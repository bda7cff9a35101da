"""A question as a QTI 1.2 item, in the forms that Canvas imports: numeric, several blanks, or multiple choice."""

from decimal import MAX_PREC, Context, Decimal
from xml.etree.ElementTree import Element, SubElement

from .fields import Field, spellings_of
from .quiz import Question

_RESPONSE = "response1"
_GENERAL_FEEDBACK = "general_fb"  # Canvas knows the kind of feedback by its name
_FINEST_TOLERANCE = Decimal("0.00005")  # Canvas rounds what is typed in a numeric box to four places
_EXACT = Context(prec=MAX_PREC)


def item_of(question: Question, identifier: str) -> Element:
    item = Element("item", ident=identifier, title=question.name)
    metadata = SubElement(item, "itemmetadata")
    presentation = SubElement(item, "presentation")
    scoring = SubElement(item, "resprocessing")
    outcomes = SubElement(scoring, "outcomes")
    SubElement(outcomes, "decvar", varname="SCORE", vartype="Decimal", minvalue="0", maxvalue="100")
    if question.feedback:
        _add_feedback(item, scoring, test=Element("other"), name=_GENERAL_FEEDBACK, markup=question.feedback)

    if question.options:
        question_type = "multiple_choice_question"
        _add_options(question, item=item, presentation=presentation, scoring=scoring)
    elif len(question.fields) == 1 and _suits_a_numeric_box(question.fields[0]):
        question_type = "numerical_question"
        _add_number(question, presentation=presentation, scoring=scoring)
    else:
        question_type = "fill_in_multiple_blanks_question"
        _add_blanks(question, presentation=presentation, scoring=scoring)
    add_metadata(metadata, question_type=question_type, points_possible="1")
    return item


def add_metadata(parent: Element, **entries: str) -> None:
    metadata = SubElement(parent, "qtimetadata")
    for label, entry in entries.items():
        field = SubElement(metadata, "qtimetadatafield")
        SubElement(field, "fieldlabel").text = label
        SubElement(field, "fieldentry").text = entry


def _suits_a_numeric_box(field: Field) -> bool:
    return not field.fractions and not 0 < Decimal(field.tolerance) < _FINEST_TOLERANCE


def _add_options(question: Question, item: Element, presentation: Element, scoring: Element) -> None:
    _add_material(presentation, f"<p>{question.text}</p>")
    response = SubElement(presentation, "response_lid", ident=_RESPONSE, rcardinality="Single")
    shown = SubElement(response, "render_choice")
    right_label = ""
    for number, option in enumerate(question.options, start=1):
        label = str(number)
        _add_material(SubElement(shown, "response_label", ident=label), f"<p>{option.letter}. {option.text}</p>")
        if option.is_right:
            right_label = label
        if option.feedback:
            _add_feedback(
                item, scoring, _test("varequal", label), name=f"{label}_fb", markup=f"<p>{option.feedback}</p>"
            )
    condition = _add_condition(scoring, _test("varequal", right_label), goes_on=False)
    SubElement(condition, "setvar", varname="SCORE", action="Set").text = "100"


def _add_number(question: Question, presentation: Element, scoring: Element) -> None:
    (field,) = question.fields
    _add_material(presentation, f"<p>{question.text}</p><p>{field.prompt}</p>")
    response = SubElement(presentation, "response_str", ident=_RESPONSE, rcardinality="Single")
    SubElement(SubElement(response, "render_fib", fibtype="Decimal"), "response_label", ident="answer1")
    condition = _add_condition(scoring, _within_tolerance(field), goes_on=False)
    SubElement(condition, "setvar", varname="SCORE", action="Set").text = "100"


def _within_tolerance(field: Field) -> Element:
    answer = Decimal(field.answer)
    tolerance = Decimal(field.tolerance)
    either = Element("or")
    either.append(_test("varequal", field.answer))
    both = SubElement(either, "and")
    both.append(_test("vargte", format(_EXACT.subtract(answer, tolerance), "f")))
    both.append(_test("varlte", format(_EXACT.add(answer, tolerance), "f")))
    return either


def _add_blanks(question: Question, presentation: Element, scoring: Element) -> None:
    """Adds a blank for each value. Canvas compares blanks as text, so each lists the ways to type its number."""
    stem = "value"
    while f"[{stem}" in question.text + "".join(field.prompt for field in question.fields):
        stem += "x"  # Canvas would put a blank in the user's own "[value1]"
    markup = f"<p>{question.text}</p>"
    if len(question.fields) > 1:
        markup += "<p>Type each number alone, without its unit.</p>"
    for number, field in enumerate(question.fields, start=1):
        markup += f"<p>{field.prompt} [{stem}{number}]</p>"
    _add_material(presentation, markup)

    for number, field in enumerate(question.fields, start=1):
        response_name = f"response_{stem}{number}"
        response = SubElement(presentation, "response_lid", ident=response_name)
        _add_material(response, f"{stem}{number}", text_type="text/plain")
        accepted = SubElement(response, "render_choice")
        any_spelling = Element("or")
        for index, spelling in enumerate(spellings_of(field)):
            label = str(1000 * number + index)
            _add_material(SubElement(accepted, "response_label", ident=label), spelling, text_type="text/plain")
            any_spelling.append(_test("varequal", label, response_name=response_name))
        condition = _add_condition(scoring, any_spelling, goes_on=True)
        SubElement(condition, "setvar", varname="SCORE", action="Add").text = f"{100 / len(question.fields):.2f}"


def _add_feedback(item: Element, scoring: Element, test: Element, name: str, markup: str) -> None:
    condition = _add_condition(scoring, test, goes_on=True)
    SubElement(condition, "displayfeedback", feedbacktype="Response", linkrefid=name)
    feedback = SubElement(item, "itemfeedback", ident=name)
    _add_material(SubElement(feedback, "flow_mat"), markup)


def _add_condition(scoring: Element, test: Element, goes_on: bool) -> Element:
    condition = SubElement(scoring, "respcondition", {"continue": "Yes" if goes_on else "No"})
    SubElement(condition, "conditionvar").append(test)
    return condition


def _test(comparison: str, value: str, response_name: str = _RESPONSE) -> Element:
    element = Element(comparison, respident=response_name)
    element.text = value
    return element


def _add_material(parent: Element, text: str, text_type: str = "text/html") -> None:
    SubElement(SubElement(parent, "material"), "mattext", texttype=text_type).text = text
