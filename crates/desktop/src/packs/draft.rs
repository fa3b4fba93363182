//! A pack that is being made or edited, with what is understood of it so far.

use std::path::Path;

use egui::Context;
use parlour_games::GameKind;
use parlour_host::Host;
use parlour_host::hangman::{Length, Options};
use parlour_host::packs::{Document, EDITABLE_BYTES, Pack, PackError, Report, Vetted};

use crate::kit::Aside;

/// What messages call text that came from no file.
const TYPED: &str = "Your list";

/// What a file or a text came to.
struct Read {
    /// The text to edit, unless it is too long for that.
    text: Option<String>,
    vetted: Result<Vetted, PackError>,
}

impl Read {
    fn of(game: GameKind, document: Result<Document, impl Into<PackError>>) -> Self {
        match document {
            Ok(document) => Self {
                text: document.editable_text().map(str::to_owned),
                vetted: Pack::vet(game, &document),
            },
            Err(cause) => Self { text: None, vetted: Err(cause.into()) },
        }
    }
}

/// What the preview has to show.
pub(super) enum Understood {
    Nothing,
    Reading,
    Refused(String),
    Pack(Vetted),
}

pub(super) struct Draft {
    pub(super) game: GameKind,
    /// The name that it is already kept under, if it is.
    pub(super) kept_as: Option<String>,
    pub(super) name: String,
    /// The name that was offered, which a file's name may replace while the player leaves it be.
    offered_name: String,
    /// None while the pack is too long to edit here.
    pub(super) text: Option<String>,
    /// The file that the text came from, whose ending bears on how it is read.
    source: String,
    pub(super) understood: Understood,
    /// Why the last file, or the last try at keeping the pack, came to nothing.
    pub(super) problem: Option<String>,
    reading: Option<(String, Aside<Read>)>,
    typed: bool,
    /// How many of its words Hangman's word length would never deal, once they are counted.
    passed_over: Option<usize>,
}

impl Draft {
    pub(super) fn new(game: GameKind, host: &Host) -> Self {
        Self::named(game, host.free_pack_name(game, "My list"))
    }

    pub(super) fn of(pack: Pack) -> Self {
        let blank = Self::named(pack.game, pack.name.clone());
        Self {
            kept_as: Some(pack.name.clone()),
            offered_name: String::new(),
            text: pack.editable_text(),
            understood: Understood::Pack(Vetted { pack, report: Report::default() }),
            ..blank
        }
    }

    fn named(game: GameKind, name: String) -> Self {
        Self {
            game,
            kept_as: None,
            offered_name: name.clone(),
            name,
            text: Some(String::new()),
            source: TYPED.to_owned(),
            understood: Understood::Nothing,
            problem: None,
            reading: None,
            typed: false,
            passed_over: None,
        }
    }

    /// Whether closing would lose something that is in no file.
    pub(super) fn has_typing(&self) -> bool {
        self.typed && !matches!(self.understood, Understood::Nothing)
    }

    /// Starts to read a file in place of the text.
    pub(super) fn load(&mut self, ctx: &Context, path: &Path) {
        let (file, path) =
            (path.file_name().unwrap_or_default().display().to_string(), path.to_owned());
        self.read_aside(ctx, file, move |game| Read::of(game, Document::open(&path)));
    }

    /// Takes the text as it now stands.
    pub(super) fn retype(&mut self, ctx: &Context, text: String) {
        (self.typed, self.problem, self.reading) = (true, None, None);
        if text.len() > EDITABLE_BYTES {
            self.text = None;
            let read = move |game| Read::of(game, Document::from_text(TYPED, &text));
            return self.read_aside(ctx, TYPED.to_owned(), read);
        }
        (self.understood, self.passed_over) = (self.understand(&text), None);
        self.text = Some(text);
    }

    fn understand(&self, text: &str) -> Understood {
        if text.trim().is_empty() {
            return Understood::Nothing;
        }
        Read::of(self.game, Document::from_text(&self.source, text)).vetted.into()
    }

    /// A million words take a second or so, which the window must not wait for.
    fn read_aside(
        &mut self,
        ctx: &Context,
        source: String,
        read: impl FnOnce(GameKind) -> Read + Send + 'static,
    ) {
        let game = self.game;
        (self.reading, self.problem) =
            (Some((source, Aside::start(ctx, move || read(game)))), None);
    }

    /// Takes up a reading that has finished. A file that cannot be opened leaves the text alone.
    pub(super) fn collect(&mut self, host: &Host) {
        let Some((source, reading)) = self.reading.take() else { return };
        match reading.finish() {
            Err(reading) => self.reading = Some((source, reading)),
            Ok(None) => {
                self.problem = Some(format!("{source} is damaged, and cannot be read."));
            }
            Ok(Some(Read { text: None, vetted: Err(cause) })) => {
                self.problem = Some(format!("{source}: {}.", cause.without_name()));
            }
            Ok(Some(Read { text, vetted })) => {
                if source != TYPED && self.name == self.offered_name {
                    let stem = Path::new(&source).file_stem().unwrap_or_default();
                    self.name = host.free_pack_name(self.game, &stem.to_string_lossy());
                    self.offered_name.clone_from(&self.name);
                }
                (self.typed, self.passed_over) = (source == TYPED, None);
                (self.text, self.source, self.understood) = (text, source, vetted.into());
            }
        }
    }

    /// What the preview shows now.
    pub(super) fn shown(&self) -> &Understood {
        if self.reading.is_some() { &Understood::Reading } else { &self.understood }
    }

    /// How many of its words would never be dealt, as Hangman's options stand.
    pub(super) fn passed_over(&mut self, host: &Host) -> usize {
        *self.passed_over.get_or_insert_with(|| match &self.understood {
            Understood::Pack(Vetted { pack, .. }) if pack.game == GameKind::Hangman => {
                host.setting::<Options>().length.passes_over(pack.words())
            }
            _ => 0,
        })
    }

    /// Sets Hangman to deal words of any length.
    pub(super) fn deal_all(&mut self, host: &mut Host) {
        let options = Options { length: Length::Any, ..host.setting() };
        host.set_setting(&options);
        self.passed_over = None;
    }

    /// Keeps the pack and gives its name, or says in `problem` why not.
    pub(super) fn keep(&mut self, host: &mut Host) -> Option<String> {
        let pack = match self.shown() {
            Understood::Pack(Vetted { pack, .. }) if !pack.is_empty() => pack,
            Understood::Reading => return None,
            _ => {
                self.problem = Some("There is nothing to keep yet.".to_owned());
                return None;
            }
        };
        let kept = host.keep_pack_as(pack, &self.name, self.kept_as.as_deref());
        self.problem = kept.as_ref().err().map(ToString::to_string);
        kept.ok()
    }
}

impl From<Result<Vetted, PackError>> for Understood {
    fn from(vetted: Result<Vetted, PackError>) -> Self {
        vetted.map_or_else(|cause| Self::Refused(cause.without_name()), Self::Pack)
    }
}
