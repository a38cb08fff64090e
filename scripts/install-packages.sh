#!/bin/sh
# Installs the system packages that are missing. With --test, those of the tests too, and with
# --asic those for standard cells.
set -eu

# Each entry is Debian's package, and a command that shows its like on another system.
wanted="g++:g++ make:make patch:patch xz-utils:xz bison:bison flex:flex python3-venv:python3
  zlib1g-dev:"
# Of the tools that the user names, `frodov doctor` checks each.
[ -n "${FRODOV_VERILATOR:-}" ] || wanted="$wanted verilator:verilator"
[ -n "${FRODOV_BINUTILS_SOURCE:-}" ] || wanted="$wanted binutils-source:"
[ -n "${FRODOV_GCC:-}" ] ||
  wanted="$wanted gcc-riscv64-unknown-elf:riscv64-unknown-elf-gcc picolibc-riscv64-unknown-elf:"
if [ "${1:-}" = --test ]; then
  wanted="$wanted cmake:cmake chromium:chromium valgrind:valgrind qemu-user:qemu-s390x
    gcc-s390x-linux-gnu:s390x-linux-gnu-gcc libc6-dev-s390x-cross: dejagnu:runtest git:git clang:clang
    libsodium-dev: lld:ld.lld gdb-multiarch:gdb-multiarch iverilog:iverilog libevent-dev: libjson-c-dev:"
fi
if [ "${1:-}" = --test ] || [ "${1:-}" = --asic ]; then
  [ -n "${FRODOV_STA:-}" ] || wanted="$wanted opensta:sta"
  [ -n "${FRODOV_OSU018:-}" ] || wanted="$wanted qflow-tech-osu018:"
fi

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_present() {
  if has_apt; then
    dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'
  elif [ "$1" = binutils-source ]; then
    [ -d /usr/src/binutils ]
  elif [ "$1" = picolibc-riscv64-unknown-elf ]; then
    riscv64-unknown-elf-gcc --specs=picolibc.specs -E - </dev/null >/dev/null 2>&1
  else
    [ -z "$2" ] || command -v "$2" >/dev/null
  fi
}

missing=
for entry in $wanted; do
  is_present "${entry%%:*}" "${entry#*:}" || missing="$missing ${entry%%:*}"
done
[ -n "$missing" ] || exit 0

if ! has_apt; then
  echo "There is no apt here. Install what these Debian packages hold, then run make again:$missing" >&2
  case $missing in *binutils-source*)
    echo "For binutils-source, name an archive of binutils 2.40 or later in FRODOV_BINUTILS_SOURCE." >&2 ;;
  esac
  exit 1
fi

as_root=
if [ "$(id -u)" -ne 0 ]; then
  if ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install$missing" >&2
    exit 1
  fi
  as_root=sudo
fi

echo "Installing with ${as_root:+$as_root }apt-get:$missing" >&2
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
