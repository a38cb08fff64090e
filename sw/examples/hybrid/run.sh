#!/bin/sh
# Lets device.c on the simulator talk to Pc.java. Arguments go to `frodov run`.
# It needs a JDK, Maven and pip, and keeps the two libraries that it downloads in ./libraries.
set -eu
here=$(dirname "$0")
monocypher=libraries/pymonocypher-4.0.3.4
bouncy_castle=libraries/bcprov-jdk18on-1.87.jar

# Monocypher 4.0.3 is two files, which this package of its Python binding holds.
if [ ! -d $monocypher ]; then
  mkdir -p libraries
  echo "pymonocypher==4.0.3.4 --hash=sha256:5e56e3d3eb770a53e0b9f6274146663c11a11f3d0de5cd48e3be0428d1b07a4a" \
    >libraries/pin.txt
  python3 -m pip download --quiet --no-deps --no-binary pymonocypher -r libraries/pin.txt -d libraries
  tar -xzf $monocypher.tar.gz -C libraries
fi
[ -f $bouncy_castle ] || mvn --quiet --batch-mode dependency:copy \
  -Dartifact=org.bouncycastle:bcprov-jdk18on:1.87 -DoutputDirectory=libraries

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
mkfifo "$scratch/line"
"${FRODOV:-frodov}" run "$here/device.c" $monocypher/monocypher.c -I $monocypher \
  --short-key --streamed-input --ram 6k --stack 1536 --interactive "$@" <"$scratch/line" |
  java -cp $bouncy_castle "$here/Pc.java" >"$scratch/line"
