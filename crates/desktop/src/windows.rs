//! What is asked of Windows itself.

#![expect(unsafe_code, reason = "Windows has only a C interface")]

use std::time::Duration;

use windows_sys::Win32::Globalization::GetSystemDefaultLocaleName;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::System::WindowsProgramming::QueryUnbiasedInterruptTime;

/// A moment on a clock that leaves out the computer's sleep, which `Instant` counts on Windows.
#[derive(Debug)]
pub(crate) struct AwakeInstant(Duration);

impl AwakeInstant {
    pub(crate) fn now() -> Self {
        const TICK_NANOSECONDS: u64 = 100;
        let mut ticks = 0;
        // SAFETY: the pointer is to a number that it may write. Only a null one makes it fail.
        unsafe { QueryUnbiasedInterruptTime(&raw mut ticks) };
        Self(Duration::from_nanos(ticks * TICK_NANOSECONDS))
    }

    pub(crate) fn elapsed(&self) -> Duration {
        Self::now().0.saturating_sub(self.0)
    }
}

/// The "language for non-Unicode programs". It decides the encoding in which Excel saves a `.csv`,
/// whatever language Windows is shown in.
pub(crate) fn legacy_locale() -> Option<String> {
    const LONGEST: usize = 85;
    let mut name = [0; LONGEST];
    // SAFETY: the buffer has the length that is given.
    let length = unsafe { GetSystemDefaultLocaleName(name.as_mut_ptr(), LONGEST as i32) };
    let without_nul = usize::try_from(length).ok()?.checked_sub(1)?;
    String::from_utf16(name.get(..without_nul)?).ok()
}

/// Closes a console that was opened for this program alone. Before Windows 11 24H2, which heeds the
/// manifest, a double click on `parlour.exe` itself opens one.
pub(crate) fn close_own_console() {
    let mut process = 0;
    // SAFETY: the list has room for the one entry that is asked for. The standard library looks up
    // the console's handles at each use, and treats a write to none as done.
    unsafe {
        if GetConsoleProcessList(&raw mut process, 1) == 1 {
            FreeConsole();
        }
    }
}
