//! Where the user lives, as the system's language settings say.

use parlour_formats::text::Region;

/// The user's country, by which text in an old encoding is read. The C locale, which names no
/// language, is English.
pub fn user_region() -> Option<Region> {
    let locales = sys_locale::get_locales();
    #[cfg(windows)]
    let locales = crate::windows::legacy_locale().into_iter().chain(locales);
    locales.chain(["en".to_owned()]).find_map(|tag| Region::of_locale(&tag))
}
