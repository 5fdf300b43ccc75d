//! The tools that build, clear, move and copy, and what each would do under the pointer.

use std::collections::{BTreeMap, BTreeSet};

use super::ids::{GOOD_PLACES, PLAN};
use super::model::Model;
use super::{buildings, edits, icons, land, plan, walkers, water, words};
use crate::document::words::counted;
use crate::document::{Builder, Effect, Gesture, Ghost, Icon, Mark, PlanChange, Stroke, Tool, ToolChoice};
use crate::games::citybuilder::city::{Building, BuildingType, City, Footprint, Game};
use crate::games::citybuilder::rules::effects::Effects;
use crate::games::citybuilder::rules::merging;
use crate::games::citybuilder::rules::placing::{Item, ROADBLOCK, Refusal};
use crate::games::citybuilder::rules::plan::{Order, Work, Works, is_clearable};
use crate::games::citybuilder::rules::terrain::{AQUEDUCT, BUILDING, GARDEN, ROAD, WATER};
use crate::games::citybuilder::rules::water::{Dry, is_beside_water};
use crate::games::citybuilder::settings::{FIELDS, PLACE};
use crate::grid::{Cell, CellRect, Coord};

/// Something to build, with its top left tile.
type Piece = (Item, Coord);

pub fn add(document: &mut Builder<Model>) {
    if !document.model.survey.known().play {
        return;
    }
    let tool = |id, title, about, icon, gesture, ghost| {
        Tool::new(id, title, about, icon, gesture, document.ghost(ghost)).draws(FIELDS).layers(&[PLAN])
    };
    let about = "Choose a building and click; drag roads and rows of houses. The file stays as it is.";
    let builder = tool("build", "Build", about, Icon::Hammer, Gesture::Click, build);
    let tools = vec![
        builder.choices(palette(document.model.city())).choice_setting(PLACE).guide(GOOD_PLACES),
        tool("clear", "Clear land", "Drag over what should go.", Icon::Eraser, Gesture::Rectangle, clear),
        tool(
            "move",
            "Move a building",
            "Drag a building to another place.",
            Icon::Move,
            Gesture::Move,
            shift,
        ),
        tool(
            "copy",
            "Copy a block",
            "Drag over a block, then click to paste it.",
            Icon::Copy,
            Gesture::Stamp,
            paste,
        )
        .turns(),
    ];
    document.tools = tools;
}

fn palette(city: &City) -> Vec<ToolChoice> {
    let is_grown = |item: &Item| matches!(item, Item::Building(kind) if BuildingType::HOUSES.contains(kind));
    let mut items = Item::all(city.origin);
    // What a player lays out first comes first. Grown houses come last: the game builds only lots.
    items.sort_by_cached_key(|item| match item {
        Item::VacantLot | Item::Road => 0,
        _ if is_grown(item) => usize::MAX,
        _ => 1 + buildings::family_index(icons::of_item(city.origin, *item).0),
    });
    let choice = |item: Item| {
        let (family, icon) = icons::of_item(city.origin, item);
        let group = match item {
            Item::VacantLot | Item::Road => "Housing and roads",
            _ if is_grown(&item) => "Grown houses",
            _ => family.name(),
        };
        let choice = ToolChoice::new(item.key(city.origin), words::item(city, item)).group(group).icon(icon);
        match item {
            Item::Road | Item::Aqueduct => choice.gesture(Gesture::Line),
            Item::VacantLot | Item::Plaza | Item::Garden => choice.gesture(Gesture::Rectangle),
            Item::Building(_) => choice,
        }
    };
    items.into_iter().map(choice).collect()
}

/// The top left tile of something of this size that is held by its middle.
fn held_at(cell: Cell, width: i32, height: i32) -> Footprint {
    Footprint::new(cell, 1).moved((1 - width) / 2, (1 - height) / 2)
}

