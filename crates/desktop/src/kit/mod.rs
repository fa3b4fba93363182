//! The widgets that every screen is made of. None of them knows the host.
//!
//! Each takes its colours from [`Theme::of`](crate::theme::Theme::of), has a name for screen
//! readers and tests, and works by mouse alone and by keyboard alone.

pub(crate) mod access;
mod aside;
mod backdrop;
mod bubble;
mod button;
mod card;
mod caret;
pub(crate) mod chart;
mod chip;
mod choice;
mod dialog;
mod entry;
mod field;
mod file_chooser;
pub(crate) mod focus;
mod keyboard;
pub(crate) mod layout;
mod list;
mod menu;
pub(crate) mod motion;
pub(crate) mod paint;
mod problem;
mod record;
mod score_table;
mod segments;
pub(crate) mod text;
mod toast;
mod top_bar;
mod type_ahead;
pub(crate) mod window;

pub(crate) use egui_phosphor::bold as icons;

pub(crate) use self::access::Announcer;
pub(crate) use self::aside::Aside;
pub(crate) use self::backdrop::Backdrop;
pub(crate) use self::bubble::bubble;
pub(crate) use self::button::Button;
pub(crate) use self::card::{card, card_frame, empty_state};
pub(crate) use self::chip::{Chip, Tone};
pub(crate) use self::choice::{DropDown, Switch, labelled, slider};
pub(crate) use self::dialog::{Answer, Dialog};
pub(crate) use self::entry::dictionary_entry;
pub(crate) use self::field::{TextField, name_entry, name_offers};
pub(crate) use self::file_chooser::{Chosen, FileChooser, FileKind};
pub(crate) use self::keyboard::{Alphabet, KeyFace, KeyLayout, Keyboard, Press};
pub(crate) use self::layout::scroll_by_keys;
pub(crate) use self::menu::{Menu, MenuItem};
pub(crate) use self::motion::Moment;
pub(crate) use self::record::record;
pub(crate) use self::score_table::score_table;
pub(crate) use self::segments::{labelled_segments, segmented, tabs};
pub(crate) use self::toast::Toasts;
pub(crate) use self::top_bar::{BarAction, TopBar};
pub(crate) use self::type_ahead::TypeAhead;
pub(crate) use self::window::Window;
