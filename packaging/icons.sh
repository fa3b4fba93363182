#!/bin/bash
# Makes the icons of Windows and macOS from parlour.svg. It needs librsvg2-bin, icoutils, icnsutils
# and imagemagick.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

for side in 16 24 32 48 64 256; do
    rsvg-convert --width "$side" --output "$side.png" "$here/parlour.svg"
done
icotool --create --output "$here/windows/parlour.ico" {16,24,32,48,64}.png --raw 256.png

# A Mac's icon leaves a margin of about a tenth.
for side in 16 32 128 256 512 1024; do
    margin=$((side * 9 / 100))
    rsvg-convert --page-width "$side" --page-height "$side" --left "$margin" --top "$margin" \
        --width $((side - 2 * margin)) --output "mac-$side.png" "$here/parlour.svg"
done
png2icns "$here/macos/parlour.icns" mac-*.png >/dev/null

# The picture at the side of the installer, at twice the size that it is shown.
convert -size 328x628 xc:'#f1d7a3' 256.png -gravity center -composite -colors 64 \
    -compress RLE "BMP3:$here/windows/installer.bmp"
