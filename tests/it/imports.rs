//! Imports point one way, and only a game's own folder knows that game.

use std::collections::{BTreeMap, BTreeSet};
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
    ("app", &["error", "grid", "input", "document", "game", "games", "query", "render", "report", "epaint", "egui", "eframe"]),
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
    for (path, code) in
        sources().into_iter().filter(|(path, _)| !["lib", "main", "launcher"].contains(&path[0].as_str()))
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

type Module = Vec<String>;

/// Every path in `code` that starts with `first`, with the braces of a `use` spelt out.
fn paths_from(code: &str, first: &str) -> Vec<Module> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut paths = Vec::new();
    for (start, _) in code.match_indices(&format!("{first}::")) {
        if code[..start].ends_with(|c| is_name(c) || c == ':') {
            continue;
        }
        let (mut rest, mut path, mut braces) = (&code[start..], Module::new(), Vec::new());
        loop {
            let (name, after) = rest.split_at(rest.find(|c| !is_name(c)).unwrap_or(rest.len()));
            path.extend((!name.is_empty()).then(|| name.to_owned()));
            if let Some(inside) = after.strip_prefix("::") {
                braces.extend(inside.starts_with('{').then_some(path.len()));
                rest = inside.trim_start_matches('{').trim_start();
                continue;
            }
            paths.extend((!name.is_empty()).then(|| path.clone()));
            rest = after;
            while !braces.is_empty() && !rest.starts_with(',') {
                if rest.starts_with('}') {
                    braces.pop();
                }
                rest = &rest[1..];
            }
            let Some(&shared) = braces.last() else { break };
            path.truncate(shared);
            rest = rest[1..].trim_start();
        }
    }
    paths
}

/// The module that defines what `path` names, as seen from the module `from`.
fn home(modules: &BTreeMap<Module, String>, from: &[String], path: &[String]) -> Module {
    let Some((first, rest)) = path.split_first() else { return from.to_vec() };
    let child = |name: &String| [from, std::slice::from_ref(name)].concat();
    match first.as_str() {
        "crate" => home(modules, &[], rest),
        "super" => home(modules, &from[..from.len() - 1], rest),
        _ if modules.contains_key(&child(first)) => home(modules, &child(first), rest),
        _ => {
            let children =
                modules.keys().filter(|module| module.len() == from.len() + 1 && module.starts_with(from));
            let uses =
                modules[from].split(';').filter(|statement| words(statement).any(|word| word == "use"));
            let uses: Vec<&str> =
                uses.filter(|statement| words(statement).any(|word| word == first)).collect();
            let mut passed_on = children.flat_map(|child| paths_from(&uses.join(";"), &child[from.len()]));
            let found = passed_on.find(|path| path.last() == Some(first));
            found.map_or_else(|| from.to_vec(), |path| home(modules, from, &path))
        }
    }
}

/// Each import between two modules with one parent that lies on a circle of such imports.
fn circles(sources: Vec<(Module, String)>) -> Vec<String> {
    let module = |(mut path, code): (Module, String)| {
        path.pop_if(|name| name == "mod" || name == "lib");
        (path, code.split("#[cfg(test)]\nmod tests").next().unwrap().to_owned())
    };
    let modules: BTreeMap<Module, String> = sources.into_iter().map(module).collect();
    let mut imports = BTreeMap::new();
    for (user, code) in &modules {
        for path in ["crate", "super"].into_iter().flat_map(|first| paths_from(code, first)) {
            let used = home(&modules, user, &path);
            if let Some(depth) = user.iter().zip(&used).position(|(a, b)| a != b) {
                let example = || format!("{} uses {}", user.join("/"), path.join("::"));
                imports.entry((user[..=depth].to_vec(), used[..=depth].to_vec())).or_insert_with(example);
            }
        }
    }
    let leads_back = |(user, used): &(Module, Module)| {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![used]);
        while let Some(at) = waiting.pop() {
            waiting.extend(
                imports.keys().filter(|(from, to)| from == at && reached.insert(to)).map(|(_, to)| to),
            );
        }
        reached.contains(user)
    };
    imports.iter().filter(|(import, _)| leads_back(import)).map(|(_, example)| example.clone()).collect()
}

#[test]
fn no_siblings_import_each_other_even_by_way_of_a_third() {
    let circles = circles(sources());
    assert!(circles.is_empty(), "these imports lead in a circle:\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_braces_folders_and_names_that_a_parent_passes_on() {
    let tree = |last: &str| {
        let files = [
            ("lib", ""),
            ("top/mod", "pub use a::A; use b::{inner::B};"),
            ("top/a", "use super::{c::{self, C}, B};"),
            ("top/b/mod", ""),
            ("top/b/inner", "fn f() { crate::top::c::g() }"),
            ("top/c", last),
        ];
        files.map(|(path, code)| (path.split('/').map(String::from).collect(), code.to_owned())).into()
    };
    assert_eq!(circles(tree("use super::Own;")), [""; 0]);
    assert_eq!(circles(tree("use super::A;")).len(), 4);
}
