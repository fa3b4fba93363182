//! What a line of the sheet can carry besides its points: the rack, and notes.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{Move, Rack};

/// What is known of one line of the sheet. None of it changes a score.
///
/// Tiles are text, because a record may use another language's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annotation {
    /// The tiles that the player held, or some of them.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub rack: String,
    /// Tiles that the move itself does not name: those exchanged, or, in a game with another
    /// language's tiles, the placement or the tiles left at the end.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tiles: String,
    /// What a record has after the total, on the same line.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// The notes, each of one line or several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// A record's other `#` lines at this point, which are only written back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pragmas: Vec<String>,
}

impl Annotation {
    /// The comment and the notes, as one text to show. It is empty if there are none.
    pub fn note(&self) -> String {
        let parts = [&self.comment].into_iter().chain(&self.notes).filter(|part| !part.is_empty());
        parts.map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    /// The bytes of text in it.
    pub(super) fn size(&self) -> usize {
        let parts = [&self.rack, &self.tiles, &self.comment].into_iter();
        parts.chain(&self.notes).chain(&self.pragmas).map(String::len).sum()
    }
}

impl Move {
    /// An exchange of these tiles.
    pub fn exchange_of(tiles: &Rack) -> Self {
        let annotation = Annotation { tiles: tiles.to_string(), ..Annotation::default() };
        Self::Exchange(tiles.faces().len() as u8).annotated(vec![annotation])
    }

    /// The move without its annotations. Match on this.
    pub fn bare(&self) -> &Self {
        match self {
            Self::Annotated(mv, _) => mv.bare(),
            mv => mv,
        }
    }

    /// The annotations of the lines that the move writes, in their order.
    pub fn annotations(&self) -> &[Annotation] {
        match self {
            Self::Annotated(_, annotations) => annotations,
            _ => &[],
        }
    }

    /// The same move with these annotations in place of its own.
    pub fn annotated(&self, mut annotations: Vec<Annotation>) -> Self {
        while annotations.pop_if(|last| last.size() == 0).is_some() {}
        match self.bare().clone() {
            mv if annotations.is_empty() => mv,
            mv => Self::Annotated(Box::new(mv), annotations),
        }
    }

    /// This move as the correction of `old`, whose rack and notes it keeps.
    pub fn correcting(&self, old: &Self) -> Self {
        let tiles = self.annotations().first().map(|new| new.tiles.clone());
        let keeps_tiles = match self.bare() {
            Self::Exchange(_) => self.bare() == old.bare(),
            new => discriminant(new) == discriminant(old.bare()),
        };
        self.annotated(old.annotations().to_vec()).edited(|first| match tiles {
            Some(tiles) => first.tiles = tiles,
            None if keeps_tiles => {}
            None => first.tiles.clear(),
        })
    }

    /// The same move, made from `rack`. An empty rack is one that is not known.
    pub fn with_rack(&self, rack: &Rack) -> Self {
        self.edited(|first| first.rack = rack.to_string())
    }

    /// The same move with this note in place of all that [`Annotation::note`] gave.
    pub fn with_note(&self, note: &str) -> Self {
        self.edited(|first| {
            first.comment.clear();
            first.notes = Vec::from_iter((!note.trim().is_empty()).then(|| note.trim().to_owned()));
        })
    }

    fn edited(&self, edit: impl FnOnce(&mut Annotation)) -> Self {
        let mut annotations = self.annotations().to_vec();
        annotations.resize(annotations.len().max(1), Annotation::default());
        edit(&mut annotations[0]);
        self.annotated(annotations)
    }
}
