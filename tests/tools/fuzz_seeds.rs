//! Starts each fuzz target's corpus with good input.

#[path = "../makers/mod.rs"]
mod makers;

fn main() -> std::io::Result<()> {
    let conditions = [
        "not (terrain = 'hills' or land-value >= 13) and huts",
        "20,12:terrain=hills;1,2:a=b",
        "maker:seed=1,size=small",
    ];
    let readers = makers::readers().into_iter().map(|reader| (reader.name, (reader.samples)()));
    for (name, samples) in readers.chain([("expression", conditions.map(Vec::from).into())]) {
        let files: Vec<_> =
            (0..).zip(samples).map(|(index, bytes)| (format!("{name}/sample-{index}"), bytes)).collect();
        makers::write_all(
            &std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/.fuzz/corpus"),
            &files,
        )?;
    }
    Ok(())
}
