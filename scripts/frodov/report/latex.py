"""Tables as LaTeX, which need no package."""

import re
import unicodedata

from frodov.report.table import Table

_SIGNS = {"×": "times", "±": "pm", "µ": "mu", "≤": "leq", "≥": "geq", "≈": "approx", "→": "to"}


def _greek_name(letter: str) -> str:
    name = unicodedata.name(letter).split()[-1].replace("LAMDA", "LAMBDA")
    return name.capitalize() if letter.isupper() else name.lower()


_SPELLED = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "`": r"\textasciigrave{}",
    # After the end of a row, these would be taken for its arguments.
    "[": "{[}",
    "*": "{*}",
    "′": "$'$",
    "−": "$-$",
    "²": "$^2$",
    **{sign: f"$\\{name}$" for sign, name in _SIGNS.items()},
    **{letter: f"$\\{_greek_name(letter)}$" for letter in "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ"},
}
_PROSE_COLUMN = r"p{0.15\linewidth}"


def text(plain: str) -> str:
    """Prints as it stands, if the document's fonts have its letters."""
    spelled = "".join(_SPELLED.get(character, character) for character in plain)
    return re.sub(r"([-'])(?=\1)", r"\1{}", spelled)  # Two would become a dash or a quote.


def tabular(table: Table) -> str:
    """The title and the notes are comments, for the paper's own caption."""
    words = _PROSE_COLUMN if table.is_prose else "l"
    columns = "".join("r" if i in table.numeric else words for i in range(len(table.headers)))
    head, *body = (" & ".join(map(text, row)) + r" \\" for row in (table.headers, *table.rows))
    lines = [f"% {note}" for note in (table.title, *table.notes)]
    lines += [rf"\begin{{tabular}}{{{columns}}}", r"\hline", head, r"\hline", *body, r"\hline"]
    return "\n".join([*lines, r"\end{tabular}", ""])
