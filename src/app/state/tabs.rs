//! The open maps, and which is in front.

use super::{Tab, TabId};

#[derive(Default)]
pub struct Tabs {
    open: Vec<Tab>,
    /// With none, the welcome screen is in front.
    pub front: Option<TabId>,
}

impl Tabs {
    pub fn iter(&self) -> impl Iterator<Item = &Tab> {
        self.open.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Tab> {
        self.open.iter_mut()
    }

    pub fn get(&self, id: TabId) -> Option<&Tab> {
        self.iter().find(|tab| tab.id == id)
    }

    pub fn get_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.iter_mut().find(|tab| tab.id == id)
    }

    pub fn front(&self) -> Option<&Tab> {
        self.get(self.front?)
    }

    pub fn front_mut(&mut self) -> Option<&mut Tab> {
        self.get_mut(self.front?)
    }

    pub fn add(&mut self, tab: Tab) {
        self.front = Some(tab.id);
        self.open.push(tab);
    }

    pub fn close(&mut self, id: TabId) {
        let Some(index) = self.open.iter().position(|tab| tab.id == id) else { return };
        self.open.remove(index);
        if self.front == Some(id) {
            self.front = self.open.get(index.saturating_sub(1)).map(|tab| tab.id);
        }
    }

    pub fn show_next(&mut self) {
        let after = self.iter().skip_while(|tab| Some(tab.id) != self.front).nth(1);
        self.front = after.or(self.open.first()).map(|tab| tab.id);
    }
}
