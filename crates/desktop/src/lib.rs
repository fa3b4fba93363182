//! What is particular to a desktop: the window, files, sound, threads and the clock.

mod file_chooser;
mod files;
mod platform;
mod region;
mod sound;
mod system;
pub mod voice;
mod window;

pub use files::DiskFile;
pub use platform::{SystemClock, default_data_dir, open_host, open_store};
pub use region::user_region;
pub use system::Desktop;
pub use window::{NoWindow, run};
