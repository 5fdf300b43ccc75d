//! The layers and the explanation that follow from heights alone.

use std::sync::Arc;

use super::palette;
use crate::document::words::yes_or_no;
use crate::document::{
    Category, Drawing, Explanation, Fact, Ground as Look, Layer, LayerData, Numbers, Prominence, Ramp,
    Section,
};
use crate::games::banished::ground::{
    BUILDABLE_UP_TO, CENTRE_UNIT, CORNER_UNIT, DEEP_BELOW, Ground, Heights, NaturalType, STEEPEST_BUILDABLE,
    Texel, Triangle, WALKABLE_BELOW, WATER_BELOW,
};
use crate::grid::{Cell, Grid};
use crate::input::{Keyed, title_of};

pub const LAND: &str = "land";
pub const SHADING: &str = "shading";
pub const RELIEF: &str = "relief";
pub const SURFACE: &str = "surface";
pub const CELL_TYPE: &str = "cell-type";
pub const HEIGHT: &str = "height";
pub const SLOPE: &str = "slope";
pub const RESOURCE: &str = "resource";

pub const GROUND: &str = "The ground";
pub const ABOUT_SURFACE: &str =
    "The grass, dirt, rock and light that the game paints on the ground. Values are the light.";

/// Heights, and which of the cells below the water's level are dry.
#[derive(Clone)]
pub struct Landscape {
    pub heights: Arc<Heights>,
    pub pits: Option<Arc<Grid<bool>>>,
}

impl Landscape {
    pub fn is_pit(&self, cell: Cell) -> bool {
        self.pits.as_ref().is_some_and(|pits| pits[cell])
    }

    /// In the players' words.
    pub fn name(&self, cell: Cell) -> &'static str {
        LOOKS[self.look(cell)].0
    }

    fn look(&self, cell: Cell) -> usize {
        if self.is_pit(cell) {
            NaturalType::ALL.len()
        } else {
            self.heights.ground(cell).natural_type().index()
        }
    }

    fn layer(&self, id: &str, title: &str, about: &str, make: fn(&Self) -> LayerData) -> Layer {
        let landscape = self.clone();
        Layer::new(id, title, about, move || make(&landscape))
    }

    pub fn base_layers(&self) -> [Layer; 2] {
        [
            self.layer(LAND, "Land and water", "Flat land, slopes, mountains and water.", Self::land)
                .shown(true),
            self.layer(
                RELIEF,
                "Relief, cell by cell",
                "Each cell's type, lit from the north-west.",
                Self::relief,
            ),
        ]
    }

    pub fn overlays(&self) -> [Layer; 3] {
        let about_height = "The height of each cell's centre; 512 is the width of a cell.";
        let about_slope = "In whole degrees. Buildings need 25.8 or less.";
        [
            self.layer(
                SHADING,
                "Shading",
                "Light and shade on the hills, and the depth of the water.",
                Self::shading,
            )
            .overlay(1.0)
            .shown(true),
            self.layer(HEIGHT, "Height", about_height, Self::height).overlay(0.9).group(GROUND),
            self.layer(SLOPE, "Slope", about_slope, Self::slope).overlay(0.9).group(GROUND),
        ]
    }

    fn land(&self) -> LayerData {
        let natural = NaturalType::ALL.iter().map(|&kind| palette::natural_category(kind));
        let categories = natural.chain([Category::new("pit", palette::PIT)]).zip(LOOKS);
        let categories = categories.map(|(category, (label, look))| category.label(label).feature(look));
        LayerData::from_fn(self.heights.size(), |cell| self.look(cell) as u8, categories.collect::<Vec<_>>())
    }

    /// A pit is cut off at the water's level, below which it would be tinted as water.
    fn shading(&self) -> LayerData {
        let height = |cell| match self.heights.ground(cell).height() {
            _ if self.is_pit(cell) => WATER_BELOW,
            height => height,
        };
        LayerData::from_fn(self.heights.size(), height, Numbers::new(Ramp::Greys))
            .drawing(Drawing::Heights { per_cell: CENTRE_UNIT as f32, water: Some(WATER_BELOW) })
    }

    fn relief(&self) -> LayerData {
        let colours = Grid::from_fn(self.heights.size(), |cell| match self.heights.ground(cell) {
            ground if self.is_pit(cell) => palette::lit(palette::PIT, &ground),
            ground => palette::relief(&ground),
        });
        self.types().tint(move |cell| colours[cell])
    }

    fn height(&self) -> LayerData {
        let scale = Numbers::new(Ramp::Viridis).unit("512ths of a cell");
        LayerData::from_fn(self.heights.size(), |cell| self.heights.ground(cell).height(), scale)
    }

    fn slope(&self) -> LayerData {
        let slope = |cell| degrees(self.heights.ground(cell).steepness()).round() as i32;
        LayerData::from_fn(self.heights.size(), slope, Numbers::new(Ramp::Inferno).unit("degrees"))
    }

    /// By the heights alone, so a pit has the type of water, though not its colour.
    pub fn types(&self) -> LayerData {
        let (types, size) = (self.heights.natural_types(), self.heights.size());
        let layer = LayerData::keyed(size, |cell| types[cell], palette::natural_category);
        match self.pits.clone().filter(|pits| pits.values().contains(&true)) {
            Some(pits) => {
                layer.tint(move |cell| if pits[cell] { palette::PIT } else { palette::natural(types[cell]) })
            }
            None => layer,
        }
    }

    pub fn surface(&self, texels: &Grid<Texel>) -> LayerData {
        let colour = |cell| palette::surface(texels[cell], &self.heights.ground(cell), self.is_pit(cell));
        let colours = Grid::from_fn(texels.size(), colour);
        LayerData::from_fn(texels.size(), |cell| texels[cell].light, Numbers::new(Ramp::Greys))
            .tint(move |cell| colours[cell])
    }
}

/// For each natural type, and then for a pit.
const LOOKS: [(&str, Look); 6] = [
    ("Flat land", Look::Open),
    ("Rough slope", Look::Upland),
    ("Mountain", Look::Rock),
    ("Shallow water", Look::Shallows),
    ("Deep water", Look::FreshWater),
    ("Pit", Look::Pit),
];

fn degrees(steepness: i64) -> f64 {
    libm::atan((steepness as f64).sqrt() / CORNER_UNIT as f64).to_degrees()
}

/// What the ground allows, and why.
pub fn verdict(ground: &Ground) -> (&'static str, String) {
    match ground.natural_type() {
        NaturalType::Buildable => ("Can build here", "The ground is low and flat".into()),
        NaturalType::Rough => {
            ("Can walk here, but not build", format!("The ground is {}", why_rough(ground)))
        }
        NaturalType::High => ("Cannot walk or build here", "The ground is too high".into()),
        _ => ("Cannot walk or build here", "It is under water".into()),
    }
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
    section.fact("Height", ground.height());
    section.fact("Slope", format!("{slope:.1}°"));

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
        section.fact(label, yes_or_no(holds)).detail(limit);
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
    let corners = format!(
        "{}, {} over {}, {}",
        ground.north_west, ground.north_east, ground.south_west, ground.south_east
    );
    section.fact("Corners", corners);
    section.fact("Slope taken from", triangle(ground));
    section.note(
        "Cells are cut along alternating diagonals. The centre lies on the cut, and takes the slope of the \
         northern triangle.",
    );
}

/// Tells whether two maps have the very same ground.
pub fn checksum(heights: &Heights) -> Fact {
    Fact::new("heights-crc32", "Checksum of the heights", format!("{:08x}", heights.crc32()))
}
