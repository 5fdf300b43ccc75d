//! Lettering as outlines: Inter, and the system's fonts for what it lacks, found as the window finds them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use egui_system_font_provider::SystemFontProvider;
use epaint::text::{FallbackRequest, FontProvider};
use epaint::{Color32, FontFamily};
use kurbo::{Affine, BezPath};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::surface::Surface;

/// Outlines are kept at this size.
const EM: f64 = 100.0;
/// The height of a capital, as a share of the size.
const CAPITAL: f64 = 0.727;
/// No name or title needs more, and a file may hold a megabyte of one.
const MOST_CHARACTERS: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    SemiBold,
}

impl Weight {
    /// The bundled font's file.
    pub fn font(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
            Self::SemiBold => include_bytes!("../../../assets/fonts/Inter-SemiBold.otf"),
        }
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lettering {
    text: String,
    colour: Color32,
    weight: Weight,
    halo: Option<Color32>,
    /// With air between the letters, as an atlas names a country.
    spaced: bool,
}

impl Lettering {
    pub fn new(text: &str, colour: Color32) -> Self {
        let shown = text.chars().take(MOST_CHARACTERS).map(|it| if it.is_control() { ' ' } else { it });
        Self { text: shown.collect(), colour, weight: Weight::SemiBold, halo: None, spaced: false }
    }

    pub fn weight(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }

    pub fn halo(self, colour: Color32) -> Self {
        Self { halo: Some(colour), ..self }
    }

    pub fn spaced(self) -> Self {
        Self { spaced: true, ..self }
    }

    fn gap(&self) -> f64 {
        if self.spaced { 0.14 * EM } else { 0.0 }
    }

    /// As a multiple of its size.
    pub fn width(&self) -> f64 {
        let advances = self.text.chars().map(|it| letter(it, self.weight).advance + self.gap());
        (advances.sum::<f64>() - self.gap()).max(0.0) / EM
    }

    /// With the middle of its capitals on the origin.
    pub(super) fn draw(&self, surface: &mut Surface, size: f64) {
        let (mut path, mut x) = (BezPath::new(), -self.width() * EM / 2.0);
        for letter in self.text.chars().map(|it| letter(it, self.weight)) {
            let placed = Affine::scale(size / EM) * Affine::translate((x, CAPITAL * EM / 2.0));
            path.extend(letter.outline.iter().map(|element| placed * element));
            x += letter.advance + self.gap();
        }
        if let Some(halo) = self.halo {
            surface.stroke(&path, 1.6 + size * 0.12, halo);
        }
        surface.fill(&path, self.colour);
    }
}

#[derive(Default)]
struct Letter {
    outline: BezPath,
    advance: f64,
}

fn letter(character: char, weight: Weight) -> Arc<Letter> {
    type Letters = HashMap<(char, Weight), Arc<Letter>>;
    static LETTERS: LazyLock<Mutex<Letters>> = LazyLock::new(Mutex::default);
    let mut letters = LETTERS.lock().unwrap_or_else(PoisonError::into_inner);
    letters.entry((character, weight)).or_insert_with(|| Arc::new(find(character, weight))).clone()
}

fn find(character: char, weight: Weight) -> Letter {
    static SYSTEM: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);
    let inter = weight.font();
    let from = |bytes: &[u8], index: u32| {
        let font = FontRef::from_index(bytes, index).ok()?;
        outline(&font, font.charmap().map(character)?)
    };
    let from_system = || {
        let request = FallbackRequest { cluster: &character.to_string(), family: &FontFamily::Proportional };
        let font = SYSTEM.font_for(&request)?.data;
        from((*font.font).as_ref(), font.index)
    };
    let missing = || outline(&FontRef::new(inter).ok()?, GlyphId::NOTDEF);
    from(inter, 0).or_else(from_system).or_else(missing).unwrap_or_default()
}

fn outline(font: &FontRef<'_>, glyph: GlyphId) -> Option<Letter> {
    let (size, location) = (Size::new(EM as f32), LocationRef::default());
    let mut letter = Letter::default();
    font.outline_glyphs().get(glyph)?.draw(DrawSettings::unhinted(size, location), &mut letter).ok()?;
    letter.outline.apply_affine(Affine::FLIP_Y);
    letter.advance = font.glyph_metrics(size, location).advance_width(glyph)?.into();
    Some(letter)
}

impl OutlinePen for Letter {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.outline.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.outline.curve_to((ax, ay), (bx, by), (x, y));
    }

    fn close(&mut self) {
        self.outline.close_path();
    }
}
