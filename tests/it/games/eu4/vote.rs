//! The rules: overrides, the vote, trees, rivers and ties, by each method.

use proptest::prelude::*;
use tilescope::document::Effect;
use tilescope::grid::{Cell, Grid, Size};

use super::{GAME, PUBLISHED, REFINED, assert_has, explained, open_map, rows, terrains};
use crate::makers::eu4::demo;
use crate::makers::eu4::map::*;
use crate::support::damage::seeded;
use crate::support::{column, key_at, open, open_made, refusal};

const CORNER: Cell = Cell::new(0, 0);

/// One province of 64 pixels, whose ground is these stretches and then grass.
fn province_of(stretches: &[(u8, usize)]) -> Map {
    let mut map = Map::squares(1, 8);
    let indices = stretches.iter().flat_map(|&(index, count)| std::iter::repeat_n(index, count));
    map.ground.values_mut().iter_mut().zip(indices).for_each(|(pixel, index)| *pixel = index);
    map
}

fn outcome(map: &Map, settings: &[(&str, &str)]) -> String {
    rows(&open_map(map, settings), "provinces", &["terrain", "votes", "runner-up", "margin"]).remove(0)
}

#[test]
fn the_indices_of_one_category_add_up() {
    assert_eq!(outcome(&province_of(&[(HILLS, 28), (MEADOW, 18)]), &[]), "grasslands 36 hills 8");
}

#[test]
fn only_land_votes_on_land_and_only_water_at_sea() {
    let mut map = province_of(&[(OCEAN, 50), (BEACH, 10)]);
    assert_eq!(outcome(&map, &[]), "coastline 10 grasslands 6");
    assert_has(&explained(&open_map(&map, &[]), CORNER), &["Water|50 pixels|no vote"]);
    map.province(1).kind = Kind::Lake;
    assert_eq!(outcome(&map, &[]), "ocean 50 none 50");
}

#[test]
fn land_with_no_vote_has_no_terrain() {
    let map = province_of(&[(OCEAN, 60), (200, 4)]);
    let row = |settings| rows(&open_map(&map, settings), "provinces", &["terrain", "source", "votes"]);
    assert_eq!(row(REFINED), ["none none 0"]);
    assert_eq!(row(&[]), ["ocean none 0"], "the game takes the file's first category");
}

#[test]
fn the_game_gives_a_tie_to_the_earlier_category_and_lets_rivers_vote() {
    let mut map = province_of(&[(HILLS, 32)]);
    assert_eq!(outcome(&map, &[]), "hills 32 grasslands 0");
    assert_eq!(outcome(&map, REFINED), "grasslands 32 hills 0");
    assert_has(&explained(&open_map(&map, &[]), CORNER), &["goes to hills: it comes first in terrain.txt"]);
    map.rivers[CORNER] = RIVER;
    assert_eq!(
        rows(&open_map(&map, &[]), "provinces", &["terrain", "votes", "river-pixels"]),
        ["hills 32 1"]
    );
}

#[test]
fn the_game_counts_wooded_ground_twice_and_large_votes_in_hundreds() {
    assert_eq!(outcome(&province_of(&[(FOREST, 22)]), &[]), "forest 44 grasslands 2");
    assert_eq!(outcome(&province_of(&[(FOREST, 22)]), REFINED), "grasslands 42 forest 20");
    let mut large = Map::squares(1, 144);
    large.ground.values_mut()[..10_350].fill(HILLS);
    assert_eq!(outcome(&large, &[]), "hills 10350 grasslands -36");
}

#[test]
fn an_index_that_is_listed_twice_takes_its_earlier_entry_only_in_the_games_rule() {
    let mut files = Map::squares(1, 8).files(GAME);
    let text = "categories = { a = {} b = {} } terrain = { x = { type = b color = { 0 } } y = { type = a color = { 0 } } }";
    crate::makers::eu4::put(&mut files, "game/map/terrain.txt", text);
    assert_eq!(
        [&[], REFINED].map(|settings| terrains(&open_made(&files, GAME, settings).unwrap()).remove(0)),
        ["b", "a"]
    );
}

/// The pixels of real provinces, by ground index, as the article "Calculating EU4 Province Terrain" counts them.
#[test]
fn the_articles_provinces_get_the_games_terrain() {
    let terrain_txt =
        "categories = { inland_ocean = { is_water = yes } mountain = {} grasslands = {} desert = {}
            coastal_desert = {} coastline = {} }
        terrain = { a = { type = inland_ocean color = { 17 } } b = { type = mountain color = { 2 6 16 } }
            c = { type = grasslands color = { 0 4 5 } } d = { type = desert color = { 3 7 } }
            e = { type = coastal_desert color = { 19 } } f = { type = coastline color = { 35 } } }";
    let provinces: [(_, &[(u8, usize)], _); 5] = [
        ("Ibra", &[(3, 295), (7, 135)], "desert 430 430"),
        ("Djerba", &[(19, 21), (35, 21)], "coastal_desert 21 0"),
        ("Macau", &[(0, 11), (4, 14), (35, 14)], "grasslands 25 11"),
        ("Lima", &[(2, 133), (6, 133), (16, 55), (7, 133), (3, 44), (35, 33)], "mountain 321 144"),
        ("Corfu", &[(17, 48), (35, 14), (4, 6)], "coastline 14 8"),
    ];
    for (name, pixels, wanted) in provinces {
        let mut map = Map::squares(1, 24);
        let mut indices = pixels.iter().flat_map(|&(index, count)| std::iter::repeat_n(index, count));
        map.ground.values_mut().fill_with(|| indices.next().unwrap_or(17));
        let mut files = map.files(GAME);
        crate::makers::eu4::put(&mut files, "game/map/terrain.txt", terrain_txt);
        for settings in [&[], REFINED, PUBLISHED] {
            let document = open_made(&files, GAME, settings).unwrap();
            assert_eq!(
                rows(&document, "provinces", &["terrain", "votes", "margin"]),
                [wanted],
                "{name} {settings:?}"
            );
        }
    }
}

