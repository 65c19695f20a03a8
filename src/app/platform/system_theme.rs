//! Follows the desktop's light or dark preference on Linux, where the windowing library does not report it.

use eframe::egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

/// The group and the name of the setting.
const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

/// Asks the desktop portal, a service that most Linux desktops run. Without it, the theme stays light.
pub(super) fn watch(ctx: &Context) {
    let ctx = ctx.clone();
    std::thread::spawn(move || listen(&ctx));
}

fn listen(ctx: &Context) -> zbus::Result<()> {
    let apply = |value: &Value<'_>| {
        let is_dark = value.downcast_ref::<u32>() == Ok(PREFERS_DARK);
        ctx.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(is_dark));
        ctx.request_repaint();
    };
    let service = "org.freedesktop.portal.Desktop";
    let path = "/org/freedesktop/portal/desktop";
    let portal = Proxy::new(&Connection::session()?, service, path, "org.freedesktop.portal.Settings")?;
    let changes = portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    apply(&*portal.call::<_, _, OwnedValue>("Read", &SETTING)?);
    for change in changes {
        let body = change.body();
        let (_group, _name, value): (&str, &str, Value<'_>) = body.deserialize()?;
        apply(&value);
    }
    Ok(())
}
