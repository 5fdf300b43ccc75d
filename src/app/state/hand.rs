//! What the user holds over the map, and how the pointer's way becomes a stroke.

use std::collections::HashSet;

use crate::document::{Gesture, Stroke, Tool};
use crate::grid::{Cell, CellRect, Geometry, MapPoint, Metric, Side};

/// Cells along a side.
pub const LARGEST_BRUSH: u32 = 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Hand {
    #[default]
    Inspect,
    Measure(Ruler),
    Pin,
    Tool(Grip),
}

impl Hand {
    pub fn grip(&self) -> Option<&Grip> {
        if let Self::Tool(grip) = self { Some(grip) } else { None }
    }

    pub fn grip_mut(&mut self) -> Option<&mut Grip> {
        if let Self::Tool(grip) = self { Some(grip) } else { None }
    }
}

/// Where the pointer is, as finely as any gesture needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub cell: Cell,
    /// The nearest corner, as the cell whose top left it is. It may lie one past the map.
    corner: Cell,
    edge: Option<(Cell, Side)>,
}

impl Pointer {
    pub fn at(point: MapPoint, geometry: &Geometry) -> Option<Self> {
        let cell = geometry.size.cell(point.x.floor() as i64, point.y.floor() as i64)?;
        let (east, south) = (point.x.fract() - 0.5, point.y.fract() - 0.5);
        let edge = if east.abs() > south.abs() {
            geometry.step(cell, -i32::from(east < 0.0), 0).zip(Some(Side::East))
        } else {
            geometry.step(cell, 0, -i32::from(south < 0.0)).zip(Some(Side::South))
        };
        Some(Self { cell, corner: Cell::new(point.x.round() as u32, point.y.round() as u32), edge })
    }
}

/// One of the game's tools, as the user has set it up.
#[derive(Clone, Debug, PartialEq)]
pub struct Grip {
    pub tool: &'static str,
    pub choice: String,
    pub brush: u32,
    pub quarter_turns: u8,
    pub mirrored: bool,
    /// What a stamp copies.
    pub source: Option<CellRect>,
    drag: Option<Drag>,
}

#[derive(Clone, Debug, PartialEq)]
struct Drag {
    from: Cell,
    to: Pointer,
    /// Every cell on the way, however fast the pointer went.
    passed: Vec<Cell>,
    edges: Vec<(Cell, Side)>,
}

impl Grip {
    pub fn new(tool: &'static str, choice: String) -> Self {
        Self { tool, choice, brush: 1, quarter_turns: 0, mirrored: false, source: None, drag: None }
    }

    /// Whether a stamp is still waiting to be told what to copy.
    pub fn picks_source(&self, tool: &Tool) -> bool {
        tool.gesture_of(&self.choice) == Gesture::Stamp && self.source.is_none()
    }

    /// Whether a drag belongs to the tool, and does not move the map.
    pub fn drags(&self, tool: &Tool) -> bool {
        self.picks_source(tool) || !matches!(tool.gesture_of(&self.choice), Gesture::Click | Gesture::Stamp)
    }

    pub fn press(&mut self, at: Pointer) {
        self.drag = Some(Drag { from: at.cell, to: at, passed: vec![at.cell], edges: Vec::new() });
    }

    pub fn drag_to(&mut self, to: Pointer, geometry: &Geometry) {
        let Some(drag) = &mut self.drag else { return };
        drag.passed.extend(staircase(drag.to.cell, to.cell).into_iter().skip(1));
        for pair in staircase(drag.to.corner, to.corner).windows(2) {
            let Some(edge) = edge_between(pair[0], pair[1], geometry) else { continue };
            // Going back takes the last edge away again.
            if drag.edges.pop_if(|last| *last == edge).is_none() && !drag.edges.contains(&edge) {
                drag.edges.push(edge);
            }
        }
        drag.to = to;
    }

    /// Gives up the drag or else the copied area. Returns whether there was either.
    pub fn abandon(&mut self) -> bool {
        self.drag.take().is_some() || self.source.take().is_some()
    }

    /// Ends the drag. Returns its stroke, unless it only picked what a stamp copies.
    pub fn release(&mut self, tool: &Tool, geometry: &Geometry) -> Option<Stroke> {
        let stroke = self.stroke(tool, None, geometry);
        let drag = self.drag.take()?;
        if self.picks_source(tool) {
            self.source = Some(rectangle(drag.from, drag.to.cell));
            return None;
        }
        stroke
    }

