//! The names of the building types, and what each is for. The grouping by purpose is Tilescope's own.
//!
//! The names are from Julius, Augustus, Akhenaten and zeus_mapper.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use Purpose::*;

use super::city::{Building, BuildingType, Game, Origin};
use crate::input::{Keyed, keyed_enum};

keyed_enum! {
    pub enum Purpose {
        Housing = "housing",
        Farming = "farming",
        Industry = "industry",
        Trade = "trade",
        Services = "services",
        Government = "government",
        Religion = "religion",
        Entertainment = "entertainment",
        Ornament = "ornament",
        Military = "military",
        Monument = "monument",
        Other = "other",
    }
}

/// Consecutive types of one purpose: the first one's number, and their keys with blanks between.
type Run = (i16, Purpose, &'static str);

pub const VACANT_LOT: &str = "vacant-lot";

/// The building types of one game.
pub struct Catalogue {
    game: Game,
    is_augustus: bool,
    types: BTreeMap<BuildingType, (Purpose, &'static str)>,
}

impl Catalogue {
    pub fn of(origin: Origin) -> &'static Self {
        static CATALOGUES: [OnceLock<Catalogue>; Game::ALL.len() + 1] = [const { OnceLock::new() }; _];
        let (game, is_augustus) = (origin.game, origin.augustus().is_some());
        let lists: &[&[Run]] = match game {
            Game::Caesar3 if is_augustus => &[CAESAR3, AUGUSTUS],
            Game::Caesar3 => &[CAESAR3],
            Game::Pharaoh => &[PHARAOH],
            Game::Zeus => &[ZEUS],
            Game::Emperor => &[],
        };
        CATALOGUES[if is_augustus { Game::ALL.len() } else { game.index() }].get_or_init(|| {
            let types = lists.iter().copied().flatten().flat_map(|&(first, purpose, keys)| {
                (first..)
                    .zip(keys.split(' '))
                    .map(move |(number, key)| (BuildingType(number), (purpose, key)))
            });
            Self { game, is_augustus, types: types.collect() }
        })
    }

    /// The types that have a name, by rising number.
    pub fn types(&self) -> impl Iterator<Item = BuildingType> {
        self.types.keys().copied()
    }

    pub fn key(&self, kind: BuildingType) -> Cow<'static, str> {
        self.types.get(&kind).map_or_else(|| format!("type-{}", kind.0).into(), |&(_, key)| key.into())
    }

    pub fn purpose(&self, kind: BuildingType) -> Purpose {
        self.types.get(&kind).map_or(Other, |&(purpose, _)| purpose)
    }

    /// As [`Self::key`], but some types are named by what their record holds.
    pub fn key_of(&self, building: &Building) -> Cow<'static, str> {
        let lowest_house = if self.game == Game::Zeus { BuildingType(2) } else { BuildingType::FIRST_HOUSE };
        if building.kind == lowest_house && building.household.population <= 0 {
            return VACANT_LOT.into();
        }
        let is_fort = self.is_augustus && building.kind == BuildingType(57);
        self.key(match building.particulars.variant {
            11 if is_fort => BuildingType(44),
            12 if is_fort => BuildingType(45),
            13 if is_fort => BuildingType(40),
            92 if is_fort => BuildingType(202),
            94 if is_fort => BuildingType(204),
            _ => building.kind,
        })
    }
}

const CAESAR3: &[Run] = &[
    (10, Housing, "small-tent large-tent small-shack large-shack small-hovel large-hovel small-casa"),
    (17, Housing, "large-casa small-insula medium-insula large-insula grand-insula small-villa"),
    (23, Housing, "medium-villa large-villa grand-villa small-palace medium-palace large-palace"),
    (29, Housing, "luxury-palace"),
    (30, Entertainment, "amphitheater theater hippodrome colosseum gladiator-school lion-house"),
    (36, Entertainment, "actor-colony chariot-maker"),
    (38, Ornament, "plaza garden"),
    (41, Ornament, "small-statue medium-statue large-statue"),
    (46, Services, "doctor hospital baths barber"),
    (51, Services, "school academy library"),
    (54, Military, "fort-ground"),
    (55, Services, "prefecture"),
    (56, Ornament, "triumphal-arch"),
    (57, Military, "fort gatehouse tower"),
    (60, Religion, "small-temple-ceres small-temple-neptune small-temple-mercury small-temple-mars"),
    (64, Religion, "small-temple-venus large-temple-ceres large-temple-neptune large-temple-mercury"),
    (68, Religion, "large-temple-mars large-temple-venus"),
    (70, Trade, "market granary warehouse warehouse-space"),
    (74, Industry, "shipyard"),
    (75, Trade, "dock"),
    (76, Farming, "wharf"),
    (77, Government, "governors-house governors-villa governors-palace mission-post"),
    (81, Services, "engineers-post"),
    (85, Government, "senate forum"),
    (88, Other, "native-hut native-meeting-hut"),
    (90, Services, "reservoir fountain well"),
    (93, Other, "native-crops"),
    (94, Military, "military-academy barracks"),
    (98, Religion, "oracle"),
    (99, Other, "burning-ruin"),
    (100, Farming, "wheat-farm vegetable-farm fruit-farm olive-farm vine-farm pig-farm"),
    (106, Industry, "marble-quarry iron-mine timber-yard clay-pit wine-workshop oil-workshop"),
    (112, Industry, "weapons-workshop furniture-workshop pottery-workshop"),
];

