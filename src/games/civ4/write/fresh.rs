//! A save's map as a new file: the ground, huts, starts and signs, with no player, city or unit.

use super::Edited;
use super::lines::{self, Part, START_FLAG, name};
use crate::error::{Error, Result};
use crate::games::civ4::ruleset::Ruleset;
use crate::games::civ4::world::{Plot, World};
use crate::grid::Coord;
use crate::input::Keyed;

const LINE_END: &str = "\r\n";
/// The game reads a block for each of its slots, and would run on into the map if there were fewer.
const STOCK_SLOTS: usize = 18;

pub fn file(world: &World, edited: &Edited) -> Result<String> {
    if let Some(key) = edited.plots.iter().find_map(|plot| unknown_key(plot, &world.rules)) {
        return Err(Error::invalid(format!("the map has {key}, which the rules have no name for"))
            .hint("Set the rules folder to the mod's, and save again."));
    }
    let (header, shape) = (&world.header, &world.shape);
    let slots = world.play.slots.max(STOCK_SLOTS);
    let signs: Vec<_> = world.play.signs.iter().chain(edited.new_signs).collect();
    let mut text = format!("Version=11{LINE_END}");
    let mut add = |block: &str, lines: Vec<String>| text += &lines::block(block, lines, LINE_END);

    let (era, speed) = (name("Era=ERA", header.era.key()), name("Speed=GAMESPEED", header.speed.key()));
    add("Game", vec![era, speed, "Calendar=CALENDAR_DEFAULT".into()]);
    (0..slots).for_each(|_| add("Team", Vec::new()));
    for slot in 0..slots {
        let start = edited.starts.iter().find(|start| start.player == slot).map(|it| lines::start(it.at));
        let empty = ["LeaderType=NONE".into(), "CivType=NONE".into(), format!("Team={slot}")];
        add("Player", empty.into_iter().chain(start).collect());
    }
    let map = vec![
        format!("grid width={}", shape.width),
        format!("grid height={}", shape.height),
        format!("top latitude={}", shape.top_latitude),
        format!("bottom latitude={}", shape.bottom_latitude),
        format!("wrap X={}", u8::from(shape.wrap.x)),
        format!("wrap Y={}", u8::from(shape.wrap.y)),
        name("world size=WORLDSIZE", header.world_size.key()),
        name("climate=CLIMATE", header.climate.key()),
        name("sealevel=SEALEVEL", header.sea_level.key()),
        format!("num plots written={}", shape.area()),
        format!("num signs written={}", signs.len()),
        "Randomize Resources=false".into(),
    ];
    add("Map", map);
    for x in 0..shape.width {
        (0..shape.height).for_each(|y| add("Plot", plot(world, edited, Coord { x, y })));
    }
    text.extend(signs.into_iter().map(|sign| lines::sign(sign, LINE_END)));
    Ok(text)
}

fn unknown_key<'a>(plot: &Plot, rules: &'a Ruleset) -> Option<&'a String> {
    let terrain = Some(&rules[plot.terrain]).filter(|it| it.unknown).map(|it| &it.key);
    let feature = plot.feature.map(|id| &rules[id]).filter(|it| it.unknown).map(|it| &it.key);
    terrain.or(feature).or(plot.bonus.map(|id| &rules[id]).filter(|it| it.unknown).map(|it| &it.key))
}

fn plot(world: &World, edited: &Edited, at: Coord) -> Vec<String> {
    let index = world.shape.index(at);
    let plot = &edited.plots[index];
    let variety =
        if plot.feature == world.plots[index].feature { world.play.plots[index].variety } else { 0 };
    let of = |part: Part| part.lines(plot, variety, &world.rules);
    let mut lines = vec![format!("x={},y={}", at.x, at.y)];
    lines.extend([Part::EastRiver, Part::SouthRiver].into_iter().flat_map(of));
    lines.extend(edited.starts.iter().any(|start| start.at == at).then(|| START_FLAG.into()));
    lines.extend(
        [Part::Bonus, Part::Hut, Part::Feature, Part::Terrain, Part::PlotType].into_iter().flat_map(of),
    );
    lines
}
