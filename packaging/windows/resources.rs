//! The build script of both programs. For Windows, it gives them their icon, version and manifest.

use std::{env, io};

/// What the main thread has on other systems. Windows' linkers give it one or two megabytes.
const STACK: usize = 8 << 20;

fn main() -> io::Result<()> {
    let is = |name, value| env::var(name).is_ok_and(|it| it == value);
    let package = env::current_dir()?;
    let mut folders = package.ancestors().map(|it| it.join("packaging/windows"));
    let folder = folders.find(|it| it.is_dir()).ok_or(io::ErrorKind::NotFound)?;
    let [icon, manifest] = ["parlour.ico", "parlour.manifest"].map(|name| folder.join(name));
    for file in [&icon, &manifest] {
        println!("cargo::rerun-if-changed={}", file.display());
    }
    if !is("CARGO_CFG_TARGET_OS", "windows") {
        return Ok(());
    }
    let flag = if is("CARGO_CFG_TARGET_ENV", "msvc") { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={flag}{STACK}");
    winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set_manifest_file(&manifest.to_string_lossy())
        .set("ProductName", "Parlour")
        .set("FileDescription", "Parlour")
        .set("LegalCopyright", "The Parlour developers. MIT or Apache-2.0.")
        .compile()
}
