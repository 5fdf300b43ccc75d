//! Views, findings, the tooltip, the inspector and tables, on the Civilization I demo.

use egui::accesskit::Role;
use egui::{Key, Modifiers, Rect};
use egui_kittest::kittest::Queryable;

use super::driver::Window;
use crate::support::{column, open};

#[test]
fn a_map_opens_with_its_findings_and_one_flies_to_its_place() {
    let mut window = Window::showing("demo:civ1");
    window.assert_shows("Largest city: Kallias");
    window.click("Best open site: 11,34, value 15");
    assert!(window.position(11, 34).distance(window.viewport().center()) < 1.0);
    window.assert_shows("Square 11,34");
    window.assert_hides("Largest city");
    window.click("Back to the findings");
    window.assert_shows("Largest city: Kallias");
}

#[test]
fn a_view_sets_the_layers_the_table_and_what_the_tooltip_answers() {
    let mut window = Window::showing("demo:civ1");
    window.assert_shows("Sort by Land score");
    window.assert_hides("Base layer");
    window.assert_tooltip(20, 12, "A fine site: land value 15 of 15");
    window.view("Civilizations");
    window.assert_shows("15 rows");
    window.assert_hides("Suggest sites");
    window.assert_tooltip(20, 12, "Aldrians, size 6");
    window.click("All layers");
    window.assert_shows("Opacity of Units");
}

#[test]
fn the_tooltip_has_three_lines_and_covers_none_of_the_squares_that_it_lights() {
    let mut window = Window::showing("demo:civ1");
    window.click_cell(30, 12, Modifiers::NONE);
    window.key(Key::F);
    for (x, y) in [(20, 12), (11, 34), (70, 17), (58, 14)] {
        window.hover(x, y);
        let tooltip = window.tooltip();
        assert!(
            tooltip.lines().filter(|line| *line != "Map tooltip").count() == 3
                && tooltip.contains(&format!(" at {x},{y}")),
            "{tooltip}"
        );
        let half_a_square = (window.position(x + 1, y).x - window.position(x, y).x) / 2.0;
        let lit = Rect::from_two_pos(window.position(x - 2, y - 2), window.position(x + 2, y + 2));
        assert!(
            !window
                .harness
                .ctx
                .memory(|memory| memory.area_rect(egui::Id::unique("map tooltip")))
                .unwrap()
                .intersects(lit.expand(half_a_square)),
            "at {x},{y}"
        );
    }
}

#[test]
fn the_inspector_gives_the_verdict_then_the_21_squares_as_their_shape_and_folds_the_file() {
    let mut window = Window::showing("demo:civ1");
    window.click_cell(20, 12, Modifiers::NONE);
    window.harness.remove_cursor();
    window.settle();
    let top = |label: &str| window.named(label).rect().top();
    assert!(top("A fine site: land value 15 of 15") < top("Grassland, shield, 10 × 4 north, +40, 40"));
    let (north, centre) =
        ("Grassland, shield, 10 × 4 north, +40, 40", "Grassland, shield, 10 × 1 centre, +10, 245");
    let step = window.named(centre).rect().center() - window.named(north).rect().center();
    assert!(step.x == 0.0 && step.y > 30.0, "{step}");
    assert_eq!(window.text().lines().filter(|line| line.contains(" × ") && line.contains(", +")).count(), 21);
    window.assert_hides("Visibility bits");
    window.click("In the file");
    window.assert_shows("Visibility bits, 00000010");
}

#[test]
fn a_breakdown_stays_selected_and_copies_in_each_markup() {
    let mut window = Window::showing("demo:civ1");
    window.view("Terrain");
    window.click_cell(20, 12, Modifiers::NONE);
    window.hover(22, 14);
    for (markup, start) in [("As plain text", ""), ("As Markdown", "**"), ("As forum BBCode", "[b]")] {
        window.menu("Copy", markup);
        let copied = &window.copied;
        assert!(
            copied.starts_with(&format!("{start}Square 20,12")) && copied.contains("21 squares"),
            "{copied}"
        );
    }
    window.key(Key::Escape);
    window.assert_hides("Square 20,12");
}

