//! The checker's report: its diagnostics, tables, marks and facts.

use std::collections::HashMap;
use std::path::PathBuf;

use super::ids::*;
use super::model::Model;
use super::palette;
use crate::document::words::{agreeing, counted, listed};
use crate::document::{
    Builder, Category, Diagnostic, Drawing, Explanation, Fact, Finding, Glyph, LayerData, Mark, Order,
    Review, Rows, Severity,
};
use crate::games::eu4::checks::{Check, MOST_OF_A_KIND, Origin, Problem};
use crate::games::eu4::sources::MapFile;
use crate::games::eu4::world::World;
use crate::grid::Cell;
use crate::input::{Keyed, text, title_of};

/// An excerpt has this many lines on either side, each cut to this many letters.
const CONTEXT_LINES: usize = 2;
const LONGEST_LINE: usize = 160;
/// More rings than this would hide the map.
const MOST_MARKS: usize = 2000;
const MOST_EXPLAINED: usize = 8;

pub fn add(document: &mut Builder<Model>) {
    let about = "A ring at each problem that has a place; the value is the gravest in the province.";
    let layer = document.layer(PROBLEMS, "Problems", about, |model| layer(model));
    document.add_layer(layer.overlay(1.0));
    let tables = [
        document
            .table(
                PROBLEMS,
                "Problems",
                "What the checker found, without what only follows from it.",
                problem_rows,
            )
            .order(Order::Rising("inherited")),
        document
            .table("checks", "Checks", "Every check, and how many problems it found.", check_rows)
            .order(Order::Falling("found")),
        document.table("files", "Files", "Each file of the map, and the mod that it comes from.", file_rows),
        document.table("mods", "Mods", "The mods that are loaded, in order. The last wins.", mod_rows),
    ];
    document.tables.extend(tables);
    let review = document.slowly(|model, _| Ok(review(model)));
    document.set_review(review);
}

/// Where a click goes.
fn place(world: &World, problem: &Problem) -> Option<Cell> {
    problem.pixel.or(problem.near).or_else(|| world.anchor(problem.province?))
}

/// The file, and the name of the mod or game that supplies it.
fn source(world: &World, origin: Origin) -> (Option<&PathBuf>, Option<&str>) {
    let sources = &world.sources;
    match origin {
        Origin::Map(file) => {
            sources.supply(file).map(|supply| (&supply.path, supply.supplier.as_str())).unzip()
        }
        Origin::Playset => (sources.playset.as_ref(), None),
        Origin::Descriptor(place) => {
            (sources.mods[place].descriptor.as_ref(), Some(&sources.mods[place].name))
        }
    }
}

/// What is wrong, what the game is reported to do, and how to mend it.
fn message(problem: &Problem) -> String {
    let folded = match problem.folds {
        0 => String::new(),
        count => {
            format!("{} {} from it.", counted(count, "other problem"), agreeing(count, "follows", "follow"))
        }
    };
    let sentences = [&problem.what, &folded, problem.check.effect(), problem.check.remedy()];
    Vec::from_iter(sentences.into_iter().filter(|sentence| !sentence.is_empty())).join(" ")
}

fn review(model: &Model) -> Review {
    let (world, report) = (model.world(), model.report());
    let mut lines_of = HashMap::<MapFile, Vec<&str>>::new();
    let mut excerpt = |problem: &Problem| {
        let (Origin::Map(file), Some(line)) = (problem.origin, problem.line) else { return Vec::new() };
        let lines = lines_of.entry(file).or_insert_with(|| text::lines(&world.outline(file).text).collect());
        let around = line.saturating_sub(CONTEXT_LINES).max(1)..=(line + CONTEXT_LINES).min(lines.len());
        around.map(|line| (line, format!("{:.LONGEST_LINE$}", lines[line - 1]))).collect()
    };
    let diagnostic = |problem: &Problem| {
        let (file, supplier) = source(world, problem.origin);
        let is_games =
            file.zip(world.sources.base.as_ref()).is_some_and(|(file, base)| file.starts_with(base));
        let advice = match is_games && !problem.inherited && !world.sources.mods.is_empty() {
            true => " This file is the game's: change a copy in your mod's map folder.",
            false => "",
        };
        Diagnostic {
            severity: problem.severity,
            file: file.cloned(),
            line: problem.line,
            excerpt: excerpt(problem),
            cell: place(world, problem),
            is_of_region: problem.pixel.or(problem.near).is_none(),
            check: Some(problem.check.key()),
            // With no mod loaded, every file has the same.
            supplier: supplier.filter(|_| !world.sources.mods.is_empty()).map(str::to_owned),
            inherited: problem.inherited,
            ..Diagnostic::note(message(problem) + advice)
        }
    };
    let mut diagnostics = Vec::from_iter(report.problems.iter().map(diagnostic));
    for (check, count) in
        Check::ALL.iter().zip(&report.counts).filter(|(_, count)| count.found > MOST_OF_A_KIND)
    {
        let message =
            format!("{} of this kind are not listed.", counted(count.found - MOST_OF_A_KIND, "more problem"));
        diagnostics.push(Diagnostic { check: Some(check.key()), ..Diagnostic::note(message) });
    }
    let count = |severity| report.problems.iter().filter(|problem| problem.severity == severity).count();
    let facts = vec![
        Fact::new("errors", "Errors", count(Severity::Error)),
        Fact::new("warnings", "Warnings", count(Severity::Warning)),
        Fact::new("notes", "Notes", count(Severity::Note)),
        Fact::new(
            "new-problems",
            "Problems not inherited",
            report.problems.iter().filter(|it| !it.inherited).count(),
        ),
    ];
    Review { facts, diagnostics }
}

