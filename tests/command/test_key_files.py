"""Keys as SubjectPublicKeyInfo and PKCS#8, in DER and PEM."""

import base64
import json
import stat

import pytest
from Crypto.IO import PEM
from Crypto.PublicKey import ECC
from Crypto.Util.asn1 import DerBitString, DerNull, DerObjectId, DerOctetString, DerSequence
from test_inputs import refusals

from frodov.host import paths, tools
from frodov.host.errors import UsageError
from frodov.kem import inputs, key_files, model, schemes
from support import HERE, flip

SCHEME = schemes.by_name("FrodoKEM-976-SHAKE")
THEIRS = {
    kind: HERE / "data" / "bouncycastle" / f"{SCHEME.name}.{word}.pem"
    for kind, word in (("pk", "public"), ("sk", "private"))
}
PEMS = {kind: path.read_text() for kind, path in THEIRS.items()}
DERS = {kind: base64.b64decode("".join(text.splitlines()[1:-1])) for kind, text in PEMS.items()}
KEYS = {kind: der[-SCHEME.sizes[kind] :] for kind, der in DERS.items()}
CURVE_KEY = ECC.construct(curve="P-256", d=5)
FAST = ("--core", "pq-wide", "--sim", "spike")

FORMS = {
    "PEM": lambda kind: PEMS[kind].encode(),
    "CRLF and a BOM": lambda kind: PEMS[kind].replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda kind: PEMS[kind].encode("utf-16"),
    "indented, with a remark": lambda kind: f"Größe:\n  {PEMS[kind]}\n".replace(
        "\n", "\n\t"
    ).encode(),
    "in one line": lambda kind: PEMS[kind].replace("\n", " ").encode(),
    "both keys in one file": lambda _: (PEMS["sk"] + PEMS["pk"]).encode(),
    "a remark in Latin-1": lambda kind: f"Größe\n{PEMS[kind]}".encode("latin-1"),
    "DER": DERS.get,
    "DER with a line break": lambda kind: DERS[kind] + b"\r\n",
    "DER as hex": lambda kind: DERS[kind].hex(":").encode(),
}