#[test]
fn a_tie_goes_to_the_lowest_index_that_voted_but_in_the_article_to_the_lowest_mapped() {
    let map = province_of(&[(HILLS, 32), (MEADOW, 32)]);
    assert_eq!(outcome(&map, REFINED), "hills 32 grasslands 0");
    assert_eq!(outcome(&map, PUBLISHED), "grasslands 32 hills 0");
    let document = open_map(&map, &[]);
    assert_eq!(key_at(&document, "disagreement", 0, 0), "terrain");
    assert_eq!(rows(&document, "disagreements", &["refined", "published"]), ["hills grasslands"]);
    assert_has(
        &explained(&open_map(&map, REFINED), CORNER),
        &["goes to hills: its ground index 1 comes before ground index 4"],
    );
}

#[test]
fn each_method_has_its_own_rivers() {
    let mut map = Map::squares(1, 16);
    map.rivers.values_mut().iter_mut().zip(0..=255).for_each(|(pixel, index)| *pixel = index);
    let rivers = |settings| {
        let document = open_map(&map, settings);
        let found = (0..256).filter(|index| key_at(&document, "river", index % 16, index / 16) == "1");
        (found.collect::<Vec<_>>(), column(&document, "provinces", "river-pixels").remove(0))
    };
    assert_eq!(rivers(&[]), ((4..=253).collect(), "250".into()));
    assert_eq!(rivers(PUBLISHED), (vec![4, 5, 6, 9], "4".into()));
}

/// The pixels that one tree covers on a map of 32 x 28 with 4 x 4 cells, as columns and rows.
fn footprint(tree: Cell, settings: &[(&str, &str)]) -> (Vec<u32>, Vec<u32>) {
    let mut map = Map::squares(1, 32);
    let size = Size::new(32, 28);
    (map.ids, map.ground, map.rivers) =
        (Grid::filled(size, 1), Grid::filled(size, GRASS), Grid::filled(size, NO_RIVER));
    map.trees = Grid::from_fn(Size::new(4, 4), |cell| if cell == tree { PINE } else { 0 });
    let document = open_map(&map, settings);
    let covered = |x: u32, y: u32| key_at(&document, "tree-index", x as i32, y as i32) == "3";
    (
        (0..32).filter(|&x| (0..28).any(|y| covered(x, y))).collect(),
        (0..28).filter(|&y| (0..32).any(|x| covered(x, y))).collect(),
    )
}

#[test]
fn trees_stand_staggered_on_every_second_row_and_never_in_the_last_column() {
    for settings in [&[], REFINED] {
        assert_eq!(footprint(Cell::new(1, 0), settings), ((4..12).collect(), vec![4, 6, 8, 10]));
        assert_eq!(footprint(Cell::new(1, 1), settings), ((8..16).collect(), vec![11, 13, 15, 17]));
        assert_eq!(footprint(Cell::new(3, 3), settings), ((24..31).collect(), vec![25, 27]));
    }
}

#[test]
fn the_articles_trees_are_solid_and_moved_two_pixels_south_west() {
    assert_eq!(footprint(Cell::new(1, 1), PUBLISHED), ((6..14).collect(), (10..16).collect()));
    assert_eq!(footprint(Cell::new(0, 3), PUBLISHED), ((0..6).collect(), (24..28).collect()));
}

#[test]
fn a_tree_votes_twice_and_a_palm_only_hides_the_ground() {
    let under = |tree, settings| {
        let mut map = Map::squares(1, 8);
        map.trees.values_mut().fill(tree);
        outcome(&map, settings)
    };
    // Rows 2, 4, 6 and 7 are covered, in 6 columns for the upper cells and 7 for the lower.
    assert_eq!(under(PINE, REFINED), "forest 50 grasslands 11");
    assert_eq!(under(PALM, REFINED), "grasslands 39 none 39");
    assert_eq!(under(99, REFINED), "grasslands 39 none 39");
    // In the game's own rule a palm is desert like any other, and a tree with no category is not there.
    // Rows 3 and 5 are covered in 6 columns, and row 7 in 7.
    assert_eq!(under(PINE, &[]), "grasslands 45 forest 7");
    assert_eq!(under(PALM, &[]), "grasslands 45 desert 26");
    assert_eq!(under(99, &[]), "grasslands 64 none 64");
    assert_eq!(under(PALM, PUBLISHED), "grasslands 64 none 64");
    assert_eq!(under(BIRCH, PUBLISHED), "grasslands 64 none 64");
}

