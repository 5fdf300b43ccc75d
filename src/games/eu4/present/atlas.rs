//! The atlas: areas, regions and climates, their borders, straits, relief and the provinces' ids.

use std::collections::{HashMap, HashSet};

use super::ids::*;
use super::model::{Model, heart, label};
use super::{palette, words};
use crate::document::{
    Border, Builder, Category, Drawing, Explanation, LayerData, Mark, Numbers, Ramp, Rows, Scale, Values,
};
use crate::games::eu4::geography::{Adjacency, Level};
use crate::games::eu4::picture::Header;
use crate::games::eu4::read;
use crate::games::eu4::sources::MapFile;
use crate::games::eu4::world::{Kind, Province, World};
use crate::grid::{Cell, MapPoint};
use crate::input::{Keyed, title_of};

const GROUP: &str = "Geography";
/// The game's sea lies at this index of heightmap.bmp.
const SEA_LEVEL: i64 = 95;
/// How many pixels of a province are tried as the end of a strait.
const MOST_TRIED: usize = 4096;

pub fn add(document: &mut Builder<Model>) {
    let mut bases = Vec::from_iter(Level::ALL.iter().map(|&level| {
        let (title, about) = match level {
            Level::Continent => ("Continents", "The continents of continent.txt."),
            Level::Area => ("Areas", "The areas of area.txt."),
            Level::Region => ("Regions", "The regions of region.txt, which are made of areas."),
            Level::Superregion => {
                ("Superregions", "The superregions, or subcontinents, which are made of regions.")
            }
            Level::Climate => ("Climate", "Tropical, arid and arctic provinces."),
            Level::Winter => ("Winters", "How hard each province's winter is."),
            Level::Monsoon => ("Monsoons", "How heavy each province's monsoon is."),
        };
        document.layer(level.key(), title, about, move |model| groups(model, level))
    }));
    bases.push(document.layer(KIND, "Land and water", "Land, sea, lake or wasteland.", |model| {
        LayerData::new(model.values(|province| Some(province.kind.index())), Scale::keyed(palette::kind))
    }));
    bases.push(document.layer(PIXELS, "Province size", "How many pixels each province has.", |model| {
        let values = model.values(|province| Some(province.shape.pixels as usize));
        LayerData::new(values, Numbers::new(Ramp::Cividis).range(0, 4000).unit("pixels"))
    }));
    document.layers.extend(bases.into_iter().map(|layer| layer.group(GROUP)));
    add_overlays(document);

    let about = "Every area, region, superregion and continent that has a province.";
    let groups = document.table(GROUPS_TABLE, "Areas and regions", about, group_rows);
    let straits =
        document.table("adjacencies", "Straits", "The straits and canals of adjacencies.csv.", strait_rows);
    document.tables.extend([groups, straits]);
}

fn add_overlays(document: &mut Builder<Model>) {
    let world = document.model.world();
    let is_usable = |&(file, header): &(MapFile, Option<Header>)| {
        file == MapFile::Heights && header.is_some_and(|it| it.bits <= 8 && it.size == world.size())
    };
    if world.headers.iter().any(is_usable) {
        let relief =
            document.layer(RELIEF, "Relief", "Hills and valleys, from heightmap.bmp.", |model| relief(model));
        document.add_layer(relief.overlay(1.0).group(GROUP));
    }
    let borders = document.layer(BORDERS, "Province borders", "A line round each province.", |model| {
        LayerData::new(model.ids(), Numbers::new(Ramp::Distinct)).drawing(Drawing::Borders(Border::Province))
    });
    document.add_layer(borders.overlay(1.0).shown(true));
    let overlays = [
        document.layer(AREA_BORDERS, "Area borders", "A line round each area on land.", |model| {
            land_borders(model, Level::Area, Border::Area)
        }),
        document.layer(REGION_BORDERS, "Region borders", "A line round each region on land.", |model| {
            land_borders(model, Level::Region, Border::Country)
        }),
        document.layer(STRAITS, "Straits", "A line for each strait and canal.", |model| straits(model)),
        document.layer("ids", "Province ids", "Each province's id, as a label.", |model| {
            let label = |province: &Province| Mark::Label {
                at: province.shape.anchor.centre(),
                text: province.id.to_string(),
                room: 1.5 * (province.shape.pixels as f32).sqrt(),
                major: false,
            };
            let data = LayerData::new(model.ids(), Numbers::new(Ramp::Distinct));
            data.drawing(Drawing::MarksOnly).marks(model.world().provinces().map(label).collect())
        }),
    ];
    document.layers.extend(overlays.map(|layer| layer.overlay(1.0).group(GROUP)));
}

