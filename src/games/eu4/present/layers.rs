//! The layers that have one value for each province.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{palette, pixel_layers, planner, words};
use crate::document::{
    Category, Colour, Drawing, Glyph, Layer, LayerData, Mark, Numbers, Ramp, Regions, Scale, Values,
};
use crate::games::eu4::rules::{Survey, Vote};
use crate::games::eu4::terrain::Terrain;
use crate::games::eu4::world::{Kind, Province, World};
use crate::input::Keyed;

pub const MARGIN: &str = "margin";
pub const PIXELS: &str = "pixels";
pub const KIND: &str = "kind";
pub const CONTINENT: &str = "continent";
pub const AREA: &str = "area";
pub const OWNER: &str = "owner";
pub const DISAGREEMENT: &str = "disagreement";

const VOTE_GROUP: &str = "The vote";
const GEOGRAPHY_GROUP: &str = "Geography";

/// Wider margins all look alike: they are safe.
const SAFE_MARGIN: i64 = 200;

/// What every layer is made from.
#[derive(Clone)]
pub struct Subject {
    pub survey: Arc<Survey>,
    pub regions: Arc<Regions>,
}

impl Subject {
    pub fn layer(&self, id: &str, title: &str, about: &str, make: fn(&Self) -> LayerData) -> Layer {
        let subject = self.clone();
        Layer::new(id, title, about, move || make(&subject))
    }

    pub fn world(&self) -> &World {
        self.survey.world()
    }

    pub fn values(&self, value: impl Fn(&Province) -> Option<usize>) -> Values {
        Values::of_regions(&self.regions, |id| Some(value(self.world().province(id.0)?)? as i64))
    }

    /// The ids themselves, with 0 for pixels of no province.
    pub fn ids(&self) -> Values {
        Values::of_regions(&self.regions, |id| Some(id.0))
    }

    fn keyed<K: Keyed>(&self, value: impl Fn(&Province) -> K, colour: fn(K) -> Colour) -> LayerData {
        LayerData::new(self.values(|province| Some(value(province).index())), Scale::keyed(colour))
    }

    /// Seas are left out: their huge votes would flatten the scale.
    fn votes(&self, value: impl Fn(&Vote) -> Option<u32>, scale: Numbers) -> LayerData {
        let of_land =
            |province: &Province| value(self.survey.vote(province)).filter(|_| !province.kind.is_water());
        LayerData::new(self.values(|province| Some(of_land(province)? as usize)), scale)
    }

    fn terrains(&self, terrain: impl Fn(&Province) -> Option<Terrain>) -> LayerData {
        let world = self.world();
        let none = world.terrains.categories.len() as i64;
        let value = |id| world.province(id).and_then(&terrain).map_or(none, |terrain| terrain.0.into());
        let mut categories = terrain_categories(world);
        categories.push(Category::new("none", palette::FAULT).label("No terrain"));
        LayerData::new(Values::of_regions(&self.regions, |id| Some(value(id.0))), categories)
    }

    fn groups(&self, names: &[String], group: impl Fn(&Province) -> Option<usize>) -> LayerData {
        let category = |(place, name): (usize, &String)| {
            Category::new(name, Colour::distinct(place)).label(words::place_name(name))
        };
        self.with_coasts(LayerData::new(
            self.values(group),
            names.iter().enumerate().map(category).collect::<Vec<_>>(),
        ))
    }

    /// Steeps the water in blue, so that the coast shows even between provinces of one value.
    fn with_coasts(&self, data: LayerData) -> LayerData {
        let colour = |province: &Province| {
            let own = data
                .values
                .get(province.shape.anchor)
                .and_then(|value| Some(data.scale.category(value)?.colour));
            match province.kind.is_water() {
                true => own.map_or(palette::SEA, |own| palette::SEA.mix(own, 0.25)),
                false => own.unwrap_or(palette::GREY),
            }
        };
        let provinces = self.world().by_id.iter();
        let colours =
            Vec::from_iter(provinces.map(|province| province.as_ref().map_or(Colour::CLEAR, colour)));
        data.tint_regions(&self.regions, |id| colours.get(id.index()).copied().unwrap_or(Colour::CLEAR))
    }
}

pub fn terrain_categories(world: &World) -> Vec<Category> {
    let categories = world.terrains.iter();
    categories
        .map(|(terrain, category)| Category::new(&category.key, palette::terrain(world, terrain)))
        .collect()
}

pub fn all(subject: &Subject) -> Vec<Layer> {
    let about = "Each province's terrain as the game assigns it, with land in the colours of terrain.txt.";
    let terrain = subject.layer("terrain", "Terrain", about, |subject| {
        subject.terrains(|province| subject.survey.terrain(province))
    });
    let about = "Whether terrain.txt names the province, or its pixels decide.";
    let source = subject.layer("source", "Override or automatic", about, |subject| {
        subject.with_coasts(subject.keyed(|province| subject.survey.origin(province), palette::origin))
    });
    let outline = subject.layer("outline", "Plain map", "Blank land and water, for drawing on.", |subject| {
        let scale = vec![Category::new("land", palette::PAPER), Category::new("water", palette::PALE_SEA)];
        LayerData::new(subject.values(|province| Some(province.kind.is_water().into())), scale)
    });
    let mut layers = vec![terrain.shown(true), source, outline];
    layers.extend(vote_layers(subject).map(|layer| layer.group(VOTE_GROUP)));
    layers.extend(geography_layers(subject).map(|layer| layer.group(GEOGRAPHY_GROUP)));
    if subject.survey.options.campaign.is_some() {
        layers.push(subject.layer(
            OWNER,
            "Owners",
            "The country that owns each province in the save.",
            owners,
        ));
    }
    layers.extend(pixel_layers::bases(subject));
    layers.extend(overlays(subject));
    layers
}

