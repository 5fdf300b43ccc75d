//! Rewrites the demo files in `assets/`.

#[path = "../assets/makers/mod.rs"]
mod makers;

fn main() -> std::io::Result<()> {
    makers::write_all(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"), &makers::demo_files())
}
