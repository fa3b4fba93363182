//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::Encoding;
use parlour_games::Language;
use serde::{Deserialize, Serialize};

/// A country. A short file in an old encoding can be read several ways, and was most likely saved
/// in that of its language, or else in the user's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region([u8; 2]);

impl Region {
    /// The country of a language tag: the one that it names, as `pl-PL` does, or else its language's.
    pub fn of_locale(tag: &str) -> Option<Self> {
        let mut parts = tag.split(['-', '_', '.']);
        let language = parts.next()?;
        parts.find_map(Self::of_code).or_else(|| Self::of_language(language.parse().ok()?))
    }

    /// The country in which `language` is most written.
    pub fn of_language(language: Language) -> Option<Self> {
        Self::of_code(language.region())
    }

    fn of_code(code: &str) -> Option<Self> {
        let code: [u8; 2] = code.to_ascii_lowercase().as_bytes().try_into().ok()?;
        code.iter().all(u8::is_ascii_alphabetic).then_some(Self(code))
    }
}

/// Text, and how it was stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded<'a> {
    /// The text, without a byte-order mark. Bytes that made no character are U+FFFD.
    pub text: Cow<'a, str>,
    /// The encoding that it was read in.
    pub encoding: &'static Encoding,
}

impl Decoded<'_> {
    /// Whether it was UTF-8 or UTF-16. Any other encoding may have been guessed wrongly.
    pub fn is_unicode(&self) -> bool {
        self.encoding.name().starts_with("UTF-")
    }
}

/// Reads `bytes` in the encoding that their byte-order mark names, or else in `encoding`, or else
/// in the likeliest one for a user in `region`. A word or two may be too little to tell by.
///
/// ```
/// use parlour_formats::text::{Region, decode};
///
/// let decoded = decode(b"\xbf\xf3\xb3w", None, Region::of_locale("pl-PL"));
/// assert_eq!((&*decoded.text, decoded.is_unicode()), ("żółw", false));
/// ```
pub fn decode<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
    region: Option<Region>,
) -> Decoded<'a> {
    let likeliest = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(region.as_ref().map(|region| &region.0[..]), Utf8Detection::Allow)
    };
    let (text, encoding, _) = encoding.unwrap_or_else(likeliest).decode(bytes);
    Decoded { text, encoding }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_as_it_was_saved_in_the_users_region() {
        for (bytes, locale, expected) in [
            (&b"na\xc3\xafve"[..], "pl-PL", "naïve"),
            (b"\xef\xbb\xbfna\xc3\xafve", "C", "naïve"),
            (b"\xff\xfen\0a\0\xef\0v\0e\0", "C", "naïve"),
            (b"na\xefve", "en_GB.UTF-8", "naïve"),
            (b"\xbf\xf3\xb3w\nksi\xb9\xbfka", "pl-PL", "żółw\nksiążka"),
            (b"\xea\xee\xf8\xea\xe0", "ru-Cyrl-RU", "кошка"),
        ] {
            assert_eq!(decode(bytes, None, Region::of_locale(locale)).text, expected);
        }
    }

    #[test]
    fn a_chosen_encoding_is_used() {
        let decoded = decode(b"n\0a\0", Encoding::for_label(b"utf-16le"), None);
        assert!(decoded.text == "na" && decoded.is_unicode());
        assert!(!decode(b"na\xefve", None, None).is_unicode());
    }

    #[test]
    fn a_locale_need_not_name_a_region() {
        for (tag, full) in [("pl", "pl-PL"), ("cs.CP1250", "cs-CZ"), ("es-419", "es-ES")] {
            assert_eq!(Region::of_locale(tag), Some(Region::of_locale(full).unwrap()), "{tag}");
        }
        for tag in ["", "C", "x-é", "C.UTF-8"] {
            assert_eq!(Region::of_locale(tag), None, "{tag}");
        }
    }
}
