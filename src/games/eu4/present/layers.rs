//! The layers of the terrain and its vote, which have one value for each province.

use super::ids::*;
use super::model::Model;
use super::palette;
use crate::document::{Builder, Category, Colour, Glyph, LayerData, Mark, Numbers, Ramp, Scale, Values};
use crate::games::eu4::rules::{Closeness, Vote};
use crate::games::eu4::terrain::Terrain;
use crate::games::eu4::world::{Kind, Province};
use crate::input::Keyed;

const VOTE_GROUP: &str = "The vote";

/// Wider margins all look alike: they are safe.
const SAFE_MARGIN: i64 = 200;

pub fn add(document: &mut Builder<Model>) {
    let about = "Each province's terrain as the game assigns it, with land in the colours of terrain.txt.";
    let terrain = document.layer(TERRAIN, "Terrain", about, |model| terrains(model, |it| model.terrain(it)));
    let about = "Whether terrain.txt names the province, or its pixels decide.";
    let source = document.layer(SOURCE, "Override or automatic", about, |model| {
        let values = model.values(|province| Some(model.origin(province).index()));
        model.with_coasts(LayerData::new(values, Scale::keyed(palette::origin)))
    });
    let outline = document.layer(OUTLINE, "Plain map", "Blank land and water, for drawing on.", |model| {
        let scale = vec![Category::new("land", palette::PAPER), Category::new("water", palette::PALE_SEA)];
        LayerData::new(model.values(|province| Some(province.kind.is_water().into())), scale)
    });
    document.layers.extend([terrain.shown(true), source, outline]);
    add_votes(document);
    add_overlays(document);
}

fn add_votes(document: &mut Builder<Model>) {
    let layers = [
        document.layer(
            CLOSENESS,
            "Close votes",
            "How near each vote on land came to another terrain.",
            |model| {
                let category =
                    |&it: &Closeness| Category::new(it.key(), palette::closeness(it)).label(closeness(it));
                let values = model.values(|province| Some(model.closeness(province)?.index()));
                model.with_coasts(LayerData::new(values, Vec::from_iter(Closeness::ALL.iter().map(category))))
            },
        ),
        document.layer(AUTOMATIC, "Terrain by pixels", "What the vote gives, without overrides.", |model| {
            terrains(model, |province| model.vote(province).winner())
        }),
        document.layer(MARGIN, "Vote margin", "How many votes the winner is ahead by, on land.", |model| {
            votes(
                model,
                |vote| Some(vote.margin()),
                Numbers::new(Ramp::Viridis).range(0, SAFE_MARGIN).unit("votes"),
            )
        }),
        document.layer(
            "share",
            "Winner's share",
            "The winner's part of the votes on land, in per cent.",
            |model| {
                votes(
                    model,
                    |vote| Some(vote.share(vote.ranking.first()?).into()),
                    Numbers::new(Ramp::Viridis).unit("%"),
                )
            },
        ),
    ];
    document.layers.extend(layers.map(|layer| layer.group(VOTE_GROUP)));
}

fn closeness(closeness: Closeness) -> &'static str {
    match closeness {
        Closeness::Tie => "A tie",
        Closeness::Close => "Ahead by under 5% of the votes",
        Closeness::Fair => "Ahead by under 20%",
        Closeness::Safe => "Safe",
        Closeness::Overridden => "Overridden, so no vote counts",
    }
}

/// Seas are left out: their huge votes would flatten the scale.
fn votes(model: &Model, value: impl Fn(&Vote) -> Option<i64>, scale: Numbers) -> LayerData {
    let of_land = |id| value(model.vote(model.world().province(id).filter(|it| !it.kind.is_water())?));
    LayerData::new(Values::of_regions(&model.regions, |id| of_land(id.0)), scale)
}

fn terrains(model: &Model, terrain: impl Fn(&Province) -> Option<Terrain>) -> LayerData {
    let mut categories = palette::terrain_categories(model.world());
    let values = model.values_or(categories.len(), |province| Some(terrain(province)?.0.into()));
    categories.push(Category::new("none", palette::FAULT).label("No terrain"));
    LayerData::new(values, categories)
}

fn add_overlays(document: &mut Builder<Model>) {
    let wasteland = document.layer(WASTELAND, "Wastelands", "Land that nobody can enter or own.", |model| {
        let values = model.values(|province| Some((province.kind == Kind::Wasteland).into()));
        LayerData::new(values, Scale::flag("Wasteland", palette::GREY, None))
    });
    let about = "Provinces whose override is not the terrain that their pixels vote for.";
    let contradicted = document.layer("contradicted", "Overrides against the pixels", about, |model| {
        let values = model.values(|province| Some(model.is_contradicted(province).into()));
        LayerData::new(values, Scale::flag("Not what the pixels say", palette::FAULT, None))
    });
    let about = "Provinces for which the fitted rule and the published one elect different terrains.";
    let disagreement =
        document.layer(DISAGREEMENT, "Where the older rules disagree", about, |it| disagreement(it));
    document.layers.extend([
        wasteland.overlay(0.7).shown(true),
        contradicted.overlay(0.75).group(VOTE_GROUP),
        disagreement.overlay(1.0).group(VOTE_GROUP),
    ]);
}

fn disagreement(model: &Model) -> LayerData {
    let scale = vec![
        Category::new("same", palette::SHADE).label("Both agree"),
        Category::new("overridden", palette::SKY).label("Disagree, under an override"),
        Category::new("terrain", palette::FAULT).label("Disagree on the terrain"),
    ];
    let degree = |province: &Province| match model.imposed(province) {
        _ if !model.methods_disagree(province) => 0,
        Some(_) => 1,
        None => 2,
    };
    // They are few and small, and would be lost on the whole map without a name.
    let marks =
        model.world().provinces().filter(|province| degree(province) == 2).map(|province| Mark::Point {
            cell: province.shape.anchor,
            glyph: Glyph::Ring,
            colour: Colour::WHITE,
            name: province.title().into(),
        });
    LayerData::new(model.values(|province| Some(degree(province))), scale).marks(marks.collect())
}
