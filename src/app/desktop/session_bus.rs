//! What a Linux desktop offers over D-Bus.

use std::collections::HashMap;
use std::pin::Pin;

use egui::Theme;
use zbus::export::futures_core::Stream;
use zbus::zvariant::{OwnedValue, Value};
use zbus::{Connection, Proxy};

/// Keeps the "System" theme like the desktop's, of which winit knows nothing on Linux.
pub fn follow_theme(ctx: &egui::Context) {
    let ctx = ctx.clone();
    // A desktop with no portal states no preference, so a failure is nothing to report.
    std::thread::spawn(move || pollster::block_on(watch_colour_scheme(&ctx)));
}

async fn watch_colour_scheme(ctx: &egui::Context) -> zbus::Result<()> {
    const PREFER_DARK: u32 = 1;
    let (group, key) = ("org.freedesktop.appearance", "color-scheme");
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let settings =
        Proxy::new(&Connection::session().await?, name, path, "org.freedesktop.portal.Settings").await?;
    let mut changes = settings.receive_signal_with_args("SettingChanged", &[(0, group), (1, key)]).await?;
    loop {
        let scheme: OwnedValue = settings.call("Read", &(group, key)).await?;
        let theme = if scheme.downcast_ref::<u32>()? == PREFER_DARK { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
        if std::future::poll_fn(|task| Pin::new(&mut changes).poll_next(task)).await.is_none() {
            return Ok(());
        }
    }
}

/// Shows a notification that stays until it is dismissed.
pub fn notify(text: &str) -> zbus::Result<()> {
    const CRITICAL: u8 = 2;
    let (name, path) = ("org.freedesktop.Notifications", "/org/freedesktop/Notifications");
    let hints = HashMap::from([("urgency", Value::U8(CRITICAL))]);
    let notification = ("Tilescope", 0_u32, "tilescope", "Tilescope", text, Vec::<&str>::new(), hints, 0_i32);
    pollster::block_on(async {
        Connection::session()
            .await?
            .call_method(Some(name), path, Some(name), "Notify", &notification)
            .await?;
        Ok(())
    })
}
