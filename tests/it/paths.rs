//! Every game's files, in the kinds of folder where people keep them.

use tilescope::games;

use crate::support::{tilescope, write_all};

/// A demo that is made of files, and what to open once they have been written into `folder`.
fn demos_in(folder: &std::path::Path) -> Vec<(String, std::path::PathBuf)> {
    let write = |demo: &tilescope::game::Demo| {
        let root = folder.join(demo.name);
        write_all(
            &root,
            &Vec::from_iter(demo.files.iter().map(|&(name, bytes)| (name.into(), bytes.into()))),
        );
        (format!("demo:{}", demo.name), root.join(demo.source))
    };
    games::demos().map(|(_, demo)| demo).filter(|demo| !demo.files.is_empty()).map(write).collect()
}

fn terrain(source: &str) -> String {
    tilescope(&["dump", source, "--layer", "terrain"]).unwrap()
}

#[test]
fn spaces_and_accents_in_a_path_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (demo, path) in demos_in(&folder.path().join("Mes jeux (été) – 地図, a=b")) {
        assert_eq!(terrain(path.to_str().unwrap()), terrain(&demo));
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_with_a_loop_of_links_opens_and_is_left_as_it_was() {
    use std::fs::{Permissions, read_dir, set_permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    for (demo, path) in demos_in(folder.path()) {
        let home = if path.is_dir() { &path } else { path.parent().unwrap() };
        symlink(home, home.join("round")).unwrap();
        symlink("knot", home.join("knot")).unwrap();
        let before = read_dir(home).unwrap().count();
        set_permissions(home, Permissions::from_mode(0o555)).unwrap();
        let found = terrain(path.to_str().unwrap());
        set_permissions(home, Permissions::from_mode(0o755)).unwrap();
        assert_eq!((found, read_dir(home).unwrap().count()), (terrain(&demo), before));

        let (status, message) = tilescope(&["info", home.join("knot").to_str().unwrap()]).unwrap_err();
        assert!(status == 1 && message.contains("symbolic links"), "{message}");
    }
}

#[test]
fn an_output_is_spelt_out_as_a_source_is() {
    let folder = tempfile::tempdir().unwrap();
    let mut render = std::process::Command::new(env!("CARGO_BIN_EXE_tilescope"));
    render.args(["render", "demo:civ1", "--crop", "0,0,2,2", "-o", "%PICTURES%/map.png"]);
    assert!(render.env("PICTURES", folder.path()).status().unwrap().success());
    assert!(folder.path().join("map.png").exists());
}