fn build(model: &Model, stroke: &Stroke) -> Ghost {
    let city = model.city();
    let item = Item::named(city.origin, &stroke.choice).unwrap_or(Item::VacantLot);
    let size = item.size(city.game());
    let pieces: Vec<Piece> = stroke.cells.iter().map(|&cell| (item, held_at(cell, size, size).at)).collect();
    lay(model, Works::new(city), &pieces, PlanChange::default())
}

fn clear(model: &Model, stroke: &Stroke) -> Ghost {
    let (city, change) = (model.city(), edits::clearing(model, stroke.cells.iter().copied()));
    if change == PlanChange::default() {
        return Ghost { area: stroke.cells.clone(), ..Ghost::refused("There is nothing to clear here.") };
    }
    let hit: BTreeMap<u32, &Building> =
        stroke.cells.iter().filter_map(|&cell| city.building_at(cell)).map(|it| (it.id, it)).collect();
    let others =
        stroke.cells.iter().copied().filter(|&it| is_clearable(city, it) && city.building_at(it).is_none());
    let line = match (Vec::from_iter(hit.values()).as_slice(), others.clone().count()) {
        ([only], 0) => format!("Clear the {}", words::lowered(&words::building(city, only))),
        ([], tiles) => format!("Clear {}", counted(tiles, "tile")),
        (all, 0) => format!("Clear {}", counted(all.len(), "building")),
        (all, tiles) => {
            format!("Clear {} and {}", counted(all.len(), "building"), counted(tiles, "other tile"))
        }
    };
    let conflicts = hit.values().flat_map(|building| model.cells_of(building)).chain(others).collect();
    Ghost {
        area: stroke.cells.clone(),
        conflicts,
        lines: vec![line],
        effect: Some(Effect::Plan(change)),
        ..Ghost::default()
    }
}

fn shift(model: &Model, stroke: &Stroke) -> Ghost {
    let (city, from, to) = (model.city(), stroke.cells[0], stroke.cell());
    let Some(building) = buildings::seen_at(city, from) else {
        return Ghost::refused("Point at a building to move.");
    };
    let (building, footprint) = edits::whole(city, building);
    let name = words::lowered(&words::building(city, building));
    let item = match Item::building(city.game(), building.kind) {
        _ if building.is_house() && !building.is_planned => {
            return Ghost::refused("People do not move with their house.");
        }
        Some(Item::Building(BuildingType::FIRST_HOUSE)) => Item::VacantLot,
        Some(item) => item,
        None => return Ghost::refused(format!("A plan cannot build {} anew.", words::one(&name))),
    };
    let area: Vec<Cell> = footprint.cells(city.bounds()).collect();
    if from == to {
        return Ghost { area, lines: vec![format!("Drag to move the {name}")], ..Ghost::default() };
    }
    let mut works = Works::new(city);
    for at in footprint.places() {
        // A place outside the map has nothing to clear.
        let _ = works.carry_out(Order { at, work: Work::Clear });
    }
    let at = footprint.moved(to.x as i32 - from.x as i32, to.y as i32 - from.y as i32).at;
    lay(model, works, &[(item, at)], edits::removing(model, building))
}

fn paste(model: &Model, stroke: &Stroke) -> Ghost {
    let city = model.city();
    let Some(source) = stroke.source else {
        return Ghost {
            area: stroke.cells.clone(),
            lines: vec!["Drag over the block to copy".into()],
            ..Ghost::default()
        };
    };
    let (width, height) = (source.width as i32, source.height as i32);
    let is_sideways = stroke.quarter_turns % 2 == 1;
    let corner = if is_sideways {
        held_at(stroke.cell(), height, width)
    } else {
        held_at(stroke.cell(), width, height)
    };
    let place = |(item, at): Piece| {
        let size = item.size(city.game());
        let (mut x, mut y, mut extent) =
            (at.x - source.left as i32, at.y - source.top as i32, (width, height));
        if stroke.mirrored {
            x = width - size - x;
        }
        for _ in 0..stroke.quarter_turns {
            (x, y, extent) = (extent.1 - size - y, x, (extent.1, extent.0));
        }
        (item, corner.moved(x, y).at)
    };
    let pieces: Vec<Piece> = copied(city, source).into_iter().map(place).collect();
    if pieces.is_empty() {
        return Ghost::refused("There is nothing to copy in that block.");
    }
    lay(model, Works::new(city), &pieces, PlanChange::default())
}

