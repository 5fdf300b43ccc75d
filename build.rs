//! Gives the Windows programs their icon, version information and manifest.

fn main() {
    let (icon, manifest) = ("assets/packaging/tilescope.ico", "assets/packaging/tilescope.manifest");
    println!("cargo::rerun-if-changed={icon}");
    println!("cargo::rerun-if-changed={manifest}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let compiled = winresource::WindowsResource::new()
        .set_icon(icon)
        .set_manifest_file(manifest)
        .set("ProductName", "Tilescope")
        .set("FileDescription", "Tilescope")
        .set("LegalCopyright", "Free software under the MIT or Apache 2.0 licence")
        .compile();
    // The library and the verbs work as well without, so a missing resource compiler stops no build.
    if let Err(error) = compiled {
        println!("cargo::warning=the programs will have no icon or version information: {error}");
    }
}