#[test]
fn the_first_override_in_the_file_wins_and_the_vote_is_still_counted() {
    let mut map = Map::squares(2, 8);
    map.province(1).overrides = vec!["marsh", "hills"];
    let document = open_map(&map, &[]);
    let columns = ["terrain", "source", "automatic"];
    assert_eq!(
        rows(&document, "provinces", &columns),
        ["hills override grasslands", "grasslands automatic grasslands"]
    );
    assert_eq!([0, 8].map(|x| key_at(&document, "contradicted", x, 0)), ["1", "0"]);
    assert_has(
        &explained(&document, CORNER),
        &["Hills||terrain.txt:36", "Marsh|shadowed|terrain.txt:66", "movement × 1.4"],
    );
}

#[test]
fn an_edit_overrides_its_province_and_gives_the_lines_to_paste() {
    let mut map = Map::squares(2, 8);
    map.province(2).overrides = vec!["hills"];
    let document = open_map(&map, &[("edit", "9,1:terrain=desert;15,7:terrain=Marsh")]);
    assert_eq!(terrains(&document), ["grasslands", "marsh"]);
    let lines = "# Paste into the terrain_override list of marsh (terrain.txt:62):\n\
                 2 # Square 2; remove it from hills on line 36\n";
    assert_eq!(document.actions[0].effect, Effect::Copy(lines.into()));
    let mistake = refusal(open_made(&map.files(GAME), GAME, &[("edit", "0,0:terrain=swamp")]));
    assert_has(&mistake, &["`swamp`", "marsh, desert"]);
}

#[test]
fn the_demo_has_an_override_a_tie_a_river_and_trees_that_decide() {
    let document = open("demo:eu4", &[]).unwrap();
    assert_has(&explained(&document, demo::TWICE_CLAIMED), &["· Farmlands", "Marsh|shadowed"]);
    assert_has(&explained(&document, demo::EVENMOOR), &["A tie, which goes to hills"]);
    assert_has(&explained(&document, demo::OAKHURST), &["· Woods", "Woods|2 × "]);
    let fordwick = column(&document, "provinces", "name").iter().position(|name| name == "Fordwick").unwrap();
    let number = |id| column(&document, "provinces", id)[fordwick].parse::<u32>().unwrap();
    assert_eq!(rows(&document, "provinces", &["terrain", "runner-up"])[fordwick], "farmlands drylands");
    assert_eq!(terrains(&open("demo:eu4", REFINED).unwrap())[fordwick], "drylands");
    assert!(number("river-pixels") > number("margin"));
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The tables come from runs counted on several threads, and the layers from single pixels.
    #[test]
    fn the_votes_are_the_sum_of_the_pixels(seed: u32, width in 1..40_u32, height in 1..80_u32, cells in 1..50_u32) {
        let size = Size::new(width, height);
        let pick = |salt: u32, cell: Cell, stretch: u32| {
            crate::makers::noise::hash(seed ^ salt, (cell.x / stretch) as i32, cell.y as i32) as usize % 4
        };
        let map = Map {
            ids: Grid::from_fn(size, |cell| 1 + pick(1, cell, 11) as u16),
            ground: Grid::from_fn(size, |cell| [GRASS, MEADOW, HILLS, OCEAN][pick(2, cell, 5)]),
            rivers: Grid::from_fn(size, |cell| [RIVER, BROOK, NO_RIVER, NO_RIVER][pick(3, cell, 7)]),
            trees: Grid::from_fn(Size::new(cells, 51 - cells), |cell| [0, 0, PINE, PALM][pick(4, cell, 2)]),
            ..Map::squares(4, 4)
        };
        for (settings, tree_weight) in [(&[][..], 2), (REFINED, 2), (PUBLISHED, 1)] {
            let document = open_map(&map, settings);
            let mut sums = std::collections::BTreeMap::<String, u32>::new();
            for cell in size.cells() {
                let ballot = key_at(&document, "ballot", cell.x as i32, cell.y as i32);
                if !ballot.starts_with("lost") {
                    *sums.entry(format!("{} {ballot}", map.ids[cell])).or_default() += if ballot == "forest" { tree_weight } else { 1 };
                }
            }
            let mut counted = rows(&document, "votes", &["id", "terrain", "votes"]);
            counted.sort();
            prop_assert_eq!(counted, sums.iter().map(|(key, votes)| format!("{key} {votes}")).collect::<Vec<_>>());
            for (id, region) in document.regions.as_ref().unwrap().iter() {
                prop_assert_eq!(map.ids[region.anchor], id.0);
                prop_assert!(map.ids.iter().all(|(cell, &own)| own != id.0 || region.bounds.contains(cell)));
            }
        }
    }
}
