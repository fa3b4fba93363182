//! A word list that is being made, with what is understood of it so far.

use parlour_formats::lists::{Choices, MAX_BYTES};
use parlour_formats::text::Region;
use parlour_games::{GameKind, Spelling};
use parlour_play::lists::{
    EDITABLE_BYTES, Excerpt, KeepError, Opened, Source, Unread, Vetted, WordList,
};
use parlour_play::{Background, File, Host, Task};

use super::name_or;
use super::wording::sentence;
use crate::kit::FileRef;

/// What messages call text that came from no file.
const TYPED: &str = "Your list";

/// What a source came to.
struct Read {
    source: Source,
    text: Option<String>,
    excerpt: Option<Excerpt>,
    /// What the player had chosen when the reading began.
    spelling: Spelling,
    vetted: Result<Vetted, Unread>,
}

/// What a list's rows are checked for.
#[derive(Clone, Copy)]
struct Purpose {
    spelling: Spelling,
    game: Option<GameKind>,
}

impl Purpose {
    fn read(self, source: Source, Opened { choices, text, excerpt, reading }: Opened) -> Read {
        let Self { spelling, game } = self;
        let vetted = reading.map(|reading| WordList::vet("", reading, spelling, game));
        // A long list is vetted off the frame, so its alphabet is worked out there too.
        vetted.iter().for_each(|vetted| _ = vetted.list.alphabet());
        Read { source: Source { choices, ..source }, text, excerpt, spelling, vetted }
    }
}

/// A reading that is under way. It fails with what to tell the player.
struct Pending {
    task: Task<Result<Read, String>>,
    /// The name of the file, if it is a new one.
    new_file: Option<String>,
}

/// What the preview has to show.
pub(super) enum Understood {
    Nothing,
    Reading,
    Refused(String),
    /// The player has a question to answer first.
    InDoubt,
    List(Vetted),
}

pub(super) struct Draft {
    purpose: Purpose,
    background: Background,
    /// The kept list whose words these are to replace, if any.
    pub(super) replaces: Option<WordList>,
    pub(super) name: String,
    /// What it is called if no name is typed.
    pub(super) offered_name: String,
    /// None while the list is too long to edit here.
    pub(super) text: Option<String>,
    source: Source,
    pub(super) excerpt: Option<Excerpt>,
    pub(super) understood: Understood,
    /// Why the last file, or the last try at keeping the list, came to nothing.
    pub(super) problem: Option<String>,
    pending: Option<Pending>,
    typed: bool,
    own_region: Option<Region>,
}

impl Draft {
    pub(super) fn new(game: Option<GameKind>, host: &Host) -> Self {
        let wants_quiz = game == Some(GameKind::TimedHangman);
        let choices = Choices { region: host.region(), wants_quiz, ..Choices::default() };
        Self {
            purpose: Purpose { spelling: Spelling::default(), game },
            background: host.background().clone(),
            replaces: None,
            name: String::new(),
            offered_name: host.free_list_name("My list"),
            text: Some(String::new()),
            source: Source::new(File::new(TYPED, ""), &choices),
            excerpt: None,
            understood: Understood::Nothing,
            problem: None,
            pending: None,
            typed: false,
            own_region: host.region(),
        }
    }

    /// New words for a kept list, which keeps its name, its language and its scores.
    pub(super) fn replacing(list: WordList, game: Option<GameKind>, host: &Host) -> Self {
        let mut draft = Self::new(game, host);
        (draft.name, draft.offered_name) = (list.name.clone(), list.name.clone());
        draft.set_spelling(list.spelling());
        draft.replaces = Some(list);
        draft
    }

    /// The game that it is being made in, unless that is the home screen.
    pub(super) fn game(&self) -> Option<GameKind> {
        self.purpose.game
    }

    /// The language is the one that the file names, until the player chooses another.
    pub(super) fn spelling(&self) -> Spelling {
        match &self.understood {
            Understood::List(vetted) if self.pending.is_none() => vetted.list.spelling(),
            _ => self.purpose.spelling,
        }
    }

    /// Whether its words make it English, with no language chosen.
    pub(super) fn is_taken_for_english(&self) -> bool {
        matches!(&self.understood, Understood::List(vetted) if vetted.list.is_taken_for_english())
    }

    /// Reads it again: in an old encoding, as the language's country would have saved it.
    pub(super) fn set_spelling(&mut self, spelling: Spelling) {
        self.purpose.spelling = spelling;
        let region = spelling.language.and_then(Region::of_language);
        self.source.choices.region = region.or(self.own_region);
        let is_old = self.excerpt.as_ref().is_some_and(|excerpt| excerpt.encoding.is_some());
        if self.pending.is_none() && (is_old || matches!(self.understood, Understood::List(_))) {
            self.read(self.source.clone());
        }
    }

    /// Whether closing would lose something that is in no file.
    pub(super) fn has_typing(&self) -> bool {
        self.typed && !matches!(self.understood, Understood::Nothing)
    }

