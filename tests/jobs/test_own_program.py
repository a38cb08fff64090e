"""Running one's own program as docs/programs.md tells it: the library, input and the examples."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from frodov.host import paths
from frodov.kem import model, schemes
from frodov.measure import program
from support import EXAMPLES

MANUAL = (paths.ROOT / "docs" / "programs.md").read_text()
KEM = re.search(r"```c\n(.*?)```", MANUAL, re.DOTALL)[1]
CHOSEN = schemes.by_name("eFrodoKEM-640-SHAKE")
ON_SPIKE = ("--sim", "spike")
FRODOV = Path(sys.executable).with_name("frodov")


def shared_secret(scheme):
    """Coins for KEM's program, and what it must then print."""
    first, second = (bytes(range(scheme.coins_bytes(op))) for op in ("keygen", "encaps"))
    pk, _ = model.keygen(scheme, first)
    return (first + second).hex(), model.encaps(scheme, pk, second)[1].hex() + "\n"


@pytest.mark.parametrize(
    ("scheme", "define", "flags"),
    [
        ("FrodoKEM-640-SHAKE", "", []),
        ("FrodoKEM-640-AES", "#define FRODO_SCHEME frodokem640aes\n", []),
        (CHOSEN.name, "", ["--scheme", CHOSEN.name, "--strategy", "buffered"]),
    ],
    ids=["default", "defined", "chosen"],
)
def test_the_library_is_at_hand(frodov, tmp_path, scheme, define, flags):
    (tmp_path / "kem.c").write_text(define + KEM)
    coins, printed = shared_secret(schemes.by_name(scheme))
    assert frodov("run", "kem.c", "--coins", coins, *flags, *ON_SPIKE).stdout == printed


def test_coins_are_fresh_unless_given_and_can_run_out(frodov, tmp_path):
    (tmp_path / "kem.c").write_text(KEM)
    first = frodov("run", "kem.c", "--scheme", CHOSEN.name, "--elf", "kem.elf", *ON_SPIKE).stdout
    assert frodov("run", "kem.elf", *ON_SPIKE).stdout != first
    one_short = shared_secret(CHOSEN)[0][:-2]
    assert frodov("run", "kem.elf", "--coins", one_short, *ON_SPIKE, status=1).stdout == ""


def test_a_wrong_choice_of_scheme_is_explained(frodov, refused, tmp_path):
    (tmp_path / "aes.c").write_text("#define FRODO_SCHEME frodokem640aes\n" + KEM)
    assert "FRODO_SCHEME is frodokem640aes in aes.c" in refused(
        "run", "aes.c", "--scheme", CHOSEN.name
    )
    (tmp_path / "long.c").write_text(KEM.replace("crypto_kem_dec", "frodokem976aes_crypto_kem_dec"))
    assert "see --scheme" in frodov("run", "long.c", status=1).stderr


def test_input_and_coins_that_cannot_be_used_are_refused(refused, tmp_path):
    hello, sha3sum = EXAMPLES / "hello.c", EXAMPLES / "sha3sum.c"
    (tmp_path / "full").write_bytes(bytes(len(program.FLASH)))
    assert "does not read" in refused("run", hello, "--input", hello)
    assert "does not call" in refused("run", hello, "--coins", "00")
    assert "includes frodo.h" in refused("run", hello, "--strategy", "buffered")
    assert "No such file" in refused("run", sha3sum, "--input", "absent")
    assert "of the flash" in refused("run", sha3sum, "--input", "full")


@pytest.mark.parametrize("length", [0, 135, 136, 137, 1000])
def test_sha3_on_the_keccak_unit(frodov, tmp_path, length):
    message = bytes((255 - i) % 256 for i in range(length))
    (tmp_path / "message").write_bytes(message)
    printed = frodov("run", EXAMPLES / "sha3sum.c", "--input", "message").stdout
    assert printed == hashlib.sha3_256(message).hexdigest() + "\n"


