//! Imports point one way, and only a game's own folder knows that game.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module, with the modules and the telling crates that it may use.
#[rustfmt::skip]
const ALLOWED: &[(&str, &[&str])] = &[
    ("error", &[]),
    ("grid", &["error"]),
    ("input", &["error"]),
    ("document", &["error", "grid", "input"]),
    ("game", &["error", "grid", "input", "document"]),
    ("games", &["error", "grid", "input", "document", "game"]),
    ("query", &["error", "grid", "input", "document", "game", "games"]),
    ("render", &["error", "grid", "input", "document", "epaint"]),
    ("report", &["error", "grid", "input", "document"]),
    ("api", &["error", "grid", "input", "document", "game", "games", "query", "render", "report"]),
    ("cli", &["error", "grid", "input", "document", "game", "games", "query", "render", "report", "epaint", "clap"]),
    ("app", &["error", "grid", "input", "document", "game", "games", "query", "render", "report", "cli", "epaint", "egui", "eframe"]),
];
const CRATES: &[&str] = &["egui", "eframe", "epaint", "clap"];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each source file as the parts of its path below `src`, and its code without comments.
fn sources() -> Vec<(Vec<String>, String)> {
    let (mut found, mut waiting) = (Vec::new(), vec![source_folder()]);
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let parts = path
            .with_extension("")
            .strip_prefix(source_folder())
            .unwrap()
            .iter()
            .map(|part| part.to_string_lossy().into())
            .collect();
        let text = fs::read_to_string(&path).unwrap();
        found.push((
            parts,
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
        ));
    }
    assert!(found.len() > 100);
    found
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

#[test]
fn modules_use_only_those_below_them() {
    for (path, code) in sources().into_iter().filter(|(path, _)| !["lib", "main"].contains(&path[0].as_str()))
    {
        let (own, allowed) =
            ALLOWED.iter().find(|(module, _)| *module == path[0]).expect("every module is in the table");
        let modules = code.split("crate::").skip(1).map(|rest| words(rest).next().unwrap());
        for used in modules.chain(CRATES.iter().copied().filter(|name| code.contains(&format!("{name}::")))) {
            assert!(used == *own || allowed.contains(&used), "{path:?} uses `{used}`");
        }
    }
}

#[test]
fn only_the_list_of_games_names_a_game_outside_its_folder() {
    let sources = sources();
    let in_game = |path: &[String]| (path[0] == "games" && path.len() > 2).then(|| path[1].clone());
    let mut games: Vec<String> = sources.iter().filter_map(|(path, _)| in_game(path)).collect();
    games.dedup();
    assert!(games.len() >= 5);
    for (path, code) in
        sources.iter().filter(|(path, _)| *path != ["games", "mod"] && *path != ["games", "list"])
    {
        let code = code.split("#[cfg(test)]").next().unwrap().to_lowercase();
        for game in games.iter().filter(|&game| in_game(path).as_ref() != Some(game)) {
            assert!(!words(&code).any(|word| word == game), "{path:?} names `{game}`");
        }
    }
}

#[test]
fn rules_know_nothing_of_files_or_presentation() {
    for (path, code) in
        sources().iter().filter(|(path, _)| path[0] == "games" && path.iter().any(|part| part == "rules"))
    {
        let banned = ["Files", "Opening", "Colour", "Explanation", "Document", "LayerData"];
        let used = words(code).find(|word| banned.contains(word));
        assert!(
            path.iter().any(|part| part == "read") || (used.is_none() && !code.contains("present::")),
            "{path:?} uses {used:?}"
        );
    }
}
