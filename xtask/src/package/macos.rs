//! `Parlour.app`, in a zip. It needs macOS's own `codesign` and `ditto`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;

use super::{HOST, VERSION, made_way_for, notices, output};

/// Builds it in `work`.
pub(super) fn build(root: &Path, binary: &Path, work: &Path) -> Result<Vec<PathBuf>> {
    let app = work.join("Parlour.app");
    lay_out(root, binary, &notices::all(root, "parlour", HOST)?, &app)?;
    // A signature with no identity. macOS calls an app that has none at all damaged.
    output(Command::new("codesign").args(["--force", "--sign", "-"]).arg(&app), work)?;
    let zip = work.join(format!("parlour-{VERSION}-{}-macos.zip", env::consts::ARCH));
    output(Command::new("ditto").args(["-c", "-k", "--keepParent"]).args([&app, &zip]), work)?;
    Ok(vec![zip])
}

fn lay_out(root: &Path, binary: &Path, notices: &str, app: &Path) -> Result<()> {
    let inside = |name| made_way_for(app.join("Contents").join(name));
    let sources = root.join("packaging/macos");
    fs::copy(binary, inside("MacOS/parlour")?)?;
    fs::copy(sources.join("parlour.icns"), inside("Resources/parlour.icns")?)?;
    fs::write(inside("Resources/NOTICES.txt")?, notices)?;
    let facts = fs::read_to_string(sources.join("Info.plist"))?;
    Ok(fs::write(inside("Info.plist")?, facts.replace("{version}", VERSION))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_app_holds_what_its_property_list_names() {
        let root = crate::root();
        let app = tempfile::tempdir().unwrap();
        lay_out(root, &root.join("Cargo.toml"), "", app.path()).unwrap();

        let contents = app.path().join("Contents");
        let facts = fs::read_to_string(contents.join("Info.plist")).unwrap();
        let value = |key| {
            let (_, after) = facts.split_once(&format!("<key>{key}</key><string>")).unwrap();
            after.split_once('<').unwrap().0
        };
        assert!(contents.join("MacOS").join(value("CFBundleExecutable")).is_file());
        let icon = fs::read(contents.join("Resources").join(value("CFBundleIconFile"))).unwrap();
        assert!(icon.starts_with(b"icns"));
        assert_eq!([value("CFBundleVersion"), value("CFBundleShortVersionString")], [VERSION; 2]);
    }
}
