//! A map as a binary save, with filler wherever Tilescope does not look.

use super::map::{At, Map};

pub const PASSWORD: &str = "5ecre7ha5h";
pub const EMAIL: &str = "someone@example.org";

const TERRAINS: &str = "grass plains desert tundra snow coast ocean peak hill marsh";
const FEATURES: &str = "ice jungle oasis flood-plains forest fallout";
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

    fn counted(&mut self, bytes: &[u8]) -> &mut Self {
        self.ints(&[bytes.len() as i32]).bytes(bytes)
    }

    fn wide(&mut self, text: &str) -> &mut Self {
        let units: Vec<i32> = text.encode_utf16().map(i32::from).collect();
        self.ints(&[units.len() as i32]).shorts(&units)
    }
}

impl Layout {
    pub const STOCK: Self =
        Self { version: 302, mod_path: "", script: "Fractal", options: 29, slots: 19, bonus_kinds: 35 };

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
        out.zeros(4).counted(&[b'0'; 32]);
        out.0
    }

    fn setup(&self, map: &Map) -> Vec<u8> {
        let mut out = Writer::default();
        out.ints(&[1, 0]).wide("Our game").wide(PASSWORD).wide(PASSWORD).wide(self.script).zeros(1);
        out.ints(&[3, 0, 1, 0, 2, 0, 0, 1, 0, 0])
            .counted(&[1; 7])
            .zeros(self.options + 1)
            .ints(&[7])
            .zeros(20);
        let players = || (0..self.slots).map(|slot| map.players.get(slot));
        for text in 0..5 {
            players().for_each(|it| _ = out.wide(it.filter(|_| text == 2).map_or("", |player| &player.name)));
        }
        players()
            .chain(players())
            .for_each(|player| _ = out.counted(player.map_or("", |_| EMAIL).as_bytes()));
        out.zeros(self.slots);
        players().for_each(|player| _ = out.wide(player.map_or("", |_| PASSWORD)));
        let teams: Vec<i32> =
            players().map(|player| player.map_or(-1, |player| player.team as i32)).collect();
        out.zeros(2 * 4 * self.slots).ints(&teams).zeros((5 * 4 + 2) * self.slots);
        out.0
    }

    /// What the stream unpacks to.
    pub fn data(&self, map: &Map) -> Vec<u8> {
        let mut out = Writer::default();
        let land = map.places().filter(|&at| map[at].is_land()).count() as i32;
        // The first only looks like the start of a map.
        for (width, filler) in [(9, 100), (map.width, 8 * self.bonus_kinds)] {
            out.ints(&[width, map.height, land.min(width), 0, map.latitude, -map.latitude, 0]);
            out.bytes(&[map.wraps.into(), 0]).bytes(&vec![7; filler]);
        }
        map.places().for_each(|at| plot(&mut out, map, at));
        for slot in 0..self.slots {
            let player = map.players.get(slot);
            let (x, y) = player.and_then(|player| player.start).unwrap_or((-i32::MAX, -i32::MAX));
            out.bytes(&[9; 33]).ints(&[1, x, y]).zeros(360).bytes(&[player.is_some().into(); 9]);
            out.ints(&[slot as i32]).zeros(92).ints(&[0, 100, 0, 0]);
        }
        out.0
    }
}

fn plot(out: &mut Writer, map: &Map, at: At) {
    let plot = &map[at];
    let index = |keys: &str, key: Option<&str>| {
        key.map_or(-1, |key| keys.split_whitespace().position(|known| known == key).unwrap() as i32)
    };
    out.zeros(4).shorts(&[at.0, at.1]).zeros(28);
    out.bytes(&[plot.south_river.is_some().into(), plot.east_river.is_some().into(), 0, 1, 0xFF]);
    out.shorts(&[plot.relief as i32, index(TERRAINS, Some(plot.terrain))]);
    out.shorts(&[
        index(FEATURES, plot.feature),
        index(BONUSES, plot.bonus),
        if plot.hut { 3 } else { -1 },
        -1,
    ]);
    out.bytes(&[plot.east_river, plot.south_river].map(|flow| flow.map_or(0xFF, |flow| flow as u8)))
        .zeros(30 + 8);
    // The crossings, but for the diagonal ones.
    out.bytes(&[8]).shorts(&map.river_edges(at).map(i32::from)).zeros(3 + 4 + 4);
    out.bytes(&[1]).counted(&[5, 5]).zeros(1).ints(&[1, 0, 42]);
}

/// A zlib stream that packs nothing and, like the game's, is flushed but never ended.
pub fn stored(data: &[u8]) -> Vec<u8> {
    let mut out = Writer(vec![0x78, 0x9C]);
    for block in data.chunks(0xFFFF).chain([&[][..]]) {
        out.zeros(1).shorts(&[block.len() as i32, !(block.len() as i32)]).bytes(block);
    }
    out.0
}
