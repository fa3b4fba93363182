//! The large data, which a browser fetches late.

use std::fmt::Debug;

use parlour_coach::connect_four::book::Book;
use parlour_words::dictionary::Definitions;

/// Where the large data comes from. Every game can be played without it.
pub trait Data: Debug + Send + Sync {
    /// What words mean.
    fn definitions(&self) -> &Definitions;

    /// Connect Four's opening book.
    fn opening_book(&self) -> Option<Book<'static>>;
}

/// The data that is compiled into the program.
#[derive(Clone, Copy, Debug)]
pub struct BuiltInData;

impl Data for BuiltInData {
    fn definitions(&self) -> &Definitions {
        Definitions::built_in()
    }

    fn opening_book(&self) -> Option<Book<'static>> {
        Book::built_in()
    }
}
