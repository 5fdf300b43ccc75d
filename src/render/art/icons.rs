//! The drawing of each icon: Material Design Icons where the set has one, and otherwise our own.

use icondata_core::IconData;
use icondata_mdi as mdi;
use kurbo::{BezPath, Circle, Shape, Stroke, StrokeOpts};

use self::Part::{Dots, Fill, Line};
use crate::document::Icon;

/// The side of the square in which every icon is drawn.
pub const BOX: f64 = 24.0;

/// An icon of the vocabulary, or any of the set for the window's own buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pictogram {
    Icon(Icon),
    /// An SVG `path` element.
    Svg(&'static str),
}

impl From<Icon> for Pictogram {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl From<&'static IconData> for Pictogram {
    fn from(icon: &'static IconData) -> Self {
        Self::Svg(icon.data)
    }
}

impl Pictogram {
    /// The shapes to fill, one after another.
    pub fn shapes(self) -> Vec<BezPath> {
        match self {
            Self::Svg(element) => {
                element.split(" d=\"").skip(1).filter_map(|rest| rest.split('"').next()).map(svg).collect()
            }
            Self::Icon(icon) => match drawing(icon) {
                Drawing::OfTheSet(icon) => Self::from(icon).shapes(),
                Drawing::Ours(parts) => parts.iter().map(Part::shape).collect(),
            },
        }
    }
}

/// A path from SVG data that is written in this program.
pub fn svg(data: &str) -> BezPath {
    BezPath::from_svg(data).unwrap_or_default()
}

