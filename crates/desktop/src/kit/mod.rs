//! The widgets that every screen is made of. None of them knows the host.
//!
//! Each takes its colours from [`Theme::of`](crate::theme::Theme::of), has a name for screen
//! readers and tests, and works by mouse alone and by keyboard alone.

pub mod access;
mod backdrop;
mod bubble;
mod button;
mod card;
pub mod chart;
mod chip;
mod choice;
mod dialog;
mod entry;
mod field;
mod file_chooser;
pub mod focus;
mod keyboard;
pub mod layout;
mod list;
mod menu;
pub mod motion;
pub mod paint;
mod problem;
mod record;
mod score_table;
mod segments;
pub mod text;
mod toast;
mod top_bar;
mod type_ahead;
pub mod window;

pub use egui_phosphor::bold as icons;

pub use self::access::Announcer;
pub use self::backdrop::Backdrop;
pub use self::bubble::bubble;
pub use self::button::Button;
pub use self::card::{card, card_frame, empty_state};
pub use self::chip::{Chip, Tone};
pub use self::choice::{DropDown, Switch, labelled, slider};
pub use self::dialog::{Answer, Dialog, scroll_by_keys};
pub use self::entry::dictionary_entry;
pub use self::field::{FieldResponse, TextField, name_entry};
pub use self::file_chooser::{Chosen, FileChooser, FileKind};
pub use self::keyboard::{Alphabet, KeyFace, KeyLayout, Keyboard, Press};
pub use self::menu::{Menu, MenuItem};
pub use self::motion::Moment;
pub use self::record::record;
pub use self::score_table::score_table;
pub use self::segments::{labelled_segments, segmented, tabs};
pub use self::toast::Toasts;
pub use self::top_bar::{BarAction, TopBar};
pub(crate) use self::type_ahead::TypeAhead;
pub use self::window::Window;
