//! Prints the best open city sites of a Civilization I save, and why the first is so good.
//!
//! `cargo run --example best_sites -- CIVIL0.MAP`; with no file it uses the demo.

use tilescope::{Map, Value};

fn main() -> tilescope::Result<()> {
    let map = Map::open(std::env::args_os().nth(1).unwrap_or("demo:civ1".into()))?;
    let open_sites = map.find("land-score > 0 and site-state = open")?;
    let mut sites = Vec::new();
    for row in open_sites.rows() {
        if let [Value::Integer(x), Value::Integer(y), Value::Integer(score), ..] = *row {
            sites.push((score, x as i32, y as i32));
        }
    }
    sites.sort_by(|a, b| b.cmp(a));

    let terrain = map.layer("terrain")?;
    for &(score, x, y) in sites.iter().take(5) {
        println!("{x},{y}: {}, land score {score}", terrain.get(x, y));
    }
    if let Some(&(_, x, y)) = sites.first() {
        println!("\n{}", map.explain(x, y)?);
    }
    Ok(())
}
