#!/bin/bash
# Fuzzes the targets named, or all, for ten minutes each. It needs `cargo install cargo-fuzz`.
# An input that panics, or takes more than five seconds, ends the run and is kept in artifacts/.
set -euo pipefail
cd "$(dirname "$0")"

mkdir -p corpus/sav
for save in ../tests/formats/*/*.sav; do
    seed=corpus/sav/$(basename "$(dirname "$save")")-$(basename "$save")
    cp "$save" "$seed"
    sed '1d;$d' "$save" | base64 --decode >"$seed.json"
done
mkdir -p corpus/links
cp ../tests/formats/link-*/*.txt corpus/links/

[ $# -gt 0 ] || set -- codes gcg links moves packs sav
for target in "$@"; do
    mkdir -p "corpus/$target"
    [ ! -d "seeds/$target" ] || cp "seeds/$target"/* "corpus/$target/"
    # The parsers have no unsafe code, and without a sanitizer stable Rust will do.
    cargo fuzz run --sanitizer none --debug-assertions "$target" -- \
        -max_total_time=600 -timeout=5 -print_final_stats=1
done
