"""Pack the students' pages as a zip that Canvas or Moodle takes back as feedback."""

from grader.cli.options import Parser, save
from grader.exports.feedback import feedback_zip
from grader.results.folder import reading
from grader.results.overrides import current_results
from grader.text import counted, visible


def main(argv: list[str]) -> int:
    parser = Parser("grade feedback", __doc__, "grade feedback --out feedback.zip")
    parser.add_out_file("the zip to upload")
    parser.add_results()
    args = parser.parse_args(argv)
    with reading(args.results) as folder:
        data, count, notices = feedback_zip(folder, current_results(folder))
    save(args.out, data)
    for notice in notices:
        print(notice)
    print(f"Wrote {visible(str(args.out))}: {counted(count, 'page')}.")
    return 0
