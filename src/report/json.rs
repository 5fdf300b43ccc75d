//! The JSON forms. Their field names are public interface.

use serde_json::{Value as Json, json};

use crate::document::{
    Diagnostic, Document, Explanation, Fact, Finding, Role, Row, Rows, Setting, SettingKind, Settings,
};
use crate::grid::{Cell, Geometry};
use crate::input::Keyed;

/// JSON as text. serde escapes only the first 32 control codes; a terminal obeys the others too.
pub fn text(json: &Json, pretty: bool) -> String {
    let text = if pretty { format!("{json:#}") } else { json.to_string() };
    let is_code = |c: char| c != '\n' && crate::input::text::is_code(c);
    if !text.contains(is_code) {
        return text;
    }
    text.chars().map(|c| if is_code(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}

pub fn facts(facts: &[Fact]) -> Json {
    facts.iter().map(|fact| (fact.id, json!(fact.value))).collect()
}

pub fn info(document: &Document, findings: &[Finding], given: &Settings) -> Json {
    let layers = document.layers.iter().map(|layer| {
        let role = if layer.role == Role::Base { "base" } else { "overlay" };
        json!({"id": layer.id, "title": layer.title, "about": layer.about, "role": role})
    });
    let tables = document
        .tables
        .iter()
        .map(|table| json!({"id": table.id, "title": table.title, "about": table.about}));
    let views = document.views.iter().map(|view| {
        json!({"id": view.id, "title": view.title, "about": view.about, "layers": view.layers, "table": view.table})
    });
    let findings = findings.iter().map(|finding| {
        let at = finding.cell.map(|cell| document.geometry.coord(cell));
        json!({"text": finding.text, "x": at.map(|at| at.x), "y": at.map(|at| at.y), "view": finding.view})
    });
    json!({
        "game": document.game,
        "title": document.title,
        "width": document.geometry.size.width,
        "height": document.geometry.size.height,
        "facts": facts(&document.facts),
        "findings": findings.collect::<Json>(),
        "views": views.collect::<Json>(),
        "layers": layers.collect::<Json>(),
        "tables": tables.collect::<Json>(),
        "settings": document.settings.iter().map(|each| setting(each, given)).collect::<Json>(),
        "notices": document.notices,
        "diagnostics": document.diagnostics.iter().map(|each| diagnostic(each, &document.geometry)).collect::<Json>(),
    })
}

fn setting(setting: &Setting, given: &Settings) -> Json {
    let keys = |choices: &[crate::document::Choice]| {
        choices.iter().map(|choice| json!(choice.key)).collect::<Json>()
    };
    let (kind, allowed) = match &setting.kind {
        SettingKind::Switch => ("switch", json!({})),
        SettingKind::Integer { min, max } => ("integer", json!({"min": min, "max": max})),
        SettingKind::Seed { max } => ("integer", json!({"min": 0, "max": max})),
        SettingKind::Choice(choices) | SettingKind::Timeline(choices) => {
            ("choice", json!({"choices": keys(choices)}))
        }
        SettingKind::Checklist(choices) => ("list", json!({"choices": keys(choices)})),
        SettingKind::Text => ("text", json!({})),
        SettingKind::File | SettingKind::Folder { .. } => ("path", json!({})),
    };
    let mut object = json!({
        "id": setting.id,
        "title": setting.title,
        "about": setting.about,
        "type": kind,
        "default": setting.default,
        "value": given.value(setting),
    });
    allowed.as_object().into_iter().flatten().for_each(|(key, value)| object[key] = value.clone());
    object
}

pub fn diagnostic(diagnostic: &Diagnostic, geometry: &Geometry) -> Json {
    let at = diagnostic.cell.map(|cell| geometry.coord(cell));

    json!({
        "severity": diagnostic.severity.key(),
        "message": diagnostic.message,
        "file": diagnostic.file.as_ref().map(|file| file.display().to_string()),
        "line": diagnostic.line,
        "x": at.map(|at| at.x),
        "y": at.map(|at| at.y),
        "check": diagnostic.check,
        "supplier": diagnostic.supplier,
        "inherited": diagnostic.inherited,
    })
}

/// An object for each row.
pub fn table(rows: &Rows) -> Json {
    let ids = || rows.columns.iter().map(|column| column.id.as_str());
    rows.rows
        .iter()
        .map(|row| ids().zip(row.values.iter().map(|value| json!(value))).collect::<Json>())
        .collect()
}

pub fn explanation(explanation: &Explanation, cell: Cell, geometry: &Geometry) -> Json {
    let row = |row: &Row| {
        let cells = row.cells.map(|cells| {
            let corner = geometry.coord(Cell::new(cells.left, cells.top));
            json!({"x": corner.x, "y": corner.y, "width": cells.width, "height": cells.height})
        });
        json!({"label": row.label, "detail": row.detail, "value": row.value, "amount": row.amount, "total": row.total, "cells": cells})
    };
    let sections = explanation.sections.iter().map(|section| {
        let rows: Json = section.rows.iter().map(row).collect();
        json!({
            "title": section.title,
            "verdict": section.verdict,
            "reason": section.reason,
            "sums-to": section.sums_to,
            "rows": rows,
            "notes": section.notes,
        })
    });
    let at = geometry.coord(cell);
    json!({"x": at.x, "y": at.y, "headline": explanation.headline, "sections": sections.collect::<Json>()})
}
