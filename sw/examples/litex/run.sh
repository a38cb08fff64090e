#!/bin/sh
# Builds a LiteX SoC around the core, and runs kem.c in LiteX's simulator. The argument is the core.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
sw=$here/../..
core=${1:-pq-wide}

"${FRODOV:-frodov}" export vendor/cv32e40p-ext
ln -s vendor/cv32e40p-ext/litex/frodo_v .

soc() {
  litex_sim --cpu-type=frodo_v --cpu-variant="$(echo "$core" | tr - _)" \
    --integrated-main-ram-size=0x20000 --sim-debug --non-interactive --opt-level=O1 "$@"
}
soc --no-compile-gateware # For the headers with the SoC's registers.

target="-O2 -march=rv32imc -misa-spec=2.2 -mabi=ilp32 --specs=picolibc.specs"
library() {
  make -s -C "$sw/frodo" BUILD="$PWD/library" CC=riscv64-unknown-elf-gcc CFLAGS="$target" \
    CORE="$core" SCHEMES=frodokem976shake "$@"
}
library
litex=$(sed -n 's/^SOC_DIRECTORY=//p' build/sim/software/include/generated/variables.mak)
# shellcheck disable=SC2046,SC2086
riscv64-unknown-elf-gcc $target -Wall -Wextra $(library flags) -I"$sw/frodo/include" \
  -Ibuild/sim/software/include -isystem "$litex/software/include" \
  -isystem "$litex/cores/cpu/cv32e40p" \
  -Wl,--defsym=__flash=0x40000000,--defsym=__flash_size=0xc000 \
  -Wl,--defsym=__ram=0x4000c000,--defsym=__ram_size=0x14000 \
  "$here/kem.c" library/libfrodo.a -o kem.elf
riscv64-unknown-elf-objcopy -O binary kem.elf kem.bin

soc --ram-init=kem.bin