/// What Augustus adds to Caesar 3's.
const AUGUSTUS: &[Run] = &[
    (6, Military, "wall"),
    (8, Services, "aqueduct"),
    (40, Military, "fort-legionaries"),
    (44, Military, "fort-javelin fort-mounted"),
    (82, Services, "low-bridge ship-bridge"),
    (115, Services, "roadblock"),
    (116, Industry, "work-camp"),
    (117, Religion, "grand-temple-ceres grand-temple-neptune grand-temple-mercury grand-temple-mars"),
    (121, Religion, "grand-temple-venus"),
    (126, Ornament, "small-pond large-pond pine-tree fir-tree oak-tree elm-tree fig-tree plum-tree"),
    (134, Ornament, "palm-tree date-tree pine-path fir-path oak-path elm-path fig-path plum-path"),
    (142, Ornament, "palm-path date-path blue-pavilion red-pavilion orange-pavilion yellow-pavilion"),
    (148, Ornament, "green-pavilion goddess-statue senator-statue obelisk"),
    (152, Religion, "pantheon"),
    (153, Industry, "architects-guild"),
    (154, Military, "mess-hall"),
    (155, Trade, "lighthouse"),
    (158, Entertainment, "tavern"),
    (159, Ornament, "grand-garden"),
    (160, Entertainment, "arena"),
    (161, Ornament, "horse-statue dolphin-fountain dark-hedge light-hedge looped-garden-wall"),
    (166, Ornament, "legion-statue column colonnade"),
    (169, Religion, "lararium nymphaeum small-mausoleum large-mausoleum"),
    (173, Military, "watchtower palisade"),
    (175, Ornament, "garden-path"),
    (176, Trade, "caravanserai"),
    (177, Ornament, "roofed-garden-wall roofed-garden-gate dark-hedge-gate light-hedge-gate"),
    (181, Military, "palisade-gate"),
    (182, Ornament, "gladiator-statue"),
    (183, Services, "highway"),
    (184, Industry, "gold-mine"),
    (185, Government, "city-mint"),
    (186, Trade, "cart-depot"),
    (187, Industry, "sand-pit stone-quarry concrete-maker brickworks"),
    (191, Ornament, "panelled-garden-wall panelled-garden-gate looped-garden-gate"),
    (194, Religion, "shrine-ceres shrine-neptune shrine-mercury shrine-mars shrine-venus"),
    (201, Ornament, "overgrown-garden"),
    (202, Military, "fort-infantry armoury fort-archers"),
    (205, Services, "latrines"),
    (206, Other, "native-hut native-watchtower native-monument native-decoration"),
    (211, Services, "highway-station"),
    (212, Ornament, "willow-tree"),
];

