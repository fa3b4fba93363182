//! Reads senses and irregular forms from WordNet's files, whose format is in wndb(5).

use std::collections::HashMap;

use anyhow::{Context, Result};

use crate::download::Files;
use crate::entry::{Entry, Form, ONCE};
use crate::grammar::{PartOfSpeech, Relation};
use crate::unfit::is_unfit;

const FIRST_SENSES: &str = include_str!("../data/dictionary/first-senses.txt");
/// Pointers to the usage labels "disparagement", "ethnic slur" and "obscenity", and the words by
/// which a synset that lacks the label gives itself away.
const OFFENSIVE: [&str; 14] = [
    ";u 06717170",
    ";u 06718862",
    ";u 07124340",
    "offensive term",
    "offensive name",
    "derogatory term",
    "obscene term",
    "vulgar slang",
    " fuck",
    " shit ",
    "ethnic slur",
    "mentally irregular",
    "different from the white race",
    "spiteful woman gossip",
];

pub(crate) struct WordNet {
    pub(crate) entries: Vec<Entry>,
    pub(crate) forms: Vec<Form>,
    /// The words that it holds, if only as names.
    pub(crate) known: Vec<String>,
}

/// A line of `index.sense`, with the line of its synset.
struct Sense<'a> {
    kind: PartOfSpeech,
    number: u32,
    times_seen: u32,
    synset: &'a str,
}

pub(crate) fn read(files: &Files, wanted: impl Fn(&str) -> bool) -> Result<WordNet> {
    let data = ["data.noun", "data.verb", "data.adj", "data.adv"].map(|name| files[name].as_str());
    let index: Vec<_> = files["index.sense"].lines().filter_map(|l| l.split_once('%')).collect();
    let first_senses: HashMap<_, _> =
        FIRST_SENSES.lines().filter_map(|line| line.split_once(" | ")).collect();
    let (mut entries, mut known) = (Vec::new(), Vec::new());
    for lines in index.chunk_by(|a, b| a.0 == b.0) {
        let word = lines[0].0;
        if word.contains('_') || !wanted(word) {
            continue;
        }
        let senses = lines.iter().map(|(_, rest)| Sense::parse(rest, &data));
        let senses = senses.collect::<Option<_>>();
        let senses = senses.with_context(|| format!("WordNet's {word} is damaged"))?;
        let mut senses = ordinary(word, senses);
        if let Some(phrase) = first_senses.get(word) {
            put_first(&mut senses, phrase);
        }
        entries.append(&mut senses);
        known.push(word.to_owned());
    }
    let mut forms = Vec::new();
    for name in ["noun.exc", "verb.exc", "adj.exc"] {
        for (word, bases) in files[name].lines().filter_map(|line| line.split_once(' ')) {
            if wanted(word) {
                forms.extend(bases.split(' ').map(|base| Form {
                    word: word.into(),
                    relation: relation(name, word),
                    base: base.into(),
                }));
            }
        }
    }
    Ok(WordNet { entries, forms, known })
}

/// The senses that are no names, in WordNet's order. Offensive and unfit ones stay only if there is
/// no other, and then as a last resort, so that NECKING is still a form of NECK.
fn ordinary(word: &str, mut senses: Vec<Sense<'_>>) -> Vec<Entry> {
    senses.retain(|sense| !sense.is_name(word));
    let is_unfit = |sense: &Sense<'_>| is_unfit(word, &sense.definition());
    drop_unless_all(&mut senses, Sense::offends);
    let all_unfit = drop_unless_all(&mut senses, is_unfit);
    senses.sort_by_key(|sense| sense.number);
    let entry = |sense: &Sense<'_>| {
        // Where no sense was ever seen, the type with the most senses is the likeliest.
        let siblings = senses.iter().filter(|other| other.kind == sense.kind).count() as u32;
        Entry {
            word: word.into(),
            kind: sense.kind,
            definition: sense.definition(),
            weight: if all_unfit { 0 } else { ONCE * (sense.times_seen + 1) + siblings },
        }
    };
    senses.iter().map(entry).collect()
}

/// Drops the senses that are `unwanted`, unless all are, and says whether all are.
fn drop_unless_all<'a>(senses: &mut Vec<Sense<'a>>, unwanted: impl Fn(&Sense<'a>) -> bool) -> bool {
    let all_are = senses.iter().all(&unwanted);
    if !all_are {
        senses.retain(|sense| !unwanted(sense));
    }
    all_are
}

fn put_first(entries: &mut [Entry], phrase: &str) {
    let heaviest = entries.iter().map(|entry| entry.weight).max().unwrap_or_default();
    if let Some(place) = entries.iter().position(|entry| entry.definition.contains(phrase)) {
        entries[place].weight = heaviest + 1;
        entries[..=place].rotate_right(1);
    }
}

impl<'a> Sense<'a> {
    fn parse(after_word: &str, data: &[&'a str; 4]) -> Option<Self> {
        let mut fields = after_word.split(' ');
        let (kind, file) = match fields.next()?.as_bytes().first()? {
            b'1' => (PartOfSpeech::Noun, data[0]),
            b'2' => (PartOfSpeech::Verb, data[1]),
            b'4' => (PartOfSpeech::Adverb, data[3]),
            _ => (PartOfSpeech::Adjective, data[2]),
        };
        let offset = fields.next()?;
        let synset = file.get(offset.parse().ok()?..)?.split_once('\n')?.0;
        let (number, times_seen) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        synset.starts_with(offset).then_some(Self { kind, number, times_seen, synset })
    }

    /// Names and initials have capitals in the synset.
    fn is_name(&self, word: &str) -> bool {
        let mut fields = self.synset.split(' ').skip(3);
        let count = fields.next().and_then(|hex| usize::from_str_radix(hex, 16).ok()).unwrap_or(0);
        let spellings = fields.step_by(2).take(count);
        // An adjective may carry a note of where it stands, as in "galore(ip)".
        !spellings.map(|s| s.split_once('(').map_or(s, |(bare, _)| bare)).any(|s| s == word)
    }

    fn offends(&self) -> bool {
        OFFENSIVE.iter().any(|mark| self.synset.contains(mark))
    }

    /// The gloss without its examples.
    fn definition(&self) -> String {
        let gloss = self.synset.split_once('|').map_or("", |(_, gloss)| gloss);
        let mut quotes = gloss.match_indices('"').map(|(at, _)| &gloss[..at]);
        let before_example = quotes.find(|text| text.trim_end().ends_with([';', ':', ',']));
        let text = before_example.unwrap_or(gloss).trim_matches([' ', ';', ':', ',']);
        text.trim_end_matches("e.g.").trim_end_matches([' ', ';', ',']).replace('`', "'")
    }
}

/// The lists of exceptions give only the base, so the ending has to tell which form it is.
fn relation(file: &str, word: &str) -> Relation {
    match file {
        "noun.exc" => Relation::Plural,
        "adj.exc" if word.ends_with("st") => Relation::Superlative,
        "adj.exc" => Relation::Comparative,
        _ if word.ends_with("ing") => Relation::PresentParticiple,
        _ if word.ends_with('s') => Relation::Present,
        _ if word.ends_with("an") || word.ends_with("won") => Relation::PastTense,
        _ if word.ends_with('n') || word.ends_with("ne") => Relation::PastParticiple,
        _ => Relation::PastTense,
    }
}
