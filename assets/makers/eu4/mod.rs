pub fn demo_files() -> Vec<super::Made> {
    Vec::new()
}
pub fn readers() -> Vec<super::readers::Reader> {
    Vec::new()
}
