//! A survey as a document: views, layers, tables, facts, problems and the explanation of each province.

mod atlas;
mod breakdown;
mod countries;
mod facts;
mod goal;
mod ids;
mod layers;
mod model;
mod palette;
mod pixel_layers;
mod problems;
mod province;
mod tables;
mod views;
mod what_if;
mod words;

use std::path::PathBuf;
use std::sync::Arc;

use super::checks::Checker;
use super::rules::{Method, Survey};
use super::{ID, TITLE, settings};
use crate::document::words::counted;
use crate::document::{Builder, Document};
use model::Model;

/// `saves` are offered for attaching.
pub fn document(survey: Survey, checker: Arc<Checker>, saves: &[PathBuf]) -> Document {
    let (title, geometry) = (title(&survey), settings::geometry(survey.world()));
    let mut document =
        Builder::new(Model::new(survey, checker), (ID, TITLE), title, geometry, province::explain);
    let model = document.model.clone();
    document.regions = Some(model.regions.clone());
    document.diagnostics = model.world().remarks.clone();
    document.editables(|model, cell| what_if::editables(model, cell));
    document.actions.extend(what_if::copy_action(&model));
    facts::add(&mut document, &model);

    // Overlays are drawn in the order in which they are added.
    layers::add(&mut document);
    tables::add(&mut document);
    pixel_layers::add(&mut document);
    goal::add(&mut document, saves);
    atlas::add(&mut document);
    countries::add(&mut document);
    problems::add(&mut document);

    document.views = views::all(&model);
    document.findings(views::findings);
    document.places(views::places);
    add_notices(&mut document, &model);
    document.finish()
}

fn title(survey: &Survey) -> String {
    let (world, sources) = (survey.world(), &survey.world().sources);
    let mods = match &sources.mods[..] {
        [only] if sources.playset.is_some() => Some(only.name.clone()),
        mods @ [_, _, ..] => Some(counted(mods.len(), "mod")),
        [only] => only.descriptor.as_ref().map(|_| only.name.clone()),
        [] => None,
    };
    let version = || sources.game_version.as_ref().map(|version| format!("Version {version}"));
    let map = sources.title.clone().or(mods);
    let Some(campaign) = &survey.options.campaign else {
        return map
            .or_else(version)
            .unwrap_or_else(|| format!("Map of {}", counted(world.provinces().count(), "province")));
    };
    let save = &campaign.save;
    let player = save.player.as_deref().map_or("No player", |tag| words::country(survey, tag));
    let date = save.date.as_ref().map(|date| format!(", {date}")).unwrap_or_default();
    format!("{player}{date}{}", map.map(|map| format!(" · {map}")).unwrap_or_default())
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
