//! The regular endings of English, and the usual differences between its spellings.

use super::{Base, PartOfSpeech, Relation};

const ENDINGS: [(&str, Relation); 6] = [
    ("S", Relation::Plural),
    ("S", Relation::Present),
    ("ED", Relation::PastTense),
    ("ING", Relation::PresentParticiple),
    ("ER", Relation::Comparative),
    ("EST", Relation::Superlative),
];
/// A British spelling, the American one, and how many letters must come before it.
const RESPELLINGS: [(&str, &str, usize); 10] = [
    ("ISE", "IZE", 3),
    ("ISI", "IZI", 3),
    ("ISA", "IZA", 3),
    ("YSE", "YZE", 3),
    ("YSI", "YZI", 3),
    ("OUR", "OR", 3),
    ("AEM", "EM", 1),
    ("AEO", "EO", 3),
    ("TRE", "TER", 4),
    ("OEA", "EA", 3),
];

impl Relation {
    /// The type of the words that have this form.
    pub(super) const fn kind(self) -> Option<PartOfSpeech> {
        match self {
            Self::Plural => Some(PartOfSpeech::Noun),
            Self::Present | Self::PastTense | Self::PastParticiple | Self::PresentParticiple => {
                Some(PartOfSpeech::Verb)
            }
            Self::Comparative | Self::Superlative => Some(PartOfSpeech::Adjective),
            Self::Spelling => None,
        }
    }
}

/// Whatever would be spelled as `word` with a regular ending, be it a word or not.
pub(super) fn regular_bases(word: &str) -> Vec<Base> {
    let mut bases = Vec::new();
    for (ending, relation) in ENDINGS {
        // A stem has a vowel: BED, RING and BEST have no ending.
        if let Some(stem) = word.strip_suffix(ending).filter(|stem| has_syllable(stem.as_bytes())) {
            let stems = if ending == "S" { before_s(stem) } else { before_vowel(stem, ending) };
            bases.extend(stems.into_iter().map(|word| Base { word, relation }));
        }
    }
    if let Some(stem) = word.strip_suffix("MEN") {
        bases.push(Base { word: format!("{stem}MAN"), relation: Relation::Plural });
    }
    bases
}

fn before_s(stem: &str) -> Vec<String> {
    let mut stems = Vec::new();
    if !stem.ends_with('S') {
        stems.push(stem.to_owned());
    }
    if let Some(root) = stem.strip_suffix("IE") {
        stems.push(format!("{root}Y"));
    } else if let Some(root) = stem.strip_suffix('E')
        && ["S", "X", "Z", "CH", "SH", "O"].iter().any(|end| root.ends_with(end))
    {
        stems.push(root.to_owned());
    }
    stems
}

fn before_vowel(stem: &str, ending: &str) -> Vec<String> {
    let mut stems = Vec::new();
    if !(ending == "ING" && stem.ends_with(['E', 'I'])) {
        stems.push(format!("{stem}E"));
    }
    if !doubles(stem) && (ending == "ING" || !stem.ends_with('E')) {
        stems.push(stem.to_owned());
    }
    match stem.as_bytes() {
        [.., b'I'] if ending != "ING" => stems.push(format!("{}Y", &stem[..stem.len() - 1])),
        [.., a, b] if a == b && !is_vowel(*b) => stems.push(stem[..stem.len() - 1].to_owned()),
        _ => {}
    }
    stems
}

/// A word of one syllable, one vowel and one last consonant doubles it: HOPED is not from HOP.
fn doubles(word: &str) -> bool {
    match word.as_bytes() {
        [start @ .., vowel, last] => {
            is_vowel(*vowel) && !is_vowel(*last) && !b"WXY".contains(last) && !has_syllable(start)
        }
        _ => false,
    }
}

fn has_syllable(letters: &[u8]) -> bool {
    letters.iter().any(|&letter| is_vowel(letter) || letter == b'Y')
}

fn is_vowel(letter: u8) -> bool {
    b"AEIOU".contains(&letter)
}

/// How `word` might be spelled in America.
pub(super) fn american_spellings(word: &str) -> impl Iterator<Item = String> {
    RESPELLINGS.into_iter().filter_map(move |(british, american, least)| {
        let (before, after) = word.rsplit_once(british)?;
        (before.len() >= least).then(|| format!("{before}{american}{after}"))
    })
}
