//! Gathers a word's own senses and those of its bases, and puts the commonest first.

use std::cmp::Reverse;

use super::table::{Definitions, StoredSense};
use super::{Base, Entry, Relation, Sense, counts, derivation, inflection};
use crate::is_kept_out;
use crate::spelling::capitals;

/// One way to read a word: as a verb, say, or as the plural of a noun.
struct Reading {
    senses: Vec<Sense>,
    /// How common its first sense is.
    weight: u64,
}

impl Definitions {
    /// Whether `word` counts, and what it means. An inflected form has the senses of its base.
    pub fn look_up(&self, word: &str) -> Entry {
        let word = capitals(word);
        let (valid, misses) = (counts(&word), self.misses());
        let senses = if valid { senses(self, &word) } else { Vec::new() };
        Entry { word, valid, senses, own_meaning: None, is_pending: self.misses() > misses }
    }
}

fn senses(definitions: &Definitions, word: &str) -> Vec<Sense> {
    let mut found = readings(definitions, word);
    if found.is_empty() {
        found = inflection::american_spellings(word)
            .flat_map(|it| respelled(definitions, it))
            .collect();
    }
    if found.iter().any(|reading| reading.weight > 0) {
        found.retain(|reading| reading.weight > 0);
    }
    found.sort_by_key(|reading| Reverse(reading.weight));
    found.into_iter().flat_map(|reading| reading.senses).collect()
}

fn readings(definitions: &Definitions, word: &str) -> Vec<Reading> {
    let own = own_senses(definitions, word);
    let is_established = own.iter().any(|sense| sense.weight > 0);
    let mut bases = definitions.irregular_bases(word);
    let mut regular = inflection::regular_bases(word);
    regular.retain(|base| {
        let overruled = bases.iter().any(|known| known.relation.kind() == base.relation.kind());
        // Most words in -ER that have senses of their own compare nothing: OFFER, CORNER, FOREST.
        let compares = matches!(base.relation, Relation::Comparative | Relation::Superlative);
        !(overruled || compares && is_established)
    });
    bases.append(&mut regular);
    // An innocent word must not bring up a slur that it resembles: SPICED is not from SPIC.
    bases.retain(|base| base.word != word && (is_kept_out(word) || !is_kept_out(&base.word)));

    let mut found = by_type(own, None);
    for base in bases {
        let mut senses = own_senses(definitions, &base.word);
        senses.retain(|sense| base.relation.kind().is_none_or(|kind| kind == sense.kind));
        found.extend(by_type(senses, Some(&base)));
    }
    found
}

fn own_senses(definitions: &Definitions, word: &str) -> Vec<StoredSense> {
    let mut senses = definitions.stored_senses(word);
    if senses.is_empty() && counts(word) {
        senses.extend(derivation::sense(definitions, word));
    }
    for american in inflection::american_spellings(word) {
        rank_like(&mut senses, &definitions.stored_senses(&american));
    }
    senses
}

/// WordNet counted uses in American text, so it saw no sense of REALISE and orders them by chance.
/// Where `model` shares a sense and was seen more, its order and weights are taken.
fn rank_like(senses: &mut [StoredSense], model: &[StoredSense]) {
    let place =
        |sense: &StoredSense| model.iter().position(|its| its.definition == sense.definition);
    let shared = senses.iter().filter_map(place).map(|place| model[place].weight);
    if shared.max() <= senses.iter().map(|sense| sense.weight).max() {
        return;
    }
    senses.sort_by_key(|sense| place(sense).unwrap_or(usize::MAX));
    for sense in senses {
        if let Some(place) = place(sense) {
            sense.weight = model[place].weight;
        }
    }
}

fn respelled(definitions: &Definitions, american: String) -> Vec<Reading> {
    let mut found = readings(definitions, &american);
    let spelling = Base { word: american, relation: Relation::Spelling };
    for sense in found.iter_mut().flat_map(|reading| &mut reading.senses) {
        sense.base.get_or_insert_with(|| spelling.clone());
    }
    found
}

fn by_type(stored: Vec<StoredSense>, base: Option<&Base>) -> Vec<Reading> {
    let mut found: Vec<Reading> = Vec::new();
    for StoredSense { kind, definition, weight } in stored {
        let sense = Sense { kind, definition, base: base.cloned() };
        match found.iter_mut().find(|reading| reading.senses[0].kind == kind) {
            Some(reading) => reading.senses.push(sense),
            None => {
                let weight = u64::from(weight) * base.map_or(100, |base| share(base.relation));
                found.push(Reading { senses: vec![sense], weight });
            }
        }
    }
    found
}

/// WordNet counts all of a word's forms together. This is the percentage credited to one of them,
/// set low so that a word's own sense wins a close call: BUILDING is first a structure.
const fn share(relation: Relation) -> u64 {
    match relation {
        Relation::Spelling => 100,
        Relation::Plural => 30,
        Relation::PastTense | Relation::PastParticiple => 20,
        Relation::Present => 12,
        Relation::PresentParticiple => 10,
        Relation::Comparative | Relation::Superlative => 8,
    }
}
