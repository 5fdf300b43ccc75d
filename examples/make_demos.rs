//! Rewrites the demo files in `assets/`, and the icon in `packaging/`.

#[path = "../assets/makers/mod.rs"]
mod makers;

use std::path::Path;

use tilescope::render::{encode_png, icon};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    makers::write_all(&root.join("assets"), &makers::demo_files())?;
    Ok(std::fs::write(root.join("packaging/tilescope.png"), encode_png(&icon(256))?)?)
}
