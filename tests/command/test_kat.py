"""frodov kat."""

import re
import resource

import pytest

from frodov.design import config
from frodov.host.errors import FrodovError, UsageError
from frodov.kat import check, drbg, rsp
from frodov.kem import model, schemes
from support import SPIKE, cases

SHAKE = schemes.by_name("FrodoKEM-640-SHAKE")
STANDARD = [name for name, scheme in schemes.SCHEMES.items() if scheme.family.is_standard]


@pytest.mark.parametrize(
    "name",
    cases(*schemes.SCHEMES, short=["FrodoKEM-976-SHAKE", "eFrodoKEM-640-AES"]),
)
def test_the_first_record_on_spike(frodov, name):
    assert (
        frodov("kat", name, "--sim", "spike").stdout
        == f"{name}: 1 record matches the built-in hash\n"
    )


@pytest.mark.parametrize("name", cases(*STANDARD, short=[SHAKE.name]))
def test_the_first_record_on_the_rtl(frodov, name):
    assert "1 record matches" in frodov("kat", name).stdout


@pytest.mark.long
@pytest.mark.parametrize("name", STANDARD)
def test_all_100_records_on_spike(frodov, name):
    assert "100 records match" in frodov("kat", name, "--records", 100, "--sim", "spike").stdout


def test_a_wrong_hash_is_caught(monkeypatch):
    monkeypatch.setattr(drbg, "record_seeds", lambda _: [bytes(48)])
    with pytest.raises(FrodovError, match="SHA-256"):
        check.against_hashes(config.configure_all(SHAKE, platform=SPIKE), 1)


@pytest.fixture(scope="module")
def records():
    return check.make_records(
        config.configure_all(SHAKE, platform=SPIKE), list(enumerate(drbg.record_seeds(2)))
    )


def test_a_file_is_checked_record_by_record(frodov, tmp_path, records):
    (tmp_path / "good.rsp").write_text(rsp.as_text(records))
    finished = frodov("kat", SHAKE.name, "good.rsp", "--sim", "spike", "--out", "again.rsp")
    assert "2 records match the file" in finished.stdout
    assert rsp.load(SHAKE, tmp_path / "again.rsp") == records

    wrong = rsp.Record(1, records[1].values | {"ss": bytes(16)})
    (tmp_path / "bad.rsp").write_text(rsp.as_text([records[0], wrong]))
    assert (
        "record 1: ss differs"
        in frodov("kat", SHAKE.name, "bad.rsp", "--sim", "spike", status=1).stderr
    )
    wrong = rsp.Record(0, records[0].values | {"seed": bytes(48)})
    (tmp_path / "bad.rsp").write_text(rsp.as_text([wrong]))
    assert "pk differs" in frodov("kat", SHAKE.name, "bad.rsp", "--sim", "spike", status=1).stderr


def parse(scheme, data, folder):
    (folder / "file.rsp").write_bytes(data)
    return rsp.load(scheme, folder / "file.rsp")


def record_of(name):
    scheme, generator = schemes.by_name(name), drbg.Drbg(bytes(48))
    pk, sk = model.keygen(scheme, generator.draw(scheme.coins_bytes("keygen")))
    ct, ss = model.encaps(scheme, pk, generator.draw(scheme.coins_bytes("encaps")))
    return rsp.Record(0, {"seed": bytes(48), "pk": pk, "sk": sk, "ct": ct, "ss": ss})


@pytest.mark.parametrize("name", ["FrodoKEM-640-AES", "FrodoKEM-976-AES", "eFrodoKEM-640-SHAKE"])
def test_another_scheme_s_file_is_named_whatever_its_heading(refused, tmp_path, name):
    (tmp_path / "other.rsp").write_text(f"# {SHAKE.name}\n\n{rsp.as_text([record_of(name)])}")
    assert f"of {name}" in refused("kat", SHAKE.name, "other.rsp")


def test_one_record_of_a_large_file_needs_little_memory(frodov, tmp_path, records):
    with (tmp_path / "large.rsp").open("w") as file:
        file.write(rsp.as_text(records))
        file.truncate(rsp.MAX_BYTES)
    frodov("kat", SHAKE.name, "--sim", "spike")  # The compilers need more.

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (400_000 << 10,) * 2)

    arguments = ("kat", SHAKE.name, "large.rsp", "--records", 1, "--sim", "spike")
    assert "1 record matches" in frodov(*arguments, preexec_fn=limit).stdout


@pytest.mark.parametrize(
    "save",
    [
        lambda text: f"# Frodo\n\n{text}\n\n".replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.lower().replace(" = ", "=").encode("utf-16"),
        lambda text: "\n".join(
            line[i : i + 79] for line in text.splitlines() for i in range(0, len(line), 79)
        ).encode(),
    ],
    ids=["windows", "utf-16", "wrapped"],
)
def test_a_file_is_read_as_people_save_it(tmp_path, records, save):
    assert parse(SHAKE, save(rsp.as_text(records)), tmp_path) == records


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda text: "", "holds no record"),
        (lambda text: text[: text.rindex("ss =")], "record 1: ss is missing"),
        (lambda text: text[:-3], "record 1: ss has 15 bytes"),
        (lambda text: "mlen = 33\n" + text, "line 1: expected count"),
        (lambda text: "[keygen]\npk = 00\n", "another layout, with sections in brackets and 'pk'"),
        (lambda text: '{"testGroups": []}', "looks like JSON"),
        (lambda text: re.sub(r"(?m)^(pk|sk|ct) = (.{64}).*", r"\1 = \2", text), "hold hashes"),
        (lambda text: text.replace("pk =", "pk_hash ="), "'pk_hash' is no field"),
        (lambda text: text + "00" * (1 << 20), "larger than the limit"),
        (lambda text: text.replace("count = 1", ""), "a second seed"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, records, change, complaint):
    with pytest.raises(UsageError, match=complaint):
        parse(SHAKE, change(rsp.as_text(records)).encode(), tmp_path)


def test_a_count_without_a_hash_is_refused(refused):
    assert "valid: 1, 100" in refused("kat", SHAKE.name, "--records", 5)
