//! A pupil's hand-in: making one, and collecting many.

use std::collections::HashSet;
use std::fmt;

use parlour_formats::link::{self, HandIn, Link};
use parlour_formats::lists::printable;
use parlour_games::{ListId, Player, PlayerName};
use parlour_store::{Change, KeptHandIn, list_name_key, list_table};

use super::names::meant;
use super::report::totals;
use crate::Host;
use crate::count::counted;
use crate::learning::EntryKeys;
use crate::lists::{WordList, tidied};

/// The hand-ins in a text, ready to be [collected](Host::collect).
#[derive(Clone, Debug, Default)]
pub struct Collection {
    placed: Vec<KeptHandIn>,
    /// Those whose names fit no pupil, or more than one.
    pub strays: Vec<Stray>,
    repeats: usize,
    problems: Vec<String>,
}

/// A hand-in from a name that is not in the class.
#[derive(Clone, Debug)]
pub struct Stray {
    hand_in: KeptHandIn,
    /// Where it stands in the text, in a sentence or two.
    pub place: String,
    /// Whose it is. With none, it is kept under the name that it gives.
    pub pupil: Option<Player>,
}

/// What collecting came to. It is displayed as a sentence or two, without its problems.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collected {
    /// Whose hand-ins had something new.
    pub counted: Vec<PlayerName>,
    /// How many had nothing new.
    pub repeats: usize,
    /// Why each of the others could not be counted.
    pub problems: Vec<String>,
    /// The names of the lists that they are for.
    pub lists: Vec<String>,
}

impl Stray {
    /// The name that it gives.
    pub fn name(&self) -> &PlayerName {
        &self.hand_in.player.name
    }
}

impl fmt::Display for Collected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} counted.", counted(self.counted.len(), "hand-in"))?;
        if self.repeats > 0 {
            write!(f, " {} counted before.", self.repeats)?;
        }
        if !self.problems.is_empty() {
            write!(f, " {} could not be used.", self.problems.len())?;
        }
        Ok(())
    }
}

impl Host {
    /// All that `player` has done here with a kept list, unless that is nothing.
    pub fn hand_in(&self, player: &Player, list: &WordList) -> Option<Link> {
        let id = list.id()?;
        let attempts = self.attempts(&list_table(id), Some(player.id));
        let mut words = totals(&attempts, &EntryKeys::of(list));
        // Words that have been edited out of a full list make way.
        words.drain(..words.len().saturating_sub(link::MOST_WORDS));
        Some(Link::HandIn(HandIn {
            first_round: attempts.first()?.round,
            list: id,
            list_name: list.name.clone(),
            player: player.name.clone(),
            words,
        }))
    }

    /// Finds the hand-ins among any other text, and whose each is. It changes nothing.
    pub fn find_hand_ins(&self, text: &str) -> Result<Collection, link::Error> {
        let (mut collection, mut found) = (Collection::default(), Vec::<(usize, HandIn)>::new());
        for (line, link) in link::find_all(text)? {
            match link {
                Ok(Link::HandIn(hand_in)) => found.push((line, hand_in)),
                // A reply may quote the link that the teacher sent.
                Ok(_) => {}
                Err(cause) => {
                    collection.problems.push(format!("Line {line}: {cause}{}", sender(text, line)));
                }
            }
        }
        let rounds = |it: &HandIn| it.words.iter().map(|it| u32::from(it.played)).sum::<u32>();
        found.sort_by_key(|(_, hand_in)| std::cmp::Reverse(rounds(hand_in)));
        let (pupils, kept) = (self.pupils(), self.database().hand_ins(None));
        let mut seen = HashSet::new();
        for (line, hand_in) in found {
            if !seen.insert(hand_in.first_round) {
                collection.repeats += 1;
                continue;
            }
            let Some(list) = self.list_for(&hand_in) else {
                collection.problems.push(format!(
                    "Line {line}: {} played “{}”, which is not a word list here. Paste it into \
                     the Parlour that shared the list.",
                    hand_in.player, hand_in.list_name
                ));
                continue;
            };
            let HandIn { first_round, player: name, words, .. } = hand_in;
            let earlier = kept.iter().find(|it| it.first_round == first_round).map(|it| &it.player);
            let pupil = earlier.filter(|it| pupils.contains(it)).or(meant(&pupils, &name));
            let known = pupil.or(earlier).cloned();
            let is_stray = known.is_none() && !pupils.is_empty();
            // Two pupils may give one name, and must not become one.
            let others = kept.iter().chain(collection.strays.iter().map(|stray| &stray.hand_in));
            let taken = others.filter(|it| is_stray && it.list == list).map(|it| &it.player.name);
            let name = unlike(name, &taken.collect::<Vec<_>>());
            let player = known.unwrap_or_else(|| self.known_or_new_player(&name));
            let hand_in = KeptHandIn { first_round, list, player, words };
            match is_stray {
                true => {
                    let place = format!("It is on line {line}.{}", sender(text, line));
                    collection.strays.push(Stray { hand_in, place, pupil: None });
                }
                false => collection.placed.push(hand_in),
            }
        }
        Ok(collection)
    }

