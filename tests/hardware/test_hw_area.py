"""The core synthesises, within its budget."""

import json

import pytest

from frodov import area


@pytest.mark.long
def test_pq_fits_its_budget(frodov):
    counts = json.loads(frodov("synth", "--core", "pq", "--json").stdout)
    assert 6000 < counts["luts"] <= 12_500
    assert counts["ffs"] > 1600 + 31 * 32


def test_lut_ram_counts_as_luts():
    cells = {"LUT2": 1, "LUT6": 10, "RAM32M": 100, "MUXF7": 7, "FDCE": 3, "RAMB18E1": 1}
    assert area.count(cells) == {"luts": 411, "ffs": 3, "dsps": 0, "brams": 1}
