//! Making a link of a word list, and keeping the list that a link brings.

use parlour_formats::link::{self, BadSite, Error, Link, Rules, SharedList, SharedWord, Site};
use parlour_games::{GameKind, ListId};
use parlour_store::Change;
use serde::{Deserialize, Serialize};

use crate::hangman::{Options, TimedOptions};
use crate::lists::{WordList, fault_in_row, tidied};
use crate::wordle::{self, Code};
use crate::{Host, Setting};

#[derive(Default, Serialize, Deserialize)]
struct SiteAddress(Option<String>);

impl Setting for SiteAddress {
    const KEY: &'static str = "site";
}

/// What is remembered of a list that came by link.
#[derive(Serialize, Deserialize)]
struct Received {
    spoken: bool,
}

fn received_key(id: ListId) -> String {
    format!("received {id}")
}

/// How a link's list stands to those that are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It is not here.
    New,
    /// It is here, with just these words.
    Same(WordList),
    /// It is here with other words, so [`IfChanged`] must be asked.
    Changed(WordList),
}

/// What to do with a list that is here with other words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfChanged {
    /// Keep the link's beside it, under a numbered name.
    KeepBoth,
    /// Give it the link's words. Its scores stay.
    Replace,
}

/// Reads a link, a code, or a friend's short code for Wordle, and refuses what cannot be played.
pub fn read_link(text: &str) -> Result<Link, Error> {
    if let Some(Ok(Code { word, hard })) = (text.len() <= link::LONGEST).then(|| text.parse()) {
        return Ok(Link::Word(SharedWord { word, hard }));
    }
    let link = text.parse()?;
    if let Link::List(shared) = &link {
        list_in(shared)?;
    }
    Ok(link)
}

/// The list that `shared` holds, which is not kept.
fn list_in(shared: &SharedList) -> Result<WordList, Error> {
    for row in &shared.rows {
        if let Some(fault) = fault_in_row(row) {
            return Err(Error::Unusable(format!("“{}” {fault}", row.word)));
        }
    }
    if tidied(&shared.name).is_empty() {
        return Err(Error::Unusable("its list has no name".to_owned()));
    }
    let list = WordList::of_words(&shared.name, [], shared.spelling);
    let list = list.edited(shared.rows.clone(), shared.spelling, Vec::new());
    list.check_suits(shared.rules.game()).map_err(|cause| Error::Unusable(cause.to_string()))?;
    Ok(list)
}

impl WordList {
    /// The link that has it played by `rules`. `spoken` lets pupils hear a word before they try it.
    pub fn link(&self, rules: Rules, spoken: bool) -> Result<Link, Error> {
        let id = self.id().ok_or_else(|| Error::Unusable("its list is not kept".to_owned()))?;
        if self.rows().len() > link::MOST_WORDS {
            return Err(Error::TooLarge);
        }
        let (name, spelling, rows) = (self.name.clone(), self.spelling(), self.rows().to_vec());
        let shared = SharedList { id, name, rules, spoken, spelling, rows };
        list_in(&shared).map(|_| Link::List(shared))
    }
}

impl Host {
    /// The address of the browser version, if one has been given.
    pub fn site(&self) -> Option<Site> {
        self.setting::<SiteAddress>().0?.parse().ok()
    }

    /// Remembers a typed address, or forgets it if nothing is typed.
    pub fn set_site(&mut self, typed: &str) -> Result<(), BadSite> {
        let site = (!typed.trim().is_empty()).then(|| typed.parse::<Site>()).transpose()?;
        self.set_setting(&SiteAddress(site.as_ref().map(Site::to_string)));
        Ok(())
    }

    /// The current player's options for a word game, as a link carries them.
    pub fn rules(&self, game: GameKind) -> Rules {
        match game {
            GameKind::TimedHangman => {
                Rules::TimedHangman { untimed: self.setting::<TimedOptions>().untimed }
            }
            GameKind::Wordle => Rules::Wordle { hard: self.setting::<wordle::Options>().hard },
            _ => Rules::Hangman { chances: self.setting::<Options>().chances },
        }
    }

    /// Has the current player play `list` by `rules` from now on.
    pub fn take_up(&mut self, list: &WordList, rules: Rules) {
        let word_list = Some(list.name.clone());
        match rules {
            Rules::Hangman { chances } => {
                self.set_setting(&Options { word_list, chances, ..self.setting() });
            }
            Rules::TimedHangman { untimed } => {
                self.set_setting(&TimedOptions { word_list, untimed, ..self.setting() });
            }
            Rules::Wordle { hard } => {
                let variant = parlour_games::wordle::Variant::Classic;
                self.set_setting(&wordle::Options { word_list, hard, variant, ..self.setting() });
            }
        }
    }

    /// Whether a link's list is here already. It changes nothing.
    pub fn arrival(&self, shared: &SharedList) -> Arrival {
        let is_same =
            |list: &WordList| list.rows() == shared.rows && list.spelling() == shared.spelling;
        let Some(own) = self.word_list_with(shared.id) else { return Arrival::New };
        let alike = self.word_lists().into_iter().filter(|list| list.size == shared.rows.len());
        // Both may have been kept when this link was opened before.
        let copies = alike.filter_map(|list| self.word_list_with(list.id));
        let mut copies = copies.filter(|list| self.is_received(list));
        match is_same(&own).then(|| own.clone()).or_else(|| copies.find(is_same)) {
            Some(same) => Arrival::Same(same),
            None => Arrival::Changed(own),
        }
    }

    /// Keeps a link's list, and returns it as it is kept. A namesake is never replaced.
    pub fn receive(&mut self, shared: &SharedList, changed: IfChanged) -> Result<WordList, Error> {
        let (list, name) = (list_in(shared)?, self.free_list_name(&shared.name));
        let kept = match (self.arrival(shared), changed) {
            (Arrival::Same(kept), _) => Ok(kept),
            (Arrival::New, _) => self.keep_word_list(&list.with_id(shared.id), &name),
            (Arrival::Changed(_), IfChanged::KeepBoth) => self.keep_word_list(&list, &name),
            (Arrival::Changed(old), IfChanged::Replace) => {
                self.keep_word_list(&list.in_place_of(&old), &old.name)
            }
        };
        let kept = kept.map_err(|why| Error::Unusable(why.to_string().trim_matches('.').into()))?;
        if let Some(key) = kept.id().map(received_key) {
            let value = serde_json::to_string(&Received { spoken: shared.spoken });
            self.keep(Change::Setting { key, value: value.expect("settings are plain data") });
        }
        Ok(kept)
    }

    fn received(&self, list: &WordList) -> Option<Received> {
        serde_json::from_str(&self.database().setting(&received_key(list.id()?))?).ok()
    }

    /// Whether `list` came by link, so that someone may be waiting for a hand-in.
    pub fn is_received(&self, list: &WordList) -> bool {
        self.received(list).is_some()
    }

    /// Whether a word of `list` can be heard before it has been played. That is so unless its link
    /// says otherwise, or the game is a quiz.
    pub fn is_spoken(&self, game: GameKind, list: &WordList) -> bool {
        self.received(list).map_or(game != GameKind::TimedHangman, |received| received.spoken)
    }
}
