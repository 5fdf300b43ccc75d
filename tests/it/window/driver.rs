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
        Machine::ignore_the_real_one();
        let host = Host {
            data_folder: Some(home.path().join("data")),
            home: Some(home.path().into()),
            machine: Machine::at_home(home.path()),
            can_drop_files: true,
            ..Host::default()
        };
        let builder = Harness::builder().with_size([1560.0, 1100.0]).with_step_dt(0.05);
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, host));
        let mut window = Self { harness, home, copied: String::new(), copied_image: None };
        window.settle();
        window
    }

    pub fn showing(source: &str) -> Self {
        let mut window = Self::new();
        window.open(source);
        window
    }

    /// Closes the window and starts Tilescope again as the same user.
    pub fn restart(self) -> Self {
        drop(self.harness);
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
        self.settle();
    }

    /// Clicks the last control with exactly this name (so, the one in a dialog or menu, if there is one).
    pub fn click(&mut self, label: &str) {
        self.click_without_waiting(label);
        self.settle();
    }

    pub fn click_without_waiting(&mut self, label: &str) {
        let text = self.text();
        let named = self.harness.query_all_by_label(label);
        let node = named.max_by_key(|node| node.accesskit_node().role() != Role::Label);
        node.unwrap_or_else(|| panic!("nothing is named `{label}`:\n{text}")).click();
        self.step();
    }

    /// Opens a table by its button under the map; a layer may have the same name.
    pub fn click_on_strip(&mut self, title: &str) {
        self.harness.get_by_role_and_label(Role::Button, title).click();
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

    pub fn hover(&mut self, x: u32, y: u32) {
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

    /// Everything that a screen reader would find, a line each.
    pub fn text(&self) -> String {
        lines(self.harness.query_all(by()))
    }

    /// The breakdown beside the pointer.
    pub fn tooltip(&self) -> String {
        lines(self.harness.get_by_label("Hover breakdown").query_all(by()))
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
