//! A map as WorldBuilder text.

use super::map::{At, City, Map, Sign, shouted};

impl Map {
    pub fn worldbuilder(&self) -> String {
        let mut text = String::from("Version=11\n");
        let game = ["Era=ERA_ANCIENT", "Speed=GAMESPEED_NORMAL", "GameTurn=0", "StartYear=-4000", "ModPath="];
        text += &block("Game", game.map(String::from));
        text.extend(self.players.iter().map(|_| block("Team", ["Tech=TECH_AGRICULTURE".into()])));
        for player in &self.players {
            let lines = [
                format!("Team={}", player.team),
                format!("CivShortDesc={}", player.name),
                format!("CivType=CIVILIZATION_{}", shouted(&player.name)),
                format!("Color=PLAYERCOLOR_{}", shouted(player.colour)),
            ];
            let start = player.start.map(|(x, y)| format!("StartingX={x}, StartingY={y}"));
            text += &block("Player", lines.into_iter().chain(start));
        }
        let lines = [
            format!("grid width={}", self.width),
            format!("grid height={}", self.height),
            format!("top latitude={}", self.latitude),
            format!("bottom latitude={}", -self.latitude),
            format!("wrap X={}", u8::from(self.wraps)),
            "wrap Y=0".into(),
            "world size=WORLDSIZE_STANDARD".into(),
            format!("num plots written={}", self.width * self.height),
            format!("num signs written={}", self.signs.len()),
        ];
        text += &block("Map", lines);
        text.extend((0..self.width).flat_map(|x| (0..self.height).map(move |y| self.plot_block((x, y)))));
        for Sign { at: (x, y), player, text: caption } in &self.signs {
            let lines = [format!("plotX={x}"), format!("plotY={y}"), format!("playerType={player}")];
            text += &block("Sign", lines.into_iter().chain([format!("caption={caption}")]));
        }
        text
    }

    fn plot_block(&self, (x, y): At) -> String {
        let plot = &self[(x, y)];
        let teams = (0..8).filter(|team| plot.explored_by >> team & 1 == 1).map(|team| format!("{team},"));
        let city = self.city_at((x, y)).map(|(index, City { owner, name, size, .. })| {
            let palace = if self.capital_of(*owner) == Some(index) { "\n\t\tBuildingType=BUILDING_PALACE" } else { "" };
            format!("BeginCity\n\t\tCityOwner={owner}\n\t\tCityName={name}\n\t\tCityPopulation={size}{palace}\n\tEndCity")
        });
        let lines = [
            Some(format!("x={x},y={y}")),
            plot.south_river.map(|flow| format!("isNOfRiver\n\tRiverWEDirection={}", flow as u8)),
            plot.east_river.map(|flow| format!("isWOfRiver\n\tRiverNSDirection={}", flow as u8)),
            plot.bonus.map(|key| format!("BonusType=BONUS_{}", shouted(key))),
            plot.hut.then(|| "ImprovementType=IMPROVEMENT_GOODY_HUT".into()),
            plot.improvement.map(|key| format!("ImprovementType=IMPROVEMENT_{}", shouted(key))),
            plot.road.then(|| "RouteType=ROUTE_ROAD".into()),
            plot.feature.map(|key| format!("FeatureType=FEATURE_{}, FeatureVariety=0", shouted(key))),
            Some(format!("TerrainType=TERRAIN_{}", shouted(plot.terrain))),
            Some(format!("PlotType={}", plot.relief as u8)),
            city,
            (plot.explored_by != 0).then(|| format!("TeamReveal={}", teams.collect::<String>())),
        ];
        block("Plot", lines.into_iter().flatten().chain(plot.lines.lines().map(String::from)))
    }
}

fn block(name: &str, lines: impl IntoIterator<Item = String>) -> String {
    let body: String = lines.into_iter().map(|line| format!("\t{line}\n")).collect();
    format!("Begin{name}\n{body}End{name}\n")
}