def read(tmp_path, content, kind="pk", scheme=SCHEME):
    (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
    return inputs.read(scheme, kind, tmp_path / "file")


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_key(tmp_path, form):
    for kind, key in KEYS.items():
        assert read(tmp_path, FORMS[form](kind), kind) == key


def test_we_write_what_bouncy_castle_wrote():
    for kind, key in KEYS.items():
        assert key_files.encoded(SCHEME, kind, key, "pem") == THEIRS[kind].read_bytes()


def test_a_raw_key_that_starts_like_der_stays_raw(tmp_path):
    key = DERS["pk"][: SCHEME.sizes["pk"]]
    assert read(tmp_path, key) == key


def test_another_algorithm_s_key_is_no_seed(tmp_path):
    key = ECC.construct(curve="Ed25519", seed=bytes(32)).export_key(format="DER")
    scheme = schemes.by_name("eFrodoKEM-640-SHAKE")
    assert len(key) == scheme.seed_bytes
    with pytest.raises(UsageError, match="is a secret key of Ed25519"):
        read(tmp_path, key, "sk", scheme)


def rebuilt(kind, changes, *further):
    """The key's DER with other members, by their places."""
    members = dict(enumerate(DerSequence().decode(DERS[kind]))) | changes
    return DerSequence([*members.values(), *further]).encode()


def version_2(pk, *attributes):
    return rebuilt("sk", {0: 1}, *attributes, DerBitString(pk, implicit=1))


def test_pkcs8_may_hold_attributes_and_its_own_public_key(tmp_path):
    no_attributes = b"\xa0\0"
    for der in (
        version_2(KEYS["pk"]),
        version_2(KEYS["pk"], no_attributes),
        rebuilt("sk", {}, no_attributes),
    ):
        assert read(tmp_path, der, "sk") == KEYS["sk"]


def signed(*fields):
    return DerSequence([DerSequence(fields), SIGNING, DerBitString(bytes(64))]).encode()


def certificate_for(key_info, *version):
    dates = DerSequence([b"\x17\x0d270101000000Z"] * 2)
    return signed(*version, 7, SIGNING, NAME, dates, NAME, key_info)


def as_pem(certificate):
    return PEM.encode(certificate, "CERTIFICATE") + "\n"


def as_botan(kind, scheme=SCHEME):
    algorithm = DerSequence([DerObjectId(key_files.BOTAN_IDENTIFIERS[scheme])])
    changes = {0: algorithm} if kind == "pk" else {1: algorithm, 2: DerOctetString(KEYS["sk"])}
    return rebuilt(kind, changes)


SIGNING, NAME = DerSequence([DerObjectId("1.3.101.112")]), DerSequence([])
CERTIFICATE = certificate_for(DERS["pk"], b"\xa0\x03\x02\x01\x02")
SIGNERS = certificate_for(CURVE_KEY.public_key().export_key(format="DER"))
CERTIFICATES = {
    "version 3": CERTIFICATE,
    "version 1": certificate_for(DERS["pk"]),
    "with Botan's identifier": certificate_for(as_botan("pk")),
    "PEM": as_pem(CERTIFICATE),
    "in a chain": as_pem(SIGNERS) + as_pem(CERTIFICATE) + as_pem(SIGNERS),
    "beside its secret key": PEMS["sk"] + as_pem(CERTIFICATE),
}


@pytest.mark.parametrize("form", CERTIFICATES)
def test_a_certificate_gives_its_key_and_a_warning(tmp_path, capsys, form):
    assert read(tmp_path, CERTIFICATES[form]) == KEYS["pk"]
    assert "signature and dates are not checked" in capsys.readouterr().err


def test_botan_s_files(tmp_path):
    for kind, key in KEYS.items():
        assert read(tmp_path, as_botan(kind), kind) == key
    assert read(tmp_path, rebuilt("sk", {2: DerOctetString(KEYS["sk"])}), "sk") == KEYS["sk"]
    names = {scheme.name: name for scheme, name in key_files.BOTAN_IDENTIFIERS.items()}
    assert names["FrodoKEM-976-SHAKE"] == "1.3.6.1.4.1.25258.1.14.2"
    assert names["eFrodoKEM-640-AES"] == "1.3.6.1.4.1.25258.1.17.1"


WITH_NULL = DerSequence([*DerSequence().decode(DerSequence().decode(DERS["pk"])[0]), DerNull()])
OTHER = schemes.by_name("eFrodoKEM-976-AES")
ENCRYPTION = {"passphrase": "x", "protection": "PBKDF2WithHMAC-SHA1AndAES128-CBC"}
BAD_FILES = [
    (PEMS["sk"], "pk", "is a secret key of FrodoKEM-976-SHAKE, not a public key of"),
    (DERS["pk"], "sk", "is a public key of FrodoKEM-976-SHAKE, not a secret key of"),
    (PEMS["pk"], "ct", "is a public key of FrodoKEM-976-SHAKE, not a ciphertext of"),
    (key_files.encoded(OTHER, "pk", KEYS["pk"], "der"), "pk", "public key of eFrodoKEM-976-AES"),
    (CURVE_KEY.public_key().export_key(format="PEM"), "pk", "public key of an elliptic curve"),
    (CURVE_KEY.export_key(format="DER"), "sk", "secret key of an elliptic curve"),
    (CURVE_KEY.export_key(format="PEM", use_pkcs8=False), "sk", "of the kind EC PRIVATE KEY"),
    (CURVE_KEY.export_key(format="DER", use_pkcs8=False), "sk", "neither SubjectPublicKeyInfo"),
    (CURVE_KEY.export_key(format="PEM", **ENCRYPTION), "sk", "is an encrypted secret key"),
    (CURVE_KEY.export_key(format="DER", **ENCRYPTION), "sk", "is an encrypted secret key"),
    (DERS["pk"].replace(b"\x02\x02\x07\x01", b"\x02\x02\x07\x63", 1), "pk", "1.0.18033.2.2.7.99"),
    (PEM.encode(DERS["pk"], "X509 CRL"), "pk", "of the kind X509 CRL"),
    (SIGNERS, "pk", "public key of an elliptic curve"),
    (CERTIFICATE, "sk", "is a public key of FrodoKEM-976-SHAKE, not a secret key of"),
    (CERTIFICATE[:-70], "pk", "its DER is cut short"),
    (as_pem(CERTIFICATE) * 2, "pk", "holds 2 public keys"),
    (as_pem(SIGNERS) * 101, "pk", "more than 100 PEM blocks"),
    (
        signed(0, NAME, DERS["pk"], b"\xa0\0"),
        "pk",
        "a request or a revocation list is not supported",
    ),
    (as_botan("pk", OTHER), "pk", "public key of eFrodoKEM-976-AES"),
    (PEMS["pk"] * 2, "pk", "holds 2 public keys"),
    (PEMS["pk"][:9000], "pk", "has no line -----END PUBLIC KEY-----"),
    (PEMS["pk"].replace("A", "*", 1), "pk", "is not base64"),
    (DERS["sk"][:-1], "sk", "its DER is cut short"),
    (key_files.encoded(SCHEME, "pk", bytes(99), "pem"), "pk", "holds a key of 99 bytes"),
    (DERS["sk"][:-1] + b"!", "sk", "damaged: the hash at its end"),
    (version_2(flip(KEYS["pk"], 999)), "sk", "a public key that is not that of its secret key"),
    (version_2(b"", b"\xa0\0"), "sk", "not that of its secret key"),
    (rebuilt("sk", {0: 2}), "sk", "unknown version"),
    (rebuilt("pk", {0: WITH_NULL}), "pk", "has algorithm parameters"),
    (rebuilt("sk", {1: WITH_NULL}), "sk", "parameters, which must be absent"),
    (
        rebuilt("sk", {2: DerOctetString(b"\x80\x58" + bytes(88))}),
        "sk",
        "a form that is not supported",
    ),
]


@pytest.mark.parametrize(
    ("content", "kind", "complaint"), BAD_FILES, ids=[c for *_, c in BAD_FILES]
)
def test_another_file_is_named_for_what_it_is(tmp_path, content, kind, complaint):
    with pytest.raises(UsageError, match=complaint):
        read(tmp_path, content, kind)


@pytest.mark.parametrize(
    "sample", [DERS["pk"], PEMS["pk"].encode(), CERTIFICATE], ids=["der", "pem", "certificate"]
)
def test_fuzz(tmp_path, sample):
    assert refusals(lambda path: inputs.read(SCHEME, "pk", path), sample, tmp_path / "f", 600) > 60


@pytest.mark.parametrize("form", ["hex", "pem"])
def test_keygen_writes_them_and_the_others_read_them(frodov, tmp_path, form):
    coins = bytes(SCHEME.seed_bytes)
    keys = ("--pk", "pk", "--sk", "sk", "--coins", coins.hex())
    frodov("kem", "keygen", SCHEME.name, *keys, "--format", form, *FAST)
    for kind, key in zip(KEYS, model.keygen(SCHEME, coins), strict=True):
        assert (tmp_path / kind).read_bytes() == key_files.encoded(SCHEME, kind, key, form)
    assert stat.S_IMODE((tmp_path / "sk").stat().st_mode) == 0o600
    sent, received = (
        json.loads(frodov("kem", op, SCHEME.name, *key, "--ct", "ct", "--json", *FAST).stdout)["ss"]
        for op, key in (("encaps", keys[:2]), ("decaps", keys[2:4]))
    )
    assert sent == received


def test_what_has_no_encoding_is_refused(refused, tmp_path):
    keygen = ("kem", "keygen", "--pk", "pk", "--sk", "sk", "--format", "PEM")
    assert "has no object identifier" in refused(*keygen, "FrodoKEM-640-SHAKE")
    assert "no standard encoding" in refused(*keygen, SCHEME.name, "--short-key")
    assert not list(tmp_path.iterdir())


def test_the_c_prefixes_are_those_of_the_files(tmp_path):
    lines, expected = [], ""
    for scheme in key_files.IDENTIFIERS:
        for kind, word in (("pk", "PUBLIC"), ("sk", "SECRET")):
            macro, key = f"FRODO_{word}_KEY_DER_PREFIX", bytes(scheme.sizes[kind])
            lines.append(f"{{ const uint8_t p[] = {macro}({scheme.c_name});")
            lines.append(f'for (int i = 0; i < {macro}_BYTES; i++) printf("%02x", p[i]); }}')
            expected += key_files.encoded(scheme, kind, key, "der").removesuffix(key).hex()
    source = '#include <stdio.h>\n#include "frodo_der.h"\nint main(void) {' + "\n".join(lines) + "}"
    (tmp_path / "main.c").write_text(source)
    tools.run(["gcc", "-Werror", f"-I{paths.LIBRARY / 'include'}", "main.c"], "compiling", tmp_path)
    assert tools.run([tmp_path / "a.out"], "running") == expected
