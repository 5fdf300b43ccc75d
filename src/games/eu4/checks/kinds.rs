//! The 51 checks: how grave each is, what the game is reported to do about it, and how to mend it.
//!
//! Nothing here was tried in the game. Where no source tells what it does, nothing is said.

use crate::document::Severity;
use crate::input::keyed_enum;

macro_rules! checks {
    ($($check:ident = $key:literal, $severity:ident, $effect:literal, $remedy:literal;)+) => {
        keyed_enum! { pub enum Check { $($check = $key),+ } }

        impl Check {
            pub fn severity(self) -> Severity {
                match self { $(Self::$check => Severity::$severity),+ }
            }

            /// What the game does about it; empty if that is not known.
            pub fn effect(self) -> &'static str {
                match self { $(Self::$check => $effect),+ }
            }

            pub fn remedy(self) -> &'static str {
                match self { $(Self::$check => $remedy),+ }
            }
        }
    };
}

checks! {
    NoHeader = "no-header", Error, "The game is reported to need a header there.",
        "Add the line province;red;green;blue;x;x above it.";
    MaxProvincesLow = "max-provinces-low", Error, "The game is reported to crash while loading.",
        "Make it one more than the highest id.";
    NoArea = "no-area", Error, "", "Add its id to an area, or list it as a sea, lake or wasteland.";
    NoContinents = "no-continents", Error, "The game is reported to crash on a click on a province.",
        "List each land province under a continent.";
    NoAdjacency = "no-adjacency", Error, "The game is reported not to load.",
        "Add at least one row, such as a strait, above the end line, with semicolons and no quotes.";
    AdjacencyId = "adjacency-id", Error, "The game is reported to use the id unchecked, and may crash.",
        "Correct the id, or remove the row.";
    MapSize = "map-size", Error, "", "Make the two agree.";
    BitmapDepth = "bitmap-depth", Error, "The game's wiki asks for 24 bits in the provinces and 8 in the other bitmaps.",
        "Save it again as a BMP of that depth.";
    BlackPixel = "black-pixel", Error, "The game is reported to crash on black.", "Paint it in a province's colour.";
    NoRiver = "no-river", Error, "The game is reported not to load.", "Draw at least one river, with a source.";

    Braces = "braces", Warning, "", "Look for a missing or extra brace on this line or just after it.";
    KeyTypo = "key-typo", Warning, "", "Correct its spelling; until then Tilescope does not read it.";
    BadWord = "bad-word", Warning, "", "Leave only digits, with spaces between ids and # before a comment.";
    UndefinedId = "undefined-id", Warning,
        "From max_provinces up, the game is reported to skip such an id in continents and to overwrite memory in climates.",
        "Remove it, or define it.";
    ListedTwice = "listed-twice", Warning, "", "Remove one of the two; Tilescope takes the first.";
    UnknownCategory = "unknown-category", Warning, "", "Correct the name, or add the category.";
    MissingFile = "missing-file", Warning, "The game is reported to crash or to stop loading.",
        "Add the file, or correct the name.";
    BadLine = "bad-line", Warning, "", "Correct it, with semicolons and no quotes, or start it with # to make it a comment.";
    DuplicateId = "duplicate-id", Warning, "", "Give it an id of its own, or remove it.";
    DuplicateColour = "duplicate-colour", Warning, "", "Give it a colour that no other id has.";
    NoContinent = "no-continent", Warning, "The game is reported to load all the same.", "Add its id to a continent.";
    NoRegion = "no-region", Warning, "The game is reported to load all the same.", "Add it to the areas of a region.";
    UnknownArea = "unknown-area", Warning, "", "Correct the name, or add the area.";
    UnknownRegion = "unknown-region", Warning, "", "Correct the name, or add the region.";
    AdjacencyEnd = "adjacency-end", Warning, "The game is reported to need it, though one mod loads without.",
        "End the file with the line -1;-1;;-1;-1;-1;-1;-1;-1;";
    AdjacencyThrough = "adjacency-through", Warning, "", "Put the id of the sea that it crosses in the fourth cell.";
    BitmapHeader = "bitmap-header", Warning, "", "Save it again without compression and with the usual order of rows.";
    PaletteOrder = "palette-order", Warning,
        "The game is reported to need its own order: only indices count, so the map changes unseen.",
        "Convert the picture to the game's palette, keeping unused colours.";
    NoTree = "no-tree", Warning, "The game is reported not to load, though one mod does.",
        "Paint at least one tree.";
    UnknownColour = "unknown-colour", Warning, "",
        "Paint it in a province's colour with a hard pencil, or define the colour.";
    StrayPixels = "stray-pixels", Warning, "", "Paint them in the colour of the province around them.";
    Spread = "spread", Warning, "", "If one colour was used for two provinces, give one of them another.";
    RiverThick = "river-thick", Warning, "The game is reported to need rivers one pixel wide.",
        "Erase one of the four pixels.";
    RiverJoin = "river-join", Warning, "",
        "End a tributary with one red pixel, or start a branch with one yellow, beside the main river.";
    RiverSource = "river-source", Warning, "",
        "Start the main river, and no other part, with one green pixel, and close any diagonal gap.";
    UnmappedIndex = "unmapped-index", Warning, "", "Repaint it, or give the index a category in the terrain definitions.";
    NoTerrain = "no-terrain", Warning, "The game is reported to give it the first category.",
        "Paint ground of its own kind, or add it to a terrain_override list.";
    UnlistedSea = "unlisted-sea", Warning, "The game takes it for land.", "Add its id to sea_starts or lakes.";
    OverrideKind = "override-kind", Warning, "", "Remove the id from that list, or correct sea_starts and lakes.";
    ModMissing = "mod-missing", Warning, "", "Install it again, or switch it off in the launcher.";
    ModConflict = "mod-conflict", Warning, "The order of unrelated mods is disputed, so the game may choose the other file.",
        "Switch one off, or name the loser among the winner's dependencies.";

    MaxProvincesPadded = "max-provinces-padded", Note, "Modders pad it on purpose, as small values are said to crash.",
        "It can stay.";
    IdGap = "id-gap", Note, "Many mods load with such gaps.", "Renumber it if the gap is a slip.";
    NoPixels = "no-pixels", Note, "", "Paint it, remove it, or list it in only_used_for_random.";
    RepeatedOverride = "repeated-override", Note, "The game takes the first.", "Remove the later ones.";
    EmptyContinent = "empty-continent", Note, "The game is reported to load all the same.", "Fill it or leave it.";
    NoSuperregion = "no-superregion", Note, "The game is reported to load all the same.", "Add it to a superregion.";
    NoName = "no-name", Note, "The game is reported to log an area without one.",
        "Add its key to an English localisation file.";
    XCrossing = "x-crossing", Note, "The game's own map has four.", "Move one pixel, so that at most three meet.";
    PositionOutside = "position-outside", Note, "", "Move the first pair of its position, where y counts upwards.";
    NoDependency = "no-dependency", Note, "Mods often keep such a name without harm.", "Switch that mod on, or remove the name.";
}