const PHARAOH: &[Run] = &[
    (10, Housing, "crude-hut sturdy-hut meager-shanty common-shanty rough-cottage ordinary-cottage"),
    (16, Housing, "modest-homestead spacious-homestead modest-apartment spacious-apartment"),
    (20, Housing, "common-residence spacious-residence elegant-residence fancy-residence common-manor"),
    (25, Housing, "spacious-manor elegant-manor stately-manor modest-estate palatial-estate"),
    (30, Entertainment, "bandstand booth senet-house pavilion conservatory dance-school juggler-school"),
    (38, Ornament, "plaza garden"),
    (41, Ornament, "small-statue medium-statue large-statue"),
    (46, Services, "apothecary mortuary"),
    (49, Services, "dentist"),
    (51, Services, "scribal-school"),
    (53, Services, "library"),
    (54, Military, "fort-ground"),
    (55, Services, "police-station"),
    (57, Military, "fort"),
    (60, Religion, "temple-osiris temple-ra temple-ptah temple-seth temple-bast complex-osiris complex-ra"),
    (67, Religion, "complex-ptah complex-seth complex-bast"),
    (70, Trade, "bazaar granary storage-yard storage-space"),
    (74, Industry, "shipwright"),
    (75, Trade, "dock"),
    (76, Farming, "fishing-wharf"),
    (77, Government, "personal-mansion family-mansion dynasty-mansion"),
    (81, Services, "architects-post"),
    (86, Government, "tax-collector"),
    (90, Farming, "water-lift"),
    (92, Services, "well"),
    (94, Military, "academy recruiter"),
    (99, Other, "burning-ruin"),
    (100, Farming, "barley-farm flax-farm grain-farm lettuce-farm pomegranate-farm chickpea-farm"),
    (106, Industry, "stone-quarry limestone-quarry wood-cutter clay-pit brewery weaver weaponsmith"),
    (113, Industry, "jeweler potter"),
    (115, Farming, "hunting-lodge"),
    (136, Services, "ferry-landing"),
    (138, Services, "roadblock"),
    (140, Religion, "shrine-osiris shrine-ra shrine-ptah shrine-seth shrine-bast"),
    (161, Industry, "gold-mine gem-mine"),
    (167, Services, "firehouse"),
    (173, Military, "tower"),
    (177, Industry, "carpenters-guild bricklayers-guild stonemasons-guild"),
    (180, Services, "water-supply"),
    (181, Military, "transport-wharf warship-wharf"),
    (183, Monument, "pyramid-piece"),
    (184, Government, "courthouse"),
    (187, Government, "village-palace town-palace city-palace"),
    (194, Farming, "cattle-ranch"),
    (195, Industry, "reed-gatherer"),
    (196, Farming, "fig-farm"),
    (199, Farming, "work-camp"),
    (202, Military, "gatehouse"),
    (203, Industry, "papyrus-maker brickworks chariot-maker"),
    (206, Services, "physician"),
    (207, Monument, "obelisk"),
    (209, Religion, "festival-square"),
    (210, Monument, "sphinx"),
    (211, Religion, "complex-upgrade complex-upgrade"),
    (216, Industry, "granite-quarry copper-mine"),
    (221, Industry, "sandstone-quarry"),
    (222, Monument, "mausoleum"),
    (224, Farming, "henna-farm"),
    (225, Monument, "alexandria-library"),
    (226, Entertainment, "zoo"),
    (227, Monument, "caesareum lighthouse small-royal-tomb abu-simbel"),
    (231, Industry, "artisans-guild lamp-maker paint-maker"),
    (234, Monument, "medium-royal-tomb large-royal-tomb grand-royal-tomb"),
];

const ZEUS: &[Run] = &[
    (2, Housing, "common-house-1 common-house-2 common-house-3 common-house-4 common-house-5"),
    (7, Housing, "common-house-6 common-house-7 elite-lot elite-house-abandoned elite-house-1"),
    (12, Housing, "elite-house-2 elite-house-3 elite-house-4"),
    (15, Ornament, "flower-garden gazebo hedge-maze fish-pond tall-obelisk sundial topiary spring"),
    (23, Ornament, "stone-circle short-obelisk water-park"),
    (31, Farming, "wheat-farm onion-farm carrot-farm"),
    (35, Farming, "grapevine olive-tree growers-lodge"),
    (41, Farming, "carding-shed dairy"),
    (44, Farming, "fishery urchin-quay hunting-lodge"),
    (48, Industry, "mint masonry-shop foundry timber-mill"),
    (53, Industry, "winery olive-press sculpture-studio artisans-guild"),
    (57, Trade, "granary storehouse storage-space pier pier-post trading-post common-agora grand-agora"),
    (66, Trade, "agora-space"),
    (68, Trade, "food-vendor fleece-vendor oil-vendor wine-vendor arms-vendor horse-trainer"),
    (74, Services, "fountain"),
    (76, Services, "infirmary"),
    (77, Entertainment, "college drama-school gymnasium stadium podium theater"),
    (84, Religion, "sanctuary-zeus sanctuary-poseidon sanctuary-demeter sanctuary-apollo"),
    (88, Religion, "sanctuary-artemis sanctuary-ares sanctuary-aphrodite sanctuary-hermes"),
    (92, Religion, "sanctuary-athena sanctuary-hephaestus sanctuary-dionysus sanctuary-hades"),
    (96, Religion, "sanctuary-hera sanctuary-atlas"),
    (100, Monument, "pyramid pyramid pyramid pyramid pyramid pyramid pyramid pyramid pyramid pyramid"),
    (110, Monument, "pyramid pyramid pyramid pyramid pyramid"),
    (117, Government, "palace"),
    (118, Ornament, "avenue monument"),
    (120, Services, "bridge"),
    (121, Services, "maintenance-office"),
    (122, Government, "tax-office"),
    (123, Services, "roadblock watchpost"),
    (125, Religion, "heros-hall"),
    (126, Ornament, "boulevard bench park doric-column"),
    (130, Military, "wall gatehouse tower horse-ranch horse-enclosure armory warship-wharf"),
    (145, Ornament, "ionic-column corinthian-column"),
    (148, Ornament, "dolphin-sculpture orrery shell-garden baths birdbath"),
    (199, Entertainment, "hippodrome-track"),
    (201, Entertainment, "crosswalk"),
    (202, Services, "bibliotheke observatory university laboratory inventors-workshop"),
    (207, Services, "museum"),
    (211, Industry, "orichalc-refinery chariot-workshop black-marble-workshop"),
    (214, Farming, "fruit-growers-lodge"),
    (215, Trade, "chariot-vendor"),
    (216, Farming, "corral fruit-tree"),
];
