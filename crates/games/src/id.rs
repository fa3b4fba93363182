//! Random identifiers, which let a player be renamed and two stores be merged.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::stored::stored_as_text;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u128);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:032x}", self.0)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                u128::from_str_radix(text, 16).map(Self)
            }
        }

        stored_as_text!($name);
    };
}

id! {
    /// Identifies a player under any name.
    PlayerId
}

id! {
    /// Identifies a round in any store.
    RoundId
}

id! {
    /// Identifies a word list under any name, and through every edit.
    ListId
}
