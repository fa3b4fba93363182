//! The widgets that every screen is made of. None of them knows the host.
//!
//! Each takes its colours from [`Theme::of`](crate::theme::Theme::of), has a name for screen
//! readers and tests, and works by mouse alone and by keyboard alone.

pub mod access;
mod backdrop;
mod bubble;
mod button;
mod button_row;
mod card;
mod caret;
pub mod chart;
mod chip;
mod choice;
mod dialog;
mod entry;
mod field;
pub mod focus;
mod keyboard;
mod keys;
pub mod layout;
mod list;
mod list_row;
mod menu;
pub mod motion;
pub mod paint;
mod plaque;
mod player_switch;
mod problem;
mod qr;
mod record;
mod score_table;
mod segments;
mod shape;
pub(crate) mod svg;
mod system;
pub mod text;
mod toast;
mod toolbar;
mod top_bar;
mod type_ahead;
pub mod window;

pub use crate::theme::icons;

pub use self::access::Announcer;
pub use self::backdrop::Backdrop;
pub use self::bubble::{bubble, is_pointed};
pub use self::button::Button;
pub use self::button_row::{button_row, button_row_height};
pub use self::card::{card, card_frame, empty_state};
pub use self::chip::{Chip, Tone};
pub use self::choice::{DropDown, Switch, labelled, slider};
pub use self::dialog::{Answer, Dialog};
pub use self::entry::dictionary_entry;
pub use self::field::{TextField, name_entry, name_offers};
pub use self::keyboard::{KeyFace, Keyboard, Press, RowKey};
pub use self::keys::typed_keys;
pub use self::layout::scroll_by_keys;
pub use self::list::pick_from;
pub use self::list_row::ListRow;
pub use self::menu::{Menu, MenuItem};
pub use self::motion::Moment;
pub use self::plaque::Plaque;
pub use self::qr::Qr;
pub use self::record::record;
pub use self::score_table::score_table;
pub use self::segments::{labelled_segments, segmented, tabs};
pub use self::shape::Shape;
pub use self::system::{
    ChooserDialog, Chosen, FileChooser, FileHandle, FileKind, FileRef, FileRequest, System,
    as_pressed, background, dropped_file, install, system,
};
pub use self::toast::Toasts;
pub use self::toolbar::{Tool, Toolbar};
pub use self::top_bar::{BarAction, TopBar};
pub use self::type_ahead::TypeAhead;
pub use self::window::Window;
