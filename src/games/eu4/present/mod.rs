//! A survey as a document: layers, tables, facts, diagnostics and the explanation of each province.

mod breakdown;
mod checks;
mod facts;
mod layers;
mod palette;
mod pixel_layers;
mod planner;
mod province;
mod tables;
mod what_if;
mod words;

use std::path::PathBuf;
use std::sync::Arc;

use super::rules::{Method, Survey};
use super::world::{Province, World};
use super::{ID, TITLE, settings};
use crate::document::{Diagnostic, Document, Region, Regions};

/// `remarks` are the readers'; `saves` are offered for attaching.
pub fn document(survey: Survey, remarks: &[Diagnostic], saves: &[PathBuf]) -> Document {
    let survey = Arc::new(survey);
    let world = survey.world();
    let (explained, edited) = (survey.clone(), survey.clone());
    let mut document = Document::new(ID, TITLE, title(&survey), settings::geometry(world), move |cell| {
        province::explain(&explained, cell)
    });
    document.allow_edits(move |cell| what_if::editables(&edited, cell));
    let subject = layers::Subject { survey: survey.clone(), regions: Arc::new(regions(world)) };
    document.layers = layers::all(&subject);
    document.regions = Some(subject.regions);
    document.tables = tables::all(&survey);
    document.settings = settings::refined(world);
    document.diagnostics = checks::all(&survey, remarks);
    document.actions.extend(what_if::copy_action(&survey));
    facts::add(&mut document, &survey);
    planner::add(&mut document, &survey, saves);
    add_notices(&mut document, &survey);
    document
}

fn title(survey: &Survey) -> String {
    let identity = &survey.world().identity;
    let version = identity.game_version.as_ref().map(|version| format!("Version {version}"));
    let count = || format!("Map of {}", words::counted(survey.world().provinces().count(), "province"));
    let map = identity.mod_name.clone().or(version).unwrap_or_else(count);
    let Some(campaign) = &survey.options.campaign else { return map };
    let (save, (held, missing)) = (&campaign.save, campaign.score(survey));
    let date = save.date.as_ref().map(|date| format!(" on {date}")).unwrap_or_default();
    let player = save.player.as_deref().unwrap_or("Nobody");
    format!("{map} · {player} holds {held} of {}{date}", words::counted(held + missing, "goal province"))
}

fn regions(world: &World) -> Regions {
    let region = |province: &Province| Region {
        name: words::name(province).into(),
        bounds: province.shape.bounds,
        anchor: province.shape.anchor,
    };
    let by_id = world.by_id.iter().map(|province| province.as_ref().map(region)).collect();
    Regions::new("province", world.ids.clone(), by_id)
}

/// An exported picture must not pass for the game's own answer when it is not.
fn add_notices(document: &mut Document, survey: &Survey) {
    if survey.options.method == Method::Published {
        document.notices.push("By the published rule, which is not quite the game's.".into());
    }
    let world = survey.world();
    if world.strays.as_ref().is_some_and(|strays| strays.pixels as usize > world.size().area() / 2) {
        document.notices.push("Most pixels have a colour that no province is defined with.".into());
    }
}
