#!/bin/sh
# Builds the PC's side, and lets it talk to device.c on the simulator. Arguments go to `frodov run`.
set -eu
here=$(dirname "$0")
library=$here/../../frodo
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

"${CC:-cc}" -O2 -Wall -Wextra -DSENDS_KEY_BACK -DFRODO_SCHEME=frodokem976shake -I"$library/include" \
  -o "$scratch/pc" "$here/../in_six_kb/pc.c" "$library/frodo.c" "$library/frodo_randombytes.c"

mkfifo "$scratch/line"
"${FRODOV:-frodov}" run "$here/device.c" --short-key --streamed --streamed-input \
  --param t_k=40 --param w=2 -D FRODO_DECAPS_T_IP=2 -D FRODO_DECAPS_T_SP=32 \
  --ram 6k --stack 1760 --max-cycles 300000000 \
  --interactive "$@" <"$scratch/line" | "$scratch/pc" >"$scratch/line"
