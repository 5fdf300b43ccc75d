//! One map on the screen: what the pointer does on it, and what is drawn over it.

use egui::{Button, Color32, CursorIcon, Painter, PointerButton, Pos2, Response, Stroke, Ui};

use crate::app::command::Command;
use crate::app::map::overlay;
use crate::app::panels::controls::actions_ui;
use crate::app::request::{MapRequest, Requests};
use crate::app::state::{Hand, Inspection, Pointer, Ruler, Tab};
use crate::app::theme::{PROBLEM, SELECTED};
use crate::document::{Colour, Mark};
use crate::grid::{Cell, CellRect};
use crate::render::Lens;
use crate::render::highlight::{compass_area, rect_outline};

pub struct Canvas<'a> {
    pub tab: &'a Tab,
    pub response: Response,
    pub painter: Painter,
    pub lens: Lens,
}

/// Whether a drag with the first button belongs to the tool in hand.
pub fn tool_drags(tab: &Tab) -> bool {
    tab.tool().is_some_and(|(tool, grip)| grip.drags(tool))
}

impl Canvas<'_> {
    fn at(&self, position: Pos2) -> Option<Pointer> {
        Pointer::at(self.lens.map_from_screen(position), &self.tab.document.geometry)
    }

    fn is_on_compass(&self) -> bool {
        let is_on = |position| compass_area(&self.lens).contains(position);
        self.tab.document.geometry.turned.is_some() && self.response.hover_pos().is_some_and(is_on)
    }

    fn is_stroking(&self) -> bool {
        let primary = PointerButton::Primary;
        tool_drags(self.tab) && (self.response.dragged_by(primary) || self.response.drag_stopped_by(primary))
    }

    /// There is none while the map is being dragged.
    pub fn pointer(&self) -> Option<Pointer> {
        match self.response.dragged() {
            _ if self.is_stroking() => self.at(self.response.ctx.pointer_latest_pos()?),
            true => None,
            false if self.is_on_compass() => None,
            false => self.at(self.response.hover_pos()?),
        }
    }

    /// Whether the user has just acted on this map, which brings it to the front.
    pub fn is_used(&self) -> bool {
        self.response.clicked() || self.response.secondary_clicked() || self.is_stroking()
    }

    /// A drag is only known for one after it has left the cell where it began.
    pub fn press(&self, requests: &mut Requests) {
        let origin = self.response.ctx.input(|input| input.pointer.press_origin()).and_then(|at| self.at(at));
        if let Some(origin) = origin.filter(|_| self.is_stroking() && self.response.drag_started()) {
            requests.map(MapRequest::Press(origin));
            requests.map(MapRequest::Point(self.pointer()));
        }
    }

    pub fn release(&self, pointer: Option<Pointer>, requests: &mut Requests) {
        let response = &self.response;
        let clicked_at = || response.interact_pointer_pos().and_then(|position| self.at(position));
        if self.is_stroking() && response.drag_stopped() {
            requests.map(MapRequest::Release);
        } else if self.is_on_compass() {
            response.ctx.set_cursor_icon(CursorIcon::PointingHand);
            if response.clicked() {
                requests.command(Command::QuarterTurn);
            }
        } else if response.clicked() {
            let picks = response.ctx.input(|input| input.modifiers.command || input.modifiers.shift);
            requests.map(MapRequest::Click { at: clicked_at(), picks });
        } else if let Some(at) = clicked_at().filter(|_| response.secondary_clicked()) {
            requests.map(MapRequest::Select(at.cell));
        }
        if response.dragged() && !self.is_stroking() {
            response.ctx.set_cursor_icon(CursorIcon::Grabbing);
        } else if pointer.is_some() && self.tab.hand != Hand::Inspect {
            response.ctx.set_cursor_icon(CursorIcon::Crosshair);
        }
        response.context_menu(|ui| menu_ui(ui, self.tab, requests));
    }

    /// The breakdown whose cells are lit.
    pub fn asked_about(&self) -> Option<&Inspection> {
        self.tab.hovered().or(self.tab.inspected()).filter(|_| self.tab.hand == Hand::Inspect)
    }

    pub fn draw(&self, has_pointer: bool, pointed_at: Option<CellRect>) {
        let Self { tab, painter, lens, .. } = self;
        tab.map.borrow_mut().paint(painter, lens);
        if let Some(inspection) = tab.inspected() {
            overlay::marks(painter, lens, &inspection.explanation.marks);
        }
        self.asked_about().into_iter().for_each(|inspection| self.light(inspection));
        tab.picked.outlines().for_each(|outline| overlay::outline(painter, lens, outline, Color32::CYAN));
        let hovered = tab.hovered().filter(|_| tab.ghost().is_none_or(|ghost| ghost.area.is_empty()));
        for (inspection, colour) in [(hovered, Color32::WHITE), (tab.inspected(), SELECTED)] {
            let Some(inspection) = inspection else { continue };
            overlay::outline(painter, lens, &inspection.outline, colour);
            if tab.document.regions.is_some() && lens.zoom() >= 6.0 {
                overlay::outline(painter, lens, &rect_outline(inspection.cell.into()), colour);
            }
        }
        let copied = tab.hand.grip().and_then(|grip| grip.source);
        for cells in pointed_at.into_iter().chain(copied) {
            overlay::outline(painter, lens, &rect_outline(cells), Color32::CYAN);
        }
        tab.ghost()
            .filter(|_| has_pointer)
            .into_iter()
            .for_each(|ghost| overlay::ghost(painter, lens, ghost));
        tab.review.problem.iter().filter_map(|problem| problem.cell).for_each(|cell| self.ring(cell));

        let geometry = &tab.document.geometry;
        if let Hand::Measure(ruler) = tab.hand
            && let Some((from, to)) = ruler.ends(tab.pointer.map(|pointer| pointer.cell))
        {
            overlay::ruler(
                painter,
                lens,
                from,
                to,
                geometry.offset(from, to),
                &Ruler::distance_text(geometry, from, to),
            );
        }
        if geometry.turned.is_some() {
            overlay::compass(painter, lens);
        }
    }

    /// A shaped section has its amounts in the inspector, so the map only outlines its cells.
    fn light(&self, inspection: &Inspection) {
        let sections = |shaped| self.tab.lit_sections(inspection).filter(move |it| it.shaped == shaped);
        overlay::lit_rows(&self.painter, &self.lens, sections(false).flat_map(|section| &section.rows));
        let rows = sections(true).flat_map(|section| &section.rows);
        let mut cells: Vec<Cell> = rows.filter_map(|row| row.cells).flat_map(CellRect::cells).collect();
        cells.sort_by_key(|&cell| cell != inspection.cell);
        let colour =
            Colour::hex(if self.tab.selected == Some(inspection.cell) { 0xFFD54A } else { 0xFFFFFF });
        if !cells.is_empty() {
            overlay::marks(&self.painter, &self.lens, &[Mark::Area { cells, colour }]);
        }
    }

    fn ring(&self, cell: Cell) {
        let (centre, radius) = (self.lens.screen_from_map(cell.centre()), (self.lens.zoom() * 1.6).max(14.0));
        self.painter.circle_stroke(centre, radius, Stroke::new(7.0, Color32::WHITE));
        self.painter.circle_stroke(centre, radius + 2.0, Stroke::new(3.0, PROBLEM));
    }
}

/// What can be done with the cell that the right click has selected.
fn menu_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    ui.set_min_width(190.0);
    let Some(cell) = tab.selected else { return drop(ui.weak("Off the map")) };
    let inspection = tab.inspected().filter(|inspection| inspection.cell == cell);
    ui.weak(tab.document.geometry.name_of(cell));
    inspection.into_iter().for_each(|it| actions_ui(ui, it.explanation.actions.iter(), requests));
    if ui.button("Add a pin here").clicked() {
        requests.map(MapRequest::AddPin(cell));
    }
    if ui.button("Measure from here").clicked() {
        requests.map(MapRequest::Hold(Hand::Measure(Ruler { from: Some(cell), to: None })));
    }
    if ui.button("Copy the coordinates").clicked() {
        requests.copy(tab.document.geometry.coord(cell).to_string());
    }
    if !tab.document.tools.is_empty() {
        ui.separator();
    }
    for tool in &tab.document.tools {
        if ui.add(Button::new(format!("{}…", tool.title))).clicked() {
            requests.map(MapRequest::TakeTool(tool.id));
        }
    }
}
