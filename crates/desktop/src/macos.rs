//! What is asked of macOS itself.

#![expect(unsafe_code, reason = "AppKit's menus are set through Objective-C")]

use objc2::{MainThreadOnly, sel};
use objc2_app_kit::{NSApplication, NSView};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

/// Makes the menu's Quit, and so Cmd+Q, press the window's close button. It would otherwise end the
/// program before Parlour could ask about what is not saved.
pub(crate) fn quit_by_closing(creation: &eframe::CreationContext<'_>) {
    let Ok(RawWindowHandle::AppKit(handle)) = creation.window_handle().map(|it| it.as_raw()) else {
        return;
    };
    // SAFETY: the handle is that of a live view, and eframe calls this on the main thread.
    let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() };
    let bar = NSApplication::sharedApplication(view.mtm()).mainMenu();
    let (Some(window), Some(bar)) = (view.window(), bar) else { return };
    let menus = bar.itemArray().into_iter().filter_map(|title| title.submenu());
    for item in menus.flat_map(|menu| menu.itemArray()) {
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: every window answers `performClose:`, and the item holds its target weakly.
            unsafe {
                item.setTarget(Some(&window));
                item.setAction(Some(sel!(performClose:)));
            }
        }
    }
}
