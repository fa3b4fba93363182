//! What a typed name or path leads to.

use std::path::{self, Component, Path, PathBuf};

use parlour_ui::kit::FileKind;

/// Something that can be acted on.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Target {
    Folder(PathBuf),
    /// One that exists.
    File(PathBuf),
    NewFile(PathBuf),
}

/// The whole path that `typed` stands for in `folder`. File managers copy a path in quotation marks.
pub(super) fn path(typed: &str, folder: &Path, home: Option<&Path>) -> PathBuf {
    let typed = typed.trim();
    let inside = |mark| typed.strip_prefix(mark)?.strip_suffix(mark);
    let typed = Path::new(inside('"').or_else(|| inside('\'')).unwrap_or(typed));
    let joined = match (typed.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(typed),
    };
    let mut whole = PathBuf::new();
    for part in joined.components() {
        match part {
            Component::ParentDir => drop(whole.pop()),
            part => whole.push(part),
        }
    }
    if typed.to_string_lossy().ends_with(path::is_separator) {
        whole.push("");
    }
    whole
}

/// What to open for `path`, whose ending may be left off, or why there is nothing.
pub(super) fn to_open(path: PathBuf, kind: FileKind) -> Result<Target, String> {
    if path.is_dir() {
        return Ok(Target::Folder(path));
    }
    in_a_folder(&path)?;
    let found = [path.clone()].into_iter().chain(completions(kind, &path)).find(|it| it.is_file());
    found.map(Target::File).ok_or_else(|| format!("There is no file called {}.", name(&path)))
}

/// Where to save for `path`, whose ending may be left off, or why that cannot be.
pub(super) fn to_save(path: PathBuf, kind: FileKind) -> Result<Target, String> {
    if path.is_dir() {
        return Ok(Target::Folder(path));
    }
    in_a_folder(&path)?;
    let path = completions(kind, &path).next().unwrap_or_else(|| path.clone());
    match path.symlink_metadata() {
        Ok(_) if path.is_dir() => Err(format!("{} is a folder. Choose another name.", name(&path))),
        Ok(_) => Ok(Target::File(path)),
        Err(_) => Ok(Target::NewFile(path)),
    }
}

fn in_a_folder(path: &Path) -> Result<(), String> {
    let names_folder = path.to_string_lossy().ends_with(path::is_separator);
    match path.parent().filter(|_| !names_folder).unwrap_or(path) {
        folder if folder.is_dir() => Ok(()),
        folder => Err(format!("There is no folder called {}.", name(folder))),
    }
}

/// The last part of `path`, or all of one that is a root.
pub(super) fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

/// What `path` may be short for: itself with each ending, unless it has one.
fn completions(kind: FileKind, path: &Path) -> impl Iterator<Item = PathBuf> {
    let missing = if kind.matches(&path.to_string_lossy()) { &[] } else { kind.endings };
    missing.iter().map(move |ending| path.with_added_extension(ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVES: FileKind = FileKind { name: "Saves", endings: &["sav", "gcg"] };

    #[test]
    fn a_path_is_read_as_a_shell_would() {
        for (typed, whole) in [
            ("a.sav", "/school/year/a.sav"),
            ("  ./b/../a b.sav ", "/school/year/a b.sav"),
            ("..", "/school"),
            ("../../..", "/"),
            ("/media/a.sav", "/media/a.sav"),
            ("\"/media/a b.sav\"", "/media/a b.sav"),
            ("~", "/home/me"),
            ("'~/a.sav'", "/home/me/a.sav"),
            ("~a.sav", "/school/year/~a.sav"),
        ] {
            let read = path(typed, Path::new("/school/year"), Some(Path::new("/home/me")));
            assert_eq!(read, Path::new(whole), "{typed}");
        }
    }

    #[test]
    fn endings_are_supplied_and_what_is_missing_is_named() {
        let scratch = tempfile::tempdir().unwrap();
        let at = |typed| path(typed, scratch.path(), None);
        std::fs::write(at("old.gcg"), "").unwrap();
        std::fs::create_dir(at("box.sav")).unwrap();

        assert_eq!(to_open(at("old"), SAVES), Ok(Target::File(at("old.gcg"))));
        assert_eq!(to_open(at("new"), SAVES), Err("There is no file called new.".into()));
        assert_eq!(to_save(at("old.gcg"), SAVES), Ok(Target::File(at("old.gcg"))));
        assert_eq!(to_save(at("v1.2"), SAVES), Ok(Target::NewFile(at("v1.2.sav"))));
        assert!(to_save(at("box"), SAVES).unwrap_err().starts_with("box.sav is a folder"));
        for read in [to_open, to_save] {
            assert_eq!(read(at("box.sav/"), SAVES), Ok(Target::Folder(at("box.sav"))));
            for typed in ["lost/a.sav", "lost/"] {
                assert_eq!(read(at(typed), SAVES), Err("There is no folder called lost.".into()));
            }
        }
    }
}
