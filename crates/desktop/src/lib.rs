//! What is particular to a desktop: the window, files, sound, threads and the clock.

mod file_chooser;
mod files;
#[cfg(target_os = "macos")]
mod macos;
mod platform;
mod region;
mod sound;
mod system;
pub mod voice;
mod window;
#[cfg(windows)]
mod windows;

pub use files::DiskFile;
pub use platform::{SystemClock, default_data_dir, open_host, open_store};
pub use region::user_region;
pub use system::Desktop;
pub use window::{NoWindow, run};
