//! A map as a binary save, with filler wherever Tilescope does not look.

use super::map::{At, City, Map};

pub const PASSWORD: &str = "5ecre7ha5h";
pub const EMAIL: &str = "someone@example.org";

const TERRAINS: &str = "grass plains desert tundra snow coast ocean peak hill marsh";
const FEATURES: &str = "ice jungle oasis flood-plains forest fallout";
const IMPROVEMENTS: &str =
    "land-worked water-worked city-ruins goody-hut farm fishing-boats whaling-boats mine";
const BONUSES: &str = "aluminum coal copper horse iron marble oil stone uranium banana clam corn cow crab deer fish \
                       pig rice sheep wheat dye fur gems gold incense ivory silk silver spices sugar wine whale";

/// What a mod or a version changes, and the save does not say.
#[derive(Clone, Copy)]
pub struct Layout {
    pub version: i32,
    pub mod_path: &'static str,
    pub script: &'static str,
    pub options: usize,
    pub slots: usize,
    pub bonus_kinds: usize,
    pub turns_played: i32,
    /// Whether the setup has the two bytes that some mods add for an admin password.
    pub has_password: bool,
    /// A player's first word, and where his flags, his number and his shares of commerce are.
    pub player: (i32, [usize; 3]),
    /// Where a city's owner is.
    pub city_owner: usize,
    /// Whether the teams end as in the stock game.
    pub has_stock_teams: bool,
}

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend(bytes);
        self
    }

    fn zeros(&mut self, count: usize) -> &mut Self {
        self.0.resize(self.0.len() + count, 0);
        self
    }

    fn ints(&mut self, numbers: &[i32]) -> &mut Self {
        self.0.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        self
    }

    fn shorts(&mut self, numbers: &[i32]) -> &mut Self {
        self.0.extend(numbers.iter().flat_map(|&number| (number as i16).to_le_bytes()));
        self
    }

    /// Fills up to `offset` bytes from `start`.
    fn up_to(&mut self, start: usize, offset: usize) -> &mut Self {
        self.zeros(start + offset - self.0.len())
    }

    fn counted(&mut self, bytes: &[u8]) -> &mut Self {
        self.ints(&[bytes.len() as i32]).bytes(bytes)
    }

    fn wide(&mut self, text: &str) -> &mut Self {
        let units: Vec<i32> = text.encode_utf16().map(i32::from).collect();
        self.ints(&[units.len() as i32]).shorts(&units)
    }
}

impl Layout {
    pub const STOCK: Self = Self {
        version: 302,
        mod_path: "",
        script: "Fractal",
        options: 29,
        slots: 19,
        bonus_kinds: 35,
        turns_played: 7,
        has_password: false,
        player: (1, [372, 381, 477]),
        city_owner: 361,
        has_stock_teams: true,
    };

    pub fn file(&self, map: &Map) -> Vec<u8> {
        self.container(map, &stored(&self.data(map)))
    }

    /// The header and the setup, and then a zlib `stream` in chunks.
    pub fn container(&self, map: &Map, stream: &[u8]) -> Vec<u8> {
        let mut out = Writer::default();
        out.ints(&[self.version])
            .counted(self.mod_path.as_bytes())
            .zeros(7 * 4)
            .counted(&self.setup(map))
            .zeros(4);
        stream.chunks(1 << 16).for_each(|chunk| _ = out.counted(chunk));
        out.zeros(4).counted(&[3; 5]).zeros(4).ints(&[map.signs.len() as i32]);
        map.signs.iter().for_each(|it| _ = out.ints(&[0, it.at.0, it.at.1, it.player]).wide(it.text));
        out.counted(&[b'0'; 32]);
        out.0
    }

    fn setup(&self, map: &Map) -> Vec<u8> {
        let mut out = Writer::default();
        out.ints(&[1, 0]).wide("Our game").wide(PASSWORD).wide(PASSWORD).wide(self.script).zeros(1);
        out.ints(&[3, 0, 1, 0, 2, 0, 0, 1, 0, 0])
            .counted(&[1; 7])
            .zeros(self.options + 1)
            .ints(&[self.turns_played, 500, 0, 0, 0, i32::from(self.has_password) << 30])
            .zeros(2 * usize::from(self.has_password));
        let players = || (0..self.slots).map(|slot| map.players.get(slot));
        for text in 0..5 {
            players().for_each(|it| _ = out.wide(it.filter(|_| text == 2).map_or("", |player| &player.name)));
        }
        players()
            .chain(players())
            .for_each(|player| _ = out.counted(player.map_or("", |_| EMAIL).as_bytes()));
        out.zeros(self.slots);
        players().for_each(|player| _ = out.wide(player.map_or("", |_| PASSWORD)));
        let each = |value: fn(usize, usize) -> i32| -> Vec<i32> {
            players().enumerate().map(|(slot, it)| it.map_or(-1, |it| value(slot, it.team))).collect()
        };
        // Civilization, leader and team; then the status, which is human for the first player alone.
        out.ints(&each(|_, _| 0)).zeros(4 * self.slots).ints(&each(|_, team| team as i32));
        out.zeros(3 * 4 * self.slots)
            .ints(&each(|slot, _| if slot == 0 { 3 } else { 1 }))
            .zeros(6 * self.slots);
        out.0
    }

