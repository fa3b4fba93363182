//! Whether a Linux desktop is light or dark. The window system tells that only on other systems.

use std::process::Command;

use egui::{Context, Event, Theme};

const QUESTION: [&str; 8] = [
    "--session",
    "--print-reply=literal",
    "--reply-timeout=100",
    "--dest=org.freedesktop.portal.Desktop",
    "/org/freedesktop/portal/desktop",
    "org.freedesktop.portal.Settings.Read",
    "string:org.freedesktop.appearance",
    "string:color-scheme",
];

/// Asks the desktop's settings portal, if there is one. It can take a tenth of a second.
pub(super) fn preferred_theme() -> Option<Theme> {
    // With no address `dbus-send` would start a bus of its own.
    std::env::var_os("DBUS_SESSION_BUS_ADDRESS").filter(|_| cfg!(target_os = "linux"))?;
    let reply = Command::new("dbus-send").args(QUESTION).output().ok()?;
    theme_in(&String::from_utf8_lossy(&reply.stdout))
}

/// The portal's scheme 1 is dark, 2 is light and 0 is no preference.
fn theme_in(reply: &str) -> Option<Theme> {
    let (_, scheme) = reply.split_once("uint32")?;
    Some(if scheme.trim() == "1" { Theme::Dark } else { Theme::Light })
}

pub(super) fn adopt(ctx: &Context, theme: Option<Theme>) {
    if let Some(theme) = theme.filter(|&theme| theme != ctx.theme()) {
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    }
}

/// Asks again whenever the player comes back to the window, perhaps from the desktop's settings.
pub(super) fn follow(ctx: &Context) {
    if ctx.input(|input| input.raw.events.contains(&Event::WindowFocused(true))) {
        let ctx = ctx.clone();
        std::thread::spawn(move || adopt(&ctx, preferred_theme()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_scheme_one_is_dark() {
        assert_eq!(theme_in("   variant       variant          uint32 1\n"), Some(Theme::Dark));
        assert_eq!(theme_in("   variant       variant          uint32 0\n"), Some(Theme::Light));
        assert_eq!(theme_in(""), None);
    }
}
