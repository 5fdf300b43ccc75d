//! Trees, hills and the like, lit from the west. A cell is 100 across, with its middle at the origin.

use epaint::Color32;
use kurbo::{Affine, Ellipse, Shape};

use super::icons::svg;
use super::surface::Surface;
use crate::render::theme::{darker, hex, lighter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scenery {
    Peaks,
    Hills,
    Rocks,
    Dunes,
    Cliff,
    Forest,
    Jungle,
    /// A few trees, which leave the hill under them in sight.
    Copse,
    JungleCopse,
    /// One tree from above, where a cell is no larger than that.
    Crown,
    Shrubs,
    Reeds,
    Palms,
    Crops,
    Grass,
    Stubble,
    Frost,
    Flowers,
    Waves,
    Floes,
}

/// A number from -1 to 1 that is always the same for these, so that nothing looks stamped.
pub fn scatter(x: i32, y: i32, salt: u32) -> f64 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    bits = (bits ^ salt.wrapping_mul(0xC2B2_AE3D) ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297A_2D39);
    f64::from(bits >> 16) / 32767.5 - 1.0
}

const SHADOW: Color32 = Color32::from_black_alpha(42);

/// One thing, 100 high, standing on the origin, on ground of this colour.
type Thing = fn(&mut Surface, Color32);
/// Where it stands, and its height.
type Stand = (Thing, f64, f64, f64);

impl Scenery {
    /// From the back to the front. Small cells get fewer and larger things.
    #[rustfmt::skip]
    fn stands(self, is_small: bool) -> &'static [Stand] {
        match (self, is_small) {
            (Self::Peaks, true) => &[(peak, 0.0, 40.0, 92.0)],
            (Self::Peaks, false) => &[(peak, 22.0, 20.0, 58.0), (peak, -6.0, 38.0, 86.0), (peak, 27.0, 42.0, 38.0)],
            (Self::Hills, true) => &[(hill, 0.0, 24.0, 88.0)],
            (Self::Hills, false) => &[(hill, 15.0, 2.0, 62.0), (hill, -9.0, 31.0, 76.0)],
            (Self::Forest, true) => &[(fir, 18.0, 24.0, 68.0), (fir, -16.0, 42.0, 76.0)],
            (Self::Forest, false) => &[
                (fir, -20.0, 0.0, 46.0), (fir, 16.0, 2.0, 52.0), (fir, -30.0, 38.0, 46.0),
                (fir, 31.0, 36.0, 46.0), (fir, 0.0, 43.0, 54.0),
            ],
            (Self::Jungle, true) => &[(broadleaf, 16.0, 22.0, 64.0), (palm, -14.0, 42.0, 76.0)],
            (Self::Jungle, false) => &[
                (broadleaf, -20.0, 2.0, 46.0), (palm, 19.0, 8.0, 54.0), (broadleaf, 24.0, 42.0, 46.0),
                (palm, -17.0, 43.0, 56.0),
            ],
            (Self::Copse, _) => &[(fir, -24.0, 0.0, 44.0), (fir, 32.0, 40.0, 44.0), (fir, 10.0, 46.0, 38.0)],
            (Self::JungleCopse, _) => &[(palm, -24.0, 2.0, 46.0), (broadleaf, 26.0, 44.0, 42.0)],
            (Self::Palms, _) => &[(palm, 18.0, 22.0, 58.0), (palm, -16.0, 38.0, 66.0)],
            (Self::Crown, _) => &[(crown, 0.0, 0.0, 100.0)],
            (Self::Rocks, true) => &[(rock, 0.0, 28.0, 88.0)],
            (Self::Rocks, false) => &[(rock, 16.0, 2.0, 58.0), (rock, -12.0, 32.0, 68.0), (rock, 28.0, 38.0, 30.0)],
            (Self::Cliff, _) => &[(cliff, 0.0, 30.0, 96.0)],
            (Self::Dunes, _) => &[(dune, -12.0, -10.0, 52.0), (dune, 12.0, 26.0, 60.0)],
            (Self::Shrubs, _) => &[(bush, 17.0, -4.0, 40.0), (bush, -16.0, 28.0, 48.0)],
            (Self::Reeds, _) => &[(reeds, 19.0, -4.0, 38.0), (reeds, -19.0, 14.0, 42.0), (reeds, 15.0, 38.0, 34.0)],
            (Self::Crops, _) => &[(crops, 0.0, 0.0, 92.0)],
            (Self::Grass, _) => &[(tuft, -20.0, -10.0, 13.0), (tuft, 18.0, 28.0, 15.0)],
            (Self::Stubble, _) => &[(stubble, 16.0, -14.0, 22.0), (stubble, -16.0, 26.0, 24.0)],
            (Self::Frost, _) => &[(frost, -16.0, -14.0, 30.0), (frost, 16.0, 24.0, 36.0)],
            (Self::Flowers, _) => &[(flower, -20.0, -18.0, 30.0), (flower, 22.0, -4.0, 26.0), (flower, -6.0, 24.0, 28.0)],
            (Self::Waves, _) => &[(wave, 0.0, 0.0, 40.0)],
            (Self::Floes, _) => &[(floe, -14.0, -14.0, 52.0), (floe, 18.0, 24.0, 42.0)],
        }
    }

    pub(super) fn draw(self, surface: &mut Surface, variant: u8, ground: Color32, is_small: bool) {
        let side = if variant.is_multiple_of(2) { 1.0 } else { -1.0 };
        let play = if self == Self::Crops { 0.0 } else { 1.0 };
        for (&(thing, x, y, height), index) in self.stands(is_small).iter().zip(0..) {
            let nudge = |salt| scatter(variant.into(), index, salt) * play;
            let at = (x * side + nudge(1) * 4.0, y + nudge(2) * 3.0);
            let scale = height / 100.0 * (1.0 + nudge(3) * 0.09);
            surface.within(Affine::translate(at) * Affine::scale(scale), |surface| thing(surface, ground));
        }
    }
}