    /// The stroke so far or, before the button is pressed, that of a click at the pointer.
    pub fn stroke(&self, tool: &Tool, pointer: Option<Pointer>, geometry: &Geometry) -> Option<Stroke> {
        let drag = self.drag.as_ref();
        let at = drag.map(|drag| drag.to).or(pointer)?;
        let (from, to) = (drag.map_or(at.cell, |drag| drag.from), at.cell);
        let gesture =
            if self.picks_source(tool) { Gesture::Rectangle } else { tool.gesture_of(&self.choice) };
        let cells = match gesture {
            Gesture::Brush => brushed(drag.map_or(&[], |drag| &drag.passed), to, self.brush, geometry),
            Gesture::Line => bent_line(from, to),
            Gesture::Rectangle => rectangle(from, to).cells().collect(),
            Gesture::Move if from != to => vec![from, to],
            Gesture::Click | Gesture::Edges | Gesture::Move | Gesture::Stamp => vec![to],
        };
        let edges = match drag.filter(|drag| !drag.edges.is_empty()) {
            _ if gesture != Gesture::Edges => Vec::new(),
            Some(drag) => drag.edges.clone(),
            None => at.edge.into_iter().collect(),
        };
        let Self { quarter_turns, mirrored, source, .. } = *self;
        Some(Stroke { cells, edges, choice: self.choice.clone(), source, quarter_turns, mirrored })
    }
}

fn rectangle(a: Cell, b: Cell) -> CellRect {
    CellRect::new(Cell::new(a.x.min(b.x), a.y.min(b.y)), a.x.abs_diff(b.x) + 1, a.y.abs_diff(b.y) + 1)
}

/// Steps along the axes that keep close to the straight line, both ends included.
fn staircase(from: Cell, to: Cell) -> Vec<Cell> {
    let (across, down) = (u64::from(from.x.abs_diff(to.x)), u64::from(from.y.abs_diff(to.y)));
    let towards = |here: u32, there: u32| if here < there { here + 1 } else { here - 1 };
    let next = |at: &Cell| {
        let (x_done, y_done) = (u64::from(from.x.abs_diff(at.x)), u64::from(from.y.abs_diff(at.y)));
        match *at {
            at if at == to => None,
            Cell { x, y } if (2 * x_done + 1) * down < (2 * y_done + 1) * across => {
                Some(Cell::new(towards(x, to.x), y))
            }
            Cell { x, y } => Some(Cell::new(x, towards(y, to.y))),
        }
    };
    std::iter::successors(Some(from), next).collect()
}

/// The longer leg first.
fn bent_line(from: Cell, to: Cell) -> Vec<Cell> {
    let is_wide = from.x.abs_diff(to.x) >= from.y.abs_diff(to.y);
    let bend = if is_wide { Cell::new(to.x, from.y) } else { Cell::new(from.x, to.y) };
    staircase(from, bend).into_iter().chain(staircase(bend, to).into_iter().skip(1)).collect()
}

/// Each cell once, ending with the one under the pointer.
fn brushed(passed: &[Cell], pointer: Cell, side: u32, geometry: &Geometry) -> Vec<Cell> {
    let reach = move || -((side as i32 - 1) / 2)..=side as i32 / 2;
    let under = |&centre: &Cell| {
        reach().flat_map(move |south| reach().filter_map(move |east| geometry.step(centre, east, south)))
    };
    let mut seen = HashSet::from([pointer]);
    let others = passed.iter().chain([&pointer]).flat_map(under).filter(|&cell| seen.insert(cell));
    others.chain([pointer]).collect()
}

/// The edge that joins two neighbouring corners.
fn edge_between(a: Cell, b: Cell, geometry: &Geometry) -> Option<(Cell, Side)> {
    let (east, south, side) = if a.y == b.y { (0, -1, Side::South) } else { (-1, 0, Side::East) };
    let (x, y) = (a.x.min(b.x) as i32 + east, a.y.min(b.y) as i32 + south);
    Some((geometry.step(Cell::new(0, 0), x, y)?, side))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ruler {
    pub from: Option<Cell>,
    /// Until it is set, the ruler follows the pointer.
    pub to: Option<Cell>,
}

impl Ruler {
    /// The first click starts a measurement, and the second ends it.
    pub fn click(&mut self, cell: Cell) {
        *self = match *self {
            Self { from: Some(from), to: None } => Self { from: Some(from), to: Some(cell) },
            _ => Self { from: Some(cell), to: None },
        };
    }

    pub fn ends(self, pointer: Option<Cell>) -> Option<(Cell, Cell)> {
        self.from.zip(self.to.or(pointer))
    }

    /// "7 squares".
    pub fn distance_text(geometry: &Geometry, from: Cell, to: Cell) -> String {
        let distance = geometry.distance(from, to);
        let decimals = usize::from(geometry.metric == Metric::Straight);
        format!("{distance:.decimals$} {}{}", geometry.noun, if distance == 1.0 { "" } else { "s" })
    }

    pub fn method_text(geometry: &Geometry, from: Cell, to: Cell) -> String {
        let (east, south) = geometry.offset(from, to);
        let method = match geometry.metric {
            Metric::Steps => "a diagonal step counts as one",
            Metric::LongPlusHalfShort => "the longer plus half the shorter",
            Metric::Straight => "in a straight line",
        };
        let way = if south < 0 { "up" } else { "down" };
        format!("{} across and {} {way}; {method}", east.abs(), south.abs())
    }
}
