//! Small upright pictures: an icon on its disc, a badge, a clump of trees, a name.

use epaint::{Color32, ColorImage};
use kurbo::{Affine, Circle, Point, Rect, RoundedRect, Shape};

use super::icons::{BOX, Pictogram, svg};
use super::scenery::Scenery;
use super::surface::Surface;
use super::text::Lettering;
use crate::document::{Glyph, Icon};
use crate::render::theme::{INK, PAPER, darker, hex, ink_on};

const SHADOW: Color32 = Color32::from_black_alpha(70);
const TOLERANCE: f64 = 0.01;

/// What a sprite shows. All but lettering is drawn in a square 100 across, round the origin.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Scenery {
        kind: Scenery,
        variant: u8,
        ground: Color32,
    },
    Icon(Pictogram, Color32),
    /// An icon with a rim, where a disc would be too much.
    Rimmed(Icon, Color32),
    /// An icon on a pale disc.
    Token(Icon, Color32),
    /// An icon on a disc of its owner's colour, with a white ring.
    Seal(Icon, Color32),
    /// As a seal, with a number.
    Numbered(u32, Color32),
    /// A short text on a disc, which grows sideways to hold it.
    Badge(String, Color32),
    /// A plain shape.
    Glyph(Glyph, Color32),
    /// A sample of a filled cell.
    Square(Color32),
    /// A sample of a line, on its casing.
    Line(Color32, Color32),
    /// Its point is on the origin.
    Pin,
    Text(Lettering),
    /// Several, from the bottom up, each with its size in hundredths.
    Stack(Vec<(Art, u8)>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    art: Art,
    /// In quarters of a point, so that sprites can be compared.
    quarters: u32,
}

impl Art {
    /// `size` is the side of its square, or the size of its lettering, in points.
    pub fn sized(self, size: f64) -> Sprite {
        Sprite { art: self, quarters: (size * 4.0).round().max(1.0) as u32 }
    }

    /// A glyph of the vocabulary.
    pub fn of(glyph: &Glyph, colour: Color32) -> Self {
        match glyph {
            Glyph::Icon(Icon::Tree) => Self::Scenery { kind: Scenery::Crown, variant: 0, ground: colour },
            Glyph::Icon(icon) => Self::Token(*icon, colour),
            Glyph::Badge(letters) => Self::Badge(letters.clone(), colour),
            plain => Self::Glyph(plain.clone(), colour),
        }
    }

    /// Half of its width and height, as multiples of its size.
    fn reach(&self) -> (f64, f64) {
        match self {
            Self::Text(lettering) => (lettering.width() / 2.0 + 0.15, 0.75),
            Self::Badge(text, _) => (badge_width(&Lettering::new(text, INK)) / 200.0 + 0.12, 0.64),
            Self::Pin => (0.5, 1.05),
            _ => (0.66, 0.66),
        }
    }

    fn draw(&self, surface: &mut Surface, size: f64) {
        // A line of one point, in the square's own measure.
        let point = 100.0 / size;
        match self {
            Self::Scenery { kind, variant, ground } => kind.draw(surface, *variant, *ground, size < 23.0),
            Self::Icon(icon, colour) => pictogram(surface, *icon, 100.0, *colour),
            Self::Rimmed(icon, colour) => {
                let rim =
                    if ink_on(*colour) == INK { INK.gamma_multiply(0.45) } else { PAPER.gamma_multiply(0.9) };
                surface.within(
                    Affine::scale(100.0 / BOX) * Affine::translate((-BOX / 2.0, -BOX / 2.0)),
                    |surface| {
                        let width = (2.0 * point).min(16.0) * BOX / 100.0;
                        Pictogram::from(*icon)
                            .shapes()
                            .iter()
                            .for_each(|shape| surface.stroke(shape, width, rim));
                    },
                );
                pictogram(surface, (*icon).into(), 100.0, *colour);
            }
            Self::Token(icon, colour) => {
                raised_disc(surface, PAPER, point);
                // A pale colour would vanish on the disc.
                let excess = (colour.to_opaque().intensity() - 0.52).max(0.0);
                pictogram(surface, (*icon).into(), 74.0, darker(*colour, excess * 1.25));
            }
            Self::Seal(icon, colour) => {
                ringed_disc(surface, *colour, point);
                pictogram(surface, (*icon).into(), 60.0, ink_on(*colour));
            }
            Self::Numbered(number, colour) => {
                ringed_disc(surface, *colour, point);
                let lettering = Lettering::new(&number.to_string(), ink_on(*colour));
                lettering.draw(surface, 56.0_f64.min(66.0 / lettering.width()));
            }
            Self::Badge(text, colour) => badge(surface, text, *colour, point),
            Self::Glyph(glyph, colour) => plain(surface, glyph, *colour, point),
            Self::Square(colour) => {
                let square = RoundedRect::new(-50.0, -50.0, 50.0, 50.0, 18.0).to_path(TOLERANCE);
                surface.fill(&square, *colour);
                surface.stroke(&square, point * 0.8, Color32::from_rgba_unmultiplied(128, 128, 128, 70));
            }
            Self::Line(colour, casing) => {
                let line = svg("M-38 22Q0 20 0 0T38-22");
                surface.stroke(&line, 26.0, *casing);
                surface.stroke(&line, 15.0, *colour);
            }
            Self::Pin => {
                let drop = svg("M0 0C-10-24-32-40-32-64A32 32 0 0 1 32-64C32-40 10-24 0 0z");
                surface.stroke(&drop, 2.5 * point, Color32::WHITE);
                surface.fill(&drop, hex(0xE5383B));
                surface.disc((0.0, -64.0), 12.0, Color32::WHITE);
            }
            Self::Text(lettering) => {
                surface.within(Affine::scale(point), |surface| lettering.draw(surface, size))
            }
            Self::Stack(parts) => {
                for (art, hundredths) in parts {
                    let share = f64::from(*hundredths) / 100.0;
                    surface.within(Affine::scale(share), |surface| art.draw(surface, size * share));
                }
            }
        }
    }
}

