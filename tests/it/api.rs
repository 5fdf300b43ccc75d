//! The public library, as a script would use it. Released programs must keep working: only add to this.

use tilescope::{ErrorKind, Map, Value};

#[test]
fn a_script_reads_facts_layers_tables_and_pictures() {
    let map = Map::open_with("demo:civ1", &[("edit", "20,12:terrain=hills")]).unwrap();
    assert_eq!((map.game(), map.width(), map.height()), ("civ1", 80, 50));
    assert!(map.facts().any(|fact| fact == ("year", &Value::Integer(-500))));
    assert!(map.layer_ids().any(|id| id == "land-value") && map.table_ids().any(|id| id == "sites"));
    assert_eq!(map.caveats().count(), 0);

    assert_eq!(map.layer("terrain").unwrap().get(20, 12), Value::Text("hills".into()));
    assert_eq!(map.layer("land-value").unwrap().get(20, 12).as_number(), Some(0.0));
    assert_eq!(map.layer("terrain").unwrap().get(80, 0), Value::Empty);
    assert!(map.explain(20, 12).unwrap().contains("Hills"));

    let (sites, found) = (map.table("sites").unwrap(), map.find("land-value > 0").unwrap());
    assert_eq!(found.columns().collect::<Vec<_>>(), ["x", "y", "land-value"]);
    assert_eq!(found.rows().len(), sites.rows().len());
    assert_eq!(image::load_from_memory(&map.render_png(&["terrain"], 8.0).unwrap()).unwrap().width(), 640);
}

#[test]
fn errors_have_a_kind_and_a_file() {
    let error = Map::open("Cargo.toml").err().unwrap();
    assert_eq!((error.kind(), error.file()), (ErrorKind::Unrecognised, Some("Cargo.toml".as_ref())));
    assert_eq!(Map::open("demo:civ1").unwrap().layer("nothing").err().unwrap().kind(), ErrorKind::Usage);
}
