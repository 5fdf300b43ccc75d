//! The open maps, and what is in front.

use super::pairing::Pairing;
use super::tab::{Tab, TabId};
use crate::query::Comparison;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Welcome,
    Seeds,
    Map(TabId),
}

#[derive(Default)]
pub struct Tabs {
    open: Vec<Tab>,
    pub screen: Screen,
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

    pub fn front_id(&self) -> Option<TabId> {
        if let Screen::Map(id) = self.screen { Some(id) } else { None }
    }

    pub fn front(&self) -> Option<&Tab> {
        self.get(self.front_id()?)
    }

    pub fn front_mut(&mut self) -> Option<&mut Tab> {
        self.get_mut(self.front_id()?)
    }

    pub fn add(&mut self, tab: Tab) -> &mut Tab {
        self.open.push_mut(tab)
    }

    pub fn close(&mut self, id: TabId) {
        let Some(index) = self.open.iter().position(|tab| tab.id == id) else { return };
        self.open.remove(index);
        self.pairing.take_if(|pairing| pairing.sides.contains(&id));
        if self.screen == Screen::Map(id) {
            self.screen =
                self.open.get(index.saturating_sub(1)).map_or(Screen::Welcome, |tab| Screen::Map(tab.id));
        }
    }

    pub fn show_next(&mut self) {
        let after = self.iter().skip_while(|tab| Screen::Map(tab.id) != self.screen).nth(1);
        self.screen = after.or(self.open.first()).map_or(self.screen, |tab| Screen::Map(tab.id));
    }

    /// The other open maps that the one in front can be compared with.
    pub fn comparable(&self) -> impl Iterator<Item = &Tab> {
        let fits = |front: &Tab, tab: &Tab| {
            tab.id != front.id
                && !tab.is_veiled()
                && Comparison::check(&front.document, &tab.document).is_ok()
        };
        self.iter().filter(move |tab| self.front().is_some_and(|front| fits(front, tab)))
    }

    /// Puts the map in front beside another. The earlier in the game, a copy, or else the earlier tab is first.
    pub fn compare_with(&mut self, other: TabId) {
        let Some(front) = self.front() else { return };
        let mut sides: Vec<&Tab> = self.iter().filter(|tab| [front.id, other].contains(&tab.id)).collect();
        sides.sort_by_key(|tab| (tab.document.moment.as_ref().and_then(|moment| moment.order), !tab.is_copy));
        if let [before, after] = sides[..] {
            self.pairing = Some(Pairing::new([before.id, after.id], front));
        }
    }

    /// The comparison and its two maps, while one of them is in front and they can still be compared.
    pub fn pair(&self) -> Option<(&Pairing, [&Tab; 2])> {
        let (pairing, front) = (self.pairing.as_ref()?, self.front_id()?);
        let [before, after] = pairing.sides.map(|id| self.get(id));
        let is_shown =
            pairing.sides.contains(&front) && self.comparable().any(|tab| pairing.sides.contains(&tab.id));
        is_shown.then_some((pairing, [before?, after?]))
    }

    pub fn pair_mut(&mut self) -> Option<(&mut Pairing, [&mut Tab; 2])> {
        self.pair()?;
        let pairing = self.pairing.as_mut()?;
        let [before, after] = pairing.sides.map(|id| self.open.iter().position(|tab| tab.id == id));
        Some((pairing, self.open.get_disjoint_mut([before?, after?]).ok()?))
    }

    /// The map beside the one in front.
    pub fn partner(&self) -> Option<&Tab> {
        self.pair()?.1.into_iter().find(|tab| Some(tab.id) != self.front_id())
    }
}
