#!/bin/sh
# Builds the PC's side as ./pc in the current folder, and lets it talk to device.c on the simulator.
set -eu
here=$(dirname "$0")
library=$here/../../frodo

if [ -e pc ]; then
  echo "pc exists; run this in an empty folder" >&2
  exit 2
fi

"${CC:-cc}" -O2 -Wall -Wextra -DFRODO_SCHEME=frodokem640shake -I"$library/include" -o pc \
  "$here/pc.c" "$library/frodo.c" "$library/frodo_randombytes.c"

export FRODOV="${FRODOV:-frodov}" DEVICE="$here/device.c"
# shellcheck disable=SC2016
./pc '"$FRODOV" run "$DEVICE" --input /dev/stdin'
