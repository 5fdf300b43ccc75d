//! What can be painted or placed. The window turns the pointer into a [`Stroke`], the game says what
//! that would do as a [`Ghost`], and letting go carries out the ghost's effect.

use std::sync::Arc;

use super::{Colour, Edit, Effect, Icon, Mark, PlanChange};
use crate::grid::{Cell, CellRect, Geometry, Side};

/// How the pointer picks a stroke's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// One cell.
    Click,
    /// Every cell that a brush of the user's size passes over.
    Brush,
    /// From where the drag began to the pointer, in steps along the axes with one bend.
    Line,
    /// The rectangle between where the drag began and the pointer, row by row.
    Rectangle,
    /// The edges that the pointer passes along, in [`Stroke::edges`].
    Edges,
    /// Where the drag began and, once it has, the cell under the pointer.
    Move,
    /// First a rectangle is dragged, which becomes [`Stroke::source`]; then as `Click`.
    Stamp,
}

/// One thing that a tool can paint or place.
#[derive(Clone, Debug, PartialEq)]
pub struct ToolChoice {
    pub key: String,
    pub label: String,
    /// The heading that it stands under in the palette.
    pub group: &'static str,
    pub icon: Option<Icon>,
    pub colour: Option<Colour>,
    /// In place of the tool's own: a road is dragged where a temple is clicked.
    pub gesture: Option<Gesture>,
}

impl ToolChoice {
    pub fn new(key: impl Into<String>, label: impl Into<String>) -> Self {
        Self { key: key.into(), label: label.into(), group: "", icon: None, colour: None, gesture: None }
    }

    pub fn group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }

    pub fn icon(self, icon: impl Into<Option<Icon>>) -> Self {
        Self { icon: icon.into(), ..self }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn gesture(self, gesture: Gesture) -> Self {
        Self { gesture: Some(gesture), ..self }
    }
}

/// What the user is about to do with a tool.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stroke {
    /// Never empty, and all on the map.
    pub cells: Vec<Cell>,
    /// Each edge once, as the east or south side of a cell.
    pub edges: Vec<(Cell, Side)>,
    /// The key of the chosen [`ToolChoice`]; empty if the tool has none.
    pub choice: String,
    /// What a stamp copies.
    pub source: Option<CellRect>,
    /// Clockwise, from 0 to 3; they apply after mirroring.
    pub quarter_turns: u8,
    /// East for west.
    pub mirrored: bool,
}

impl Stroke {
    #[cfg(feature = "internals")]
    pub fn at(cell: Cell, choice: &str) -> Self {
        Self { cells: vec![cell], choice: choice.to_owned(), ..Self::default() }
    }

    /// The cell under the pointer.
    pub fn cell(&self) -> Cell {
        self.cells.last().copied().unwrap_or_default()
    }
}

/// What a stroke would do, shown under the pointer.
#[derive(Clone, Debug, Default)]
pub struct Ghost {
    /// The cells that it would take or reach.
    pub area: Vec<Cell>,
    /// Cells that stand in its way, or that it would share.
    pub conflicts: Vec<Cell>,
    /// Numbers to show on cells, such as a ring of desirability.
    pub amounts: Vec<(Cell, i64)>,
    /// The thing itself.
    pub marks: Vec<Mark>,
    /// Its score, in a short line or two.
    pub lines: Vec<String>,
    /// Why it cannot stand here.
    pub refusal: Option<String>,
    /// What letting go does, unless it is refused.
    pub effect: Option<Effect>,
}

impl Ghost {
    pub fn refused(why: impl Into<String>) -> Self {
        Self { refusal: Some(why.into()), ..Self::default() }
    }
}

#[derive(Clone)]
pub struct Tool {
    pub id: &'static str,
    /// A verb and its object: "Plan a city".
    pub title: &'static str,
    /// One sentence on how it is used.
    pub about: &'static str,
    pub icon: Icon,
    pub gesture: Gesture,
    pub choices: Vec<ToolChoice>,
    /// A setting that follows the choice, so that a layer can show where it fits.
    pub choice_setting: Option<&'static str>,
    /// Settings whose controls stand beside the tool while it is in hand, such as a footprint's width.
    pub settings: &'static [&'static str],
    /// Layers that are switched on when it is picked up.
    pub layers: &'static [&'static str],
    /// A layer that shows only while it is in hand.
    pub guide: Option<&'static str>,
    /// Whether its strokes can be turned and mirrored.
    pub turns: bool,
    /// Fields of the plan that the game's own layers show as planned. Any other edit is framed on the
    /// map, so that a what-if never passes for the game's own.
    pub draws: &'static [&'static str],
    pub(super) ghost: Arc<dyn Fn(&Stroke) -> Ghost + Send + Sync>,
}

impl Tool {
    /// `ghost` runs whenever the pointer enters a cell, so it scores one place and makes no document.
    pub fn new(
        id: &'static str,
        title: &'static str,
        about: &'static str,
        icon: Icon,
        gesture: Gesture,
        ghost: impl Fn(&Stroke) -> Ghost + Send + Sync + 'static,
    ) -> Self {
        Self {
            id,
            title,
            about,
            icon,
            gesture,
            choices: Vec::new(),
            choice_setting: None,
            settings: &[],
            layers: &[],
            guide: None,
            turns: false,
            draws: &[],
            ghost: Arc::new(ghost),
        }
    }

    /// A brush that gives `field` the chosen value.
    pub fn brush(
        field: &'static str,
        title: &'static str,
        geometry: &Geometry,
        choices: Vec<ToolChoice>,
    ) -> Self {
        let geometry = geometry.clone();
        let ghost = move |stroke: &Stroke| {
            let edits =
                stroke.cells.iter().map(|&cell| Edit::new(geometry.coord(cell), field, &stroke.choice));
            let effect = Some(Effect::Plan(PlanChange::adding(edits)));
            Ghost { area: stroke.cells.clone(), effect, ..Ghost::default() }
        };
        let about = "Drag over the map to try a change. The file stays as it is.";
        Self::new(field, title, about, Icon::Brush, Gesture::Brush, ghost).choices(choices)
    }

    pub fn choices(self, choices: Vec<ToolChoice>) -> Self {
        Self { choices, ..self }
    }

    pub fn choice_setting(self, id: &'static str) -> Self {
        Self { choice_setting: Some(id), ..self }
    }

    pub fn settings(self, settings: &'static [&'static str]) -> Self {
        Self { settings, ..self }
    }

    pub fn layers(self, layers: &'static [&'static str]) -> Self {
        Self { layers, ..self }
    }

    pub fn guide(self, layer: &'static str) -> Self {
        Self { guide: Some(layer), ..self }
    }

    pub fn turns(self) -> Self {
        Self { turns: true, ..self }
    }

    pub fn draws(self, fields: &'static [&'static str]) -> Self {
        Self { draws: fields, ..self }
    }

    pub fn ghost(&self, stroke: &Stroke) -> Ghost {
        (self.ghost)(stroke)
    }

    pub fn gesture_of(&self, choice: &str) -> Gesture {
        self.choices
            .iter()
            .find(|each| each.key == choice)
            .and_then(|each| each.gesture)
            .unwrap_or(self.gesture)
    }
}
