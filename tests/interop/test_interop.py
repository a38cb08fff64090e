"""Keys and ciphertexts pass both ways with an independent FrodoKEM, the frodo-kem crate."""

import json
import shutil
from pathlib import Path

import pytest

from frodov import cache, schemes, tools

pytestmark = pytest.mark.long
CARGO = tools.Tool("cargo", "rustup (Rust 1.85 or later)")
SOURCE = Path(__file__).with_name("peer")
STANDARD = [name for name, scheme in schemes.SCHEMES.items() if scheme.family.is_standard]


@pytest.fixture(scope="module")
def peer():
    def build(folder):
        shutil.copytree(SOURCE, folder, dirs_exist_ok=True)
        tools.run([CARGO.path(), "build", "--release"], "building the peer", folder)

    return cache.built("tests", [SOURCE], build) / "target" / "release" / "peer"


@pytest.mark.parametrize("scheme", STANDARD)
@pytest.mark.parametrize("ours", [("keygen", "decaps"), ("encaps",), ("decaps",)], ids="+".join)
def test_both_ends_agree(frodov, peer, tmp_path, scheme, ours):
    secrets = []
    for op, files in (("keygen", "pk sk"), ("encaps", "pk ct"), ("decaps", "sk ct")):
        if op in ours:
            flags = [f"--{name}={name}" for name in files.split()]
            secrets.append(
                json.loads(frodov("kem", op, scheme, *flags, "--sim=spike", "--json").stdout).get(
                    "ss"
                )
            )
        else:
            tools.run([peer, op, scheme], "the peer", tmp_path)
            secrets.append(op != "keygen" and (tmp_path / "ss").read_bytes().hex())
    assert secrets[1] == secrets[2]
    assert len(secrets[1]) == 2 * schemes.by_name(scheme).secret_bytes
