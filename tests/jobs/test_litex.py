"""The core in a SoC that LiteX builds, as docs/integration.md tells."""

import json
import os
import sys
from pathlib import Path

import pytest

from commands import shell
from frodov.build import export
from frodov.host import cache, tools
from frodov.kem import model, schemes
from support import EXAMPLES

PACKAGES = [
    *(f"{name}==2024.12" for name in ("litex", "litedram", "liteeth", "litescope", "litespi")),
    "migen==0.10.0",
    "meson==1.13.1",
    "ninja==1.13.2",
    "pythondata-misc-tapcfg==0.0.post517",
    "pythondata-software-compiler-rt==0.0.post6206",
    "pythondata-software-picolibc==1.7.9.post181",
]


def test_no_variant_has_a_second_clock_or_trusts_the_noise_port(tmp_path):
    export.write(tmp_path)
    variants = json.loads((tmp_path / "litex/frodo_v/variants.json").read_text())
    assert list(variants) == ["standard", "stock", "pq", "pq_tile", "pq_wide"]
    assert variants["standard"] == variants["pq"]
    assert variants["pq_wide"]["XFRODO_TILE_MEMORY"] == 21632
    assert not [name for name in variants["pq_wide"] if "CLOCK" in name or "ZKR" in name]


@pytest.mark.long
def test_litex_s_bios_starts_an_exchange(tmp_path):
    def install(folder):
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder]
        tools.run([*pip, *PACKAGES], "installing LiteX")

    litex = cache.built("tests", PACKAGES, install)
    path = os.pathsep.join(
        map(str, [Path(sys.executable).parent, litex / "bin", os.environ["PATH"]])
    )
    environment = {"PATH": path, "PYTHONPATH": litex}
    printed = shell(f"{EXAMPLES}/litex/run.sh pq-wide", tmp_path, 0, environment, input="").stdout

    scheme = schemes.by_name("FrodoKEM-976-SHAKE")
    pk, _ = model.keygen(scheme, bytes(range(scheme.coins_bytes("keygen"))))
    _, ss = model.encaps(scheme, pk, bytes(range(scheme.coins_bytes("encaps"))))
    assert f"both sides have {ss.hex()}" in printed
