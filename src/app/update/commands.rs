//! What each command does.

use egui::Context;

use super::changing::{load, take_step};
use crate::app::App;
use crate::app::command::Command;
use crate::app::dialogs::{Dialog, GoTo, PathPrompt};
use crate::app::request::{MapRequest, Page, Purpose, Request};
use crate::app::state::{Cause, Hand, LoadSpec, Ruler, Screen, Sheet, Tab, TabId};
use crate::document::{Effect, Facing, Plan};
use crate::game::Cache;
use crate::render::Projection;
use crate::report::Markup;

const ZOOM_STEP: f32 = 1.4;

impl App {
    pub(in crate::app) fn can(&self, command: Command) -> bool {
        let Some(tab) = self.tabs.front() else { return !command.needs_map() };
        match command {
            Command::CloseTab => true,
            _ if tab.is_veiled() => !command.needs_map(),
            Command::CopyBreakdown => tab.inspected().or(tab.hovered()).is_some(),
            Command::AddPin => tab.pointer.is_some() || tab.selected.is_some(),
            Command::Undo => tab.undo.can_undo(),
            Command::Redo => tab.undo.can_redo(),
            Command::ClearPlan => tab.wanted().settings.text(Plan::SETTING).is_some(),
            Command::SaveOutput => tab.document.output.is_some(),
            Command::CompareWithCopy => !tab.is_preview,
            Command::StopComparing => self.tabs.pair().is_some(),
            Command::FollowNewest => tab.opened.source.path().is_some_and(|path| path.extension().is_some()),
            Command::History => tab.has_history(),
            Command::Turn | Command::QuarterTurn => tab.document.geometry.turned.is_some(),
            Command::TurnStroke | Command::MirrorStroke => tab.tool().is_some_and(|(tool, _)| tool.turns),
            _ => true,
        }
    }

    pub(super) fn obey(&mut self, command: Command, ctx: &Context) {
        match command {
            _ if !self.can(command) => {}
            Command::OpenFile => self.requests.push(Request::Pick(Purpose::OpenFile)),
            Command::OpenFolder => self.requests.push(Request::Pick(Purpose::OpenFolder)),
            Command::OpenPath => {
                self.dialogs.push(Dialog::Path(PathPrompt::new(Purpose::OpenFile, &self.host, false)))
            }
            Command::Welcome => self.tabs.screen = Screen::Welcome,
            Command::Find => (self.page, self.focuses_find) = (Some(Page::Find), true),
            Command::FollowFiles => self.preferences.follow_files ^= true,
            Command::StopComparing => self.tabs.pairing = None,
            Command::CompareWithCopy => self.compare_with_copy(),
            Command::NextTab => self.tabs.show_next(),
            Command::CloseTab => self.requests.push(Request::Close(self.tabs.screen)),
            Command::Quit => ctx.send_viewport_cmd(egui::ViewportCommand::Close),
            Command::Help => self.dialogs.push(Dialog::Help),
            Command::Licences => self.dialogs.push(Dialog::Licences),
            Command::GridLines => self.preferences.grid_lines ^= true,
            Command::CellValues => self.preferences.cell_values ^= true,
            Command::Export | Command::CopyPicture | Command::CopyRecipe => self.export(command),
            _ => self.obey_on_map(command, ctx),
        }
    }

    /// A comparison begins with its summary, which shows while nothing is selected.
    pub(super) fn compare_with(&mut self, other: TabId) {
        self.tabs.compare_with(other);
        if let Some(tab) = self.tabs.front_mut() {
            (tab.selected, tab.tables.open, tab.history.is_open) = (None, None, false);
        }
    }

    /// The copy is "before". The map itself stays in front with its settings open, as changing one is the next step.
    fn compare_with_copy(&mut self) {
        let Some(copy) = self.tabs.front().map(|tab| tab.duplicate(&self.preferences)) else { return };
        let copy = self.tabs.add(copy).id;
        self.page = Some(Page::Settings);
        self.compare_with(copy);
    }

    fn obey_on_map(&mut self, command: Command, ctx: &Context) {
        let Some(tab) = self.tabs.front_mut() else { return };
        let id = tab.id;
        let mut ask = |request| self.requests.push(Request::Map(id, request));
        match command {
            Command::Undo | Command::Redo => {
                // It may tell of the step that is taken back.
                self.message.clear();
                take_step(tab, command == Command::Undo, &mut self.worlds, ctx);
            }
            Command::ClearPlan => ask(MapRequest::Effect(Effect::Set(vec![(Plan::SETTING, None)]))),
            Command::SaveOutput => ask(MapRequest::Effect(Effect::Write)),
            Command::AddPin => {
                let cell = tab.pointer.map(|pointer| pointer.cell).or(tab.selected);
                cell.into_iter().for_each(|cell| ask(MapRequest::AddPin(cell)));
            }
            Command::Ruler if matches!(tab.hand, Hand::Measure(_)) => tab.hand = Hand::Inspect,
            Command::Ruler => tab.hand = Hand::Measure(Ruler { from: tab.selected, to: None }),
            Command::TurnStroke => tab
                .hand
                .grip_mut()
                .into_iter()
                .for_each(|grip| grip.quarter_turns = (grip.quarter_turns + 1) % 4),
            Command::MirrorStroke => tab.hand.grip_mut().into_iter().for_each(|grip| grip.mirrored ^= true),
            Command::Escape => escape(tab),
            Command::FollowNewest => tab.follower.newest ^= true,
            Command::Reload => {
                tab.history.rescan();
                load(
                    tab,
                    LoadSpec { cache: Cache::default(), ..tab.wanted().clone() },
                    Cause::Reload,
                    &self.worlds,
                    ctx,
                );
            }
            Command::GoTo => self.dialogs.push(Dialog::GoTo(GoTo::new(ctx, tab))),
            Command::History => {
                tab.history.is_open ^= true;
                if !tab.history.is_open && tab.navigator.position().is_none() {
                    tab.frame();
                }
            }
            Command::CopyBreakdown => {
                if let Some(inspection) = tab.inspected().or(tab.hovered()) {
                    self.requests.copy(Markup::Plain.explanation(&inspection.explanation, &inspection.place));
                }
            }
            Command::ZoomIn => tab.navigator.zoom_by(ZOOM_STEP),
            Command::ZoomOut => tab.navigator.zoom_by(ZOOM_STEP.recip()),
            Command::Fit => tab.navigator.fit(),
            Command::Frame => tab.frame(),
            Command::Turn => {
                let turned = tab.navigator.projection() == Projection::Storage;
                tab.navigator.set_projection(if turned { Projection::Turned } else { Projection::Storage });
                self.preferences.game_view = turned;
            }
            Command::QuarterTurn => {
                tab.navigator.set_projection(Projection::Turned);
                let north = Facing::asked(&tab.wanted().settings).unwrap_or(tab.document.geometry.north);
                ask(MapRequest::Effect(Facing::quarter_turn(north)));
            }
            Command::Tables => {
                let first = tab.view().and_then(Sheet::of_view).or_else(|| Sheet::all(&tab.document).next());
                ask(MapRequest::OpenSheet(first.filter(|_| tab.tables.open.is_none())));
            }
            _ => {}
        }
    }
}

/// Gives up one thing at a time: the stroke, the tool, the selection.
fn escape(tab: &mut Tab) {
    if !tab.hand.grip_mut().is_some_and(|grip| grip.abandon())
        && std::mem::take(&mut tab.hand) == Hand::Inspect
    {
        (tab.selected, tab.review.problem) = (None, None);
    }
}
