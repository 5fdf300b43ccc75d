//! The guard in front of every file that is written for the user.

use std::fs;
use std::path::Path;

use tilescope::ErrorKind;
use tilescope::games::Destination;

use crate::support::{tilescope, write_all};

fn render(output: &Path) -> Result<String, (i32, String)> {
    tilescope(&[
        "render",
        "demo:civ1",
        "--crop",
        "0,0,4,4",
        "--scale",
        "2",
        "--no-legend",
        "-o",
        output.to_str().unwrap(),
    ])
}

fn foreign_png() -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(2, 2).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_picture_replaces_a_picture_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("old.png", foreign_png()), ("empty.png", Vec::new()), ("notes.png", b"my notes".into())];
    write_all(folder.path(), &files.map(|(name, bytes)| (name.into(), bytes)));
    for name in ["old.png", "empty.png", "new.png"] {
        render(&folder.path().join(name)).unwrap();
        assert_eq!(image::open(folder.path().join(name)).unwrap().width(), 8);
    }
    let notes = folder.path().join("notes.png");
    let (status, message) = render(&notes).unwrap_err();
    assert!(status == 1 && message.contains("not a PNG"), "{message}");
    assert_eq!(fs::read(notes).unwrap(), b"my notes");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}

#[test]
fn anything_else_replaces_a_file_only_once_confirmed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("keep.csv");
    Destination::file(&path).write(b"first").unwrap();
    // The system's dialog has asked about `keep`, not about `keep.csv`.
    let typed = Destination::file(folder.path().join("keep")).confirmed(true).with_extension("csv");
    assert_eq!(typed.write(b"second").unwrap_err().kind(), ErrorKind::WouldReplace);
    assert_eq!(fs::read(&path).unwrap(), b"first");
    typed.confirmed(true).with_extension("csv").write(b"second").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"second");
}

#[test]
fn nothing_replaces_a_file_of_a_game_or_a_mod() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = crate::makers::demo_files();
    files.retain(|(name, _)| name.contains("/demo"));
    let others = [
        "no map/descriptor.mod",
        "no map/events/a.txt",
        "Mods/Rhye/Assets/XML/CIV4TerrainInfos.xml",
        "Mods/Rhye/readme.txt",
        "dos/civ.exe",
        "dos/KING.TXT",
        "steamapps/common/Any game/units.csv",
        "damaged.SVE",
        "rules/GameInfo/CIV4EraInfos.xml",
        "user/mod/words.mod",
        "user/mod/words/localisation/a.yml",
    ];
    files.extend(others.map(|name| (name.into(), b"theirs".into())));
    files.push(("no map/thumbnail.png".into(), foreign_png()));
    assert!(files.iter().any(|(name, _)| name.ends_with("map/continent.txt")));
    write_all(folder.path(), &files);
    for (name, bytes) in files {
        let path = folder.path().join(&name);
        for destination in [Destination::file(&path), Destination::picture(&path)] {
            let refusal = destination.confirmed(true).write(&foreign_png()).expect_err(&name);
            assert!(refusal.to_string().contains("never writes"), "{refusal}");
        }
        assert!(fs::read(path).unwrap() == bytes, "{name}");
    }
}

#[test]
fn a_script_may_draw_its_own_picture_in_a_mods_folder_again() {
    let folder = tempfile::tempdir().unwrap();
    write_all(
        folder.path(),
        &[("mod/descriptor.mod".into(), Vec::new()), ("beside.png".into(), foreign_png())],
    );
    for name in ["mod/preview.png", "mod/preview.png", "mod/../beside.png"] {
        render(&folder.path().join(name)).unwrap();
    }
}

#[test]
fn a_new_picture_does_not_take_a_name_that_a_game_would_read() {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &[("mod/descriptor.mod".into(), Vec::new())]);
    for path in ["mod/lakes.txt", "CIVIL7.MAP"].map(|name| folder.path().join(name)) {
        assert!(render(&path).unwrap_err().1.contains("never writes") && !path.exists());
    }
    render(&folder.path().join("no extension")).unwrap();
}

#[test]
fn a_map_that_was_just_saved_can_be_saved_again_until_another_program_changes_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fair.CivBeyondSwordWBSave");
    let first = Destination::file(&path).write(b"first").unwrap();
    let again = Destination::file(&path).after(&[first]);
    assert_eq!(again.write(b"second").unwrap_err().kind(), ErrorKind::WouldReplace);
    let second = again.confirmed(true).write(b"second").unwrap();
    fs::write(&path, "saved by the game").unwrap();
    let refusal = Destination::file(&path).after(&[second]).confirmed(true).write(b"third").unwrap_err();
    assert!(refusal.to_string().contains("never writes"));
}

#[test]
fn a_file_that_an_open_map_looked_for_is_not_made() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("climate.txt");
    let respelt = Destination::file(folder.path().join(".").join("climate.txt"));
    let refusal = respelt.in_use(std::slice::from_ref(&path)).write(b"rows").unwrap_err();
    assert!(refusal.to_string().contains("open map") && !path.exists());
}

#[test]
fn a_read_only_file_stays_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.csv");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(Destination::file(&path).confirmed(true).write(b"new").unwrap_err().kind(), ErrorKind::Io);
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept_and_no_link_leads_past_the_guard() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let files = ["private.csv", "mod/descriptor.mod", "mod/common/prices.txt"];
    write_all(folder.path(), &files.map(|name| (name.into(), b"old".into())));
    fs::set_permissions(at("private.csv"), fs::Permissions::from_mode(0o600)).unwrap();
    for (link, target) in
        [("link.csv", "private.csv"), ("prices.csv", "mod/common/prices.txt"), ("common", "mod/common")]
    {
        symlink(target, at(link)).unwrap();
    }
    let write = |name| Destination::file(at(name)).confirmed(true).write(b"new");
    write("link.csv").unwrap();
    assert!(at("link.csv").is_symlink() && fs::read(at("private.csv")).unwrap() == b"new");
    assert_eq!(fs::metadata(at("private.csv")).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(write("prices.csv").is_err() && write("common/prices.txt").is_err());
    assert_eq!(fs::read(at("mod/common/prices.txt")).unwrap(), b"old");
}
