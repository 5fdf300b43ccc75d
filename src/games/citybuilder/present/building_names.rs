//! The names of the building types, and what each is for. The grouping by purpose is Tilescope's own.
//!
//! The names are from Julius, Akhenaten and zeus_mapper.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use Purpose::*;

use crate::games::citybuilder::city::{Builder, BuildingType};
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

fn types(game: Builder) -> impl Iterator<Item = (BuildingType, Purpose, &'static str)> {
    let runs = match game {
        Builder::Caesar3 => CAESAR3,
        Builder::Pharaoh => PHARAOH,
        Builder::Zeus => ZEUS,
        Builder::Emperor => &[],
    };
    runs.iter().flat_map(|&(first, purpose, keys)| {
        (first..).zip(keys.split(' ')).map(move |(number, key)| (BuildingType(number), purpose, key))
    })
}

type Catalogue = BTreeMap<BuildingType, (Purpose, &'static str)>;

fn catalogue(game: Builder) -> &'static Catalogue {
    static CATALOGUES: [OnceLock<Catalogue>; Builder::ALL.len()] = [const { OnceLock::new() }; _];
    CATALOGUES[game.index()]
        .get_or_init(|| types(game).map(|(kind, purpose, key)| (kind, (purpose, key))).collect())
}

pub fn named(game: Builder) -> impl Iterator<Item = BuildingType> {
    catalogue(game).keys().copied()
}

pub fn key(game: Builder, kind: BuildingType) -> String {
    catalogue(game).get(&kind).map_or_else(|| format!("type-{}", kind.0), |&(_, key)| key.into())
}

pub fn purpose(game: Builder, kind: BuildingType) -> Purpose {
    catalogue(game).get(&kind).map_or(Other, |&(purpose, _)| purpose)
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
