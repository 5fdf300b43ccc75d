//! Files that change after they were read: the watch on them, and the opening cache.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use tilescope::document::{Document, Progress, Settings};
use tilescope::game::{Cache, Opening};
use tilescope::games::{self, Verdict, Watch};
use tilescope::input::{Files, Source};

use crate::makers::civ1::{SavedGame, Terrain};
use crate::support::write_all;

/// Dated by hand, as a file system's clock may be too coarse to tell two writes apart.
fn save(folder: &Path, stem: &str, minutes: u64) -> Source {
    let files = SavedGame::blank(7, |_| Terrain::Plains).files(stem);
    write_all(folder, &files);
    files.iter().for_each(|(name, _)| date(&folder.join(name), minutes));
    Source::Path(folder.join(format!("{stem}.MAP")))
}

fn date(path: &Path, minutes: u64) {
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000 + 60 * minutes);
    fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

fn open(source: &Source) -> Document {
    games::open_with(source, &Settings::default(), Files::default(), &Progress::default(), &Cache::default())
        .unwrap()
}

fn watch(source: &Source, newest: bool) -> Watch {
    Watch::new(source.clone(), open(source).stamps, newest)
}

fn assert_settles_on(watch: &mut Watch, source: &Source) {
    assert_eq!([watch.look(), watch.look()], [Verdict::Settling, Verdict::Ready(source.clone())]);
}

#[test]
fn a_save_is_ready_only_once_it_has_stopped_changing() {
    let folder = tempfile::tempdir().unwrap();
    let source = save(folder.path(), "CIVIL0", 0);
    let mut watch = watch(&source, false);
    save(folder.path(), "CIVIL1", 1);
    assert_eq!(watch.look(), Verdict::Unchanged);
    date(&folder.path().join("CIVIL0.MAP"), 2);
    assert_eq!(watch.look(), Verdict::Settling);
    date(&folder.path().join("CIVIL0.SVE"), 2);
    assert_settles_on(&mut watch, &source);
}

#[test]
fn following_outlives_its_folder() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("saves");
    let source = save(&folder, "CIVIL0", 0);
    let mut watch = watch(&source, false);
    fs::remove_dir_all(&folder).unwrap();
    assert_settles_on(&mut watch, &source);
    save(&folder, "CIVIL0", 1);
    assert_settles_on(&mut watch, &source);
}

#[test]
fn a_partner_that_comes_later_is_noticed_in_any_letter_case() {
    let folder = tempfile::tempdir().unwrap();
    let source = save(folder.path(), "CIVIL0", 0);
    fs::rename(folder.path().join("CIVIL0.SVE"), folder.path().join("aside")).unwrap();
    let mut watch = watch(&source, false);
    fs::rename(folder.path().join("aside"), folder.path().join("civil0.sve")).unwrap();
    assert_settles_on(&mut watch, &source);
}

#[test]
fn a_new_file_in_a_listed_folder_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &crate::makers::eu4::demo_files());
    let source = Source::Path(folder.path().join("eu4/demo"));
    let mut watch = watch(&source, false);
    assert_eq!(watch.look(), Verdict::Unchanged);
    fs::write(folder.path().join("eu4/demo/localisation/more_l_english.yml"), "l_english:\n").unwrap();
    assert_settles_on(&mut watch, &source);
}

#[test]
fn the_newest_save_of_the_same_game_is_followed() {
    let folder = tempfile::tempdir().unwrap();
    let mut watch = watch(&save(folder.path(), "CIVIL4", 5), true);
    save(folder.path(), "CIVIL9", 4);
    assert_eq!(watch.look(), Verdict::Unchanged);
    save(folder.path(), "CIVIL8", 6);
    let newest = save(folder.path(), "CIVIL0", 7);
    fs::write(folder.path().join("linker.map"), "no game's").unwrap();
    assert_eq!([watch.look(), watch.look()], [Verdict::Settling, Verdict::Settling]);
    assert_settles_on(&mut watch, &newest);
}

/// Keeps a file from being read until the result is dropped; `None` where nothing can, as for root.
fn lock(path: &Path) -> Option<impl Sized + use<>> {
    #[cfg(windows)]
    let lock = std::os::windows::fs::OpenOptionsExt::share_mode(fs::File::options().read(true), 0)
        .open(path)
        .unwrap();
    #[cfg(unix)]
    let lock = {
        use std::os::unix::fs::PermissionsExt;
        struct Lock(std::path::PathBuf);
        impl Drop for Lock {
            fn drop(&mut self) {
                fs::set_permissions(&self.0, fs::Permissions::from_mode(0o644)).unwrap();
            }
        }
        fs::set_permissions(path, fs::Permissions::from_mode(0o0)).unwrap();
        Lock(path.to_owned())
    };
    fs::File::open(path).is_err().then_some(lock)
}

#[test]
fn locked_saves_are_waited_for() {
    let folder = tempfile::tempdir().unwrap();
    let source = save(folder.path(), "CIVIL0", 0);
    let partner = folder.path().join("CIVIL0.SVE");
    let Some(held) = lock(&partner) else { return eprintln!("skipped: this user can read every file") };
    let mut watch = watch(&source, true);
    assert_eq!([watch.look(), watch.look()], [Verdict::Settling, Verdict::Locked(partner)]);
    drop(held);
    assert_eq!(watch.look(), Verdict::Ready(source));

    let newest = save(folder.path(), "CIVIL1", 1);
    let held = lock(newest.path().unwrap());
    assert_eq!(
        [watch.look(), watch.look()],
        [Verdict::Settling, Verdict::Locked(newest.path().unwrap().into())]
    );
    drop(held);
    assert_eq!(watch.look(), Verdict::Ready(newest));
}

#[test]
fn the_cache_is_keyed_by_the_source_the_key_and_the_files() {
    let (folder, cache, made) = (tempfile::tempdir().unwrap(), Cache::default(), std::cell::Cell::new(0));
    let load = |name: &str, key: &str| {
        let (path, files) = (folder.path().join(name), Files::default());
        let (source, settings, progress) =
            (Source::Path(path.clone()), Settings::default(), Progress::default());
        let opening = Opening {
            source: &source,
            settings: &settings,
            files: &files,
            progress: &progress,
            cache: &cache,
        };
        let bytes =
            opening.cached(key, || files.read(&path, 99).inspect(|_| made.set(made.get() + 1))).unwrap();
        assert_eq!(files.stamps().files(), [path]);
        (String::from_utf8_lossy(&bytes).into_owned(), made.get())
    };
    write_all(folder.path(), &[("a".into(), "one".into()), ("b".into(), "two".into())]);
    assert_eq!([load("a", ""), load("a", "")], [("one".into(), 1), ("one".into(), 1)]);
    assert_eq!([load("b", ""), load("b", "other")], [("two".into(), 2), ("two".into(), 3)]);
    fs::write(folder.path().join("b"), "six").unwrap();
    date(&folder.path().join("b"), 0);
    assert_eq!(load("b", "other"), ("six".into(), 4));
}
