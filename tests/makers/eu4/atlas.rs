//! The five files that a map has besides those which its terrain needs, and the names of its groups.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use tilescope::grid::{Cell, Grid};

use super::bmp::{self, Form};
use super::map::{Kind, Map, PINE, RIVER, SOURCE};
use super::put;
use crate::makers::Made;

const MOST_STRAITS: usize = 6;

impl Map {
    /// Two provinces of land with a sea between them, in which the checker finds nothing.
    pub fn sound() -> Self {
        let mut map = Self::squares(3, 16);
        map.province(2).kind = Kind::Sea;
        for (id, area) in [(1, "west_area"), (3, "east_area")] {
            map.province(id).area = area.into();
        }
        map.ids.iter().filter(|&(_, &id)| id == 2).for_each(|(cell, _)| map.ground[cell] = super::map::OCEAN);
        (2..8).for_each(|x| map.rivers[Cell::new(x, 2)] = if x == 2 { SOURCE } else { RIVER });
        map.trees[Cell::new(1, 2)] = PINE;
        map
    }

    /// All fifteen files of a game at `root`.
    pub fn all_files(&self, root: &str, heights: &Grid<u8>) -> Vec<Made> {
        let mut first = BTreeMap::new();
        for (cell, &id) in self.ids.iter() {
            first.entry(id).or_insert(cell);
        }
        let height = self.ids.size().height;
        let cities = first.iter().map(|(id, at)| {
            format!("{id} = {{ position = {{ {}.000 {}.000 }} }}\n", at.x, height - 1 - at.y)
        });
        let greys = Vec::from_iter((0..256).map(|grey| grey * 0x010101));
        let mut files = self.files(root);
        let own = [
            ("map/positions.txt", String::from_iter(cities).into_bytes()),
            ("map/heightmap.bmp", bmp::write(heights, &greys, Form::INDEXED)),
            ("map/adjacencies.csv", self.straits().into()),
        ];
        for (name, bytes) in
            own.into_iter().chain(self.regions(&first).map(|(name, text)| (name, text.into())))
        {
            put(&mut files, &format!("{root}/{name}"), bytes);
        }
        files
    }

    /// Each area lies in the region of its first province's corner of a continent.
    fn regions(&self, first: &BTreeMap<u16, Cell>) -> [(&'static str, String); 3] {
        let size = self.ids.size();
        let (mut areas, mut regions) = (BTreeSet::new(), BTreeMap::<_, Vec<&str>>::new());
        for (id, province) in self.numbered().filter(|(_, it)| !it.area.is_empty() && areas.insert(&it.area))
        {
            let at = first.get(&id).copied().unwrap_or_default();
            let side = if at.x < size.width * 2 / 3 { ["north", "south"] } else { ["upper", "lower"] };
            let key =
                format!("{}_{}_region", side[usize::from(at.y > size.height * 2 / 5)], province.continent);
            regions.entry((province.continent, key)).or_default().push(&province.area);
        }
        let (mut region_txt, mut superregions) = (String::new(), BTreeMap::<_, String>::new());
        for ((continent, key), areas) in &regions {
            writeln!(region_txt, "{key} = {{\n\tareas = {{ {} }}\n}}", areas.join(" ")).unwrap();
            write!(superregions.entry(format!("{continent}_superregion")).or_default(), "{key} ").unwrap();
        }
        let keys = areas.into_iter().chain(regions.keys().map(|(_, key)| key)).chain(superregions.keys());
        let names = keys.map(|key| {
            let words = key.rsplit_once('_').unwrap().0.split('_').map(tilescope::input::title_of);
            format!(" {key}:0 \"{}\"\n", Vec::from_iter(words).join(" "))
        });
        [
            (
                "localisation/groups_l_english.yml",
                format!("\u{FEFF}l_english:\n{}", String::from_iter(names)),
            ),
            (
                "map/superregion.txt",
                superregions.iter().map(|(key, regions)| format!("{key} = {{ {regions}}}\n")).collect(),
            ),
            ("map/region.txt", region_txt),
        ]
    }

    /// The narrowest places where one sea lies between two provinces of land, from west to east.
    fn straits(&self) -> String {
        let is_sea = |id: u16| self.provinces[usize::from(id) - 1].kind == Kind::Sea;
        let (mut narrows, mut neighbours) = (BTreeSet::new(), BTreeSet::new());
        for y in 0..self.ids.size().height {
            let runs = Vec::from_iter(self.ids.row(y).chunk_by(|a, b| a == b));
            neighbours
                .extend(runs.windows(2).map(|two| (two[0][0].min(two[1][0]), two[0][0].max(two[1][0]))));
            for three in runs.windows(3) {
                let [from, sea, to] = [0, 1, 2].map(|nth| three[nth][0]);
                if is_sea(sea) && !is_sea(from) && !is_sea(to) && from != to {
                    narrows.insert((three[1].len(), from, to, sea));
                }
            }
        }
        let mut crossed = BTreeSet::new();
        let rows = narrows.into_iter().filter(|&(width, from, to, sea)| {
            width > 8 && !neighbours.contains(&(from.min(to), from.max(to))) && crossed.insert(sea)
        });
        let rows = rows
            .take(MOST_STRAITS)
            .map(|(_, from, to, sea)| format!("{from};{to};sea;{sea};-1;-1;-1;-1;Strait\n"));
        format!(
            "From;To;Type;Through;start_x;start_y;stop_x;stop_y;Comment\n{}-1;-1;;-1;-1;-1;-1;-1;-1;\n",
            String::from_iter(rows)
        )
    }
}
