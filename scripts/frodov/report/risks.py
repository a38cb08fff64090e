"""What each way to generate A assumes and risks."""

from frodov.report.grouping import EXPERIMENTAL_NOTE, family_text
from frodov.report.table import Table

_FRESH = "None known: each key has its own A."
_HASHED = "None known: A follows from a hashed seed, so nobody picks its entries."

# By family: what it assumes, then backdoors, precomputation and structure.
RISKS = {
    "SHAKE": (
        "SHAKE128 acts as a random function, even on a public seed. FrodoKEM's proof holds.",
        _HASHED,
        _FRESH,
        "None known.",
    ),
    "AES": (
        "AES-128 acts as an ideal cipher, even under a public key. FrodoKEM's proof holds.",
        _HASHED,
        _FRESH,
        "None known.",
    ),
    "Xoshiro": (
        "Good statistics are enough for a public matrix. No proof: this is no cipher.",
        "The generator can be inverted. Only the hashing of the seed stops a choice of entries.",
        _FRESH,
        "A few entries give away all others, as the state is linear over GF(2). "
        "Whether that weakens LWE is not settled.",
    ),
    "Trivium": (
        "A stream cipher made for secret 80-bit keys also looks random under a public key.",
        _HASHED,
        _FRESH,
        "None known.",
    ),
    "Rotated": (
        "LWE stays hard if all keys share their rows up to rotation. No proof: A is not uniform.",
        "None known, if the master matrix comes from a public seed that anyone can check.",
        "None known: there are too many rotations to prepare for.",
        "None within one A. Every key's rows are rotations of the same rows.",
    ),
    "Windowed": (
        "LWE stays hard if rows overlap. No proof: A is easily told from uniform.",
        _HASHED,
        _FRESH,
        "Some: A is cut from a circulant matrix. The shorter the master vector, "
        "the closer A is to a ring.",
    ),
    "Fixed": (
        "One uniform A serves everyone. A proof is possible.",
        "Whoever picks A could hide a trapdoor, so it must come from a public seed.",
        "Open to it: work on this one lattice can go on for years, and counts against every key.",
        "None known.",
    ),
}


def table() -> Table:
    headers = ("generator", "assumes", "backdoors", "precomputation", "structure")
    rows = [[family_text(family), *cells] for family, cells in RISKS.items()]
    source = (
        "After the Round5 team's comparison of ways to generate the public matrix. It does not "
        "cover Xoshiro and Trivium: those rows apply its criteria, and are no security analysis."
    )
    return Table(
        "What each way assumes", headers, rows, (), [source, EXPERIMENTAL_NOTE], is_prose=True
    )