enum Drawing {
    OfTheSet(&'static IconData),
    Ours(&'static [Part]),
}

enum Part {
    Fill(&'static str),
    /// With its width.
    Line(f64, &'static str),
    /// With their radius.
    Dots(f64, &'static [(f64, f64)]),
}

impl Part {
    fn shape(&self) -> BezPath {
        match *self {
            Fill(data) => svg(data),
            Line(width, data) => kurbo::stroke(svg(data), &Stroke::new(width), &StrokeOpts::default(), 0.01),
            Dots(radius, centres) => {
                centres.iter().flat_map(|&centre| Circle::new(centre, radius).path_elements(0.01)).collect()
            }
        }
    }
}

fn drawing(icon: Icon) -> Drawing {
    Drawing::OfTheSet(match icon {
        Icon::Wheat => mdi::MdiBarley,
        Icon::Corn => mdi::MdiCorn,
        Icon::Rice => mdi::MdiRice,
        Icon::Spices => mdi::MdiChiliMild,
        Icon::Grapes => mdi::MdiFruitGrapes,
        Icon::Fruit => mdi::MdiFoodApple,
        Icon::Vegetables | Icon::Roots => mdi::MdiCarrot,
        Icon::Berries => mdi::MdiFruitCherries,
        Icon::Mushrooms => mdi::MdiMushroom,
        Icon::Herbs => mdi::MdiLeaf,
        Icon::Flax => mdi::MdiFlower,
        Icon::Incense | Icon::Shrine => mdi::MdiCandle,
        Icon::Dye => mdi::MdiPalette,
        Icon::Oasis => mdi::MdiPalmTree,
        Icon::Tree => mdi::MdiPineTree,
        Icon::Cow => mdi::MdiCow,
        Icon::Sheep => mdi::MdiSheep,
        Icon::Pig => mdi::MdiPigVariant,
        Icon::Horse => mdi::MdiHorseVariant,
        Icon::Elephant => mdi::MdiElephant,
        Icon::Fur => mdi::MdiPaw,
        Icon::Fish => mdi::MdiFish,
        Icon::Gold => mdi::MdiGold,
        Icon::Silver => mdi::MdiRing,
        Icon::Gems => mdi::MdiDiamondStone,
        Icon::Copper => mdi::MdiCircleMultiple,
        Icon::Iron | Icon::Workshop => mdi::MdiAnvil,
        Icon::Aluminium => mdi::MdiCubeOutline,
        Icon::Uranium => mdi::MdiRadioactive,
        Icon::Oil => mdi::MdiBarrel,
        Icon::Marble | Icon::Forum => mdi::MdiPillar,
        Icon::Clay | Icon::Quarry => mdi::MdiShovel,
        Icon::Food => mdi::MdiFoodDrumstick,
        Icon::Shield => mdi::MdiShield,
        Icon::Hammer => mdi::MdiHammer,
        Icon::Coins => mdi::MdiCircleMultiple,
        Icon::Furniture => mdi::MdiTableFurniture,
        Icon::Wine => mdi::MdiGlassWine,
        Icon::Beer | Icon::Tavern => mdi::MdiGlassMugVariant,
        Icon::OliveOil => mdi::MdiBottleTonic,
        Icon::Linen => mdi::MdiHanger,
        Icon::Papyrus => mdi::MdiScriptText,
        Icon::Luxury => mdi::MdiNecklace,
        Icon::Weapons | Icon::Invasion => mdi::MdiSwordCross,
        Icon::Tools | Icon::Engineer => mdi::MdiHammerWrench,
        Icon::Firewood => mdi::MdiCampfire,
        Icon::Clothes => mdi::MdiTshirtCrew,
        Icon::Music => mdi::MdiMusic,
        Icon::Film => mdi::MdiMovieOpen,
        Icon::Farm => mdi::MdiBarn,
        Icon::Irrigation => mdi::MdiWateringCan,
        Icon::Mine => mdi::MdiPickaxe,
        Icon::Pasture => mdi::MdiFence,
        Icon::Plantation => mdi::MdiSprout,
        Icon::Camp | Icon::Tent => mdi::MdiTent,
        Icon::Cottage => mdi::MdiHomeVariant,
        Icon::Village => mdi::MdiHomeGroup,
        Icon::Town | Icon::City => mdi::MdiHomeCity,
        Icon::Sawmill => mdi::MdiSawBlade,
        Icon::FishingBoat | Icon::Shipyard | Icon::Ship => mdi::MdiSailBoat,
        Icon::Fort | Icon::Tower => mdi::MdiChessRook,
        Icon::Road => mdi::MdiRoadVariant,
        Icon::Bridge => mdi::MdiBridge,
        Icon::Pollution => mdi::MdiSkull,
        Icon::House => mdi::MdiHome,
        Icon::Villa => mdi::MdiHomeModern,
        Icon::Palace => mdi::MdiCrown,
        Icon::VacantLot => mdi::MdiSignRealEstate,
        Icon::Well => mdi::MdiWaterWell,
        Icon::Fountain => mdi::MdiFountain,
        Icon::Reservoir | Icon::River => mdi::MdiWaves,
        Icon::WaterCarrier => mdi::MdiPail,
        Icon::Bath => mdi::MdiBathtub,
        Icon::Barber => mdi::MdiContentCut,
        Icon::Doctor => mdi::MdiMedicalBag,
        Icon::Dentist => mdi::MdiTooth,
        Icon::Apothecary => mdi::MdiMortarPestle,
        Icon::Hospital => mdi::MdiHospitalBox,
        Icon::Mortuary => mdi::MdiCoffin,
        Icon::School => mdi::MdiHumanMaleBoard,
        Icon::Library => mdi::MdiBookOpenPageVariant,
        Icon::Academy => mdi::MdiSchool,
        Icon::Theatre => mdi::MdiDramaMasks,
        Icon::Arena => mdi::MdiStadiumVariant,
        Icon::Racecourse => mdi::MdiHorseVariantFast,
        Icon::Juggler => mdi::MdiHumanHandsup,
        Icon::Dancer => mdi::MdiHumanFemaleDance,
        Icon::Games => mdi::MdiDice5,
        Icon::Temple => mdi::MdiBank,
        Icon::Oracle => mdi::MdiEye,
        Icon::Mission => mdi::MdiHandHeart,
        Icon::Graveyard => mdi::MdiGraveStone,
        Icon::Senate => mdi::MdiTownHall,
        Icon::Court => mdi::MdiGavel,
        Icon::TaxOffice => mdi::MdiHandCoin,
        Icon::Prefect | Icon::Firehouse => mdi::MdiFire,
        Icon::Police => mdi::MdiShieldStar,
        Icon::Market => mdi::MdiStorefront,
        Icon::Granary => mdi::MdiSilo,
        Icon::Warehouse => mdi::MdiWarehouse,
        Icon::Dock => mdi::MdiAnchor,
        Icon::Ferry => mdi::MdiFerry,
        Icon::Barracks => mdi::MdiShieldSword,
        Icon::Gate => mdi::MdiGate,
        Icon::Wall => mdi::MdiWall,
        Icon::Roadblock => mdi::MdiMinusCircle,
        Icon::Statue => mdi::MdiChessPawn,
        Icon::Garden => mdi::MdiFlowerTulip,
        Icon::Plaza => mdi::MdiViewGrid,
        Icon::Pyramid => mdi::MdiPyramid,
        Icon::Lighthouse => mdi::MdiLighthouse,
        Icon::Building => mdi::MdiDomain,
        Icon::Settler => mdi::MdiHomePlus,
        Icon::Soldier => mdi::MdiSword,
        Icon::Aircraft => mdi::MdiAirplane,
        Icon::Person => mdi::MdiAccount,
        Icon::Walker => mdi::MdiWalk,
        Icon::Caravan => mdi::MdiDonkey,
        Icon::Entry => mdi::MdiLocationEnter,
        Icon::Exit => mdi::MdiLocationExit,
        Icon::RiverEntry => mdi::MdiWavesArrowRight,
        Icon::RiverExit => mdi::MdiWavesArrowLeft,
        Icon::Flag => mdi::MdiFlag,
        Icon::Capital => mdi::MdiCastle,
        Icon::Sign => mdi::MdiSignText,
        Icon::Map => mdi::MdiMap,
        Icon::Terrain => mdi::MdiTerrain,
        Icon::Star => mdi::MdiStar,
        Icon::History => mdi::MdiHistory,
        Icon::Balance => mdi::MdiScaleBalance,
        Icon::Steps => mdi::MdiStairs,
        Icon::Borders => mdi::MdiVectorPolygon,
        Icon::Globe => mdi::MdiEarth,
        Icon::Vote => mdi::MdiVote,
        Icon::Trophy => mdi::MdiTrophy,
        Icon::Heart => mdi::MdiHeart,
        Icon::Water => mdi::MdiWater,
        Icon::Brush => mdi::MdiBrush,
        Icon::Eraser => mdi::MdiEraser,
        Icon::Copy => mdi::MdiContentCopy,
        Icon::Move => mdi::MdiCursorMove,
        Icon::Footprint => mdi::MdiVectorSquare,
        Icon::Circle => mdi::MdiCircleOutline,
        Icon::Rising => mdi::MdiArrowUpBold,
        Icon::Falling => mdi::MdiArrowDownBold,
        Icon::Refused => mdi::MdiCancel,
        Icon::Error => mdi::MdiAlertOctagon,
        Icon::Warning => mdi::MdiAlert,
        Icon::Note => mdi::MdiInformation,
        Icon::Unknown => mdi::MdiHelp,
        Icon::Banana => return Drawing::Ours(BANANA),
        Icon::Sugar => return Drawing::Ours(SUGAR),
        Icon::Olives => return Drawing::Ours(OLIVES),
        Icon::Onion => return Drawing::Ours(ONION),
        Icon::Reeds => return Drawing::Ours(REEDS),
        Icon::Silk => return Drawing::Ours(SILK),
        Icon::Timber => return Drawing::Ours(TIMBER),
        Icon::Deer => return Drawing::Ours(DEER),
        Icon::Seal => return Drawing::Ours(SEAL),
        Icon::Whale => return Drawing::Ours(WHALE),
        Icon::Crab => return Drawing::Ours(CRAB),
        Icon::Clam => return Drawing::Ours(CLAM),
        Icon::Coal => return Drawing::Ours(COAL),
        Icon::Stone => return Drawing::Ours(STONE),
        Icon::Pottery => return Drawing::Ours(POTTERY),
        Icon::Hut => return Drawing::Ours(HUT),
        Icon::Ruins => return Drawing::Ours(RUINS),
        Icon::Windmill => return Drawing::Ours(WINDMILL),
        Icon::Watermill => return Drawing::Ours(WATERMILL),
        Icon::OilWell => return Drawing::Ours(OIL_WELL),
        Icon::Aqueduct => return Drawing::Ours(AQUEDUCT),
        Icon::Monument => return Drawing::Ours(MONUMENT),
    })
}

const BANANA: &[Part] = &[Fill("M17 2l3 .6-.6 3C22 13 16 22 6 21c-3-.4-4-2-4-3 9 .6 15-5 15-12z")];
const SUGAR: &[Part] = &[
    Line(2.6, "M8 21v-4M8 13.6V9.5M14 21v-3M14 14.6V11M14 7.6V4"),
    Fill("M8 8C7 4 4 3 1.5 4 4 5 5 8 8 8zM15.5 10c1-4 4-5 7-4-3 1-4 4-7 4z"),
];
const OLIVES: &[Part] = &[
    Line(1.5, "M3 6c6-2 10-1 13 4M9 5v7"),
    Fill("M13 5c2-3.5 6-4 9-2-2 3-6 4-9 2z"),
    Line(7.0, "M8 15.5l-.4 2M16.5 14l.6 2"),
];
const ONION: &[Part] = &[
    Fill(
        "M10 2l2 2 2-2c0 6 7 6 7 12 0 5-5 7-9 7s-9-2-9-7c0-6 7-6 7-12zM9.5 10c-3 3-3 7 0 9-1.5-3-1.5-6 0-9zM14.5 10c1.5 3 1.5 6 0 9 3-2 3-6 0-9z",
    ),
    Line(1.2, "M10 21l-1 2M14 21l1 2"),
];
const REEDS: &[Part] = &[
    Line(1.5, "M12 22V2M11 22C10 16 7 12 3 10M13 22c1-5 3-8 5-13"),
    Line(3.8, "M12 5.5v5M18.3 8.5l1.4-3.5"),
];
const SILK: &[Part] = &[
    Line(2.4, "M5 3.5h14M5 20.5h14"),
    Line(2.0, "M8 8l8-1M8 11.2l8-1M8 14.4l8-1M8 17.6l8-1"),
    Line(1.1, "M16 11c5 0 2 5 6 6"),
];
const TIMBER: &[Part] = &[
    Line(
        2.0,
        "M8 7.5a4 4 0 1 0 8 0 4 4 0 1 0-8 0M3 16.5a4 4 0 1 0 8 0 4 4 0 1 0-8 0M13 16.5a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
    ),
    Dots(1.4, &[(12.0, 7.5), (7.0, 16.5), (17.0, 16.5)]),
];
const DEER: &[Part] = &[
    Fill("M9 10h6l6-1c0 3-3 4-5 4l-2 8c-1 2-3 2-4 0l-2-8c-2 0-5-1-5-4z"),
    Line(1.6, "M10.5 10C9 6 4.5 7 4 2M7.5 6.5L8.5 2M13.5 10C15 6 19.5 7 20 2M16.5 6.5L15.5 2"),
];
const SEAL: &[Part] = &[Fill(
    "M2 7c2-1 3-3 5.5-3C11 4 11 8 12 10c2 3 6 3 7 6l3.5-2-1 4 1.5 3H12l-1-1.5L8 21H3l3-3.5C4 14 5 12 5 9.5zM6 6.5v1.3h1.3V6.5z",
)];
const WHALE: &[Part] = &[
    Fill(
        "M1.5 14c0-4 3-5.5 6.5-5.5 5 0 7 6 9.5 5.5 1-.3 1-2 .8-3.5C16.5 10 15.5 8 15.5 6.5c2 0 3 .7 3.7 1.7.8-1 2-1.7 3.8-1.7 0 2-1 3.5-2.3 4C21 17 16 20 9 20c-5 0-7.5-2-7.5-6zM5 13.5V15h1.5v-1.5z",
    ),
    Line(1.2, "M7.5 7C7.5 4 6 3 4.5 4M7.5 7C7.5 4 9 3 10.5 4"),
];
const CRAB: &[Part] = &[
    Fill(
        "M5.5 15c0-6 13-6 13 0s-13 6-13 0zM5 10C1 9 1 3 5.5 2.5L5.5 6l3-2C10 7 8 10 5 10zM19 10c4-1 4-7-.5-7.5V6l-3-2C14 7 16 10 19 10z",
    ),
    Line(1.5, "M5 9l2.5 4M19 9l-2.5 4M6 15H2M18 15h4M7 17l-3.5 3M17 17l3.5 3"),
];
const CLAM: &[Part] = &[Fill(
    "M11 17L9 4.5c2-2 4-2 6 0L13 17zM9.8 17.3L3.3 9C3 6 5 4.5 7.7 5zM14.2 17.3L16.3 5C19 4.5 21 6 20.7 9zM8.5 17.5C3 16 1 13 2.4 10.2zM15.5 17.5l6.1-7.3C23 13 21 16 15.5 17.5zM8 18.5h8l.5 3h-9z",
)];
const COAL: &[Part] =
    &[Fill("M8 7l4-4 5 2 1 5-5 2.5L8.5 11zM2 16l2-4.5 4 1 3.5 1.5v6L4 20.5zM13 14.5l6-3 3 4-1.5 5H13z")];
const STONE: &[Part] = &[Fill("M2 20l2-9 6-6 5 2-3 6-1 7zM12.5 20l1-6.5L16.3 8l3.7 4 2 8z")];
const POTTERY: &[Part] = &[
    Fill("M8 2h8v2h-1.5v3C21 11 17 17 14 20l2 2H8l2-2C7 17 3 11 9.5 7V4H8z"),
    Line(1.4, "M9.5 5.5C4 4 3.5 9 7 10.5M14.5 5.5C20 4 20.5 9 17 10.5"),
];
const HUT: &[Part] = &[Fill("M12 2.5L23 13H1zM4.5 14.2h15V21H14.5v-3a2.5 2.5 0 0 0-5 0v3h-5z")];
const RUINS: &[Part] =
    &[Fill("M2 20h20v2H2zM4 19V7h4v12zM2.5 6V3.5H12L10 6zM10.5 19v-6l4-2.5V19zM17 19V7l2 2 2-1v11z")];
const WINDMILL: &[Part] = &[
    Fill("M10 13h4l2 9H8z"),
    Line(1.3, "M6 3l12 12M18 3L6 15"),
    Fill("M5 2l5 5-2 2-5-5zM19 2l-5 5-2-2 5-5zM19 16l-5-5 2-2 5 5zM5 16l5-5 1 2-4 5z"),
];
const WATERMILL: &[Part] = &[Line(
    1.8,
    "M5.5 10a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M12 1.5v17M3.5 10h17M6 4l12 12M18 4L6 16M2 21.5q2.5-2 5 0t5 0 5 0 5 0",
)];
const OIL_WELL: &[Part] = &[Line(1.7, "M6 21L11 3h2l5 18M3 21.5h18M9.5 9h5L8 15h8l-10 6")];
const AQUEDUCT: &[Part] = &[Fill("M1 5h22v15h-3v-6a3 3 0 0 0-6.5 0v6h-3v-6A3 3 0 0 0 4 14v6H1z")];
const MONUMENT: &[Part] = &[Fill("M12 1l2.3 3.5L15.3 18H8.7L9.7 4.5zM6 19.2h12V22.5H6z")];