fn layer(model: &Model) -> LayerData {
    let world = model.world();
    let category =
        |&severity: &Severity| Category::new(severity.key(), palette::severity(severity)).symbol(Glyph::Ring);
    let mut scale = Vec::from_iter(Severity::ALL.iter().map(category));
    scale.push(Category::new("inherited", palette::GREY).label("The game has it too").symbol(Glyph::Ring));
    let rank =
        |problem: &Problem| if problem.inherited { Severity::ALL.len() } else { problem.severity.index() };
    // The gravest come first. The game's own notes are no concern of a modder's.
    let shown = model.report().problems.iter().filter(|it| !it.inherited || it.severity != Severity::Note);
    let placed = Vec::from_iter(shown.filter_map(|problem| Some((place(world, problem)?, problem))));
    let gravest: HashMap<u16, usize> =
        placed.iter().rev().map(|&(cell, it)| (world.ids[cell], rank(it))).collect();
    let ring = |&(cell, problem): &(Cell, &Problem)| Mark::Point {
        cell,
        glyph: Glyph::Ring,
        colour: scale[rank(problem)].colour,
        // A ring alone is lost on the whole map.
        name: if rank(problem) < Severity::Note.index() {
            title_of(problem.check.key())
        } else {
            String::new()
        },
    };
    let marks = placed.iter().take(MOST_MARKS).map(ring).collect();
    LayerData::new(model.values(|province| gravest.get(&province.id).copied()), scale)
        .drawing(Drawing::MarksOnly)
        .marks(marks)
}

fn problem_rows(model: &Model) -> Rows {
    let world = model.world();
    let mut problems = Vec::from_iter(&model.report().problems);
    problems.sort_by_key(|problem| problem.severity);
    Rows::of(problems)
        .text("check", |problem| problem.check.key())
        .text("severity", |problem| problem.severity.key())
        .text("file", |problem| problem.origin.name(&world.sources))
        .number("line", |problem| problem.line)
        .at(|problem| place(world, problem))
        .number("x", |problem| place(world, problem).map(|cell| cell.x))
        .number("y", |problem| place(world, problem).map(|cell| cell.y))
        .number("province", |problem| problem.province)
        .text("subject", |problem| problem.subject.as_deref())
        .text("from", |problem| source(world, problem.origin).1)
        .flag("inherited", |problem| problem.inherited)
        .text("message", |problem| message(problem))
        .finish()
}

fn check_rows(model: &Model) -> Rows {
    Rows::of(Check::ALL.iter().zip(&model.report().counts))
        .text("check", |(check, _)| check.key())
        .number("found", |(_, count)| count.found)
        .number("folded", |(_, count)| count.folded)
        .text("severity", |(check, _)| check.severity().key())
        .finish()
}

fn file_rows(model: &Model) -> Rows {
    let sources = &model.world().sources;
    Rows::of(MapFile::ALL.iter().filter_map(|&file| Some((file, sources.supply(file)?))))
        .text("file", |&(file, _)| sources.table_name(file))
        .text("from", |(_, supply)| supply.supplier.as_str())
        .text("path", |(_, supply)| supply.path.display().to_string())
        .finish()
}

fn mod_rows(model: &Model) -> Rows {
    Rows::of(model.world().sources.mods.iter().zip(1_usize..))
        .number("order", |&(_, order)| order)
        .text("name", |(loaded, _)| loaded.name.as_str())
        .text("path", |(loaded, _)| loaded.root.display().to_string())
        .finish()
}

/// How many problems the map has of its own, and the gravest.
pub fn findings(model: &Model) -> Vec<Finding> {
    let (world, report) = (model.world(), model.report());
    let own = Severity::ALL
        .iter()
        .map(|&severity| (report.own(severity), severity))
        .filter(|&(count, _)| count > 0);
    let own = listed(own.map(|(count, severity)| counted(count, severity.key())));
    let inherited = report.problems.iter().filter(|problem| problem.inherited).count();
    let summary = match (own.is_empty(), inherited) {
        (true, 0) => "The checker finds no problem".into(),
        (true, _) => format!("The checker finds no problem, besides {inherited} that the game has too"),
        (false, 0) => format!("The checker finds {own}"),
        (false, _) => format!("The checker finds {own}, besides {inherited} that the game has too"),
    };
    let first = report.problems.first().filter(|problem| !problem.inherited);
    let mut findings = vec![Finding::new(summary).at(first.and_then(|problem| place(world, problem)))];
    findings.extend(first.filter(|problem| problem.severity == Severity::Error).map(|problem| {
        let text = format!(
            "First error, in {}: {}",
            problem.origin.name(&world.sources),
            problem.what.trim_end_matches('.')
        );
        Finding::new(text).at(place(world, problem))
    }));
    findings.into_iter().map(|finding| finding.view(PROBLEMS_VIEW)).collect()
}

/// The problems of this pixel and its province, once the checker has run: a tooltip cannot wait for it.
pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let world = model.world();
    let Some(report) = model.checker.ready(model.options.method) else { return };
    let is_here =
        |at: Cell| at == cell || world.province_at(cell).is_some() && world.ids[at] == world.ids[cell];
    let placed = report.problems.iter().filter(|problem| place(world, problem).is_some_and(is_here));
    let mut here = Vec::from_iter(placed.take(MOST_EXPLAINED));
    here.sort_by_key(|problem| problem.pixel != Some(cell));
    let Some(first) = here.first() else { return };
    let section = explanation.section("Problems").about(&[PROBLEMS]);
    section.verdict(first.what.trim_end_matches('.'), first.check.remedy());
    for problem in here {
        section.note(format!("{}: {}", problem.origin.name(&world.sources), message(problem)));
    }
}
