//! Terrain files of our own.

use std::fmt::Write;

/// A profile whose maps take a few hundredths of a second. They have up to two lakes, and most have a start.
pub const TINY: [(&str, i64); 17] = [
    ("_mapSize", 96),
    ("_flatAreaCount", 8),
    ("_minFlatAreaSize", 18),
    ("_maxFlatAreaSize", 28),
    ("_avoidAreaCount", 1),
    ("_minAvoidSize", 20),
    ("_maxAvoidSize", 30),
    ("_flatAreaConnections", 3),
    ("_streamCount", 1),
    ("_erosion", 20_000),
    ("_minLakeCount", 0),
    ("_maxLakeCount", 2),
    ("_minLakeSize", 8),
    ("_maxLakeSize", 12),
    ("_lakePartCount", 6),
    ("_minLakePartSize", 3),
    ("_maxLakePartSize", 6),
];

/// [`TINY`] as a file: open `banished:seed=N,size=0` with it as the setting `terrain-file`.
pub fn tiny_terrain() -> Vec<u8> {
    terrain_file(&[&[]])
}

/// A file with a size for each of `rows`, which are [`TINY`] but for the fields that they give.
pub fn terrain_file(rows: &[&[(&str, i64)]]) -> Vec<u8> {
    let mut text = String::from(
        "TerrainGenerator resource\n{\n\tString _text = \"Tiny {[\";\n\tFeature _features\n\t[\n",
    );
    for changes in rows {
        text += "\t\t// one size\n\t\t{\n";
        for (name, usual) in TINY {
            let value = changes.iter().find(|change| change.0 == name).map_or(usual, |change| change.1);
            writeln!(text, "\t\t\tint {name} = {value};").unwrap();
        }
        text += "\t\t}\n";
    }
    (text + "\t]\n}\n").into_bytes()
}