    /// What the stream unpacks to.
    pub fn data(&self, map: &Map) -> Vec<u8> {
        let mut out = Writer::default();
        let land = map.places().filter(|&at| map[at].is_land()).count() as i32;
        out.ints(&[0, self.turns_played, 0]);
        // The first only looks like the start of a map.
        for (width, filler) in [(9, 100), (map.width, 8 * self.bonus_kinds)] {
            out.ints(&[width, map.height, land.min(width), 0, map.latitude, -map.latitude, 0]);
            out.bytes(&[map.wraps.into(), 0]).bytes(&vec![7; filler]);
        }
        map.places().for_each(|at| plot(&mut out, map, at));
        (0..self.slots).for_each(|team| self.team(&mut out, map, team));
        for slot in 0..self.slots {
            self.player(&mut out, map, slot);
            let own = map.cities.iter().enumerate().filter(|(_, city)| city.owner == slot);
            own.for_each(|(index, city)| self.city(&mut out, city_id(index), city));
        }
        out.0
    }

    fn team(&self, out: &mut Writer, map: &Map, team: usize) {
        let (start, member) = (out.0.len(), map.players.iter().find(|player| player.team == team));
        let (techs, shown) = member.map(|it| (it.techs, it.shown)).unwrap_or_default();
        out.bytes(&[9; 102])
            .ints(&[team as i32])
            .up_to(start, 3081 + 75 * self.slots - 500 - 44 * self.slots);
        out.ints(&[if self.has_stock_teams { -1 } else { 0 }]);
        let known: Vec<u8> = (0..184).map(|tech| u8::from(techs.contains(&tech))).collect();
        out.bytes(&known).bytes(&[9; 300]).ints(&[shown.len() as i32]).ints(shown).bytes(&vec![
            9;
            8 + 44
                * self
                    .slots
        ]);
    }

    fn player(&self, out: &mut Writer, map: &Map, slot: usize) {
        let (start, player, (first_word, [flags, number, shares])) =
            (out.0.len(), map.players.get(slot), self.player);
        let (x, y) = player.and_then(|player| player.start).unwrap_or((-i32::MAX, -i32::MAX));
        let is_alive = player.is_some() || slot == self.slots - 1;
        out.ints(&[first_word, x, y])
            .up_to(start, flags - 40)
            .ints(&[map.capital_of(slot).map_or(-1, city_id)]);
        out.up_to(start, flags).bytes(&[is_alive.into(); 9]).up_to(start, number).ints(&[slot as i32]);
        out.up_to(start, shares - 20).ints(&[100, 0, 0, 0, 0, 0, 100, 0, 0]).bytes(&[9; 33]);
    }

    fn city(&self, out: &mut Writer, id: i32, city: &City) {
        let (start, owner) = (out.0.len(), city.owner as i32);
        out.ints(&[0, id, city.at.0, city.at.1, 0, 0, 1, 1, city.size]);
        out.bytes(&vec![9; self.city_owner - 36]).ints(&[owner, -1, owner]);
        let ever_owned: Vec<u8> = (0..4 * self.slots).map(|slot| u8::from(slot == city.owner)).collect();
        out.up_to(start, self.city_owner + 284 + 8 * self.slots).bytes(&ever_owned);
        if matches!(self.city_owner, 405 | 410) {
            out.wide("An earlier name");
        }
        out.wide(city.name);
    }
}

fn city_id(index: usize) -> i32 {
    8192 * (index as i32 + 1) + index as i32
}

fn plot(out: &mut Writer, map: &Map, at: At) {
    let plot = &map[at];
    let index = |keys: &str, key: Option<&str>| {
        key.map_or(-1, |key| keys.split_whitespace().position(|known| known == key).unwrap() as i32)
    };
    out.zeros(4).shorts(&[at.0, at.1]).zeros(28);
    out.bytes(&[plot.south_river.is_some().into(), plot.east_river.is_some().into(), 0, 1]);
    out.bytes(&[plot.owner.map_or(0xFF, |owner| owner as u8)]);
    out.shorts(&[plot.relief as i32, index(TERRAINS, Some(plot.terrain))]);
    out.shorts(&[
        index(FEATURES, plot.feature),
        index(BONUSES, plot.bonus),
        if plot.hut { 3 } else { index(IMPROVEMENTS, plot.improvement) },
        if plot.road { 0 } else { -1 },
    ]);
    out.bytes(&[plot.east_river, plot.south_river].map(|flow| flow.map_or(0xFF, |flow| flow as u8)))
        .ints(&map.city_at(at).map_or([-1; 2], |(index, city)| [city.owner as i32, city_id(index)]));
    out.zeros(16).shorts(&plot.yields).zeros(8);
    // The crossings, but for the diagonal ones.
    out.bytes(&[8]).shorts(&map.river_edges(at).map(i32::from));
    out.bytes(&[8])
        .bytes(&[0, 1, 2, 3, 4, 5, 6, 7].map(|team| plot.explored_by >> team & 1))
        .zeros(2 + 4 + 4);
    out.bytes(&[1]).counted(&[5, 5]).zeros(1).ints(&[plot.unit_of.is_some().into()]);
    plot.unit_of.into_iter().for_each(|owner| _ = out.ints(&[owner as i32, 42]));
}

/// A zlib stream that packs nothing and, like the game's, is flushed but never ended.
pub fn stored(data: &[u8]) -> Vec<u8> {
    let mut out = Writer(vec![0x78, 0x9C]);
    for block in data.chunks(0xFFFF).chain([&[][..]]) {
        out.zeros(1).shorts(&[block.len() as i32, !(block.len() as i32)]).bytes(block);
    }
    out.0
}
