"""Disguises a C source as a student who copies it would: other names, other comments and another layout."""

import re
from random import Random

from grader.lang.library import HEADER_OF
from grader.lang.tokens import KEYWORDS, TYPE_WORDS, tokens_of


def disguised(source, kept, seed):
    """`kept` are the names that the assignment fixes."""
    random, tokens = Random(seed), tokens_of(source)
    fixed = {*KEYWORDS, *TYPE_WORDS, *HEADER_OF, *kept, "main"}
    fixed.update(word for token in tokens if token.kind == "directive" for word in re.findall(r"\w+", token.text))
    own = sorted(
        {token.text for token in tokens if token.kind == "name" and re.fullmatch(r"[a-z]\w*(?<!_t)", token.text)}
    )
    names = {
        name: f"{random.choice(['my', 'the', 'tmp'])}Thing{at}" for at, name in enumerate(own) if name not in fixed
    }
    pieces, depth, end = ["/* All my own work. */\n"], 0, 0
    for token in tokens:
        depth += (token.text == "(") - (token.text == ")")
        text = names.get(token.text, token.text)
        if token.kind == "directive" or token.text in ("{", "}"):
            text = f"\n{text}\n"
        elif token.text == ";" and not depth:
            text += random.choice(["\n", "\n\n", " /* step */\n"])
        pieces.append(("  " if token.start > end or token.text in ("(", ",") else "") + text)
        end = token.end
    return "".join(pieces)
