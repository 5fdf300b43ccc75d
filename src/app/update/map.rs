//! What the pointer, the tools and the panels ask of one map.

use egui::Context;

use super::changing::{change_pin, load, set};
use crate::app::App;
use crate::app::dialogs::{Dialog, Gallery};
use crate::app::job::Job;
use crate::app::request::{MapRequest, Page};
use crate::app::state::{Cause, Grip, Hand, LoadSpec, PinChange, Pointer, Tab, TabId};
use crate::app::stored::{StoredPin, Worlds};
use crate::document::{Edit, Effect, Plan, PlanChange};
use crate::grid::{Cell, Coord};

impl App {
    pub(super) fn change_map(&mut self, id: TabId, request: MapRequest, ctx: &Context) {
        let Some(tab) = self.tabs.get_mut(id) else { return };
        let (document, worlds) = (tab.document.clone(), &mut *self.worlds);
        match request {
            MapRequest::Effect(effect) => self.apply(id, effect, ctx),
            MapRequest::UseView(view) => {
                let Ok(view) = document.view(view) else { return };
                // Going from one question to the next keeps the place, unless either has a place of its own.
                let is_again = tab.view().is_some_and(|old| old.id == view.id);
                let moves = is_again || view.frame.is_some() || tab.navigator.position().is_none();
                tab.use_view(view);
                if moves {
                    tab.frame();
                }
                self.page = None;
            }
            MapRequest::Layers(layers) => tab.show_layers(layers),
            MapRequest::Point(pointer) => {
                tab.pointer = pointer;
                tab.stroked.take_if(|(cell, _)| Some(*cell) != pointer.map(|pointer| pointer.cell));
                pointer
                    .zip(tab.hand.grip_mut())
                    .into_iter()
                    .for_each(|(to, it)| it.drag_to(to, &document.geometry));
            }
            MapRequest::Click { at: Some(at), picks } => {
                // Naming the pin is the next step.
                self.page = if tab.hand == Hand::Pin { Some(Page::Pins) } else { self.page };
                click(tab, at, picks, worlds, ctx)
            }
            MapRequest::Click { at: None, .. } => tab.selected = None,
            MapRequest::Press(at) => tab.hand.grip_mut().into_iter().for_each(|grip| grip.press(at)),
            MapRequest::Release => release(tab, ctx),
            MapRequest::Select(cell) => tab.selected = Some(cell),
            MapRequest::GoTo(cell) => tab.go_to(cell, false),
            MapRequest::PickRegion(region) => tab.picked.toggle(&document, region),
            MapRequest::ClearRegions => tab.picked = Default::default(),
            MapRequest::Hold(hand) => tab.hand = hand,
            MapRequest::TakeTool(tool) => take_tool(tab, tool, worlds, ctx),
            MapRequest::Choose(choice) => choose(tab, choice, worlds, ctx),
            MapRequest::BrushSize(size) => tab.hand.grip_mut().into_iter().for_each(|grip| grip.brush = size),
            MapRequest::Edit { cell, field, value } => {
                let change = edit(tab, cell, field, value);
                self.apply(id, Effect::Plan(change), ctx);
            }
            MapRequest::AddPin(cell) => {
                self.page = Some(Page::Pins);
                add_pin(tab, cell, worlds)
            }
            MapRequest::ChangePin(change) => change_pin(tab, change, worlds),
            MapRequest::TypeCondition(text) => tab.search.typed = text,
            MapRequest::Search => tab.search.submit(),
            MapRequest::RankBy(rank) => tab.search.rank = rank,
            MapRequest::ClearSearch => tab.search.clear(),
            MapRequest::OpenSheet(sheet) => (tab.tables.open, tab.history.is_open) = (sheet, false),
            MapRequest::Arrange(sheet, arrangement) => tab.tables.arrange(sheet, arrangement),
            MapRequest::ShowProblem(problem) => {
                problem.cell.into_iter().for_each(|cell| tab.go_to(cell, !problem.is_of_region));
                tab.review.problem = Some(*problem);
            }
            MapRequest::ShowGallery(setting) => {
                self.dialogs.extend(Gallery::new(ctx, tab, setting).map(Dialog::Gallery))
            }
            MapRequest::Travel(source) => {
                tab.follower.newest = false;
                load(tab, LoadSpec { source, ..tab.wanted().clone() }, Cause::Reload, worlds, ctx);
            }
            MapRequest::ExploredOnly(explored_only) if explored_only == tab.wanted().explored_only => {}
            MapRequest::ExploredOnly(explored_only) if document.sight.is_none() && tab.loading.is_none() => {
                tab.opened.explored_only = explored_only;
            }
            MapRequest::ExploredOnly(explored_only) => {
                load(tab, LoadSpec { explored_only, ..tab.wanted().clone() }, Cause::Change, worlds, ctx);
            }
        }
    }
}

