//! How each gesture turns the pointer's way into a stroke.

use tilescope::app::{Grip, Pointer};
use tilescope::document::{Gesture, Ghost, Icon, Stroke, Tool};
use tilescope::grid::{Cell, CellRect, Geometry, MapPoint, Side, Size};

const GEOMETRY: Geometry = Geometry::new(Size::new(10, 10), "tile");

fn drag(grip: &mut Grip, gesture: Gesture, way: &[(f32, f32)]) -> Option<Stroke> {
    let tool = Tool::new("tool", "", "", Icon::Brush, gesture, |_| Ghost::default());
    let mut pointers = way.iter().map(|&(x, y)| Pointer::at(MapPoint::new(x, y), &GEOMETRY).unwrap());
    grip.press(pointers.next().unwrap());
    pointers.for_each(|pointer| grip.drag_to(pointer, &GEOMETRY));
    grip.release(&tool, &GEOMETRY)
}

fn grip() -> Grip {
    Grip::new("tool", String::new())
}

fn cells(gesture: Gesture, way: &[(f32, f32)]) -> Vec<(u32, u32)> {
    drag(&mut grip(), gesture, way).unwrap().cells.iter().map(|cell| (cell.x, cell.y)).collect()
}

#[test]
fn a_line_bends_once_a_rectangle_goes_row_by_row_and_a_move_has_both_ends() {
    let way = [(3.5, 2.5), (9.5, 9.5), (1.5, 3.5)];
    assert_eq!(cells(Gesture::Line, &way), [(3, 2), (2, 2), (1, 2), (1, 3)]);
    assert_eq!(cells(Gesture::Rectangle, &way), [(1, 2), (2, 2), (3, 2), (1, 3), (2, 3), (3, 3)]);
    assert_eq!(cells(Gesture::Move, &way), [(3, 2), (1, 3)]);
    assert_eq!(cells(Gesture::Move, &way[..1]), [(3, 2)]);
}

#[test]
fn a_brush_leaves_no_gap_and_stays_on_the_map() {
    assert_eq!(cells(Gesture::Brush, &[(0.5, 0.5), (2.5, 1.5)]), [(0, 0), (1, 0), (1, 1), (2, 1)]);
    let mut wide = grip();
    wide.brush = 3;
    let stroke = drag(&mut wide, Gesture::Brush, &[(0.5, 0.5), (1.5, 0.5)]).unwrap();
    assert_eq!((stroke.cells.len(), stroke.cell()), (6, Cell::new(1, 0)));
}

#[test]
fn edges_are_traced_from_corner_to_corner_and_a_click_takes_the_nearest() {
    let edges = |way| drag(&mut grip(), Gesture::Edges, way).unwrap().edges;
    let traced = edges(&[(2.1, 2.1), (4.1, 1.9), (4.0, 3.1), (4.0, 4.1), (4.0, 3.0)]);
    let [a, b, c] = [Cell::new(2, 1), Cell::new(3, 1), Cell::new(3, 2)];
    assert_eq!(traced, [(a, Side::South), (b, Side::South), (c, Side::East)]);
    assert_eq!(edges(&[(4.1, 2.6)]), [(c, Side::East)]);
    assert_eq!(edges(&[(0.1, 2.6)]), []);
}

#[test]
fn a_stamp_first_takes_its_source_and_then_places_it_turned_and_mirrored() {
    let mut grip = grip();
    assert_eq!(drag(&mut grip, Gesture::Stamp, &[(4.5, 3.5), (2.5, 2.5)]), None);
    (grip.quarter_turns, grip.mirrored) = (3, true);
    let source = Some(CellRect::new(Cell::new(2, 2), 3, 2));
    let wanted = Stroke { source, quarter_turns: 3, mirrored: true, ..Stroke::at(Cell::new(7, 7), "") };
    assert_eq!(drag(&mut grip, Gesture::Stamp, &[(7.5, 7.5)]), Some(wanted));
}
