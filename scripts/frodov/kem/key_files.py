"""Keys as other software stores them: SubjectPublicKeyInfo, X.509 and PKCS#8, in DER or PEM."""

import base64
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from Crypto.IO import PEM
from Crypto.Util.asn1 import DerBitString, DerObjectId, DerOctetString, DerSequence

from frodov.host import progress
from frodov.host.errors import UsageError
from frodov.kem import model
from frodov.kem.schemes import SIZES, Family, Scheme

FORMATS = ("raw", "hex", "der", "pem")
TITLES = {"pk": "public key", "sk": "secret key", "ct": "ciphertext"}

_ISO_SCHEMES = [
    Scheme(n, family, salted)
    for family in (Family.SHAKE, Family.AES)
    for salted in (True, False)
    for n in (976, 1344)
]
IDENTIFIERS = {s: f"1.0.18033.2.2.7.{number}" for number, s in enumerate(_ISO_SCHEMES, 1)}
_BOTAN_FAMILIES = [(f, salted) for salted in (True, False) for f in (Family.SHAKE, Family.AES)]
BOTAN_IDENTIFIERS = {
    Scheme(n, family, salted): f"1.3.6.1.4.1.25258.1.{of_family}.{of_size}"
    for of_family, (family, salted) in enumerate(_BOTAN_FAMILIES, 14)
    for of_size, n in enumerate(SIZES, 1)
}
_SCHEMES = {name: s for table in (IDENTIFIERS, BOTAN_IDENTIFIERS) for s, name in table.items()}
_ALGORITHMS = {identifier: scheme.name for identifier, scheme in _SCHEMES.items()} | {
    "1.2.840.113549.1.1.1": "RSA",
    "1.2.840.113549.1.1.10": "RSA-PSS",
    "1.2.840.10040.4.1": "DSA",
    "1.2.840.10045.2.1": "an elliptic curve",
    "1.3.101.110": "X25519",
    "1.3.101.111": "X448",
    "1.3.101.112": "Ed25519",
    "1.3.101.113": "Ed448",
    "2.16.840.1.101.3.4.3.17": "ML-DSA-44",
    "2.16.840.1.101.3.4.3.18": "ML-DSA-65",
    "2.16.840.1.101.3.4.3.19": "ML-DSA-87",
    "2.16.840.1.101.3.4.4.1": "ML-KEM-512",
    "2.16.840.1.101.3.4.4.2": "ML-KEM-768",
    "2.16.840.1.101.3.4.4.3": "ML-KEM-1024",
}
_LABELS = {"pk": "PUBLIC KEY", "sk": "PRIVATE KEY"}
_CERTIFICATE = "CERTIFICATE"
_ENCRYPTED = "is an encrypted secret key; decrypt it first, with the software that wrote it"
_BEGIN = re.compile(r"-----BEGIN ([A-Z0-9 ]+)-----")
_SEQUENCE, _INTEGER, _BITS, _OCTETS = 0x30, 0x02, 0x03, 0x04
_ATTRIBUTES = _VERSION = 0xA0
_SIGNED = (_SEQUENCE, _SEQUENCE, _BITS)
_MOST_BLOCKS = 100
_LONG_SEQUENCE = b"\x30\x82"
# What the DER reader raises on bytes that are no DER.
_NO_DER = (ValueError, IndexError, TypeError, EOFError)


def check_format(scheme: Scheme, form: str, is_short: bool) -> None:
    if form in ("der", "pem") and scheme not in IDENTIFIERS:
        raise UsageError(
            f"{scheme.name} has no object identifier, so --format {form} is not possible; "
            "only the SHAKE and AES schemes of 976 and 1344 have one"
        )
    if form in ("der", "pem") and is_short:
        raise UsageError("a short key has no standard encoding; use --format raw or hex")


def encoded(scheme: Scheme, kind: str, key: bytes, form: str) -> bytes:
    """`kind` is pk or sk."""
    if form in ("raw", "hex"):
        return key if form == "raw" else f"{key.hex()}\n".encode()
    algorithm = DerSequence([DerObjectId(IDENTIFIERS[scheme])])
    if kind == "pk":
        der = DerSequence([algorithm, DerBitString(key)]).encode()
    else:
        der = DerSequence([0, algorithm, DerOctetString(DerOctetString(key).encode())]).encode()
    return der if form == "der" else f"{PEM.encode(der, _LABELS[kind])}\n".encode()


def is_pem(text: str) -> bool:
    return bool(_BEGIN.search(text))


def _der_of_block(text: str, begin: re.Match[str], what: str) -> bytes:
    body, end, _ = text[begin.end() :].partition(f"-----END {begin[1]}-----")
    if "ENCRYPTED" in begin[1] or "4,ENCRYPTED" in body:
        raise UsageError(f"{what} {_ENCRYPTED}")
    if begin[1] not in (*_LABELS.values(), _CERTIFICATE):
        raise UsageError(f"{what} is a PEM file of the kind {begin[1]}, and no FrodoKEM key")
    if not end:
        raise UsageError(f"{what} is cut short: it has no line -----END {begin[1]}-----")
    try:
        return base64.b64decode("".join(body.split()), validate=True)
    except ValueError as error:
        raise UsageError(f"{what} is a damaged PEM file: its content is not base64") from error


