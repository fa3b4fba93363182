//! Whether a Linux desktop is light or dark. The window system tells that only on other systems.

use egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
/// The portal's other schemes are 0 for no preference and 2 for light.
const DARK: u32 = 1;

/// Keeps `ctx` to the desktop's theme from now on. A desktop without a settings portal stays light.
pub(super) fn follow(ctx: &Context) {
    let ctx = ctx.clone();
    std::thread::spawn(move || listen(&ctx));
}

fn listen(ctx: &Context) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    adopt(ctx, &portal.call("Read", &SETTING)?);
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        adopt(ctx, &scheme);
    }
    Ok(())
}

fn adopt(ctx: &Context, scheme: &OwnedValue) {
    let theme = if scheme.downcast_ref() == Ok(DARK) { Theme::Dark } else { Theme::Light };
    ctx.options_mut(|options| options.fallback_theme = theme);
    ctx.request_repaint();
}

#[cfg(test)]
mod tests {
    use zbus::zvariant::Value;

    use super::*;

    #[test]
    fn only_scheme_one_is_dark_however_it_is_wrapped() {
        let ctx = Context::default();
        for (scheme, theme) in [(1_u32, Theme::Dark), (0, Theme::Light), (2, Theme::Light)] {
            // `Read` wraps its answer once more than the signal does.
            for value in [Value::from(scheme), Value::Value(Box::new(scheme.into()))] {
                adopt(&ctx, &value.try_to_owned().unwrap());
                assert_eq!(ctx.theme(), theme);
            }
        }
    }
}
