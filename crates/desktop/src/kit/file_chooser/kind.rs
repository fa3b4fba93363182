//! Which files a chooser is for.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// The files that a chooser lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileKind {
    /// What to call them, such as "Saved games (.sav)".
    pub name: &'static str,
    /// Their endings, without the dot. Saving adds the first where the player gives none of them.
    pub endings: &'static [&'static str],
}

impl FileKind {
    /// Whether `path` has one of the endings, in any letter case.
    pub(crate) fn matches(&self, path: &Path) -> bool {
        let is_ours =
            |ending: &OsStr| self.endings.iter().any(|it| ending.eq_ignore_ascii_case(it));
        path.extension().is_some_and(is_ours)
    }

    /// What `path` may be short for: itself with each ending, unless it has one.
    pub(super) fn completions(&self, path: &Path) -> impl Iterator<Item = PathBuf> {
        let missing = if self.matches(path) { &[] } else { self.endings };
        missing.iter().map(move |ending| path.with_added_extension(ending))
    }
}
