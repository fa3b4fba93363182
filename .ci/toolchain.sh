# shellcheck shell=bash
# Sourced from the repository's root: `use_toolchain TARGET` lets the `cargo` on the PATH build for TARGET.

# The toolchain comes from conda-forge where micromamba is installed, and otherwise from rustup.
use_toolchain() {
    local target=$1 toolchain=${WASM_TOOLCHAIN:-$PWD/target/wasm-toolchain}
    if ! command -v micromamba >/dev/null; then
        rustup target add "$target"
        return
    fi
    [ -x "$toolchain/bin/cargo" ] || micromamba create --quiet --yes --prefix "$toolchain" \
        --channel conda-forge rust=1.96 rust-src=1.96 rust-std-wasm32-unknown-unknown=1.96
    export PATH=$toolchain/bin:$PATH
    # conda-forge has no standard library for MinGW, so cargo builds that from its source.
    # Without `test` here, the tests would add it, and everything would be built a second time.
    if [ ! -d "$toolchain/lib/rustlib/$target" ]; then
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,test
    fi
}
