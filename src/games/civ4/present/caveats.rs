//! How far the map can be trusted: notices above it, and diagnostics.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Subject, words};
use crate::document::{Diagnostic, Document};
use crate::games::civ4::read::Loaded;
use crate::games::civ4::rules::Board;
use crate::games::civ4::settings::Options;
use crate::games::civ4::world::Header;

/// After this, players will have begun to clear forests and jungles.
const EARLY_TURNS: i32 = 15;

pub fn add(document: &mut Document, subject: &Subject, options: &Options, loaded: &Loaded) {
    let (header, study) = (&loaded.world.header, &subject.study);
    document.notices.push(standing_of_result(subject, header));
    document.diagnostics.clone_from(&loaded.warnings);

    let unknown = unknown_names(&study.original);
    match (unknown.len(), header.mod_name()) {
        (0, Some(name)) if !options.has_own_rules => document.diagnostics.push(Diagnostic::warning(format!(
            "The file is for the mod {name}, but the rules are the stock game's. Set `rules` to the mod's folder."
        ))),
        (0, _) => {}
        (count, _) => document.notices.push(format!(
            "The rules lack {} on this map, so results near them are wrong. Set the rules folder to the mod's.",
            words::count(count, "name")
        )),
    }
    document.diagnostics.extend(unknown);

    for start in loaded.world.starts.iter().filter(|start| study.original[start.at].is_water()) {
        let message = format!("An edit has put the file's start of {} under water.", words::player(start));
        document.diagnostics.push(Diagnostic::warning(message).on(study.board.shape.cell(start.at)));
    }
    let source = |path: &PathBuf| Diagnostic::note(format!("Rules were read from {}.", path.display()));
    document.diagnostics.extend(loaded.rule_files.iter().map(source));
}

fn standing_of_result(subject: &Subject, header: &Header) -> String {
    const SEED: &str = "A seed does not replay a real game.";
    match () {
        () if subject.study.setup.players.is_empty() => "This map has no starts. Click any land plot to try one.".into(),
        () if subject.is_settled && header.turn > EARLY_TURNS => {
            "Already normalized by the game, and changed by play since. Guarantees shows what each start still meets."
                .into()
        }
        () if subject.is_settled => "Already normalized by the game. Guarantees shows what each start meets.".into(),
        () if header.is_normalized() => format!("A what-if: the game has normalized this map once already. {SEED}"),
        () => format!("The steps are a what-if: the game never runs them on a WorldBuilder map. {SEED}"),
    }
}

/// A warning for each terrain, feature and bonus that the rules lack, at the first plot that has it.
fn unknown_names(board: &Board) -> Vec<Diagnostic> {
    let mut found = BTreeMap::new();
    for at in board.shape.plots() {
        let names = [
            Some(board.terrain(at)).filter(|it| it.unknown).map(|it| ("terrain", &it.key)),
            board.feature(at).filter(|it| it.unknown).map(|it| ("feature", &it.key)),
            board.bonus(at).filter(|it| it.unknown).map(|it| ("bonus", &it.key)),
        ];
        names.into_iter().flatten().for_each(|name| found.entry(name).or_insert((at, 0)).1 += 1);
    }
    let warning = |((sort, key), (first, plots))| {
        let plots = words::count(plots, "plot");
        Diagnostic::warning(format!("Unknown {sort} `{key}` on {plots}: it counts as yielding nothing."))
            .on(board.shape.cell(first))
    };
    found.into_iter().map(warning).collect()
}
