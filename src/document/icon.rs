//! The things that have an icon. `render` has the drawing of each.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[rustfmt::skip]
pub enum Icon {
    // Things that grow or graze
    Wheat, Corn, Rice, Banana, Sugar, Spices, Grapes, Olives, Fruit, Vegetables, Berries, Mushrooms, Onion,
    Roots, Herbs, Flax, Reeds, Incense, Dye, Silk, Oasis, Tree, Timber, Cow, Sheep, Pig,
    Horse, Deer, Elephant, Fur, Seal, Fish, Whale, Crab, Clam,
    // Things that are dug
    Gold, Silver, Gems, Copper, Iron, Aluminium, Uranium, Coal, Oil, Stone, Marble, Clay,
    // Goods and yields
    Food, Shield, Hammer, Coins, Pottery, Furniture, Wine, Beer, OliveOil, Linen, Papyrus, Luxury, Weapons,
    Tools, Firewood, Clothes, Music, Film,
    // Work on the land
    Hut, Ruins, Farm, Irrigation, Mine, Quarry, Pasture, Plantation, Camp, Cottage, Village, Town, Workshop,
    Sawmill, Windmill, Watermill, OilWell, FishingBoat, Fort, Road, Bridge, Pollution,
    // Buildings
    House, Tent, Villa, Palace, VacantLot, Well, Fountain, Reservoir, Aqueduct, WaterCarrier, Bath, Barber,
    Doctor, Dentist, Apothecary, Hospital, Mortuary, School, Library, Academy, Theatre, Arena, Racecourse,
    Juggler, Dancer, Games, Temple, Shrine, Oracle, Mission, Graveyard, Forum, Senate, Court, TaxOffice,
    Prefect, Firehouse, Police, Engineer, Market, Granary, Warehouse, Dock, Shipyard, Ferry, Tavern,
    Barracks, Tower, Gate, Wall, Roadblock, Statue, Garden, Plaza, Monument, Pyramid, Lighthouse, Building,
    // People and points
    Settler, Soldier, Ship, Aircraft, Person, Walker, Caravan, Entry, Exit, RiverEntry, RiverExit, Invasion,
    Flag, Capital, City, Sign,
    // Questions and tools
    Map, Terrain, Star, History, Balance, Steps, Borders, Globe, Vote, Trophy, Heart, Water,
    Brush, Eraser, Copy, Move, River, Footprint, Circle,
    // Verdicts
    Rising, Falling, Refused, Error, Warning, Note, Unknown,
}
