//! What a picture shows, and what it must not.

use std::collections::HashSet;
use std::sync::Arc;

use epaint::{Color32, ColorImage, Rect, pos2, vec2};
use tilescope::document::{
    Category, Colour, Document, Explanation, Ground, Icon, Layer, LayerData, Progress, Relief, Sight,
};
use tilescope::grid::{Cell, Geometry, Grid, MapPoint, North, Size, Wrap};
use tilescope::render::{Camera, Figure, Lens, Only, Picture, Plane, Projection, Scene};

use super::{area, difference, draw, figure};

const SIZE: Size = Size::new(12, 8);

/// A map of sea (0), grass (1) and gold-bearing peaks (2), in the order of `keys`.
fn island(keys: [&'static str; 3], terrain: impl Fn(Cell) -> &'static str) -> Document {
    let mut document =
        Document::new("test", "Test", "Island", Geometry::new(SIZE, "square"), |_| Explanation::new(""));
    let category = |key| match key {
        "sea" => Category::new(key, Colour::BLACK).feature(Ground::Ocean),
        "grass" => Category::new(key, Colour::BLACK).feature(Ground::Grassland),
        _ => Category::new(key, Colour::BLACK).feature(Ground::Rock).feature(Relief::Peak).symbol(Icon::Gold),
    };
    let values = Grid::from_fn(SIZE, |cell| keys.iter().position(|&key| key == terrain(cell)).unwrap() as u8);
    let data = move || LayerData::from_fn(SIZE, |cell| values[cell], keys.map(category).to_vec());
    document.layers.push(Layer::new("terrain", "Terrain", "", data));
    document
}

fn picture(figure: &Figure) -> Picture {
    Picture::new(figure, &Progress::default()).unwrap()
}

#[test]
fn nothing_of_unexplored_land_shows_at_any_zoom() {
    let explored = |hidden: &'static str| {
        let known = |cell: Cell| if cell.y < 3 { "sea" } else { "grass" };
        let mut document =
            island(["sea", "grass", "peak"], |cell| if cell.x < 6 { known(cell) } else { hidden });
        document.sight = Some(Sight::new("us", Arc::new(Grid::from_fn(SIZE, |cell| cell.x < 6))));
        Figure::new(Arc::new(document.explored_only()))
    };
    for scale in [2.0, 8.0, 30.0] {
        let [sea, peaks] = ["sea", "peak"].map(|hidden| draw(explored(hidden), [0.0, 0.0, 12.0, 8.0], scale));
        assert!(sea == peaks, "at {scale}");
        let at = |x: f32| sea[((x * scale) as usize, (6.5 * scale) as usize)];
        assert!(at(9.5).intensity() < 0.2 && at(2.5).intensity() > 0.5, "at {scale}");
    }
}

#[test]
fn a_category_that_is_singled_out_stays_so_when_the_list_changes() {
    for keys in [["sea", "grass", "peak"], ["grass", "peak", "sea"]] {
        let mut figure = Figure::new(Arc::new(island(keys, |cell| keys[cell.x as usize % 3])));
        figure.layers.layers[0].only = Some(Only::Category("grass".into()));
        let legends = picture(&figure).legends(None);
        let selected: Vec<_> =
            legends[0].entries.iter().filter(|it| it.selected).map(|it| &it.label).collect();
        assert_eq!(selected, ["Grass"]);
    }
}

#[test]
fn a_legend_counts_what_is_in_the_frame() {
    let terrain = |cell: Cell| ["sea", "grass", "peak"][cell.x as usize / 4];
    let picture = picture(&Figure::new(Arc::new(island(["sea", "grass", "peak"], terrain))));
    let counts = |frame| {
        picture.legends(frame)[0].entries.iter().map(|it| (it.label.clone(), it.count)).collect::<Vec<_>>()
    };
    assert_eq!(counts(None), [("Sea".into(), 32), ("Grass".into(), 32), ("Peak".into(), 32)]);
    assert_eq!(counts(Some(area([3.0, 1.0, 4.0, 2.0]))), [("Sea".into(), 2), ("Grass".into(), 6)]);
}

#[test]
fn no_two_entries_of_a_demos_legend_look_alike() {
    for (_, demo) in tilescope::games::demos() {
        let opening = figure(&format!("demo:{}", demo.name), &[], &[]);
        for view in &opening.document.views {
            for legend in picture(&opening.clone().showing(view)).legends(None).iter().filter(|it| it.leads) {
                let mut seen = HashSet::new();
                for entry in &legend.entries {
                    assert!(seen.insert(&entry.swatch), "{} {}: {}", demo.name, legend.id, entry.label);
                }
            }
        }
    }
}

