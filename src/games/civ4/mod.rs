use super::{Confidence, Demo, Game, Opening, Probe};
pub struct Civ4;
impl Game for Civ4 {
    fn title(&self) -> &'static str {
        "Civ4"
    }
    fn extensions(&self) -> &'static [&'static str] {
        &[]
    }
    fn demos(&self) -> &'static [Demo] {
        &[]
    }
    fn settings(&self) -> Vec<crate::document::Setting> {
        Vec::new()
    }
    fn recognise(&self, _: &Probe) -> Option<Confidence> {
        None
    }
    fn open(&self, _: &Opening) -> crate::error::Result<crate::document::Document> {
        Err(crate::error::Error::invalid("not read yet"))
    }
}