    /// Keeps the hand-ins, in one change.
    pub fn collect(&mut self, collection: Collection) -> Collected {
        let Collection { mut placed, strays, repeats, problems } = collection;
        placed.extend(strays.into_iter().map(|Stray { hand_in, pupil, .. }| match pupil {
            Some(player) => KeptHandIn { player, ..hand_in },
            None => hand_in,
        }));
        let mut collected = Collected { repeats, problems, ..Collected::default() };
        let (kept, lists) = (self.database().hand_ins(None), self.word_lists());
        for new in &placed {
            let holds_it = |old: &KeptHandIn| {
                old.first_round == new.first_round && old.rounds() >= new.rounds()
            };
            match kept.iter().any(holds_it) {
                true => collected.repeats += 1,
                false => collected.counted.push(new.player.name.clone()),
            }
        }
        let lists = lists.into_iter().filter(|list| placed.iter().any(|it| it.list == list.id));
        collected.lists = lists.map(|list| list.name).collect();
        if !placed.is_empty() {
            self.keep(Change::HandIns(placed));
        }
        collected
    }

    /// The list with the hand-in's id. Failing that, one whose name its own starts with, and that
    /// has all of its words: the list may have been made again here, or kept twice there.
    fn list_for(&self, hand_in: &HandIn) -> Option<ListId> {
        let (lists, name) = (self.word_lists(), list_name_key(&hand_in.list_name));
        let has_its_words = |id: &ListId| {
            let list = self.word_list_with(*id);
            let words: HashSet<_> = list.iter().flat_map(WordList::words).collect();
            hand_in.words.iter().all(|result| words.contains(tidied(&result.word).as_str()))
        };
        let namesakes = lists.iter().rev().filter(|it| name.starts_with(&list_name_key(&it.name)));
        let own = lists.iter().map(|list| list.id).find(|&id| id == hand_in.list);
        own.or_else(|| namesakes.map(|list| list.id).find(has_its_words))
    }
}

/// `name`, with a number if that is needed to tell it from those that are `taken`.
fn unlike(name: PlayerName, taken: &[&PlayerName]) -> PlayerName {
    let numbered = (2..=taken.len() + 1)
        .flat_map(|number| format!("{:.18} ({number})", name.as_str()).parse());
    [name.clone()].into_iter().chain(numbered).find(|it| !taken.contains(&it)).unwrap_or(name)
}

/// A sentence that quotes the last words before the link on `line`, which may say who sent it.
fn sender(text: &str, line: usize) -> String {
    let is_prose = |word: &&str| word.len() < 30 && !link::has_code(word);
    let prose =
        |line: &str| line.split_whitespace().take_while(is_prose).collect::<Vec<_>>().join(" ");
    let last = text
        .lines()
        .take(line)
        .skip(line.saturating_sub(3))
        .map(prose)
        .filter(|it| !it.is_empty())
        .last();
    last.map(|words| format!(" It comes after “{:.60}”.", printable(&words))).unwrap_or_default()
}