fn shadow(surface: &mut Surface, width: f64) {
    surface.fill(&Ellipse::new((10.0, 0.0), (width, 9.0), 0.0).to_path(0.1), SHADOW);
}

fn peak(surface: &mut Surface, _: Color32) {
    shadow(surface, 50.0);
    surface.fill(&svg("M-52 0L-28-48-20-52 0-100 17-62 25-56 52 0Q0 9-52 0z"), hex(0x6A635F));
    surface.fill(&svg("M-52 0L-28-48-20-52 0-100 5-66-4-48 8-26 2 4.5Q-26 4.5-52 0z"), hex(0xC2B9AC));
    surface.fill(&svg("M-16-62L0-100 18-61 11-67 5-55-2-66-8-56z"), hex(0xC9D3DE));
    surface.fill(&svg("M-16-62L0-100 5-66 1-61-2-66-8-56z"), Color32::WHITE);
}

fn hill(surface: &mut Surface, ground: Color32) {
    let crest = "M-52 0C-34-18-24-52 0-52S34-18 52 0";
    surface.fill(&svg(&format!("{crest}Q0 9-52 0z")), lighter(ground, 0.24));
    surface.fill(&svg("M0-52C24-52 34-18 52 0Q30 4 6 4.5C22-14 18-42 0-52z"), darker(ground, 0.2));
    surface.stroke(&svg(crest), 3.6, darker(ground, 0.42));
}

fn fir(surface: &mut Surface, _: Color32) {
    shadow(surface, 32.0);
    surface.stroke(&svg("M0-14V-2"), 10.0, hex(0x5A4128));
    surface.fill(&svg("M0-100L20-66H12L29-39H19L38-11H-38L-19-39H-29L-12-66H-20z"), hex(0x3F8A4E));
    surface.fill(&svg("M0-100L20-66H12L29-39H19L38-11H2z"), hex(0x1F5B38));
}

fn broadleaf(surface: &mut Surface, _: Color32) {
    shadow(surface, 36.0);
    surface.stroke(&svg("M0-30V-2"), 11.0, hex(0x4F3A24));
    for (x, y, radius) in [(-22.0, -44.0, 26.0), (22.0, -44.0, 26.0), (0.0, -68.0, 30.0)] {
        surface.disc((x, y), radius, hex(0x14603F));
    }
    surface.disc((-8.0, -71.0), 20.0, hex(0x2F9457));
    surface.disc((-26.0, -48.0), 17.0, hex(0x2F9457));
}

fn palm(surface: &mut Surface, _: Color32) {
    shadow(surface, 26.0);
    surface.stroke(&svg("M-4-2Q6-36 0-70"), 8.0, hex(0x6B4A26));
    surface.fill(
        &svg("M0-70Q34-94 50-52Q28-72 0-70zM0-70Q10-106 38-96Q16-88 0-70zM0-72Q32-66 28-34Q18-58 0-72z"),
        hex(0x0F5A3A),
    );
    surface.fill(
        &svg(
            "M0-70Q-34-94-50-52Q-28-72 0-70zM0-70Q-10-106-38-96Q-16-88 0-70zM0-72Q-32-66-28-34Q-18-58 0-72z",
        ),
        hex(0x1B7A45),
    );
}