/// What a player would have to build to have the block again. Houses start as lots.
fn copied(city: &City, block: CellRect) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for cell in block.cells().filter(|&cell| city.bounds().contains(cell)) {
        let (at, building) = (Footprint::new(cell, 1).at, city.building_at(cell).filter(|it| it.is_in_use()));
        let is_bare = !city.has(cell, BUILDING | WATER) || building.is_some_and(|it| it.kind == ROADBLOCK);
        let has = |bits| is_bare && city.has(cell, bits);
        let surfaces = [
            (has(ROAD), if land::is_plaza(city, cell) { Item::Plaza } else { Item::Road }),
            (has(GARDEN), Item::Garden),
            (has(AQUEDUCT) && city.game() == Game::Caesar3, Item::Aqueduct),
        ];
        pieces.extend(surfaces.into_iter().filter(|&(is_here, _)| is_here).map(|(_, item)| (item, at)));
        let item = building.and_then(|building| match building.is_house() {
            true if !building.is_planned || building.kind == BuildingType::FIRST_HOUSE => {
                Some(Item::VacantLot)
            }
            _ => Item::building(city.game(), building.kind).filter(|_| building.at == at),
        });
        let is_within = |item: &Item| {
            item.footprint(city.game(), at).rect(city.bounds()).cells().all(|it| block.contains(it))
        };
        pieces.extend(item.filter(is_within).map(|item| (item, at)));
    }
    pieces
}

/// Whether building it would change nothing.
fn is_there(city: &City, (item, at): Piece) -> bool {
    city.bounds().inside(at).is_some_and(|cell| match item {
        Item::Road => city.has(cell, ROAD) && !city.has(cell, BUILDING),
        Item::Plaza => land::is_plaza(city, cell),
        Item::Garden => city.has(cell, GARDEN),
        Item::Aqueduct => city.has(cell, AQUEDUCT),
        Item::VacantLot | Item::Building(_) => false,
    })
}

/// Builds those of the pieces that fit. `change` is what the plan must do first, and `works` has done.
fn lay(model: &Model, mut works: Works, pieces: &[Piece], mut change: PlanChange) -> Ghost {
    let (bounds, game) = (model.city().bounds(), model.city().game());
    let (mut ghost, mut built, mut refusals) = (Ghost::default(), Vec::new(), Vec::new());
    for &piece @ (item, at) in pieces {
        let footprint = item.footprint(game, at).rect(bounds);
        ghost.area.extend(footprint.cells());
        if is_there(&works.city, piece) {
            continue;
        }
        let result = works.carry_out(Order { at, work: Work::Build(item) });
        if item.kind().is_some() && (result.is_ok() || pieces.len() == 1) {
            let (family, icon) = icons::of_item(works.city.origin, item);
            ghost.marks.push(Mark::Building { footprint, family, icon, name: String::new(), planned: true });
        }
        let Err(refusal) = result else {
            built.push(piece);
            continue;
        };
        let is_in_the_way =
            |&cell: &Cell| refusal != Refusal::Blocked || item.is_blocked_at(&works.city, cell);
        let obstacles: Vec<Cell> = footprint.cells().filter(is_in_the_way).collect();
        refusals.push(match obstacles.first().filter(|_| refusal == Refusal::Blocked) {
            Some(&cell) => format!("In the way: {}.", words::lowered(&obstacle(&works.city, cell))),
            None => plan::why_not(refusal).into(),
        });
        ghost.conflicts.extend(obstacles);
    }
    if built.is_empty() {
        ghost.refusal = Some(refusals.into_iter().next().unwrap_or_else(|| "That is here already.".into()));
        return ghost;
    }
    ghost.lines.push(match built[..] {
        [(item, _)] => words::item(model.city(), item),
        [(item, _), ..] if built.iter().all(|piece| piece.0 == item) => {
            format!("{} × {}", built.len(), words::item(model.city(), item))
        }
        _ => counted(built.len(), "piece"),
    });
    add_merges(&mut ghost, &works.city, &built);
    add_rings(&mut ghost, model, &built);
    if let (&[(item @ Item::Building(_), at)], Some(building)) = (&built[..], works.city.buildings.last()) {
        match plan::lacks_road(&works.city, item, at) {
            true => ghost.lines.push("No road touches it, so it will not work".into()),
            false => add_reach(&mut ghost, model, building),
        }
    }
    ghost.lines.extend(refusals.first().map(|first| format!("{} left out. {first}", refusals.len())));
    change.add.extend(edits::building(model, &built, &change.remove));
    ghost.effect = Some(Effect::Plan(change));
    ghost
}

