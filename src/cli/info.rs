//! `info`.

use super::args::MapArgs;
use super::terminal::{print_text, with_progress};
use crate::document::{Choice, Document, Explanation, Finding, Setting, SettingKind, Settings};
use crate::error::Result;
use crate::input::Keyed;
use crate::report::{Markup, json};

pub fn run(map: &MapArgs, as_json: bool) -> Result<()> {
    let document = map.open_quietly()?;
    let (findings, document) =
        with_progress(|progress| Ok((document.findings(progress)?, document.reviewed(progress)?)))?;
    let findings = Vec::from_iter(Finding::leading(&findings, None).into_iter().cloned());
    let given = map.set.settings().checked(&document.settings)?;
    print_text(&if as_json {
        json::text(&json::info(&document, &findings, &given), true)
    } else {
        summary(&document, &findings, &given)
    })
}

fn summary(document: &Document, findings: &[Finding], given: &Settings) -> String {
    let size = document.geometry.size;
    let mut page = Explanation::new(format!("{}, {} x {}", document.title, size.width, size.height));
    page.section("Findings").notes = findings.iter().map(|finding| finding.text.clone()).collect();
    let facts = page.section("Facts");
    for fact in &document.facts {
        facts.fact(fact.id, &fact.value);
    }
    let views = page.section("Views");
    for view in &document.views {
        views.fact(view.id, format!("{}: {}", view.title, view.about));
    }
    let layers = page.section("Layers");
    for layer in &document.layers {
        layers.fact(&layer.id, &layer.about);
    }
    let tables = page.section("Tables");
    for table in &document.tables {
        tables.fact(table.id, &table.about);
    }
    let settings = page.section("Settings");
    for setting in &document.settings {
        settings.fact(
            format!("{}={}", setting.id, given.value(setting)),
            format!("{}{}", setting.about, allowed(setting)),
        );
    }
    page.section("Notices").notes = document.notices.clone();
    let diagnostics = page.section("Diagnostics");
    for diagnostic in &document.diagnostics {
        let at = diagnostic
            .cell
            .map(|cell| format!(" (at {})", document.geometry.coord(cell)))
            .unwrap_or_default();
        diagnostics.fact(diagnostic.severity.key(), format!("{diagnostic}{at}"));
    }
    page.sections.retain(|section| !section.rows.is_empty() || !section.notes.is_empty());
    Markup::Plain.explanation(&page, &format!("{} ({})", document.game_title, document.game))
}

fn allowed(setting: &Setting) -> String {
    let keys =
        |choices: &[Choice]| choices.iter().map(|choice| choice.key.as_str()).collect::<Vec<_>>().join(", ");
    match &setting.kind {
        SettingKind::Switch => " [0, 1]".into(),
        SettingKind::Integer { min, max } => format!(" [{min}..{max}]"),
        SettingKind::Seed { max } => format!(" [0..{max}]"),
        SettingKind::Choice(choices) | SettingKind::Timeline(choices) => format!(" [{}]", keys(choices)),
        SettingKind::Checklist(choices) => format!(" [any of {}]", keys(choices)),
        SettingKind::Text => String::new(),
        SettingKind::File => " [a file]".into(),
        SettingKind::Folder { .. } => " [a folder]".into(),
    }
}
