"""Packs each student's feedback under the name by which their course system takes it back.

Moodle and Brightspace take a page. Canvas shows a feedback file under the name of the student's own file, so what
we send must be of that file's kind: their source with the findings as comments, or an archive with the page in it.
"""

import io
import tarfile
import zipfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from grader.intake.systems import BRIGHTSPACE, CANVAS, MOODLE
from grader.intake.tree import archive_stem
from grader.intake.values import Attachment, Person
from grader.lang.suffixes import HEADERS, UNITS
from grader.marks.folder import Folder
from grader.marks.stored import Detail, Results, Summary
from grader.reports.annotated import annotated_source, report_as_comment
from grader.reports.exports.outputs import FEEDBACK_COMMENT
from grader.reports.exports.upload import MOODLE_ORDER
from grader.reports.pages import student_page

_PAGE_NAME = "feedback.html"
_TEXT_SUFFIXES = (*UNITS, *HEADERS, ".txt", ".md")
_COMPRESSIONS = {"gz": "w:gz", "bz": "w:bz2", "bz2": "w:bz2", "xz": "w:xz"}


@dataclass(frozen=True)
class Feedback:
    data: bytes
    count: int
    """How many submissions get feedback."""
    notices: tuple[str, ...]


def feedback_zip(folder: Folder, results: Results) -> Feedback:
    files: dict[str, bytes] = {}
    count = 0
    notices = list(results.override_notices)
    takes_feedback = results.system in (BRIGHTSPACE, CANVAS, MOODLE)
    if results.system == MOODLE:
        notices.append(MOODLE_ORDER)
    if not takes_feedback:
        notices.append(
            f"Only Brightspace, Canvas and Moodle take a feedback zip. This class came as {results.system}, so pages"
            " are named by id."
        )
    by_name: defaultdict[str, list[Summary]] = defaultdict(list)
    for each in results.submissions:
        name = each.return_as if takes_feedback else f"{each.file}.html"
        if each.score is None and not each.excused:
            notices.append(f"{each.id} is left out: the grader failed on this submission.")
        elif not name:
            notices.append(f"{each.id} is left out: {results.system} has no name under which to take feedback back.")
        else:
            by_name[name].append(each)

    for name, members in by_name.items():
        detail = _shared_detail([folder.read_detail(each) for each in members])
        own = {name: student_page(detail).encode()}
        if results.system == CANVAS and detail.attachments:
            own = _for_canvas(detail)
        elif results.system == CANVAS:
            notices.append(f"{members[0].id} gets a page under their own file's name: grade again for one that opens.")
        if not own:
            page = folder.page(members[0].file)
            notices.append(f"{members[0].id} is left out: no file of theirs can carry feedback. Send {page} yourself.")
            continue
        files |= own
        count += len(members)
    return Feedback(_zip(files, FEEDBACK_COMMENT), count, tuple(notices))


def _shared_detail(details: Sequence[Detail]) -> Detail:
    """A group gets one file, which must not hold what the instructor wrote for one member alone."""
    first = details[0]
    if len(details) == 1:
        return first
    group = replace(first, person=Person(first.person.group or "The group"))
    if any(each.override != first.override for each in details):
        group = replace(group, override=None)
    if any(each.corrected_bonus != first.corrected_bonus for each in details):
        group = replace(group, corrected_bonus=None)
    shared = tuple(each for each in first.adjustments if all(each in other.adjustments for other in details))
    is_as_late_for_all = all(each.lateness == first.lateness for each in details)
    return replace(group, adjustments=shared, lateness=first.lateness if is_as_late_for_all else None)


def _for_canvas(detail: Detail) -> dict[str, bytes]:
    """A file for each attachment that was graded. If none was, one for the first that can carry a report."""
    sources = {source.path: source for program in detail.programs.values() for source in program.sources}
    graded = [each for each in detail.attachments if any(path.split("/")[0] == each.file for path in sources)]
    files = {}
    for attachment in graded or detail.attachments:
        if archive_stem(attachment.file) is not None:
            inside = {
                path.partition("/")[2]: annotated_source(detail, source).encode()
                for path, source in sources.items()
                if path.startswith(f"{attachment.file}/")
            }
            files[attachment.name] = _archive(attachment, {_PAGE_NAME: student_page(detail).encode(), **inside})
        elif attachment.file in sources:
            files[attachment.name] = annotated_source(detail, sources[attachment.file]).encode()
        elif attachment.file.lower().endswith((".html", ".htm")):
            files[attachment.name] = student_page(detail).encode()
        elif attachment.file.lower().endswith(_TEXT_SUFFIXES):
            files[attachment.name] = report_as_comment(detail).encode()
        if files and not graded:
            break
    return {_unlike_a_link(name): content for name, content in files.items()}


def _unlike_a_link(name: str) -> str:
    """Canvas reads only the ids in a name, but skips a file whose last piece begins like that of a submitted link."""
    start, _, last_piece = name.rpartition("_")
    return f"{start}_feedback-{last_piece}" if last_piece.lower().startswith("link") else name


def _archive(attachment: Attachment, files: Mapping[str, bytes]) -> bytes:
    suffix = attachment.file.lower().rpartition(".")[2]
    if suffix == "zip":
        return _zip(files)
    data = io.BytesIO()
    with tarfile.open(None, _COMPRESSIONS.get(suffix.removeprefix("t"), "w"), data) as archive:  # type: ignore[call-overload]
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


def _zip(files: Mapping[str, bytes], comment: bytes = b"") -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = comment
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
