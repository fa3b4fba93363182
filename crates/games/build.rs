//! Takes each language's letters and country from Unicode's CLDR, so that the program carries a
//! table of a few kilobytes and not ICU.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use icu_locale::exemplar_chars::{ExemplarCharacters, ExemplarCharactersBorrowed};
use icu_locale::{DataLocale, LanguageIdentifier, LocaleExpander};

/// Vietnamese, with every tone on every vowel, has 89 characters. Chinese has thousands.
const MOST_CHARACTERS: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let text = |set: ExemplarCharactersBorrowed<'_>| -> String {
        set.code_points().iter_chars().collect()
    };
    let mut table = String::from("&[\n");
    for code in ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}"))) {
        let locale: DataLocale = code.parse()?;
        let characters = text(ExemplarCharacters::try_new_main(&locale)?);
        let headings = text(ExemplarCharacters::try_new_index(&locale)?);
        if (1..=MOST_CHARACTERS).contains(&characters.chars().count()) {
            let mut likeliest: LanguageIdentifier = code.parse()?;
            LocaleExpander::new_extended().maximize(&mut likeliest);
            let region = likeliest.region.map(|region| region.to_string()).unwrap_or_default();
            let letters = format!("characters: {characters:?}, headings: {headings:?}");
            writeln!(table, "    Language {{ code: {code:?}, region: {region:?}, {letters} }},")?;
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), table + "]")?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
