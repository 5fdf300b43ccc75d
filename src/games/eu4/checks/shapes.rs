//! The shapes of the provinces: stray pixels, pieces far apart, corners, and what lies beside and beneath.

use std::collections::HashSet;

use super::kinds::Check;
use super::pieces::{self, Joined, Run};
use super::problem::Problems;
use crate::games::eu4::geography::Adjacency;
use crate::games::eu4::rules::Method;
use crate::games::eu4::sources::MapFile::{Adjacencies, DefaultMap, Provinces};
use crate::games::eu4::world::{Kind, NO_PROVINCE, World};
use crate::grid::Cell;

/// A piece of at most this many pixels may be a slip of the pencil.
const LARGEST_STRAY: u32 = 4;
/// Pieces that lie further apart than this part of the map's width are suspect.
const SPREAD_DIVISOR: u32 = 16;

/// A province's pixels that are joined by sides or corners.
struct Piece {
    id: u16,
    first: Cell,
    pixels: u32,
    /// From the first to after the last.
    columns: (u32, u32),
    rows: (u32, u32),
    /// Whether land meets water at its side. This is only looked into while it is small.
    has_shore: bool,
}

pub fn check(world: &World, method: Method, found: &mut Problems) {
    let runs = runs(world);
    let mut pieces = pieces(world, &runs);
    pieces.sort_by_key(|piece| piece.id);
    for own in pieces.chunk_by(|a, b| a.id == b.id).filter(|own| own.len() > 1) {
        strays(world, own, found);
        spread(world, own, found);
    }
    crossings(world, &runs, found);
    unlisted_seas(world, method, &runs, found);
    if world.sources.has(Adjacencies) {
        adjacencies(world, &runs, found);
    }
}

fn runs(world: &World) -> Vec<Run> {
    let mut runs = Vec::new();
    for y in 0..world.size().height {
        let mut x = 0;
        for same in world.ids.row(y).chunk_by(|a, b| a == b) {
            let run = Run { start: Cell::new(x, y), end: x + same.len() as u32, value: same[0] };
            runs.extend((run.value != NO_PROVINCE).then_some(run));
            x = run.end;
        }
    }
    runs
}

fn pieces(world: &World, runs: &[Run]) -> Vec<Piece> {
    let is_water = |cell| world.province_at(cell).is_some_and(|province| province.kind.is_water());
    let is_shore = |cell: Cell| {
        let beside = |(dx, dy)| world.size().cell(i64::from(cell.x) + dx, i64::from(cell.y) + dy);
        [(1, 0), (0, 1), (-1, 0), (0, -1)]
            .into_iter()
            .filter_map(beside)
            .any(|it| is_water(it) != is_water(cell))
    };
    let mut pieces = Vec::new();
    for (run, number) in runs.iter().zip(pieces::number(runs, Joined::BySidesOrCorners)) {
        let Run { start, end, value: id } = *run;
        if number as usize == pieces.len() {
            let (columns, rows) = ((start.x, end), (start.y, start.y));
            pieces.push(Piece { id, first: start, pixels: 0, columns, rows, has_shore: false });
        }
        let piece = &mut pieces[number as usize];
        piece.pixels += end - start.x;
        piece.columns = (piece.columns.0.min(start.x), piece.columns.1.max(end));
        piece.rows.1 = start.y + 1;
        piece.has_shore |= piece.pixels <= LARGEST_STRAY && run.cells().any(is_shore);
    }
    pieces
}

/// Islets and ponds are small on purpose.
fn strays(world: &World, own: &[Piece], found: &mut Problems) {
    let strays = || own.iter().filter(|piece| piece.pixels <= LARGEST_STRAY && !piece.has_shore);
    if let Some(first) = strays().next().filter(|_| own.iter().any(|piece| piece.pixels > LARGEST_STRAY)) {
        let (name, count) = (world.named_id(first.id), strays().map(|piece| piece.pixels).sum::<u32>());
        let what = format_args!("{name} has stray pixels away from its body, {count} in all.");
        found.add(Check::StrayPixels, Provinces, what).pixel(first.first).province(first.id);
    }
}

fn spread(world: &World, own: &[Piece], found: &mut Problems) {
    let width = world.size().width;
    let (rows, _) = gaps(own.iter().map(|piece| piece.rows).collect());
    let (mut columns, span) = gaps(own.iter().map(|piece| piece.columns).collect());
    // The world is round, and the widest gap is the province's outside.
    columns.push(width - span);
    columns.sort_unstable();
    columns.pop();
    if let Some(gap) = rows.into_iter().chain(columns).max().filter(|&gap| gap > width / SPREAD_DIVISOR) {
        let (id, name) = (own[0].id, world.named_id(own[0].id));
        let what = format_args!("{name} has pieces that lie {gap} pixels apart.");
        let body = own.iter().max_by_key(|piece| piece.pixels).map_or(Cell::default(), |piece| piece.first);
        let distance = |cell: &Cell| {
            let across = cell.x.abs_diff(body.x);
            across.min(width - across) + cell.y.abs_diff(body.y)
        };
        found
            .add(Check::Spread, Provinces, what)
            .province(id)
            .near(own.iter().map(|it| it.first).max_by_key(distance));
    }
}