fn obstacle(city: &City, cell: Cell) -> String {
    buildings::seen_at(city, cell)
        .map_or_else(|| land::name(city, cell), |building| words::building(city, building))
}

/// `city` has the pieces built.
fn add_merges(ghost: &mut Ghost, city: &City, built: &[Piece]) {
    let lots = built
        .iter()
        .filter(|piece| piece.0 == Item::VacantLot)
        .filter_map(|piece| city.bounds().cell(piece.1));
    let lots: BTreeSet<Cell> = lots.collect();
    let Some(&first) = lots.first() else { return };
    let blocks = merging::planned_merges(city);
    let blocks: Vec<_> =
        blocks.iter().filter(|block| block.cells().any(|cell| lots.contains(&cell))).collect();
    ghost.lines.push(match (blocks.len(), lots.len()) {
        (0, 1) if merging::Block::at(city, first).may_merge => {
            "Four can merge with this as their northern tile".into()
        }
        (0, 1) => "Four cannot merge with this as their northern tile".into(),
        (0, _) => "No block of four can merge".into(),
        (count, _) => format!("{} of four can merge", counted(count, "block")),
    });
    ghost.marks.extend(blocks.into_iter().map(plan::merge_outline));
}

/// The desirability that the pieces spread. That of lots is left out: it changes as they grow.
fn add_rings(ghost: &mut Ghost, model: &Model, built: &[Piece]) {
    let (game, effects) = (model.city().game(), Effects::of(model.city()));
    let effect = |item: Item| effects.of_type(item.spreads_like().filter(|_| item != Item::VacantLot)?);
    let mut amounts: BTreeMap<Cell, i64> = BTreeMap::new();
    for &(item, at) in built {
        let rings = effect(item).map(|effect| model.survey.sources().rings(item.footprint(game, at), effect));
        for (cell, amount) in rings.into_iter().flatten() {
            *amounts.entry(cell).or_default() += i64::from(amount);
        }
    }
    if let [(item @ (Item::Building(_) | Item::Plaza | Item::Garden), _)] = built {
        ghost.lines.push(buildings::effect(effect(*item)));
    }
    ghost.amounts = amounts.into_iter().filter(|&(_, amount)| amount != 0).collect();
}

/// Whom its water or its walkers would reach.
fn add_reach(ghost: &mut Ghost, model: &Model, building: &Building) {
    let city = model.city();
    if let Some((area, houses)) = water::reach(model, building) {
        let is_piped = model.cell_of(building).is_some_and(|cell| model.survey.water().reservoir_range[cell]);
        ghost.marks.push(area);
        ghost.lines.push(match building.kind {
            BuildingType::RESERVOIR if is_beside_water(city, building.footprint()) => {
                "It fills by itself".into()
            }
            BuildingType::RESERVOIR => "It needs an aqueduct from a full reservoir".into(),
            BuildingType::FOUNTAIN if !is_piped => {
                format!("It would be dry. {}", water::why_dry(Dry::NoPipes))
            }
            _ => format!("It reaches {}", counted(houses, "house")),
        });
    }
    if let Some(sender) = model.survey.walkers().and_then(|walkers| walkers.try_out(city, building)) {
        ghost.marks.extend(walkers::marks(model, &sender));
        ghost.lines.push(walkers::reach(&sender));
    }
}
