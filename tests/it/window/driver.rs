//! The real application in a window with no screen, driven as a user would.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable, by};
use tempfile::TempDir;
use tilescope::app::{App, Host};
use tilescope::game::Machine;
use tilescope::grid::Cell;

use crate::makers::Made;

pub struct Window {
    pub harness: Harness<'static, App>,
    /// The made-up user's home folder; their preferences are in its `data`.
    pub home: TempDir,
    /// What was last put on the clipboard.
    pub copied: String,
    pub copied_image: Option<egui::ColorImage>,
}

impl Window {
    pub fn new() -> Self {
        Self::at_home(tempfile::tempdir().unwrap())
    }

    pub fn at_home(home: TempDir) -> Self {
        Self::on_host(home, |_| {})
    }

    pub fn on_host(home: TempDir, change: impl FnOnce(&mut Host)) -> Self {
        Machine::ignore_the_real_one();
        let mut host = Host {
            data_folder: Some(home.path().join("data")),
            home: Some(home.path().into()),
            machine: Some(Machine::at_home(home.path())),
            can_drop_files: true,
            ..Host::default()
        };
        change(&mut host);
        let builder = Harness::builder().with_size([1560.0, 1100.0]).with_step_dt(0.05);
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, host));
        harness.ctx.all_styles_mut(|style| style.scroll_animation = egui::style::ScrollAnimation::none());
        let mut window = Self { harness, home, copied: String::new(), copied_image: None };
        window.settle();
        window
    }

    /// The window of a user who has asked to see games in progress whole.
    pub fn revealing() -> Self {
        let home = tempfile::tempdir().unwrap();
        let preferences = br#"{"version": 1, "reveal-maps": true}"#.to_vec();
        crate::makers::write_all(home.path(), &[("data/preferences.json".into(), preferences)]).unwrap();
        Self::at_home(home)
    }

    pub fn showing(source: &str) -> Self {
        let mut window = Self::new();
        window.open(source);
        window
    }

    /// Closes the window and starts Tilescope again as the same user.
    pub fn restart(self) -> Self {
        self.restart_after(|| ())
    }

    pub fn restart_after(self, meanwhile: impl FnOnce()) -> Self {
        drop(self.harness);
        meanwhile();
        Self::at_home(self.home)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Writes files into a folder of the user's home.
    pub fn write(&self, folder: &str, files: &[Made]) {
        crate::makers::write_all(&self.path(folder), files).unwrap();
    }

    pub fn step(&mut self) {
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            match command {
                OutputCommand::CopyText(text) => self.copied = text.clone(),
                OutputCommand::CopyImage(image) => self.copied_image = Some(image.clone()),
                _ => {}
            }
        }
    }

    /// Runs frames until `done` holds. The deadline only keeps a broken build from hanging.
    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(300);
        loop {
            self.step();
            if done(self) {
                return;
            }
            assert!(Instant::now() < deadline, "never happened: {what}\n{}", self.text());
            std::thread::sleep(Duration::from_millis(4));
        }
    }

    /// Runs frames until all background work has ended and the layout has come to rest.
    pub fn settle(&mut self) {
        let mut quiet = 0;
        self.wait_until("rest", |window| {
            quiet = if window.harness.state().is_busy() { 0 } else { quiet + 1 };
            quiet > 3
        });
    }

    pub fn open(&mut self, source: impl AsRef<Path>) {
        self.shortcut(Key::L);
        self.enter("Path", &source.as_ref().to_string_lossy());
    }

    pub fn drop_file(&mut self, path: PathBuf) {
        self.drop_without_waiting(path);
        self.settle();
    }

    pub fn drop_without_waiting(&mut self, path: PathBuf) {
        #[derive(Debug)]
        struct Dropped(PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &Path {
                &self.0
            }
            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    }

    /// Clicks the last control with exactly this name (so, the one in a dialog or menu, if there is one).
    pub fn click(&mut self, label: &str) {
        if self.harness.query_all_by_label(label).next().is_some() {
            self.named(label).scroll_to_me();
            (0..3).for_each(|_| self.step());
        }
        self.click_without_waiting(label);
        self.settle();
    }

    pub fn click_without_waiting(&mut self, label: &str) {
        self.named(label).click();
        self.step();
    }

    pub fn named<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
        let named = self.harness.query_all_by_label(label);
        let node = named.max_by_key(|node| node.accesskit_node().role() != Role::Label);
        node.unwrap_or_else(|| panic!("nothing is named `{label}`:\n{}", self.text()))
    }

    /// Clicks the first control whose name holds these words.
    pub fn click_containing(&mut self, words: &str) {
        self.assert_shows(words);
        let label = self.text().lines().find(|line| line.contains(words)).unwrap().to_owned();
        self.click(&label);
    }

    /// Picks a view in the side bar; a layer or a table may have the same name.
    pub fn view(&mut self, title: &str) {
        let buttons = self.harness.query_all_by_role_and_label(Role::Button, title);
        buttons.min_by_key(|node| node.rect().top() as i32).expect("the view is offered").click();
        self.settle();
    }

    /// Turns a layer on or off under "All layers".
    pub fn layer(&mut self, title: &str) {
        if !self.text().contains("Base layer\n") {
            self.click("All layers");
        }
        let switch =
            || by().label(title).predicate(|node| matches!(node.role(), Role::CheckBox | Role::RadioButton));
        self.harness.get(switch()).scroll_to_me();
        (0..3).for_each(|_| self.step());
        self.harness.get(switch()).click();
        self.settle();
    }

    /// Opens a table by its button under the map; a layer may have the same name.
    pub fn click_on_strip(&mut self, title: &str) {
        if self.harness.query_all_by_role_and_label(Role::Button, title).next().is_none() {
            self.click("More tables");
        }
        let buttons = self.harness.query_all_by_role_and_label(Role::Button, title);
        let button = buttons.max_by_key(|node| node.rect().top() as i32).expect("the table is offered");
        if button.accesskit_node().toggled() != Some(egui::accesskit::Toggled::True) {
            button.click();
        }
        self.settle();
    }

    pub fn scroll_to(&mut self, label: &str) {
        self.harness.get_by_label(label).scroll_to_me();
        (0..3).for_each(|_| self.settle());
    }

    pub fn menu(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    /// Replaces the text of a field.
    pub fn type_into(&mut self, label: &str, text: &str) {
        let is_field = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
        self.harness.get(by().label(label).predicate(move |node| is_field(node.role()))).focus();
        self.step();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.into()));
        self.step();
    }

    /// Replaces the text of a field and presses Enter.
    pub fn enter(&mut self, label: &str, text: &str) {
        self.type_into(label, text);
        self.key(Key::Enter);
    }

    pub fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// Ctrl and a key.
    pub fn shortcut(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    /// Where a cell, by its column and its row from the north, is on the screen.
    pub fn position(&self, x: u32, y: u32) -> Pos2 {
        self.harness.state().screen_position(Cell::new(x, y)).expect("a map is on the screen")
    }

    /// The front map's part of the screen.
    pub fn viewport(&self) -> egui::Rect {
        self.harness.state().viewport().expect("a map is on the screen")
    }

    /// Shows the whole map first, if the cell is out of sight.
    pub fn hover(&mut self, x: u32, y: u32) {
        if !self.viewport().shrink(2.0).contains(self.position(x, y)) {
            self.menu("View", "The whole map");
        }
        self.harness.hover_at(self.position(x, y));
        self.settle();
    }

    pub fn click_cell(&mut self, x: u32, y: u32, modifiers: Modifiers) {
        self.hover(x, y);
        let pos = self.position(x, y);
        for pressed in [true, false] {
            self.harness.event_modifiers(
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers },
                modifiers,
            );
        }
        self.settle();
    }

    pub fn right_click_cell(&mut self, x: u32, y: u32) {
        self.hover(x, y);
        [true, false]
            .into_iter()
            .for_each(|pressed| self.press(self.position(x, y), PointerButton::Secondary, pressed));
        self.settle();
    }

    fn press(&self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.harness.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    /// Drags through the middles of these cells.
    pub fn drag(&mut self, cells: &[(u32, u32)]) {
        cells.iter().for_each(|&(x, y)| self.hover(x, y));
        self.drag_through(&cells.iter().map(|&(x, y)| self.position(x, y)).collect::<Vec<_>>());
    }

    pub fn drag_through(&mut self, points: &[Pos2]) {
        self.harness.hover_at(points[0]);
        self.settle();
        self.press(points[0], PointerButton::Primary, true);
        for &point in points {
            self.harness.hover_at(point);
            self.settle();
        }
        self.press(points[points.len() - 1], PointerButton::Primary, false);
        self.settle();
    }

    /// Selects a cell, and gives all that the window then says, with the inspector's sections unfolded.
    pub fn inspect(&mut self, x: u32, y: u32) -> String {
        self.key(Key::Escape);
        self.click_cell(x, y, Modifiers::NONE);
        let mut text = self.text();
        let left = self.viewport().right();
        let is_fold = |node: &egui_kittest::Node| {
            node.accesskit_node().role() == Role::DisclosureTriangle && node.rect().left() > left
        };
        let count = self.harness.query_all(by()).filter(is_fold).count();
        for index in (0..count).rev() {
            for _ in 0..2 {
                self.harness.query_all(by()).filter(is_fold).nth(index).unwrap().click_accesskit();
                self.settle();
                text += &self.text();
            }
        }
        text
    }

    /// Everything that a screen reader would find, a line each.
    pub fn text(&self) -> String {
        lines(self.harness.query_all(by()))
    }

    /// The lines beside the pointer.
    pub fn tooltip(&self) -> String {
        lines(self.harness.get_by_label("Map tooltip").query_all(by()))
    }

    #[track_caller]
    pub fn assert_tooltip(&mut self, x: u32, y: u32, wanted: &str) {
        self.hover(x, y);
        let tooltip = self.tooltip();
        assert!(tooltip.contains(wanted), "no `{wanted}` in:\n{tooltip}");
    }

    #[track_caller]
    pub fn assert_shows(&self, wanted: &str) {
        let text = self.text();
        assert!(text.contains(wanted), "the window does not show `{wanted}`:\n{text}");
    }

    #[track_caller]
    pub fn assert_hides(&self, unwanted: &str) {
        let text = self.text();
        assert!(!text.contains(unwanted), "the window shows `{unwanted}`:\n{text}");
    }
}

fn lines<'a>(nodes: impl Iterator<Item = egui_kittest::Node<'a>>) -> String {
    let nodes = nodes.map(|node| node.accesskit_node()).filter(|node| node.role() != Role::TextRun);
    nodes.flat_map(|node| [node.label(), node.value()]).flatten().map(|line| line + "\n").collect()
}
