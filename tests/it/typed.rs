//! Paths as people type them, and words as shells want them.

use std::path::{Path, PathBuf};

use tilescope::document::{Setting, SettingKind};
use tilescope::input::{Shell, Source, typed_path};

use crate::support::{open, refusal, tilescope};

#[test]
fn a_typed_path_loses_its_quotes_and_has_its_variables_spelt_out() {
    let meant = |typed: &str| typed_path(Path::new(typed), Some(Path::new("/home/me")));
    assert_eq!(meant(r#" "/my games/a.sav" "#), Path::new("/my games/a.sav"));
    assert_eq!(meant("'/my games/a.sav'"), Path::new("/my games/a.sav"));
    assert_eq!(meant("/games/Kings'"), Path::new("/games/Kings'"));
    assert_eq!(meant(r#"C:\my games""#), Path::new(r"C:\my games"));
    assert_eq!(meant("~/a.sav"), Path::new("/home/me/a.sav"));
    assert_eq!(meant("~a.sav"), Path::new("~a.sav"));
    let value = std::env::var("PATH").unwrap();
    assert_eq!(meant("5% %PATH%/%% %NOT_SET_HERE%"), PathBuf::from(format!("5% {value}/%% %NOT_SET_HERE%")));
}

#[test]
fn a_path_that_exists_is_taken_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("%PATH%");
    std::fs::write(&path, "").unwrap();
    assert_eq!(Source::parse(&path).path(), Some(path.as_path()));
}

#[test]
fn a_wildcard_or_a_swallowed_quote_is_explained() {
    assert!(refusal(open("saves/*.sav", &[])).contains("In place of wildcards"));
    assert!(refusal(open(r#"my games" --json"#, &[])).contains("leave out that last backslash"));
    let (_, message) = tilescope(&["table", r#"C:\my mod" --table provinces"#]).unwrap_err();
    assert!(message.contains("leave out that last backslash"), "{message}");
}

/// Elsewhere the shell does it.
#[cfg(windows)]
#[test]
fn a_wildcard_on_the_command_line_stands_for_the_file_that_matches() {
    let (_, demo) = tilescope::games::demos().find(|(_, demo)| demo.name == "civ1").unwrap();
    let folder = tempfile::tempdir().unwrap();
    demo.files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tilescope"));
    let done = command.args(["info", "*.map"]).current_dir(folder.path()).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
}

#[test]
fn a_setting_takes_a_path_as_it_is_typed() {
    let setting = Setting::new("base", "", "", SettingKind::Folder { steam_app: None });
    assert_eq!(setting.check(r#"C:\my game""#).unwrap(), r"C:\my game");
}

#[test]
fn letter_case_in_a_path_matters_except_on_windows() {
    assert_eq!(Source::parse(r"c:\civ\civil0.map") == Source::parse(r"C:\CIV\CIVIL0.MAP"), cfg!(windows));
}

#[test]
fn a_word_is_quoted_so_that_no_shell_changes_it() {
    for (word, unix, windows) in [
        ("a=b.c", "a=b.c", "a=b.c"),
        ("", "''", r#""""#),
        ("1,2", "1,2", r#""1,2""#),
        ("food > 2", "'food > 2'", r#""food > 2""#),
        (r#"a "b""#, r#"'a "b"'"#, r#""a ""b""""#),
        ("a $b", "'a $b'", r#"a" $"b"#),
    ] {
        assert_eq!((Shell::Unix.quoted(word), Shell::Windows.quoted(word)), (unix.into(), windows.into()));
    }
    assert_eq!(Shell::Windows.quoted(r"C:\my mod\"), r#""C:\my mod\\""#);
    assert_eq!(Shell::Windows.quoted(r"C:\$Games\a b"), r#"C:"\$"Games\a" "b"#);
    assert_eq!(Shell::Windows.quoted(r"C:\%OS%\a"), r#"C:"\%"OS"%"\a"#);
}
