use super::*;
pub struct Civ1;
impl Game for Civ1 {
    fn title(&self) -> &'static str {
        ""
    }
    fn extensions(&self) -> &'static [&'static str] {
        &[]
    }
    fn demos(&self) -> &'static [Demo] {
        &[]
    }
    fn settings(&self) -> Vec<crate::document::Setting> {
        vec![]
    }
    fn recognise(&self, _: &Probe) -> Option<Confidence> {
        None
    }
    fn open(&self, _: &Opening) -> crate::error::Result<crate::document::Document> {
        unimplemented!()
    }
}
