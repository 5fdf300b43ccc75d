//! Rewrites the demo files in `assets/`.

#[path = "../assets/makers/mod.rs"]
mod makers;

use std::fs;
use std::path::Path;

fn main() -> std::io::Result<()> {
    for (name, bytes) in makers::demo_files() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(&name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(&path, &bytes)?;
        println!("assets/{name}: {} bytes", bytes.len());
    }
    Ok(())
}
