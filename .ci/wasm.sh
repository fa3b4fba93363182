#!/bin/bash
# Checks that every crate but the desktop's, the binary and the chores compiles for a browser.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
toolchain=${WASM_TOOLCHAIN:-$PWD/target/wasm-toolchain}

# The target comes from conda-forge where micromamba is installed, and otherwise from rustup.
if command -v micromamba >/dev/null; then
    [ -x "$toolchain/bin/cargo" ] || micromamba create --quiet --yes --prefix "$toolchain" \
        --channel conda-forge rust=1.96 "rust-std-$target=1.96"
    PATH=$toolchain/bin:$PATH
else
    rustup target add "$target"
fi

# SQLite is C.
export CC_wasm32_unknown_unknown=clang-19 AR_wasm32_unknown_unknown=llvm-ar-19
cargo check --target "$target" --target-dir target/wasm --workspace \
    --exclude parlour --exclude parlour-desktop --exclude xtask
