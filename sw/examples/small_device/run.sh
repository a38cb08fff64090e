#!/bin/sh
# Makes pk.bin, sk.bin and ct.bin in the current folder, and runs main.c with them in 8 KB of RAM.
# Arguments go to `frodov run`.
set -eu
frodov=${FRODOV:-frodov}
scheme=FrodoKEM-976-SHAKE

for file in pk.bin sk.bin ct.bin; do
  if [ -e $file ]; then
    echo "$file exists; run this in an empty folder" >&2
    exit 2
  fi
done

"$frodov" kem keygen $scheme --sim spike --pk pk.bin --sk sk.bin >/dev/null
"$frodov" kem encaps $scheme --sim spike --pk pk.bin --ct ct.bin | sed -n 's/^ss */expected ss = /p'
"$frodov" run "$(dirname "$0")/main.c" --scheme $scheme --ram 8k --stack 768 \
  --streamed --param t_rp=2 --param t_ed=3 --param t_ip=4 "$@"
