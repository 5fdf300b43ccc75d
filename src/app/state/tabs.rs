//! The open maps, and which is in front.

use super::{Pairing, Tab, TabId};
use crate::query::Comparison;

#[derive(Default)]
pub struct Tabs {
    open: Vec<Tab>,
    /// With none, the welcome screen is in front.
    pub front: Option<TabId>,
    pub pairing: Option<Pairing>,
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
        self.pairing.take_if(|pairing| pairing.partner_of(id).is_some());
        if self.front == Some(id) {
            self.front = self.open.get(index.saturating_sub(1)).map(|tab| tab.id);
        }
    }

    /// The other open maps that the one in front can be compared with.
    pub fn comparable(&self) -> impl Iterator<Item = &Tab> {
        let fits = |front: &Tab, tab: &Tab| {
            tab.id != front.id && !tab.veiled && Comparison::check(&front.document, &tab.document).is_ok()
        };
        self.iter().filter(move |tab| self.front().is_some_and(|front| fits(front, tab)))
    }

    /// Puts the map in front beside another, the one opened first on the left.
    pub fn compare_with(&mut self, other: TabId) {
        let Some(front) = self.front() else { return };
        let sides: Vec<TabId> =
            self.iter().map(|tab| tab.id).filter(|&id| id == front.id || id == other).collect();
        if let [left, right] = sides[..] {
            self.pairing = Some(Pairing::new(left, right, front));
        }
    }

    /// The map beside the one in front, while the two can still be compared.
    pub fn partner(&self) -> Option<&Tab> {
        let id = self.pairing.as_ref()?.partner_of(self.front?)?;
        self.comparable().find(|tab| tab.id == id)
    }

    /// The comparison and its left and right map, if one of them is in front.
    pub fn pair_in_front(&mut self) -> Option<(&mut Pairing, [&mut Tab; 2])> {
        self.partner()?;
        let pairing = self.pairing.as_mut()?;
        let [left, right] =
            [pairing.left, pairing.right].map(|id| self.open.iter().position(|tab| tab.id == id));
        Some((pairing, self.open.get_disjoint_mut([left?, right?]).ok()?))
    }

    pub fn show_next(&mut self) {
        let after = self.iter().skip_while(|tab| Some(tab.id) != self.front).nth(1);
        self.front = after.or(self.open.first()).map(|tab| tab.id);
    }
}