impl Sprite {
    pub fn size(&self) -> f64 {
        f64::from(self.quarters) / 4.0
    }

    /// All that it can touch, round its origin.
    pub fn bounds(&self) -> Rect {
        let (across, down) = self.art.reach();
        Rect::ZERO.inflate(across * self.size() + 1.5, down * self.size() + 1.5)
    }

    pub(super) fn draw(&self, surface: &mut Surface) {
        surface.within(Affine::scale(self.size() / 100.0), |surface| self.art.draw(surface, self.size()));
    }

    /// Its pixels, and the corner among them that is its origin.
    pub fn image(&self, density: f64) -> (ColorImage, Point) {
        let pixels = self.bounds().scale_from_origin(density).expand();
        let mut surface =
            Surface::new([pixels.width() as u16, pixels.height() as u16], pixels.origin(), density);
        self.draw(&mut surface);
        (surface.finish(), Point::new(-pixels.x0, -pixels.y0))
    }
}

/// The icon in white, `side` pixels square.
pub fn white_icon(icon: Pictogram, side: u16) -> ColorImage {
    let half = f64::from(side) / 2.0;
    let mut surface = Surface::new([side; 2], Point::new(-half, -half), 1.0);
    pictogram(&mut surface, icon, side.into(), Color32::WHITE);
    surface.finish()
}

fn pictogram(surface: &mut Surface, icon: Pictogram, side: f64, colour: Color32) {
    surface.within(Affine::scale(side / BOX) * Affine::translate((-BOX / 2.0, -BOX / 2.0)), |surface| {
        icon.shapes().iter().for_each(|shape| surface.fill(shape, colour));
    });
}

fn raised_disc(surface: &mut Surface, colour: Color32, point: f64) {
    let lift = point.min(7.0);
    surface.disc((0.0, lift), 50.0 + lift * 0.7, SHADOW);
    surface.disc(Point::ZERO, 50.0, colour);
}

fn ringed_disc(surface: &mut Surface, colour: Color32, point: f64) {
    raised_disc(surface, INK, point);
    surface.disc(Point::ZERO, 47.0, Color32::WHITE);
    surface.disc(Point::ZERO, 40.0, colour);
}

const BADGE_LETTERS: f64 = 60.0;

fn badge_width(lettering: &Lettering) -> f64 {
    (lettering.width() * BADGE_LETTERS + 22.0).max(100.0)
}

fn badge(surface: &mut Surface, text: &str, colour: Color32, point: f64) {
    let lettering = Lettering::new(text, ink_on(colour));
    let half = badge_width(&lettering) / 2.0;
    let pill =
        |grown: f64| RoundedRect::new(-half - grown, -50.0 - grown, half + grown, 50.0 + grown, 50.0 + grown);
    surface.fill(&pill(point.min(9.0)).to_path(TOLERANCE), darker(colour, 0.6).gamma_multiply(0.8));
    surface.fill(&pill(0.0).to_path(TOLERANCE), colour);
    lettering.draw(surface, BADGE_LETTERS);
}

fn plain(surface: &mut Surface, glyph: &Glyph, colour: Color32, point: f64) {
    let rim = if colour.to_opaque().intensity() > 0.3 { INK } else { PAPER };
    let (rim, edge) = (rim.gamma_multiply_u8(colour.a()).gamma_multiply(0.6), (1.6 * point).min(22.0));
    let (path, width) = match glyph {
        Glyph::Ring => (Circle::new(Point::ZERO, 41.0).to_path(TOLERANCE), Some(17.0)),
        Glyph::Cross => (svg("M-32-32L32 32M32-32L-32 32"), Some(18.0)),
        Glyph::Frame => {
            (RoundedRect::new(-43.0, -43.0, 43.0, 43.0, 16.0).to_path(TOLERANCE), Some(edge.max(7.0)))
        }
        Glyph::Hatch => (svg("M-42 0L0-42M-42 42L42-42M0 42L42 0"), Some(12.0)),
        Glyph::Square => (RoundedRect::new(-42.0, -42.0, 42.0, 42.0, 12.0).to_path(TOLERANCE), None),
        Glyph::Diamond => (svg("M0-52L48 0 0 52-48 0z"), None),
        _ => (Circle::new(Point::ZERO, 36.0).to_path(TOLERANCE), None),
    };
    surface.stroke(&path, width.unwrap_or(0.0) + edge, rim);
    match width {
        Some(width) => surface.stroke(&path, width, colour),
        None => surface.fill(&path, colour),
    }
}
