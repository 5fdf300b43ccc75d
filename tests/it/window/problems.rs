//! The list of problems.

use super::driver::Window;
use crate::support::open;

#[test]
fn a_click_on_a_problem_flies_to_its_pixel_magnified() {
    let document = open("demo:eu4", &[]).unwrap().reviewed(&Default::default()).unwrap();
    let problem =
        document.diagnostics.iter().find(|problem| problem.cell.is_some() && !problem.is_of_region).unwrap();
    let (cell, words) =
        (problem.cell.unwrap(), problem.message.split('`').max_by_key(|part| part.len()).unwrap());
    let mut window = Window::showing("demo:eu4");
    window.click_containing("Problems (");
    window
        .enter("Filter the table", &format!("x = {0} and y = {1}", cell.x, document.geometry.coord(cell).y));
    window.click_containing(words.trim());
    let middle = window.position(cell.x, cell.y);
    assert!(middle.distance(window.viewport().center()) < 1.0);
    assert!(window.position(cell.x + 1, cell.y).x - middle.x > 20.0);
}

#[cfg(unix)]
#[test]
fn a_problem_with_a_line_opens_in_the_users_editor() {
    let editor = ["sh", "-c", r#"cp "$0" "$0.seen""#].map(String::from).to_vec();
    let mut window = Window::on_host(tempfile::tempdir().unwrap(), |host| host.editor = editor);
    window.write("", &crate::makers::eu4::map::Map::squares(2, 8).files("game"));
    window.write("", &[("game/map/climate.txt".into(), b"# cold\nartic = { 1 }".into())]);
    window.open("~/game");
    window.click_containing("Problems (");
    window.enter("Filter the table", "artic");
    window.click_containing("climate.txt:2");
    window.click("Open in my editor");
    window.wait_until("the editor has the file", |window| window.path("game/map/climate.txt.seen").exists());
}
