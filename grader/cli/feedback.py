"""Pack the students' feedback as a zip that Brightspace, Canvas or Moodle takes back as feedback."""

from grader.cli.options import Parser
from grader.marks.folder import reading
from grader.marks.spec_of_results import results_to_export
from grader.reports.exports.feedback import feedback_zip
from grader.reports.exports.outputs import FEEDBACK, save_output
from grader.text import counted, visible


def main(argv: list[str]) -> int:
    parser = Parser("grade feedback", __doc__, "grade feedback --out feedback.zip")
    parser.add_out_file("the zip to upload")
    parser.add_results()
    args = parser.parse_args(argv)
    with reading(args.results) as folder:
        feedback = feedback_zip(folder, results_to_export(folder))
    save_output(args.out, feedback.data, FEEDBACK)
    for notice in feedback.notices:
        print(notice)
    print(f"Wrote {visible(str(args.out))}: feedback for {counted(feedback.count, 'submission')}.")
    return 0