def test_a_pc_and_the_device_exchange_a_key(tmp_path):
    example, scheme = EXAMPLES / "key_exchange", schemes.by_name("FrodoKEM-640-SHAKE")
    environment = os.environ | {"FRODOV": str(FRODOV), "DEVICE": str(example / "device.c")}

    def run(*command):
        finished = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        return finished.returncode, finished.stdout, finished.stderr

    status, printed, log = run(example / "run.sh")
    assert (status, printed) == (0, "the device says: hello from RV32\n"), log

    # On the wire are only the public key, the model's ciphertext and the hidden greeting.
    coins = bytes(range(scheme.coins_bytes("encaps")))
    device = f'"$FRODOV" run "$DEVICE" --sim spike --input /dev/stdin --coins {coins.hex()}'
    assert run("./pc", f"tee request | {device} | tee reply")[0] == 0
    ct, ss = model.encaps(scheme, (tmp_path / "request").read_bytes(), coins)
    hidden = bytes(a ^ b for a, b in zip(b"hello from RV32\0", ss, strict=True))
    assert (tmp_path / "reply").read_bytes() == ct + hidden

    assert run("./pc", "cat reply") == (1, "", "pc: the secrets differ\n")
    assert run("./pc", "head -c 99 reply") == (1, "", "pc: the device gave no reply\n")


def test_a_source_may_have_any_name_and_its_own_headers(frodov, tmp_path):
    folder = tmp_path / "my programs"
    folder.mkdir()
    for name in ("sha3.h", "print_hex.h"):
        shutil.copy(EXAMPLES / name, folder)
    windows = "\ufeff" + (EXAMPLES / "sha3sum.c").read_text().replace("\n", "\r\n")
    (folder / "größe & <b>.c").write_text(windows, encoding="utf-8")
    printed = frodov("run", folder / "größe & <b>.c", "--profile", *ON_SPIKE).stdout
    assert printed.startswith(hashlib.sha3_256().hexdigest())
    assert "größe &amp; &lt;b&gt;.c" in (tmp_path / "größe & <b>.flame.svg").read_text("utf-8")


ECHO = """
#include <stdio.h>
int main(void) {
  for (int byte; (byte = getchar()) != EOF;) putchar(byte + 1);
  return 0;
}
"""


@pytest.mark.parametrize("sim", ["verilator", "spike", "lockstep"])
def test_an_interactive_program_answers_before_its_input_ends(tmp_path, sim):
    (tmp_path / "echo.c").write_text(ECHO)
    command = [FRODOV, "run", "echo.c", "--interactive", "--sim", sim]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, bufsize=0, **pipes) as device:
        for sent, answer in ((b"a", b"b"), (b"\xff", b"\0"), (b"\0", b"\1")):
            device.stdin.write(sent)
            assert device.stdout.read(1) == answer
    assert device.returncode == 0


def test_other_programs_leave_the_command_s_input_alone(frodov, tmp_path):
    (tmp_path / "echo.c").write_text(ECHO)
    assert frodov("run", "echo.c", *ON_SPIKE, input="abc").stdout == ""


def test_csr_instructions_need_no_option(frodov, tmp_path):
    (tmp_path / "p.c").write_text(
        'int main(void) { int n; __asm__("csrwi mscratch, 9; fence.i; csrr %0, mscratch"'
        ': "=r"(n)); return n; }'
    )
    frodov("run", "p.c", "--sim=spike", status=9)


def test_each_task_can_have_its_own_thread_local_data(frodov, tmp_path):
    (tmp_path / "p.c").write_text("""
        #include <errno.h>
        #include <picolibc.h>
        #include <picotls.h>
        #include <stdio.h>
        #include <string.h>
        __thread int set = 5;
        __thread long long unset;
        static __attribute__((noipa)) void step(void *block) {
          _set_tls(block);
          printf("%d %d %d\\n", set++, (int)unset++, errno++);
        }
        int main(void) {
          static long long blocks[2][8];
          memset(blocks, 0xff, sizeof blocks);
          _init_tls(blocks[0]), _init_tls(blocks[1]);
          step(blocks[0]), step(blocks[0]), step(blocks[1]);
          return _tls_size() < 16 || _tls_size() > sizeof blocks[0];
        }""")
    assert frodov("run", "p.c", "--sim=spike").stdout == "5 0 0\n6 1 1\n5 0 0\n"
