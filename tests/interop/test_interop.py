"""Keys and ciphertexts pass both ways with two independent FrodoKEMs."""

import json
import re
import shutil
from pathlib import Path

import pytest

from commands import shell
from frodov.host import cache, paths, tools
from frodov.kem import key_files, schemes
from support import EXAMPLES

pytestmark = pytest.mark.long
CARGO = tools.Tool("cargo", "rustup (Rust 1.85 or later)")
MAVEN = tools.Tool("mvn", "maven")
JAVA, JAVAC = (tools.Tool(name, "default-jdk-headless") for name in ("java", "javac"))
BOUNCY_CASTLE = "org.bouncycastle:bcprov-jdk18on:1.87"
HERE = Path(__file__).parent
STANDARD = [name for name, scheme in schemes.SCHEMES.items() if scheme.family.is_standard]
each_division = pytest.mark.parametrize(
    "ours", [("keygen", "decaps"), ("encaps",), ("decaps",), ("keygen",)], ids="+".join
)


@pytest.fixture(scope="module")
def crate():
    def build(folder):
        shutil.copytree(HERE / "peer", folder, dirs_exist_ok=True)
        tools.run([CARGO.path(), "build", "--release"], "building the peer", folder)

    return [cache.built("tests", [HERE / "peer"], build) / "target" / "release" / "peer"]


@pytest.fixture(scope="module")
def bouncy_castle():
    source = HERE / "bouncycastle" / "Peer.java"

    def build(folder):
        fetch = ["dependency:copy", f"-Dartifact={BOUNCY_CASTLE}", "-DoutputDirectory=."]
        tools.run([MAVEN.path(), "--batch-mode", *fetch], "fetching Bouncy Castle", folder)
        tools.run([JAVAC.path(), "-cp", "*", "-d", ".", source], "building the peer", folder)

    folder = cache.built("tests", [source, BOUNCY_CASTLE], build)
    return [JAVA.path(), "-cp", f"{folder}:{folder}/*", "Peer"]


def exchange(frodov, folder, scheme, ours, peer, their_name, form):
    secrets = []
    for op, files in (("keygen", "pk sk"), ("encaps", "pk ct"), ("decaps", "sk ct")):
        if op in ours:
            flags = [f"--{name}={name}" for name in files.split()]
            flags += [f"--format={form}"] * (op == "keygen")
            printed = frodov("kem", op, scheme, *flags, "--sim=spike", "--json").stdout
            secrets.append(json.loads(printed).get("ss"))
        else:
            tools.run([*peer, op, their_name], "the peer", folder)
            secrets.append(op != "keygen" and (folder / "ss").read_bytes().hex())
    assert secrets[1] == secrets[2]
    assert len(secrets[1]) == 2 * schemes.by_name(scheme).secret_bytes


@pytest.mark.parametrize("scheme", STANDARD)
@each_division
def test_raw_files_with_the_frodo_kem_crate(frodov, crate, tmp_path, scheme, ours):
    exchange(frodov, tmp_path, scheme, ours, crate, scheme, "raw")


@pytest.mark.parametrize("scheme", key_files.IDENTIFIERS, ids=lambda scheme: scheme.name)
@each_division
def test_pem_files_with_bouncy_castle(frodov, bouncy_castle, tmp_path, scheme, ours):
    exchange(frodov, tmp_path, scheme.name, ours, bouncy_castle, scheme.c_name, "pem")


@pytest.mark.parametrize("ours", [("encaps",), ("encaps", "decaps")], ids="+".join)
def test_through_bouncy_castle_s_certificate(frodov, bouncy_castle, tmp_path, ours):
    scheme = schemes.by_name("FrodoKEM-976-SHAKE")
    exchange(frodov, tmp_path, scheme.name, ours, [*bouncy_castle, "certify"], scheme.c_name, "pem")
    assert (tmp_path / "pk").read_text().startswith("-----BEGIN CERTIFICATE-----")


@pytest.mark.parametrize("core", ["pq", "pq-wide"])
def test_the_hybrid_in_6_kb_and_its_figures(tmp_path, core):
    said = shell(f"{EXAMPLES}/hybrid/run.sh --core {core}", tmp_path).stderr
    assert "the device says: hello from both halves" in said
    cycles = re.search(r"FrodoKEM (\d+), X25519 (\d+), transcript (\d+)", said).groups()
    row = " | ".join([f"`{core}`", *(f"{int(count) / 1e6:.1f}M" for count in cycles)])
    assert row in (paths.ROOT / "docs" / "peers.md").read_text()