fn groups(model: &Model, level: Level) -> LayerData {
    let world = model.world();
    let groups = world.geography.groups(level);
    if let keys @ [_, ..] = level.fixed_keys() {
        let category = |(key, colour): (&&str, _)| Category::new(*key, colour);
        let mut scale = Vec::from_iter(keys.iter().zip(palette::climate(level)).map(category));
        scale.push(Category::new("none", palette::TEMPERATE).label(words::no_climate(level)));
        let values = model
            .values_or(keys.len(), |it| keys.iter().position(|&key| Some(key) == world.group_key(level, it)));
        return model.with_coasts(LayerData::new(values, scale));
    }
    // Keys that differ only in letter case are printed alike, and so are one category.
    let first: HashMap<&str, usize> =
        groups.iter().enumerate().rev().map(|(place, it)| (&*it.key, place)).collect();
    let values = model.values(|province| Some(first[world.group_key(level, province)?]));
    let scale = groups.iter().enumerate().map(|(place, group)| {
        Category::new(&group.key, palette::quiet(place)).label(words::group(world, group))
    });
    let labels = world.members(level).into_iter().filter_map(|(group, mut provinces)| {
        provinces.retain(|province| !province.kind.is_water());
        (!provinces.is_empty()).then(|| label(words::group(world, group), &provinces))
    });
    model.with_coasts(LayerData::new(values, Vec::from_iter(scale))).marks(labels.collect())
}

fn land_borders(model: &Model, level: Level, border: Border) -> LayerData {
    let values =
        model.values_or(0, |province| Some(province.place(level).filter(|_| !province.kind.is_water())? + 1));
    LayerData::new(values, Numbers::new(Ramp::Distinct)).drawing(Drawing::Borders(border))
}

/// A height map that cannot be read is drawn flat: the rest of the picture does not depend on it.
fn relief(model: &Model) -> LayerData {
    let world = model.world();
    let supply = world.sources.supply(MapFile::Heights);
    let picture = supply.and_then(|supply| read::heights(&model.checker.files, supply, world.size()).ok());
    let values = Values::of_some_cells(move |cell| Some(picture.as_ref()?.index(cell)));
    LayerData::new(values, Numbers::new(Ramp::Greys))
        .drawing(Drawing::Heights { per_cell: 8.0, water: Some(SEA_LEVEL) })
}

fn straits(model: &Model) -> LayerData {
    let (world, rows) = (model.world(), &model.world().adjacencies.rows);
    let joined: HashSet<u32> = rows.iter().flat_map(|row| [row.start, row.end]).collect();
    let values = model.values(|province| Some(joined.contains(&province.id.into()).into()));
    let line = |row| {
        let [from, to] = ends(world, row)?.map(Cell::centre);
        // The short way may lead across the map's edge.
        let width = world.size().width as f32;
        let to = MapPoint::new(to.x + ((from.x - to.x) / width).round() * width, to.y);
        Some(Mark::Path { points: vec![from, to], colour: palette::STRAIT })
    };
    let data = LayerData::new(values, Scale::flag("Strait or canal", palette::STRAIT, None));
    data.drawing(Drawing::MarksOnly).marks(rows.iter().filter_map(line).collect())
}