/// The lengths of the gaps between stretches, and how far it is from the first to the end of the last.
fn gaps(mut stretches: Vec<(u32, u32)>) -> (Vec<u32>, u32) {
    stretches.sort_unstable();
    let (mut gaps, mut reached) = (Vec::new(), stretches[0].0);
    for &(start, end) in &stretches {
        gaps.push(start.saturating_sub(reached));
        reached = reached.max(end);
    }
    (gaps, reached - stretches[0].0)
}

fn crossings(world: &World, runs: &[Run], found: &mut Problems) {
    let size = world.size();
    for run in runs.iter().filter(|run| run.end < size.width && run.start.y + 1 < size.height) {
        let (x, y) = (run.end - 1, run.start.y);
        let [a, b, c, d] =
            [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| world.ids[Cell::new(x, y)]);
        if c != d && a != c && a != d && b != c && b != d && ![b, c, d].contains(&NO_PROVINCE) {
            let what = format_args!("Four provinces meet at one corner: {a}, {b}, {c} and {d}.");
            found.add(Check::XCrossing, Provinces, what).pixel(Cell::new(x, y));
        }
    }
}

fn unlisted_seas(world: &World, method: Method, runs: &[Run], found: &mut Problems) {
    let terrains = &world.terrains;
    let is_water = method.ground(terrains).map(|meaning| meaning.is_some_and(|it| terrains[it].is_water));
    let mut suspects = vec![false; world.by_id.len()];
    for province in world.provinces() {
        suspects[usize::from(province.id)] =
            province.kind == Kind::Land && terrains.overrides_of(province.id).is_empty();
    }
    for run in runs {
        let suspect = &mut suspects[usize::from(run.value)];
        *suspect = *suspect
            && world.ground.row(run.start.y)[run.columns()].iter().all(|&it| is_water[usize::from(it)]);
    }
    let seas = world.outline(DefaultMap).lists.iter().find(|list| list.key.text == "sea_starts");
    for province in world.provinces().filter(|province| suspects[usize::from(province.id)]) {
        let name = world.named_id(province.id);
        let what = format_args!("{name} is painted as water, but is listed as neither a sea nor a lake.");
        found.add(Check::UnlistedSea, DefaultMap, what).province(province.id).line =
            seas.map(|list| list.key.line);
    }
}

fn adjacencies(world: &World, runs: &[Run], found: &mut Problems) {
    let file = &world.adjacencies;
    for &line in &file.bad_lines {
        let what = "This line is skipped: it needs From;To;Type;Through, with ids in all but the type.";
        found.add(Check::BadLine, Adjacencies, format_args!("{what}")).line(line);
    }
    match file.rows.last() {
        None => _ = found.add(Check::NoAdjacency, Adjacencies, format_args!("The file has no rows.")),
        Some(last) if !file.has_end_line => {
            found
                .add(Check::AdjacencyEnd, Adjacencies, format_args!("The end line is missing."))
                .line(last.line);
        }
        Some(_) => {}
    }
    let defined: HashSet<u32> = world.definitions.accepted.iter().map(|it| it.id.into()).collect();
    let shores = shores(world, runs);
    for row @ &Adjacency { line, start, end, through, .. } in &file.rows {
        let crossed = through.filter(|_| row.kind == "sea");
        if let Some(id) = [start, end].into_iter().chain(crossed).find(|id| !defined.contains(id)) {
            let what = format_args!("This row names id {id}, which is not defined.");
            found
                .add(Check::AdjacencyId, Adjacencies, what)
                .line(line)
                .province(id)
                .near(world.anchor(start));
        } else if row.kind == "sea"
            && !crossed.is_some_and(|sea| [start, end].iter().any(|&it| shores.contains(&(sea, it))))
        {
            let (from, to) = (world.named_id(start), world.named_id(end));
            let crossed = crossed.map_or("nothing".into(), |id| world.named_id(id));
            let what = format_args!(
                "The strait from {from} to {to} goes through {crossed}, which is no water beside them."
            );
            found.add(Check::AdjacencyThrough, Adjacencies, what).line(line).province(start);
        }
    }
}

/// Each sea or lake that a strait crosses, paired with each province at its side.
fn shores(world: &World, runs: &[Run]) -> HashSet<(u32, u32)> {
    let mut is_crossed = vec![false; world.by_id.len()];
    for sea in world.adjacencies.rows.iter().filter_map(|row| world.province(row.through?)) {
        is_crossed[usize::from(sea.id)] = sea.kind.is_water();
    }
    let (size, mut shores) = (world.size(), HashSet::new());
    for run in runs.iter().filter(|run| is_crossed[usize::from(run.value)]) {
        let y = run.start.y;
        let ends = [run.start.x + size.width - 1, run.end].map(|x| world.ids[Cell::new(x % size.width, y)]);
        let rows = [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < size.height);
        let beside =
            rows.flat_map(|y| world.ids.row(y)[run.columns()].chunk_by(|a, b| a == b)).map(|same| same[0]);
        shores
            .extend(beside.chain(ends).filter(|&id| id != run.value).map(|id| (run.value.into(), id.into())));
    }
    shores
}