fn click(tab: &mut Tab, at: Pointer, picks: bool, worlds: &mut Worlds, ctx: &Context) {
    let region = tab.document.regions.as_ref().and_then(|regions| Some(regions.at(at.cell)?.0));
    match (&mut tab.hand, region.filter(|_| picks)) {
        (Hand::Measure(ruler), _) => ruler.click(at.cell),
        (Hand::Pin, _) => {
            let coord = tab.document.geometry.coord(at.cell);
            match worlds.pins(&tab.document.world).iter().find(|pin| pin.at() == coord).cloned() {
                Some(pin) => change_pin(tab, PinChange { before: Some(pin), after: None }, worlds),
                None => add_pin(tab, at.cell, worlds),
            }
        }
        (Hand::Tool(grip), _) => {
            grip.press(at);
            release(tab, ctx);
        }
        (Hand::Inspect, Some(region)) => tab.picked.toggle(&tab.document, region),
        (Hand::Inspect, None) => tab.selected = Some(at.cell).filter(|&cell| tab.selected != Some(cell)),
    }
}

fn add_pin(tab: &mut Tab, cell: Cell, worlds: &mut Worlds) {
    let (Coord { x, y }, pins) = (tab.document.geometry.coord(cell), worlds.pins(&tab.document.world));
    // A preview has no world yet.
    if tab.is_preview || pins.iter().any(|pin| (pin.x, pin.y) == (x, y)) {
        return;
    }
    let mut names = (1..).map(|number| format!("Pin {number}"));
    let name = names.find(|name| pins.iter().all(|pin| pin.name != *name)).unwrap_or_default();
    change_pin(tab, PinChange { before: None, after: Some(StoredPin { x, y, name }) }, worlds);
}

/// The ghost on the screen may lag behind the pointer, so the stroke is scored afresh.
fn release(tab: &mut Tab, ctx: &Context) {
    let Some(grip) = tab.hand.grip_mut() else { return };
    let Some(tool) = tab.document.tool(grip.tool).cloned() else { return };
    let Some(stroke) = grip.release(&tool, &tab.document.geometry) else { return };
    tab.lens.into_iter().for_each(|lens| tab.navigator.hold(lens.viewport));
    tab.stroked = tab.pointer.map(|pointer| (pointer.cell, tab.revision));
    tab.pending.push_back(Job::spawn(ctx, move |_| {
        let ghost = tool.ghost(&stroke);
        Ok(ghost.refusal.map(Effect::Say).or(ghost.effect).unwrap_or(Effect::All(Vec::new())))
    }));
}

fn take_tool(tab: &mut Tab, id: &str, worlds: &Worlds, ctx: &Context) {
    let document = tab.document.clone();
    let Some(tool) = document.tool(id) else { return };
    for layer in tool.layers.iter().flat_map(|id| document.layer(id)) {
        if !tab.figure.layers.shows(&layer.id) {
            tab.figure.layers.toggle(&document, layer);
        }
    }
    let setting = document.settings.iter().find(|setting| Some(setting.id) == tool.choice_setting);
    let given = setting.map(|setting| tab.wanted().settings.value(setting));
    let choice =
        tool.choices.iter().find(|choice| Some(choice.key.as_str()) == given).or(tool.choices.first());
    (tab.hand, tab.selected) = (Hand::Tool(Grip::new(tool.id, String::new())), None);
    choice.into_iter().for_each(|choice| choose(tab, choice.key.clone(), worlds, ctx));
}

/// What is in hand is no change to the map, so its setting stays out of the undo history.
fn choose(tab: &mut Tab, choice: String, worlds: &Worlds, ctx: &Context) {
    if let Some(id) = tab.tool().and_then(|(tool, _)| tool.choice_setting) {
        let mut settings = tab.wanted().settings.clone();
        settings.set(id, &choice);
        set(tab, settings, worlds, ctx);
    }
    if let Some(grip) = tab.hand.grip_mut() {
        grip.choice = choice;
    }
}

/// On a map of regions, it replaces the edits of any cell of the same region.
fn edit(tab: &Tab, cell: Cell, field: &str, value: String) -> PlanChange {
    let (geometry, regions) = (&tab.document.geometry, tab.document.regions.as_ref());
    let in_region = |edit: &&Edit| {
        let at = geometry.cell(edit.at).ok();
        edit.field == field
            && regions.zip(at).is_some_and(|(regions, at)| regions.ids()[at] == regions.ids()[cell])
    };
    let plan = Plan::of(&tab.wanted().settings).unwrap_or_default();
    let remove = plan.edits().iter().filter(in_region).cloned().collect();
    PlanChange { remove, add: vec![Edit::new(geometry.coord(cell), field, value)] }
}
