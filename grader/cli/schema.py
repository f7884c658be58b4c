"""Print the JSON Schema of specs, for an editor to complete and check them."""

import json

from grader.cli.options import Parser
from grader.spec.keys import json_schema


def main(argv: list[str]) -> int:
    Parser("grade schema", __doc__, "grade schema > spec.schema.json").parse_args(argv)
    print(json.dumps(json_schema(), indent=1))
    return 0