def der_in_pem(text: str, kind: str, what: str) -> bytes:
    """Of the one block that has a key of this kind, or else of the first."""
    blocks = list(_BEGIN.finditer(text))
    if len(blocks) > _MOST_BLOCKS:
        raise UsageError(f"{what} has more than {_MOST_BLOCKS} PEM blocks; keep just the key's")
    fitting = [_der_of_block(text, b, what) for b in blocks if b[1] == _LABELS.get(kind)]
    if kind == "pk" and not fitting:
        # The others in a chain have keys that sign.
        chain = [_der_of_block(text, b, what) for b in blocks if b[1] == _CERTIFICATE]
        with _reading_der(what):
            fitting = [der for der in chain if _is_for_frodokem(_members(der), what)]
    if len(fitting) > 1:
        raise UsageError(f"{what} holds {len(fitting)} {TITLES[kind]}s; keep just one")
    return fitting[0] if fitting else _der_of_block(text, blocks[0], what)


@contextmanager
def _reading_der(what: str) -> Iterator[None]:
    try:
        yield
    except _NO_DER as error:
        raise UsageError(f"{what} is damaged: its DER is cut short, or not valid") from error


def _members(der: bytes) -> list[Any]:
    """Integers come as numbers, and all else as DER."""
    return list(DerSequence().decode(der)[:])


def _shape(members: list[Any]) -> tuple[int, ...]:
    return tuple(_INTEGER if isinstance(member, int) else member[0] for member in members)


def is_der(data: bytes, has_raw_size: bool) -> bool:
    """Random bytes all but never parse as a sequence with another in it."""
    try:
        return _SEQUENCE in _shape(_members(data)) or not has_raw_size
    except _NO_DER:
        return not has_raw_size and data.startswith(_LONG_SEQUENCE)


def _without_padding(der: bytes) -> bytes:
    """An editor adds a line break, and a dump of the flash adds more."""
    end = 4 + int.from_bytes(der[2:4], "big")
    return der[:end] if der[1:2] == b"\x82" and not der[end:].strip(b"\r\n\0\xff") else der


def _kind_of(shape: tuple[int, ...], what: str) -> str:
    if shape == (_SEQUENCE, _BITS):
        return "pk"
    if shape[:3] == (_INTEGER, _SEQUENCE, _OCTETS):
        return "sk"
    if shape == (_SEQUENCE, _OCTETS):
        raise UsageError(f"{what} {_ENCRYPTED}")
    raise UsageError(
        f"{what} is DER of a kind that is not supported: "
        "neither SubjectPublicKeyInfo, a certificate nor PKCS#8"
    )


def _certified_key(certificate: list[Any], what: str) -> list[Any]:
    """The members of its SubjectPublicKeyInfo, which follows the serial number and four more."""
    fields = _members(certificate[0])
    fields = fields[_shape(fields[:1]) == (_VERSION,) :]
    if _shape(fields[:6]) != (_INTEGER, *[_SEQUENCE] * 5):
        raise UsageError(
            f"{what} is signed, but no certificate; a request or a revocation list is not supported"
        )
    return _members(fields[5])


def _identifier(algorithm: bytes) -> str:
    identifier: str = DerObjectId().decode(_members(algorithm)[0]).value
    return identifier


def _is_for_frodokem(members: list[Any], what: str) -> bool:
    return _shape(members) == _SIGNED and _identifier(_certified_key(members, what)[0]) in _SCHEMES


def _check_algorithm(scheme: Scheme, kind: str, found: str, algorithm: bytes, what: str) -> None:
    identifier = _identifier(algorithm)
    if (found, _SCHEMES.get(identifier)) != (kind, scheme):
        name = _ALGORITHMS.get(identifier, f"the algorithm {identifier}")
        raise UsageError(
            f"{what} is a {TITLES[found]} of {name}, not a {TITLES[kind]} of {scheme.name}"
        )
    if _members(algorithm)[1:]:
        raise UsageError(f"{what} has algorithm parameters, which must be absent for FrodoKEM")


def _sized(scheme: Scheme, kind: str, key: bytes, what: str) -> bytes:
    if len(key) != scheme.sizes[kind]:
        raise UsageError(
            f"{what} holds a key of {len(key)} bytes, but {scheme.name} needs {scheme.sizes[kind]}"
        )
    return bytes(key)


def _secret_key(scheme: Scheme, members: list[Any], what: str) -> bytes:
    """Attributes may follow it, and from version 2 on the public key."""
    version, _, wrapped, *rest = members
    if version not in (0, 1):
        raise UsageError(f"{what} is PKCS#8 of an unknown version")
    content = DerOctetString().decode(wrapped).payload
    # Botan has the bare key here, and Bouncy Castle a second OCTET STRING.
    if len(content) != scheme.sizes["sk"]:
        if content[:1] != bytes([_OCTETS]):
            raise UsageError(
                f"{what} holds its key in a form that is not supported, such as a seed; "
                "export the whole key"
            )
        content = DerOctetString().decode(content).payload
    key = _sized(scheme, "sk", content, what)
    for member in rest[1:] if _shape(rest[:1]) == (_ATTRIBUTES,) else rest:
        if DerBitString(implicit=1).decode(member).value != model.split_secret_key(scheme, key)[1]:
            raise UsageError(f"{what} holds a public key that is not that of its secret key")
    return key


def raw_key(scheme: Scheme, kind: str, der: bytes, what: str) -> bytes:
    with _reading_der(what):
        members = _members(_without_padding(der))
        if is_certified := _shape(members) == _SIGNED:
            members = _certified_key(members, what)
        found = _kind_of(_shape(members), what)
        _check_algorithm(scheme, kind, found, members[0 if found == "pk" else 1], what)
        if kind == "sk":
            return _secret_key(scheme, members, what)
        key = _sized(scheme, kind, DerBitString().decode(members[1]).value, what)
    if is_certified:
        progress.say(f"warning: {what} is a certificate, whose signature and dates are not checked")
    return key
