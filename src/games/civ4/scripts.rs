//! What the stock map scripts change about the steps.

#[derive(Clone, Copy, Debug)]
pub struct Script {
    pub key: &'static str,
    /// The switches that it turns off, as the setting `skip` takes them.
    pub skip: &'static str,
    pub start_distance: i32,
    pub ignore_latitude: bool,
}

impl Script {
    /// What a script gets unless it asks for something else.
    pub const USUAL: Self = script("none", "", 0);

    /// By its key or by its file's name, such as `Big_and_Small`.
    pub fn named(name: &str) -> Option<Self> {
        let key = name.to_lowercase().replace('_', "-");
        SCRIPTS.iter().copied().find(|script| script.key == key)
    }

    pub fn is_usual(&self) -> bool {
        self.skip.is_empty() && self.start_distance == 0 && !self.ignore_latitude
    }

    const fn at_any_latitude(self) -> Self {
        Self { ignore_latitude: true, ..self }
    }
}

const fn script(key: &'static str, skip: &'static str, start_distance: i32) -> Script {
    Script { key, skip, start_distance, ignore_latitude: false }
}

/// Hub, Inland Sea, Ring and Wheel use a distance of -95 instead in some games.
pub const SCRIPTS: &[Script] = &[
    Script::USUAL,
    script("arboria", "2,4,5,7,8", -10),
    script("archipelago", "2", 0),
    script("balanced", "", 0),
    script("big-and-small", "", -12),
    script("boreal", "2,5,7,8", -27),
    script("continents", "", 0),
    script("custom-continents", "", -12),
    script("donut", "", -12),
    script("earth2", "", -15),
    script("fantasy-realm", "2,4,5,7", -25).at_any_latitude(),
    script("fractal", "", 0),
    script("global-highlands", "", -25),
    script("great-plains", "1,2,4,5,6,7,8", -25),
    script("hemispheres", "", -12),
    script("highlands", "2,5,7", -35),
    script("hub", "2,5,7", -50).at_any_latitude(),
    script("ice-age", "", 0),
    script("inland-sea", "", -50),
    script("islands", "2", 0),
    script("lakes", "", -15),
    script("maze", "2", 0),
    script("medium-and-small", "", 0),
    script("mirror", "1,2,3,4,5,6,7", -65),
    script("oasis", "1,5,6,7,8", -35),
    script("pangaea", "", 0),
    script("rainforest", "2,5,7,8", -27),
    script("ring", "2,5,7", -50).at_any_latitude(),
    script("shuffle", "", 0),
    script("team-battleground", "", -65),
    script("terra", "", -20),
    script("tilted-axis", "", 0),
    script("wheel", "2,5,7", -50).at_any_latitude(),
];
