//! The `.deb` and the `.tar.gz`, which hold the same files. It needs `dpkg-dev`, `gzip` and `tar`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{HOST, VERSION, compress, deb, made_way_for, notices, output};

/// Each file of the repository that is installed, and where to under the prefix.
const COPIED: [(&str, &str); 5] = [
    ("packaging/copyright", "share/doc/parlour/copyright"),
    ("packaging/parlour.desktop", "share/applications/parlour.desktop"),
    ("packaging/parlour.svg", "share/icons/hicolor/scalable/apps/parlour.svg"),
    ("packaging/mime.xml", "share/mime/packages/parlour.xml"),
    (
        "packaging/games.parlour.Parlour.metainfo.xml",
        "share/metainfo/games.parlour.Parlour.metainfo.xml",
    ),
];

/// Each completion file that the program writes, and where it goes.
const COMPLETIONS: [(&str, &str); 3] = [
    ("parlour.bash", "share/bash-completion/completions/parlour"),
    ("parlour.fish", "share/fish/vendor_completions.d/parlour.fish"),
    ("_parlour", "share/zsh/vendor-completions/_parlour"),
];

/// Builds both in `work`.
pub(super) fn build(root: &Path, binary: &Path, work: &Path) -> Result<Vec<PathBuf>> {
    let name = format!("parlour-{VERSION}-{}-linux", std::env::consts::ARCH);
    let prefix = work.join(&name);
    lay_out(root, binary, &prefix)?;

    let tarball = work.join(format!("{name}.tar.gz"));
    let plain = ["--sort=name", "--owner=0", "--group=0", "--mode=a+rX,go-w", "-czf"];
    output(Command::new("tar").args(plain).arg(&tarball).arg(&name), work)?;
    Ok(vec![tarball, deb::build(root, &prefix, work)?])
}

/// Puts every file where it belongs under `prefix`.
fn lay_out(root: &Path, binary: &Path, prefix: &Path) -> Result<()> {
    let install = |from: &Path, to: &str| {
        fs::copy(from, made_way_for(prefix.join(to))?).with_context(|| from.display().to_string())
    };
    install(binary, "bin/parlour")?;
    for (from, to) in COPIED {
        install(&root.join(from), to)?;
    }
    fs::write(
        made_way_for(prefix.join("share/doc/parlour/NOTICES"))?,
        notices::all(root, "parlour", HOST)?,
    )?;

    let generated = prefix.with_file_name("generated");
    output(Command::new(binary).arg("generate").arg(&generated), root)?;
    for (from, to) in COMPLETIONS {
        install(&generated.join(from), to)?;
    }
    for entry in fs::read_dir(&generated)? {
        let page = entry?.file_name().to_string_lossy().into_owned();
        if page.ends_with(".1") {
            let installed = format!("share/man/man1/{page}");
            install(&generated.join(&page), &installed)?;
            compress(&prefix.join(installed))?;
        }
    }
    Ok(())
}
