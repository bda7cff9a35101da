"""A QTI 1.2 package for Canvas: a zip file with one quiz, in which a problem's versions are a question group."""

import hashlib
import zipfile
from collections.abc import Iterable
from itertools import groupby
from typing import BinaryIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .qti_items import add_metadata, item_of
from .quiz import Question, questions
from .sheet import Entry, Sheet

_QTI_NAMESPACE = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_MANIFEST_NAMESPACE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_ZIP_DATE = (1980, 1, 1, 0, 0, 0)  # fixed, so that the same quiz gives the same bytes


def write_qti(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    all_questions = list(questions(entries, sheet))
    title = sheet.heading(version="")
    # Canvas replaces a quiz or a question that it has already imported under the same identifier.
    identifier = "quiz" + hashlib.sha256(repr((title, all_questions)).encode()).hexdigest()[:24]
    quiz_path = f"{identifier}/{identifier}.xml"
    documents = {
        "imsmanifest.xml": _manifest(identifier, quiz_path),
        quiz_path: _quiz(all_questions, identifier=identifier, title=title),
    }
    with zipfile.ZipFile(output, "w") as package:
        for path, document in documents.items():
            indent(document)
            member = zipfile.ZipInfo(path, date_time=_ZIP_DATE)
            member.external_attr = 0o644 << 16
            content = tostring(document, encoding="UTF-8", xml_declaration=True)
            package.writestr(member, content, compress_type=zipfile.ZIP_DEFLATED)


def _manifest(identifier: str, quiz_path: str) -> Element:
    manifest = Element("manifest", identifier=f"{identifier}_manifest", xmlns=_MANIFEST_NAMESPACE)
    metadata = SubElement(manifest, "metadata")
    SubElement(metadata, "schema").text = "IMS Content"
    SubElement(metadata, "schemaversion").text = "1.1.3"
    SubElement(manifest, "organizations")
    resource = SubElement(SubElement(manifest, "resources"), "resource", identifier=identifier, type="imsqti_xmlv1p2")
    SubElement(resource, "file", href=quiz_path)
    return manifest


def _quiz(all_questions: list[Question], identifier: str, title: str) -> Element:
    document = Element("questestinterop", xmlns=_QTI_NAMESPACE)
    assessment = SubElement(document, "assessment", ident=identifier, title=title)
    add_metadata(assessment, cc_maxattempts="1")
    root_section = SubElement(assessment, "section", ident="root_section")
    for number, group in groupby(all_questions, key=lambda question: question.number):
        versions = list(group)
        section = root_section
        if len(versions) > 1:
            section = _add_group(root_section, identifier=f"{identifier}_{number}", title=f"Problem {number}")
        for question in versions:
            section.append(item_of(question, identifier=f"{identifier}_{number}{question.version}"))
    return document


def _add_group(parent: Element, identifier: str, title: str) -> Element:
    """Adds and returns a section from which each student gets one question."""
    section = SubElement(parent, "section", ident=identifier, title=title)
    selection = SubElement(SubElement(section, "selection_ordering"), "selection")
    SubElement(selection, "selection_number").text = "1"
    SubElement(SubElement(selection, "selection_extension"), "points_per_item").text = "1"
    return section
