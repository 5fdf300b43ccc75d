//! The window's look, light and dark.

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, RichText, Stroke, TextStyle, Theme,
    vec2,
};

use super::stored::ThemeChoice;

use crate::render::Weight;

// These are the same in either theme.
pub const SELECTED: Color32 = Color32::from_rgb(0xFF, 0xD5, 0x4A);
pub const PROBLEM: Color32 = Color32::from_rgb(0xE5, 0x2B, 0x3A);
/// The tool in hand, and a switch that is on.
pub const ACCENT: Color32 = Color32::from_rgb(0x2F, 0x6F, 0xB3);

const SEMI_BOLD: &str = "semi-bold";

/// Inter, with egui's own fonts behind it for the letters that it lacks.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let others = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (family, name, bytes) in [
        (FontFamily::Proportional, "regular", Weight::Regular.font()),
        (FontFamily::Name(SEMI_BOLD.into()), SEMI_BOLD, Weight::SemiBold.font()),
    ] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(others.clone()).collect());
    }
    fonts
}

pub fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    ctx.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(8.0, 5.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size.y = 21.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;
        for (text, size) in [(TextStyle::Body, 13.5), (TextStyle::Button, 13.5), (TextStyle::Small, 11.5)] {
            style.text_styles.insert(text, FontId::proportional(size));
        }
        style.text_styles.insert(TextStyle::Heading, strong_font(18.0));
        let widgets = &mut style.visuals.widgets;
        for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active, &mut widgets.open] {
            widget.corner_radius = CornerRadius::same(5);
        }
    });
    // In order: panel, field, stripe, button, line, text, weak text, selection, selected text.
    paint(
        ctx,
        Theme::Dark,
        [0x1B1F25, 0x121519, 0x242931, 0x313741, 0x2E343D, 0xE2E5EA, 0x9AA2AE, 0x2B4F7A, 0xFFFFFF],
    );
    paint(
        ctx,
        Theme::Light,
        [0xF6F6F4, 0xFFFFFF, 0xECECE9, 0xE0E1E0, 0xD0D1D0, 0x24272B, 0x62686F, 0xB9D7F5, 0x0B2A47],
    );
}

fn colour(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

fn paint(ctx: &egui::Context, theme: Theme, colours: [u32; 9]) {
    let [panel, field, stripe, button, line, text, weak, selection, selected] = colours.map(colour);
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
        let [link, warning, error] = match theme {
            Theme::Dark => [0x7DB8F5, 0xF2C15A, 0xFF8A80].map(colour),
            Theme::Light => [0x1362B0, 0x8A5A00, 0xB3261E].map(colour),
        };
        (visuals.hyperlink_color, visuals.warn_fg_color, visuals.error_fg_color) = (link, warning, error);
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
    ui.add_space(10.0);
    ui.label(accented(ui, text))
}

pub fn accented(ui: &egui::Ui, text: &str) -> RichText {
    RichText::new(text).font(strong_font(13.0)).color(ui.visuals().hyperlink_color)
}

pub fn heading(text: impl Into<String>) -> RichText {
    RichText::new(text).heading().strong()
}

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(strong_font(13.5)).strong()
}

pub fn strong_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SEMI_BOLD.into()))
}
