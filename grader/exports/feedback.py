"""Packs the students' pages under the names by which their course system takes them back."""

import io
import zipfile

from grader.results.folder import Folder
from grader.results.model import Results

TAKE_FEEDBACK = ("Canvas", "Moodle")


def feedback_zip(folder: Folder, results: Results) -> tuple[bytes, int, list[str]]:
    """The zip, how many pages it holds, and notices about the rest."""
    data, count, notices = io.BytesIO(), 0, []
    if results.system not in TAKE_FEEDBACK:
        notices.append(
            f"Only Canvas and Moodle take a feedback zip. This class came as {results.system}, so pages are named"
            " by id."
        )
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for each in results.submissions:
            name = each.return_as if results.system in TAKE_FEEDBACK else f"{each.file}.html"
            if each.score is None and not each.excused:
                notices.append(f"{each.id} is left out: the grader failed on this submission.")
            elif not name:
                notices.append(
                    f"{each.id} is left out: with no file handed in, {results.system} has no name for feedback."
                )
            else:
                archive.write(folder.page(each.file), name)
                count += 1
    return data.getvalue(), count, notices