/// The pixels that the row gives, or else those where the two provinces come nearest.
fn ends(world: &World, row: &Adjacency) -> Option<[Cell; 2]> {
    let size = world.size();
    let given = |(x, y): (u32, u32)| size.cell(x.into(), i64::from(size.height) - 1 - i64::from(y));
    if let Some([Some(from), Some(to)]) = row.ends.map(|ends| ends.map(given)) {
        return Some([from, to]);
    }
    let nearest = |province: &Province, goal: Cell| {
        let bounds = province.shape.bounds;
        let step = (bounds.width as usize * bounds.height as usize / MOST_TRIED).isqrt() + 1;
        let columns = move |y| (bounds.left..bounds.right()).step_by(step).map(move |x| Cell::new(x, y));
        let own = (bounds.top..bounds.bottom())
            .step_by(step)
            .flat_map(columns)
            .filter(|&it| world.ids[it] == province.id);
        let apart = |cell: &Cell| {
            let across = cell.x.abs_diff(goal.x);
            u64::from(across.min(size.width - across)).pow(2) + u64::from(cell.y.abs_diff(goal.y)).pow(2)
        };
        own.min_by_key(apart).unwrap_or(province.shape.anchor)
    };
    let (start, end) = (world.province(row.start)?, world.province(row.end)?);
    let to = nearest(end, nearest(start, end.shape.anchor));
    Some([nearest(start, to), to])
}

fn group_rows(model: &Model) -> Rows {
    let (world, mut seen) = (model.world(), HashSet::new());
    let groups = Level::NAMED
        .into_iter()
        .flat_map(|level| world.members(level).into_iter().map(move |it| (level, it)));
    Rows::of(groups.filter(|&(level, (group, _))| seen.insert((level, &group.key))))
        .at(|(_, (_, provinces))| heart(provinces).0)
        .text("level", |(level, _)| level.key())
        .text("key", |(_, (group, _))| group.key.as_str())
        .text("name", |(_, (group, _))| world.names.get(&group.written.text).unwrap_or(&group.written.text))
        .number("provinces", |(_, (_, provinces))| provinces.len())
        .finish()
}

fn strait_rows(model: &Model) -> Rows {
    let world = model.world();
    let name = |id: u32| world.province(id).map(|province| province.name.as_str());
    Rows::of(&world.adjacencies.rows)
        .at(|row| world.anchor(row.start))
        .number("line", |row| row.line)
        .number("start", |row| row.start)
        .number("end", |row| row.end)
        .text("type", |row| row.kind.as_str())
        .number("through", |row| row.through.map_or(-1, i64::from))
        .text("start-name", |row| name(row.start))
        .titled("From")
        .text("end-name", |row| name(row.end))
        .titled("To")
        .finish()
}

pub fn explain(explanation: &mut Explanation, model: &Model, province: &Province) {
    let world = model.world();
    let name = |level| world.group(level, province).map(|group| words::group(world, group));
    let joined = |levels: &[Level]| Vec::from_iter(levels.iter().filter_map(|&level| name(level))).join(", ");
    let place = match joined(&[Level::Area, Level::Region]) {
        place if place.is_empty() => "In no area".into(),
        place => place,
    };
    let section =
        explanation.section("Where it lies").about(&Level::NAMED.map(Level::key)).about(&[KIND, PROVINCE]);
    section.verdict(place, joined(&[Level::Superregion, Level::Continent]));
    section.fact("Kind", title_of(province.kind.key()));
    for (level, name) in Level::NAMED.into_iter().filter_map(|level| Some((level, name(level)?))) {
        section.fact(title_of(level.key()), name);
    }
    let id = u32::from(province.id);
    for row in world.adjacencies.rows.iter().filter(|row| row.start == id || row.end == id).take(10) {
        let other = if row.start == id { row.end } else { row.start };
        section.fact(if row.kind == "canal" { "Canal to" } else { "Strait to" }, world.named_id(other));
    }
    if province.kind == Kind::Land {
        let levels = [Level::Climate, Level::Winter, Level::Monsoon];
        let [climate, winter, monsoon] = levels
            .map(|level| world.group_key(level, province).map_or(words::no_climate(level).into(), title_of));
        let section = explanation.section("Climate").about(&levels.map(Level::key));
        section.verdict(&climate, format!("{winter}, {}", monsoon.to_lowercase()));
        for (label, value) in [("Climate", climate), ("Winter", winter), ("Monsoon", monsoon)] {
            section.fact(label, value);
        }
    }
}