#[test]
fn a_table_takes_a_condition_with_names_and_exports_for_a_spreadsheet() {
    let mut window = Window::showing("demo:civ1");
    window.click_on_strip("Cities");
    window.enter("Filter the table", "owner = aldrians and size >= 4");
    window.assert_shows("3 of 15 rows");
    window.click("Sort by Name");
    window.click("Export CSV…");
    window.click("Save");
    let csv = std::fs::read_to_string(window.path("cities.csv")).unwrap();
    assert!(csv.starts_with("\u{FEFF}id,name,"));
    let names: Vec<_> = csv.lines().skip(1).map(|line| line.split(',').nth(1).unwrap()).collect();
    assert_eq!(names, ["Highmere", "Saltwick", "Thornby"]);
    window.click("Saltwick");
    window.assert_shows("Square 14,10");

    window.enter("Filter the table", "KAL");
    window.assert_shows("2 of 15 rows");
    window.enter("Filter the table", "sise > 4");
    window.assert_shows("There is no column “sise”");
}

#[test]
fn a_table_opens_in_its_own_order_with_names_for_numbers() {
    let mut window = Window::showing("demo:civ1");
    window.click_on_strip("Cities");
    window.assert_shows("\nLyrians\n");
    let document = open("demo:civ1", &[]).unwrap();
    let tilescope::document::Order::Falling("size") = document.table("cities").unwrap().order.unwrap() else {
        panic!("the largest cities are expected first");
    };
    let [names, sizes] = ["name", "size"].map(|id| column(&document, "cities", id));
    let first = &names[sizes.iter().position(|size| size == "7").unwrap()];
    assert!(window.named(first).rect().top() < window.named("Highmere").rect().top());
}

#[test]
fn a_second_export_asks_before_it_replaces_the_first() {
    let mut window = Window::showing("demo:civ1");
    window.click_on_strip("Cities");
    window.write("", &[("keep.csv".into(), b"mine".to_vec())]);
    for (answer, is_kept) in [("Cancel", true), ("Replace", false)] {
        window.click("Export CSV…");
        window.enter("Path", "~/keep");
        window.assert_shows("Replace keep.csv?");
        window.click(answer);
        assert_eq!(std::fs::read(window.path("keep.csv")).unwrap() == b"mine", is_kept);
    }
}

#[test]
fn go_to_finds_cities_by_name_and_refuses_coordinates_off_the_map() {
    let mut window = Window::showing("demo:civ1");
    window.shortcut(Key::G);
    window.enter("Place", "90,1");
    window.assert_shows("off the map");
    window.enter("Place", "ulfs");
    assert!(window.position(53, 16).distance(window.viewport().center()) < 1.0);
    window.shortcut(Key::G);
    window.enter("Place", "20, 12");
    window.assert_shows("Square 20,12");
}

#[test]
fn messages_have_no_backticks_or_ids() {
    let mut window = Window::showing("demo:civ1");
    window.click("Settings");
    window.assert_hides("`");
    window.enter("Seed", "70000");
    window.assert_shows("“Seed” must be a whole number in the range 0 to 65535");
    window.click("Close");
    window.shortcut(Key::F);
    window.enter("Condition", "terrain = hils");
    window.assert_shows("“hils”");
    window.assert_shows("hills, ");
    window.assert_hides("`");
}

#[test]
fn the_front_tab_is_in_sight_among_22() {
    let mut window = Window::new();
    let (_, map) =
        crate::makers::civ1::demo_files().into_iter().find(|(name, _)| name.ends_with(".MAP")).unwrap();
    for number in 0..22 {
        let name = format!("WORLD{number}.MAP");
        window.write("", &[(name.clone(), map.clone())]);
        window.drop_without_waiting(window.path(&name));
    }
    window.settle();
    let tab = |window: &Window, name| window.harness.get_by_role_and_label(Role::Button, name).rect();
    let screen = window.harness.ctx.content_rect();
    assert!(screen.contains_rect(tab(&window, "Close WORLD21.MAP")));
    window.shortcut(Key::PageDown);
    assert!(tab(&window, "WORLD0.MAP").left() > window.named("All tabs").rect().right());
}
