//! The window's look, light and dark.

use egui::{Color32, CornerRadius, FontId, RichText, Stroke, TextStyle, Theme, vec2};

use super::stored::ThemeChoice;

/// Marks the pinned cell and the selection on the map, in either theme.
pub const PINNED: Color32 = Color32::from_rgb(0xFF, 0xD5, 0x4A);

pub fn install(ctx: &egui::Context) {
    ctx.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(8.0, 5.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size.y = 21.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;
        for (text, size) in [
            (TextStyle::Body, 13.5),
            (TextStyle::Button, 13.5),
            (TextStyle::Small, 11.5),
            (TextStyle::Heading, 17.0),
        ] {
            style.text_styles.insert(text, FontId::proportional(size));
        }
        let widgets = &mut style.visuals.widgets;
        for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active, &mut widgets.open] {
            widget.corner_radius = CornerRadius::same(4);
        }
    });
    // In order: panel, field, stripe, button, line, text, weak text, selection, selected text.
    paint(
        ctx,
        Theme::Dark,
        [0x1F2329, 0x14171B, 0x272C33, 0x343A44, 0x363C46, 0xDADDE2, 0x969DA8, 0x2C5A85, 0xFFFFFF],
    );
    paint(
        ctx,
        Theme::Light,
        [0xF6F6F4, 0xFFFFFF, 0xECECE9, 0xE0E1E0, 0xD0D1D0, 0x24272B, 0x62686F, 0xB9D7F5, 0x0B2A47],
    );
}

fn paint(ctx: &egui::Context, theme: Theme, colours: [u32; 9]) {
    let [panel, field, stripe, button, line, text, weak, selection, selected] =
        colours.map(|rgb| Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8));
    ctx.style_mut_of(theme, |style| {
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill) = (panel, panel);
        (visuals.extreme_bg_color, visuals.faint_bg_color) = (field, stripe);
        (visuals.widgets.inactive.bg_fill, visuals.widgets.inactive.weak_bg_fill) = (button, button);
        (visuals.widgets.noninteractive.bg_stroke.color, visuals.window_stroke.color) = (line, line);
        (visuals.widgets.noninteractive.fg_stroke.color, visuals.widgets.inactive.fg_stroke.color) =
            (text, text);
        visuals.weak_text_color = Some(weak);
        (visuals.selection.bg_fill, visuals.selection.stroke) = (selection, Stroke::new(1.0, selected));
        if theme == Theme::Light {
            // egui's own blue is too pale for headings on this ground.
            visuals.hyperlink_color = Color32::from_rgb(0x13, 0x62, 0xB0);
        }
        visuals.warn_fg_color =
            Color32::from_hex(if theme == Theme::Dark { "#F2C15A" } else { "#8A5A00" }).unwrap_or(text);
    });
}

pub fn choose(ctx: &egui::Context, choice: ThemeChoice) {
    ctx.set_theme(match choice {
        ThemeChoice::System => egui::ThemePreference::System,
        ThemeChoice::Light => egui::ThemePreference::Light,
        ThemeChoice::Dark => egui::ThemePreference::Dark,
    });
}

/// The heading of a part of a panel.
pub fn subheading(ui: &mut egui::Ui, text: &str) -> egui::Response {
    ui.add_space(6.0);
    ui.label(accented(ui, text))
}

pub fn accented(ui: &egui::Ui, text: &str) -> RichText {
    RichText::new(text).color(ui.visuals().hyperlink_color)
}