    /// Whether the text came from a file, though it may have been edited since.
    pub(super) fn is_from_file(&self) -> bool {
        self.source.file.name != TYPED
    }

    /// What the player has said about how to read it.
    pub(super) fn choices(&self) -> &Choices {
        &self.source.choices
    }

    /// Starts to read a file in place of the text.
    pub(super) fn load(&mut self, file: &FileRef) {
        let (file, purpose, choices) = (file.clone(), self.purpose, self.choices().clone());
        let new_file = Some(file.name());
        let fetch = move || {
            let content = file.read(MAX_BYTES as u64).map_err(|error| error.cause)?;
            Ok(Source::new(content, &choices))
        };
        let task =
            self.background.read_list(fetch, move |source, opened| purpose.read(source, opened));
        (self.pending, self.problem) = (Some(Pending { task, new_file }), None);
    }

    /// Takes the text as it now stands.
    pub(super) fn retype(&mut self, text: String) {
        self.typed = true;
        if text.trim().is_empty() {
            self.source = Source::new(File::new(&self.source.file.name, ""), self.choices());
            (self.understood, self.excerpt) = (Understood::Nothing, None);
            (self.pending, self.problem) = (None, None);
        } else {
            self.read(self.source.retyped(&text));
        }
        self.text = (text.len() <= EDITABLE_BYTES).then_some(text);
    }

    /// Reads it again in another way.
    pub(super) fn choose(&mut self, choices: Choices) {
        self.read(Source { choices, ..self.source.clone() });
    }

    fn read(&mut self, source: Source) {
        let purpose = self.purpose;
        (self.source, self.pending, self.problem) = (source.clone(), None, None);
        if let Some(opened) = source.open_if_short() {
            self.take(purpose.read(source, opened));
        } else {
            let finish = move |source, opened| purpose.read(source, opened);
            let task = self.background.read_list(|| Ok(source), finish);
            self.pending = Some(Pending { task, new_file: None });
        }
    }

    fn take(&mut self, Read { source, text, excerpt, spelling, vetted }: Read) {
        (self.source, self.text, self.excerpt) = (source, text, excerpt);
        self.understood = match vetted {
            Ok(vetted) => Understood::List(vetted),
            Err(cause) if cause.is_in_doubt => Understood::InDoubt,
            Err(cause) => Understood::Refused(cause.to_string()),
        };
        if spelling != self.purpose.spelling {
            self.set_spelling(self.purpose.spelling);
        }
    }

    /// Takes up a reading that has finished. A file that cannot be opened leaves the text alone.
    pub(super) fn collect(&mut self, host: &Host) {
        self.pending.iter_mut().for_each(|pending| pending.task.poll());
        let Some(Pending { mut task, new_file }) = self.pending.take_if(|it| !it.task.is_busy())
        else {
            return;
        };
        let read = task.take().unwrap_or_else(|| Err("it is damaged, and cannot be read".into()));
        let Some(name) = new_file else {
            return match read {
                Ok(read) => self.take(read),
                Err(cause) => self.understood = Understood::Refused(cause),
            };
        };
        // What looks binary may be text in another encoding, but that is not worth losing work for.
        let read = read.and_then(|read| match &read.vetted {
            Err(cause) if read.excerpt.is_none() => Err(cause.to_string()),
            Err(cause) if cause.is_binary && self.has_typing() => Err(cause.to_string()),
            _ => Ok(read),
        });
        match read {
            Err(cause) => self.problem = Some(format!("{name}: {cause}.")),
            Ok(read) => {
                if self.replaces.is_none() {
                    let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
                    self.offered_name = host.free_list_name(stem);
                }
                let refusal = read.vetted.as_ref().err().filter(|cause| !cause.is_in_doubt);
                self.problem = refusal.map(|cause| format!("{name}: {cause}."));
                self.typed = false;
                self.take(read);
            }
        }
    }

    /// What the preview shows now.
    pub(super) fn shown(&self) -> &Understood {
        if self.pending.is_some() { &Understood::Reading } else { &self.understood }
    }

    /// Keeps the list and returns it, or says in `problem` why not.
    pub(super) fn keep(&mut self, host: &mut Host, to_play: bool) -> Option<WordList> {
        let kept = match self.shown() {
            Understood::Reading => return None,
            Understood::InDoubt => Err("Answer the question about the list first.".to_owned()),
            Understood::List(Vetted { list, .. }) => {
                match self.game().map(|it| list.check_suits(it)) {
                    Some(Err(cause)) if to_play => Err(sentence(&cause.to_string())),
                    _ => {
                        let new = self
                            .replaces
                            .as_ref()
                            .map_or_else(|| list.clone(), |old| list.in_place_of(old));
                        let name = name_or(&self.name, &self.offered_name);
                        host.keep_word_list(&new, name).map_err(|cause| cause.to_string())
                    }
                }
            }
            _ => Err(KeepError::Empty.to_string()),
        };
        self.problem = kept.as_ref().err().cloned();
        kept.ok()
    }
}
