//! The Debian package.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{VERSION, compress, made_way_for, output};

/// Builds it in `out` from the files under `prefix`. Its maintainer is the last commit's author.
pub(super) fn build(root: &Path, prefix: &Path, out: &Path) -> Result<PathBuf> {
    let tree = out.join("deb");
    output(Command::new("cp").arg("-r").arg(prefix).arg(made_way_for(tree.join("usr"))?), out)?;

    // Debian keeps games apart from other programs.
    fs::rename(tree.join("usr/bin"), tree.join("usr/games"))?;

    let last_commit = |format| output(Command::new("git").args(["log", "-1", format]), root);
    let (maintainer, date) = (last_commit("--format=%an <%ae>")?, last_commit("--format=%cD")?);
    let changelog = tree.join("usr/share/doc/parlour/changelog");
    let entry = format!("parlour ({VERSION}) stable; urgency=medium\n\n  * Parlour {VERSION}.");
    fs::write(&changelog, format!("{entry}\n\n -- {maintainer}  {date}\n"))?;
    compress(&changelog)?;

    let architecture = output(Command::new("dpkg").arg("--print-architecture"), out)?;
    let size = output(Command::new("du").args(["-sk", "usr"]), &tree)?;
    let size = size.split_whitespace().next().unwrap_or_default();
    let control = fs::read_to_string(root.join("packaging/control"))?;
    let control = control.replace("{linked}", &linked_libraries(out)?)
        + &format!("Version: {VERSION}\nArchitecture: {architecture}\n")
        + &format!("Maintainer: {maintainer}\nInstalled-Size: {size}\n");
    fs::write(made_way_for(tree.join("DEBIAN/control"))?, control)?;
    let sums = ["usr", "-type", "f", "-exec", "md5sum", "{}", "+"];
    fs::write(tree.join("DEBIAN/md5sums"), output(Command::new("find").args(sums), &tree)? + "\n")?;

    let package = out.join(format!("parlour_{VERSION}_{architecture}.deb"));
    output(Command::new("chmod").args(["-R", "a+rX,go-w", "deb"]), out)?;
    let build = ["--root-owner-group", "-Zxz", "-z9", "--build", "deb"];
    output(Command::new("dpkg-deb").args(build).arg(&package), out)?;
    Ok(package)
}

/// The packages of the libraries that the binary is linked to. Those that it loads as it runs
/// cannot be seen in it, and are listed in `packaging/control`.
fn linked_libraries(out: &Path) -> Result<String> {
    // The tool insists on this file.
    fs::write(made_way_for(out.join("debian/control"))?, "Source: parlour\n")?;
    let found = output(Command::new("dpkg-shlibdeps").args(["-O", "deb/usr/games/parlour"]), out)?;
    Ok(found.strip_prefix("shlibs:Depends=").context("dpkg-shlibdeps found nothing")?.to_owned())
}
