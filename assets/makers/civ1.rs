pub fn demo_files() -> Vec<super::Made> {
    Vec::new()
}