fn vote_layers(subject: &Subject) -> [Layer; 3] {
    [
        subject.layer(
            "automatic",
            "Terrain by pixels",
            "What the vote gives, without overrides.",
            |subject| subject.terrains(|province| subject.survey.vote(province).winner()),
        ),
        subject.layer(MARGIN, "Vote margin", "How many votes the winner is ahead by, on land.", |subject| {
            subject.votes(|vote| Some(vote.margin()), Numbers::new(Ramp::Viridis).range(0, SAFE_MARGIN))
        }),
        subject.layer(
            "share",
            "Winner's share",
            "The winner's part of the votes on land, in per cent.",
            |subject| {
                subject.votes(|vote| Some(vote.share(vote.ranking.first()?)), Numbers::new(Ramp::Viridis))
            },
        ),
    ]
}

fn geography_layers(subject: &Subject) -> [Layer; 4] {
    [
        subject.layer(CONTINENT, "Continents", "The continents of continent.txt.", |subject| {
            subject.groups(&subject.world().continents, |province| province.continent)
        }),
        subject.layer(AREA, "Areas", "The areas of area.txt.", |subject| {
            subject.groups(&subject.world().areas, |province| province.area)
        }),
        subject.layer(KIND, "Land and water", "Land, sea, lake or wasteland.", |subject| {
            subject.keyed(|province| province.kind, palette::kind)
        }),
        subject.layer(PIXELS, "Province size", "How many pixels each province has.", |subject| {
            let values = subject.values(|province| Some(province.shape.pixels as usize));
            LayerData::new(values, Numbers::new(Ramp::Cividis).range(0, 4000))
        }),
    ]
}

fn owners(subject: &Subject) -> LayerData {
    let owner = |province: &Province| subject.survey.options.campaign.as_ref()?.save.owner(province.id);
    let tags = Vec::from_iter(subject.world().provinces().filter_map(owner).collect::<BTreeSet<_>>());
    let category =
        |(place, tag): (usize, &&str)| Category::new(tag.to_lowercase(), Colour::distinct(place)).label(*tag);
    let values = subject.values(|province| tags.binary_search(&owner(province)?).ok());
    subject.with_coasts(LayerData::new(values, tags.iter().enumerate().map(category).collect::<Vec<_>>()))
}

fn overlays(subject: &Subject) -> Vec<Layer> {
    let wasteland =
        subject.layer("wasteland", "Wastelands", "Land that nobody can enter or own.", |subject| {
            let values = subject.values(|province| Some((province.kind == Kind::Wasteland).into()));
            LayerData::new(values, Scale::flag("Wasteland", palette::GREY, None))
        });
    let about = "Provinces whose override is not the terrain that their pixels vote for.";
    let contradicted = subject.layer("contradicted", "Overrides against the pixels", about, |subject| {
        let values = subject.values(|province| Some(subject.survey.is_contradicted(province).into()));
        LayerData::new(values, Scale::flag("Not what the pixels say", palette::FAULT, None))
    });
    let about = "Provinces for which the game's rule and the published one elect different terrains.";
    let disagreement = subject.layer(DISAGREEMENT, "Where the methods disagree", about, disagreement);
    let borders = subject.layer("borders", "Province borders", "A line round each province.", |subject| {
        LayerData::new(subject.ids(), Numbers::new(Ramp::Distinct)).drawing(Drawing::Outline(palette::BORDER))
    });
    let mut layers =
        vec![wasteland.overlay(0.7).shown(true), contradicted.overlay(0.75), disagreement.overlay(1.0)];
    layers.extend(planner::layers(subject));
    layers.extend(pixel_layers::overlays(subject));
    layers.push(borders.overlay(0.6).shown(true));
    layers
}

fn disagreement(subject: &Subject) -> LayerData {
    let survey = &subject.survey;
    let scale = vec![
        Category::new("same", palette::SHADE).label("Both agree"),
        Category::new("overridden", palette::SKY).label("Disagree, under an override"),
        Category::new("terrain", palette::FAULT).label("Disagree on the terrain"),
    ];
    let degree = |province: &Province| match survey.imposed(province) {
        _ if !survey.methods_disagree(province) => 0,
        Some(_) => 1,
        None => 2,
    };
    // They are few and small, and would be lost on the whole map without a name.
    let marks =
        subject.world().provinces().filter(|province| degree(province) == 2).map(|province| Mark::Point {
            cell: province.shape.anchor,
            glyph: Glyph::Ring,
            colour: Colour::WHITE,
            name: words::name(province).into(),
        });
    LayerData::new(subject.values(|province| Some(degree(province))), scale).marks(marks.collect())
}