#[test]
fn the_windows_tiles_are_the_exports_pixels() {
    let figure = figure("demo:civ1", &[], &["terrain", "special", "land-value"]);
    let scene = Scene::new(Arc::new(picture(&figure)), 32.0, 1.0);
    let tiles = [[(10, 4), (11, 4)], [(10, 5), (11, 5)]].map(|row| row.map(|(x, y)| scene.tile(x, y, 64)));
    let pixels =
        (0..128 * 128).map(|at| (at % 128, at / 128)).map(|(x, y)| tiles[y / 64][x / 64][(x % 64, y % 64)]);
    let joined = ColorImage::new([128, 128], pixels.collect());
    assert!(joined.pixels().iter().collect::<HashSet<&Color32>>().len() > 100);
    assert!(difference(&joined, &draw(figure, [20.0, 8.0, 4.0, 4.0], 32.0)) < 0.002);
}

#[test]
fn a_map_that_wraps_runs_on_across_its_seam() {
    let figure = figure("demo:civ1", &[], &["terrain", "special"]);
    let [west, east] = [-4.0, 76.0].map(|left| draw(figure.clone(), [left, 0.0, 8.0, 6.0], 20.0));
    assert!(difference(&west, &east) < 0.002);
    assert!(west.pixels().iter().all(|&pixel| pixel != figure.theme.backdrop()));
}

fn lens(geometry: &Geometry, projection: Projection, centre: MapPoint) -> Lens {
    let camera = Camera { centre, zoom: 10.0, plane: Plane::new(geometry, projection) };
    Lens { camera, viewport: Rect::from_min_size(pos2(100.0, 0.0), vec2(400.0, 200.0)) }
}

#[test]
fn the_turned_view_faces_each_of_four_ways() {
    for (north, way) in
        [(North::Up, (0, -1)), (North::Right, (1, 0)), (North::Down, (0, 1)), (North::Left, (-1, 0))]
    {
        let geometry = Geometry { north, ..Geometry::new(Size::new(9, 9), "tile") };
        let lens = lens(&geometry, Projection::Turned, MapPoint::new(4.5, 4.5));
        let corner = (lens.screen_from_map(MapPoint::new(0.0, 0.0)) - lens.viewport.center()).normalized();
        assert_eq!((corner.x.round() as i32, corner.y.round() as i32), way);
        let cell = Cell::new(2, 7);
        assert_eq!(cell_under(&lens, cell), cell);
    }
}

#[test]
fn a_cell_beyond_the_seam_is_found_where_it_is_drawn() {
    let geometry =
        Geometry { wrap: Wrap { x: true, y: false }, ..Geometry::new(Size::new(80, 50), "square") };
    let (lens, cell) = (lens(&geometry, Projection::Storage, MapPoint::new(78.0, 20.5)), Cell::new(3, 20));
    assert_eq!(lens.screen_from_map(cell.centre()), lens.viewport.center() + vec2(55.0, 0.0));
    assert_eq!(cell_under(&lens, cell), cell);
}

#[test]
fn zooming_keeps_the_point_under_the_cursor() {
    let geometry = Geometry::new(Size::new(99, 99), "tile");
    let (mut lens, cursor) =
        (lens(&geometry, Projection::Turned, MapPoint::new(50.0, 50.0)), pos2(420.0, 30.0));
    let point = lens.map_from_screen(cursor);
    lens.camera.zoom_to(25.0, cursor - lens.viewport.center());
    assert!(lens.screen_from_map(point).distance(cursor) < 0.01);
}

#[test]
fn a_legend_keys_the_icons_of_houses_and_lists_no_colour_of_outlined_buildings() {
    let labels = |view: &str, settings: &[(&str, &str)]| {
        let figure = figure("demo:caesar3", settings, &[]);
        let figure = figure.clone().showing(figure.document.view(view).unwrap());
        let legends = tilescope::render::Picture::new(&figure, &Progress::default()).unwrap().legends(None);
        Vec::from_iter(legends.iter().flat_map(|legend| &legend.entries).map(|entry| entry.label.clone()))
    };
    assert!(labels("houses", &[]).iter().any(|label| label.starts_with("Needs ")));
    assert!(labels("plan", &[]).contains(&"Housing".into()));
    let buildings = |view| labels(view, &[]).iter().filter(|label| *label == "Building").count();
    assert_eq!(buildings("desirability") + 1, buildings("houses"));
}

/// The cell at the place on the screen where `cell` is drawn.
fn cell_under(lens: &Lens, cell: Cell) -> Cell {
    let point = lens.map_from_screen(lens.screen_from_map(cell.centre()));
    Cell::new(point.x as u32, point.y as u32)
}
