use super::{Confidence, Demo, Game, Opening, Probe};
pub struct Eu4;
impl Game for Eu4 {
    fn title(&self) -> &'static str {
        "Eu4"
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
