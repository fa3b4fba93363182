//! Whether a Linux screen reader listens for announcements. Orca 43 does not, and Orca 48 does.

use egui::Context;
use parlour_ui::kit::access::AnnouncementRelay;
use zbus::blocking::{Connection, Proxy, connection};

/// Has announcements relayed to any screen reader that would miss them, from now on.
pub(super) fn follow(ctx: &Context) {
    ctx.add_plugin(AnnouncementRelay::default());
    let ctx = ctx.clone();
    std::thread::spawn(move || listen(&ctx));
}

fn listen(ctx: &Context) -> zbus::Result<()> {
    let launcher =
        Proxy::new(&Connection::session()?, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus")?;
    let address: String = launcher.call("GetAddress", &())?;
    let bus = connection::Builder::address(address.as_str())?.build()?;
    let name = "org.a11y.atspi.Registry";
    let registry = Proxy::new(&bus, name, "/org/a11y/atspi/registry", name)?;
    // The signals have a connection of their own: a flood of them would hold up the answers.
    let signals = connection::Builder::address(address.as_str())?.build()?;
    let mut changes =
        Proxy::new(&signals, name, "/org/a11y/atspi/registry", name)?.receive_all_signals()?;
    loop {
        let wanted: Vec<(String, String)> = registry.call("GetRegisteredEvents", &())?;
        let is_heard = wanted.iter().any(|(_, event)| event.starts_with("Object:Announcement"));
        ctx.with_plugin(|relay: &mut AnnouncementRelay| relay.hears_announcements = is_heard);
        if changes.next().is_none() {
            return Ok(());
        }
    }
}
