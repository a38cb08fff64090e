"""What users stored with a release opens in every later one. Each folder here stays unchanged."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import frodov as api
from frodov.results import synth_file

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/results"))
EXCHANGES = sorted(Path(__file__).parent.glob("*/*FrodoKEM-*"))


def test_there_is_a_release_to_check():
    assert RELEASES
    assert len(EXCHANGES) >= 2


@pytest.mark.parametrize("core", ["pq", "pq-tile"])
@pytest.mark.parametrize("folder", EXCHANGES, ids=lambda folder: folder.name)
def test_keys_and_ciphertexts(frodov, folder, core):
    def secret(op, *files):
        options = ("--core", core, "--sim", "spike", "--json")
        return json.loads(frodov("kem", op, folder.name, *files, *options).stdout)["ss"]

    sk, stored = folder / "sk.bin", (folder / "ss.hex").read_text().strip()
    assert secret("decaps", "--sk", sk, "--ct", folder / "ct.bin") == stored
    sent = secret("encaps", "--pk", folder / "pk.bin", "--ct", "new.bin")
    assert secret("decaps", "--sk", sk, "--ct", "new.bin") == sent != stored


def test_key_files_and_a_short_key(frodov):
    folder = Path(__file__).parent / "0.2.0" / "FrodoKEM-976-SHAKE"

    def secret(op, *files):
        options = ("--core", "pq-wide", "--sim", "spike", "--json")
        return json.loads(frodov("kem", op, folder.name, *files, *options).stdout)["ss"]

    sent = secret("encaps", "--pk", folder / "pk.pem", "--ct", "new.bin")
    for key in ([folder / "sk.pem"], [folder / "short.bin", "--short-key"]):
        assert secret("decaps", "--ct", "new.bin", "--sk", *key) == sent
        stored = secret("decaps", "--ct", folder / "ct.bin", "--sk", *key)
        assert stored == (folder / "ss.hex").read_text().strip()


WITH_A_SPLIT_KEY = """
#include <stdio.h>
#include "frodo.h"
static const uint8_t key[] = {KEY}, ct[] = {CT};
static uint32_t workspace[FRODO_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
static uint8_t ss[2][CRYPTO_BYTES];
int main(void) {
  const frodo_context context = {NULL, NULL, workspace, sizeof workspace};
  const int status = FRODO_NAME(decaps_split)(&context, (uint8_t *)ss, ct, key, sizeof key);
  for (int i = 0; i < CRYPTO_BYTES; i++) printf("%02x", ss[0][i] ^ ss[1][i]);
  return status;
}
"""


def test_a_split_key(frodov, tmp_path):
    """It has the shares of the key that 0.2.0 stored."""
    folder, source = Path(__file__).parent / "0.2.0" / "FrodoKEM-976-SHAKE", WITH_A_SPLIT_KEY
    for name, file in (("KEY", folder / "../../0.3.0/split-key.bin"), ("CT", folder / "ct.bin")):
        source = source.replace(name, ",".join(map(str, file.read_bytes())))
    (tmp_path / "split.c").write_text(source)
    options = ("--core=pq-vault", "--sim=spike", "--short-key", "--scheme", folder.name)
    assert frodov("run", "split.c", *options).stdout == (folder / "ss.hex").read_text().strip()


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_result_folder(frodov, tmp_path, release):
    folder = shutil.copytree(release / "results", tmp_path / "results")
    stored = json.loads((folder / "results.json").read_text())["results"]
    for before, loaded in zip(stored, api.load_results(folder), strict=True):
        assert before.items() <= loaded.items()
    assert {record.core for record in synth_file.load(folder)} >= {"stock", "pq", "pq-tile"}
    frodov("report", folder)
    assert (folder / "cycles-vs-area.svg").exists()
    assert api.compare_results(release / "results", folder)["compared"] == len(stored)


def test_two_labelled_runs_keep_their_areas():
    """They are from before and after the instruction that docs/extending.md adds."""
    folder = Path(__file__).parent / "0.3.0" / "two-runs"
    labels = {"old_label": "before", "new_label": "after"}
    found = api.compare_results(folder, folder, metrics=["cycles", "luts"], **labels)
    assert [(change["old"], change["new"]) for change in found["changes"]] == [(12_432, 12_546)]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_new_result_has_every_field_of_a_stored_one(frodov, tmp_path, release):
    stored = json.loads((release / "results" / "results.json").read_text())["results"]
    old = next(result for result in stored if result["op"] == "decaps")
    frodov("sweep", old["scheme"], "--op=decaps", "--label=new", "--out=new")
    (new,) = json.loads((tmp_path / "new" / "results.json").read_text())["results"]
    for name, value in old.items():
        kinds = {float if type(v) is int else type(v) for v in (value, new[name]) if v is not None}
        assert len(kinds) <= 1, name
        if isinstance(value, dict) and name != "params":
            assert value.keys() <= new[name].keys(), name
    with (release / "results" / "results.csv").open() as file:
        assert set(next(csv.reader(file))) <= new.keys()
