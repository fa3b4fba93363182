//! The address at which the browser version is served.

use std::fmt;
use std::str::FromStr;

const LONGEST: usize = 200;

/// A web address with no `#`, to which a code can be added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

/// Text that is not a web address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is not a web address. One looks like this: https://example.org/parlour/")]
pub struct BadSite;

impl FromStr for Site {
    type Err = BadSite;

    /// Reads an address as it is typed or copied: `https://` may be left off, and a `#` may follow.
    fn from_str(typed: &str) -> Result<Self, BadSite> {
        let typed = typed.trim().split('#').next().unwrap_or_default();
        let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
        let (host, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        let scheme = scheme.to_ascii_lowercase();
        let (name, port) = match host.rsplit_once(':') {
            Some((name, port)) if !host.ends_with(']') => (name, port),
            _ => (host, "0"),
        };
        let is_sound = ["http", "https"].contains(&scheme.as_str())
            && name.contains(char::is_alphanumeric)
            && name.chars().all(|c| c.is_alphanumeric() || ".-_[]:".contains(c))
            && port.parse::<u16>().is_ok()
            && path.chars().all(|c| c.is_alphanumeric() || "/-._~%?&=+@:,!()".contains(c))
            && typed.len() <= LONGEST;
        let slash = if path.starts_with('/') { "" } else { "/" };
        is_sound.then(|| Self(format!("{scheme}://{host}{slash}{path}"))).ok_or(BadSite)
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
