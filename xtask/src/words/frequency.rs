//! How common words are, from the data of the Python package `wordfreq`.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;

/// The Zipf value of a word that made up all of a text.
const HIGHEST_ZIPF: f64 = 9.0;
/// The first item of the file, in MessagePack: `{"format": "cB", "version": 1}`.
const HEADER: &[u8] = b"\x82\xa6format\xa2cB\xa7version\x01";

#[derive(clap::Args)]
pub(super) struct Frequencies {
    /// The file wordfreq/data/large_en.msgpack.gz, from `pip install wordfreq==3.1.1`
    #[arg(long, value_name = "FILE")]
    wordfreq: PathBuf,
}

impl Frequencies {
    /// The words of plain letters, commonest first, each with its Zipf value: the logarithm of its
    /// uses in a thousand million words.
    pub(super) fn read(&self) -> Result<Vec<(String, f64)>> {
        let complaint = || format!("cannot read {} as wordfreq's data", self.wordfreq.display());
        let mut bytes = Vec::new();
        File::open(&self.wordfreq)
            .and_then(|file| GzDecoder::new(file).read_to_end(&mut bytes))
            .with_context(complaint)?;
        rated_words(&bytes).with_context(complaint)
    }
}

/// After its header, the file lists the words of each hundredth of a Zipf step.
fn rated_words(mut bytes: &[u8]) -> Option<Vec<(String, f64)>> {
    let steps = length(&mut bytes)?.checked_sub(1)?;
    bytes = bytes.strip_prefix(HEADER)?;
    let mut rated = Vec::new();
    for step in 0..steps {
        for _ in 0..length(&mut bytes)? {
            let letters = length(&mut bytes)?;
            let word = str::from_utf8(bytes.split_off(..letters)?).ok()?;
            if word.bytes().all(|c| c.is_ascii_lowercase()) {
                rated.push((word.to_owned(), HIGHEST_ZIPF - step as f64 / 100.0));
            }
        }
    }
    Some(rated)
}

/// Takes the start of a MessagePack array or string, which is all that the lists hold.
fn length(bytes: &mut &[u8]) -> Option<usize> {
    let width = match *bytes.split_off_first()? {
        short_array @ 0x90..=0x9f => return Some(usize::from(short_array - 0x90)),
        short_string @ 0xa0..=0xbf => return Some(usize::from(short_string - 0xa0)),
        0xd9 => 1,
        0xda | 0xdc => 2,
        _ => return None,
    };
    Some(bytes.split_off(..width)?.iter().fold(0, |length, &byte| length << 8 | usize::from(byte)))
}