fn crown(surface: &mut Surface, _: Color32) {
    surface.disc((9.0, 11.0), 45.0, SHADOW);
    for (x, y) in [(-17.0, -14.0), (16.0, -17.0), (19.0, 14.0), (-14.0, 18.0)] {
        surface.disc((x, y), 29.0, hex(0x3E7D48));
    }
    surface.disc((-9.0, -10.0), 29.0, hex(0x579A54));
    surface.disc((-16.0, -17.0), 14.0, hex(0x74B262));
}

fn bush(surface: &mut Surface, _: Color32) {
    for (x, y, radius, rgb) in
        [(26.0, -20.0, 24.0, 0x5C8A48), (-26.0, -18.0, 22.0, 0x78A556), (0.0, -30.0, 32.0, 0x6C9C50)]
    {
        surface.disc((x, y), radius, hex(rgb));
    }
}

fn rock(surface: &mut Surface, ground: Color32) {
    let stone = hex(0xA9A39A).lerp_to_gamma(ground, 0.35);
    shadow(surface, 46.0);
    surface.fill(&svg("M-46-2L-38-40-10-64 26-54 46-18 40 2 0 6z"), darker(stone, 0.32));
    surface.fill(&svg("M-46-2L-38-40-10-64 26-54 8-30-2 6z"), lighter(stone, 0.32));
}

fn cliff(surface: &mut Surface, ground: Color32) {
    surface.fill(&svg("M-50-52L-20-60 10-50 50-58V0L20 6-14-2-50 4z"), darker(ground, 0.3));
    surface.stroke(&svg("M-48-52L-20-60 10-50 48-58"), 7.0, lighter(ground, 0.4));
    surface.stroke(&svg("M-30-44V-10M-4-42V-18M24-42V-6"), 4.0, darker(ground, 0.55));
}

fn dune(surface: &mut Surface, ground: Color32) {
    surface.fill(&svg("M-50 0Q-20-8-2-30Q22-8 50 0Q20 4 6 0Q8-14-2-22Q-22-4-50 0z"), darker(ground, 0.17));
}

fn reeds(surface: &mut Surface, _: Color32) {
    surface.stroke(&svg("M-46 4H46M-24 20H20"), 8.0, hex(0xA9D6DC));
    surface.stroke(&svg("M0 0V-80M-10 0Q-14-36-34-56M10 0Q14-36 32-60"), 7.0, hex(0x35623F));
    surface.stroke(&svg("M0-62V-88"), 15.0, hex(0x6B4A26));
}

fn crops(surface: &mut Surface, _: Color32) {
    surface.fill(&svg("M-42-42H42V42H-42z"), Color32::from_rgba_unmultiplied(0xF4, 0xE9, 0x9A, 70));
    surface.stroke(&svg("M-36-30H36M-36-10H36M-36 10H36M-36 30H36"), 5.0, hex(0x3E8F6E).gamma_multiply(0.55));
}

fn tuft(surface: &mut Surface, ground: Color32) {
    surface.stroke(&svg("M0 0V-100M-28 0L-62-70M28 0L62-70"), 18.0, darker(ground, 0.2));
}

fn stubble(surface: &mut Surface, ground: Color32) {
    surface.stroke(&svg("M-50 0H50M-24-14V-40M2-14V-52M28-14V-36"), 10.0, darker(ground, 0.17));
}

fn frost(surface: &mut Surface, ground: Color32) {
    surface.stroke(&svg("M-46 0H14M-10 20H44"), 11.0, Color32::from_white_alpha(150));
    surface.stroke(&svg("M30-14V-34M44-14L52-30"), 7.0, darker(ground, 0.25));
}

fn flower(surface: &mut Surface, _: Color32) {
    surface.disc((0.0, 0.0), 50.0, hex(0x4C9A55));
    surface.disc((-6.0, -6.0), 24.0, hex(0xFBE3EE));
}

fn wave(surface: &mut Surface, _: Color32) {
    surface.stroke(&svg("M-50 0Q-34 0-25-14Q-16 0 0 0T25-14Q34 0 50 0"), 7.0, Color32::from_white_alpha(30));
}

fn floe(surface: &mut Surface, ground: Color32) {
    let slab = svg("M-50-6L-24-34 22-30 50 0 20 28-30 24z");
    surface.fill(&(Affine::translate((4.0, 9.0)) * slab.clone()), darker(ground, 0.16));
    surface.fill(&slab, Color32::WHITE);
}
