use super::{Confidence, Demo, Game, Opening, Probe};
pub struct CityBuilder;
impl Game for CityBuilder {
    fn title(&self) -> &'static str {
        "CityBuilder"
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
