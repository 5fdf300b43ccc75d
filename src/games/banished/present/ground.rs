//! The layers and the explanation that follow from heights alone.

use std::sync::Arc;

use super::{keyed, palette, per_cell};
use crate::document::{Explanation, Fact, Layer, LayerData, Numbers, Prominence, Ramp, Section};
use crate::games::banished::ground::{
    BUILDABLE_UP_TO, CENTRE_UNIT, CORNER_UNIT, DEEP_BELOW, Ground, Heights, NaturalType, STEEPEST_BUILDABLE,
    Texel, Triangle, WALKABLE_BELOW, WATER_BELOW,
};
use crate::grid::Grid;
use crate::input::{Keyed, title_of};

pub const SURFACE: &str = "surface";
pub const CELL_TYPE: &str = "cell-type";
pub const HEIGHT: &str = "height";
pub const SLOPE: &str = "slope";
pub const RESOURCE: &str = "resource";

pub const GROUND: &str = "The ground";
pub const ABOUT_SURFACE: &str =
    "The grass, dirt, rock and light that the game paints on the ground. Values are the light.";

pub fn natural_types(heights: &Heights) -> LayerData {
    keyed(heights.size(), |cell| heights.ground(cell).natural_type(), palette::natural_category)
}

pub fn relief_layer(heights: &Arc<Heights>) -> Layer {
    let heights = heights.clone();
    Layer::new("relief", "Shaded relief", "The types of the ground, lit from the north-west.", move || {
        let colours = Grid::from_fn(heights.size(), |cell| palette::relief(&heights.ground(cell)));
        natural_types(&heights).tint(move |cell| colours[cell])
    })
}

pub fn surface(texels: &Grid<Texel>, heights: &Heights) -> LayerData {
    let colours = Grid::from_fn(texels.size(), |cell| palette::surface(texels[cell], &heights.ground(cell)));
    per_cell(texels.size(), |cell| texels[cell].light, Numbers::new(Ramp::Greys))
        .tint(move |cell| colours[cell])
}

pub fn measure_layers(heights: &Arc<Heights>) -> [Layer; 2] {
    let layer = |id, title, about, value: fn(&Ground) -> i32, ramp| {
        let heights = heights.clone();
        let make = move || per_cell(heights.size(), |cell| value(&heights.ground(cell)), Numbers::new(ramp));
        Layer::new(id, title, about, make).overlay(0.9).group(GROUND)
    };
    let height = |ground: &Ground| ground.height() as i32;
    let slope = |ground: &Ground| degrees(ground.steepness()).round() as i32;
    [
        layer(
            HEIGHT,
            "Height",
            "The height of each cell's centre; 512 is the width of a cell.",
            height,
            Ramp::Viridis,
        ),
        layer(SLOPE, "Slope", "In whole degrees. Buildings need 25.8 or less.", slope, Ramp::Inferno),
    ]
}

fn degrees(steepness: i64) -> f64 {
    libm::atan((steepness as f64).sqrt() / CORNER_UNIT as f64).to_degrees()
}

/// "Rough: too steep to build on".
pub fn verdict(ground: &Ground) -> String {
    let kind = ground.natural_type();
    let reason = match kind {
        NaturalType::Buildable => "low and flat",
        NaturalType::Rough => &format!("{} to build on", why_rough(ground)),
        NaturalType::High => "too high to walk on",
        NaturalType::ShallowWater | NaturalType::DeepWater => return title_of(kind.key()),
    };
    format!("{}, {reason}", title_of(kind.key()))
}

pub fn why_rough(ground: &Ground) -> &'static str {
    match (ground.is_low(), ground.is_gentle()) {
        (true, _) => "too steep",
        (false, true) => "too high",
        (false, false) => "too high and steep",
    }
}

/// The height and slope against each of the game's limits, and so the type.
pub fn explain_type<'a>(explanation: &'a mut Explanation, title: &str, ground: &Ground) -> &'a mut Section {
    let (kind, section) = (ground.natural_type(), explanation.section(title));
    let slope = degrees(ground.steepness());
    let corners = format!(
        "corners {}, {} over {}, {}",
        ground.north_west, ground.north_east, ground.south_west, ground.south_east
    );
    section.fact("Height", ground.height()).detail(corners);
    section.fact("Slope", format!("{slope:.1}°")).detail(triangle(ground));

    let steepest = degrees(STEEPEST_BUILDABLE);
    let is_land = !ground.is_under_water();
    let checks = [
        ("Deep", format!("below {DEEP_BELOW}"), ground.is_deep(), !is_land),
        ("Water", format!("below {WATER_BELOW}"), ground.is_under_water(), true),
        ("Low enough", format!("up to {BUILDABLE_UP_TO}"), ground.is_low(), is_land),
        ("Flat enough", format!("up to {steepest:.1}°"), ground.is_gentle(), is_land),
        ("Walkable", format!("below {WALKABLE_BELOW}"), ground.is_below_mountains(), is_land),
    ];
    // The game stops at the first limit that decides, so the others are left out.
    for (label, limit, holds, _) in checks.into_iter().filter(|check| check.3) {
        section.fact(label, if holds { "yes" } else { "no" }).detail(limit);
    }
    section.fact("Type", title_of(kind.key())).swatch(palette::natural(kind)).strong();
    section
}

fn triangle(ground: &Ground) -> &'static str {
    match ground.triangle {
        Triangle::NorthEast => "north-east triangle",
        Triangle::NorthWest => "north-west triangle",
    }
}

/// The height as the sum of the two corners at the ends of the cell's diagonal.
pub fn explain_height(explanation: &mut Explanation, ground: &Ground) {
    let names = match ground.triangle {
        Triangle::NorthEast => ["North-west corner", "South-east corner"],
        Triangle::NorthWest => ["North-east corner", "South-west corner"],
    };
    let section = explanation.section("Height").sums_to(HEIGHT).prominence(Prominence::Folded);
    for (name, height) in names.into_iter().zip(ground.cut()) {
        section.add(name, height);
    }
    section.total("Height").detail(format!("{:.2} cell widths", ground.height() as f64 / CENTRE_UNIT as f64));
    section.note(
        "Cells are cut along alternating diagonals. The centre lies on the cut, and takes the slope of the \
         northern triangle.",
    );
}

/// Tells whether two maps have the very same ground.
pub fn checksum(heights: &Heights) -> Fact {
    Fact {
        id: "heights-crc32",
        title: "Checksum of the heights",
        value: format!("{:08x}", heights.crc32()).into(),
    }
}
