#!/usr/bin/env bash
# Runs the Windows download under Wine, from a path with spaces and Cyrillic. Node 24 needs Wine 10.
#   scripts/try-windows-download.sh downloads/kletka-windows-x64.zip
set -euo pipefail
archive=$(realpath "$1")
scripts=$(realpath "$(dirname "$0")")
wine=$(command -v "${WINE:-wine}")
scratch=$(mktemp -d)
trap 'wineserver -k || true; rm -rf "$scratch"' EXIT
export WINEPREFIX=$scratch/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LANG=C.UTF-8

"$wine" winecfg -v win10
folder="$WINEPREFIX/drive_c/Мои загрузки/для 6 класса"
mkdir -p "$folder"
unzip -q "$archive" -d "$folder"
cd "$folder"
# Wine's own script needs a path, and Windows programs do not see it.
node "$scripts/try-download.js" /usr/bin/env PATH="$PATH" LC_ALL=C.UTF-8 "$wine" cmd /c 'kletka\kletka.cmd'
