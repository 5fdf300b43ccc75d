//! Every form of BMP, and those that are refused.

use tilescope::document::Document;
use tilescope::error::ErrorKind;
use tilescope::grid::{Grid, Size};

use super::{assert_has, open_with};
use crate::makers::eu4::bmp::{self, Form};
use crate::makers::eu4::map::{Map, colour};
use crate::support::{key_at, refusal};

/// An odd width, so that rows are padded and their last byte is not full.
fn map() -> Map {
    Map::squares(3, 7)
}

fn pixels(document: &Document, layer: &str) -> Vec<u16> {
    let cells = document.geometry.size.cells();
    cells.map(|cell| key_at(document, layer, cell.x as i32, cell.y as i32).parse::<u16>().unwrap()).collect()
}

fn forms(kinds: &[(u16, bool)]) -> impl Iterator<Item = Form> {
    let layouts = [(false, 40), (true, 108), (false, 124)];
    kinds.iter().flat_map(move |&(bits, compressed)| {
        layouts.map(|(top_down, header_size)| Form { bits, compressed, top_down, header_size })
    })
}

#[test]
fn indices_are_read_in_every_form_whatever_the_palette() {
    for form in forms(&[(1, false), (4, false), (4, true), (8, false), (8, true)]) {
        let ground =
            Grid::from_fn(map().ids.size(), |cell| ((cell.x.min(14) * cell.y * 7) % (1 << form.bits)) as u16);
        let bytes = [bmp::write(&ground, &[], form), vec![0, 0]].concat();
        let document = open_with(&map(), "terrain.bmp", bytes).unwrap();
        assert_eq!(pixels(&document, "terrain-index"), ground.values(), "{form:?}");
    }
}

#[test]
fn provinces_are_read_in_every_form() {
    let ids = Grid::from_fn(map().ids.size(), |cell| ((cell.x / 5 + cell.y) % 4) as u16);
    for form in forms(&[(4, false), (8, true), (24, false), (32, false), (32, true)]) {
        let document =
            open_with(&map(), "provinces.bmp", bmp::write(&ids, &[0, 1, 2, 3].map(colour), form)).unwrap();
        assert_eq!(pixels(&document, "province"), ids.values(), "{form:?}");
    }
}

#[test]
fn run_lengths_may_jump_overrun_the_row_and_end_early() {
    let stream = [30, 9, 0, 0, 0, 2, 19, 1, 0, 3, 5, 6, 7, 0, 0, 1];
    let bytes = [&bmp::header(21, -7, &[], Form::RUN_LENGTHS), &stream[..]].concat();
    let mut wanted = vec![0; 21 * 7];
    wanted[..21].fill(9);
    wanted[61..63].copy_from_slice(&[5, 6]);
    assert_eq!(pixels(&open_with(&map(), "terrain.bmp", bytes).unwrap(), "terrain-index"), wanted);
}

#[test]
fn a_bad_bitmap_is_refused_by_name_and_cause() {
    let map = map();
    let cut = |form| {
        let whole = bmp::write(&map.ids, &map.colours(), form);
        whole[..whole.len() - 9].to_vec()
    };
    let cases = [
        ("trees.bmp", bmp::write(&map.trees, &[0], Form::COLOUR), "indexed mode"),
        ("rivers.bmp", bmp::write(&Grid::filled(Size::new(5, 7), 0_u8), &[], Form::INDEXED), "5 x 7"),
        ("provinces.bmp", cut(Form::COLOUR), "truncated"),
        ("provinces.bmp", cut(Form::RUN_LENGTHS), "truncated"),
        ("provinces.bmp", bmp::header(21, 7, &[], Form { bits: 16, ..Form::COLOUR }), "16 bits"),
        ("provinces.bmp", bmp::header(-21, 7, &[], Form::COLOUR), "-21 x 7"),
        ("provinces.bmp", bmp::header(21, i32::MIN, &[], Form::COLOUR), "limit"),
        (
            "trees.bmp",
            [bmp::header(16_384, 16_384, &[], Form::RUN_LENGTHS), vec![0, 1]].concat(),
            "25000000 pixels",
        ),
        ("terrain.bmp", b"\x89PNG\r\n".into(), "not a BMP"),
        ("terrain.bmp", Vec::new(), "empty"),
    ];
    for (name, bytes, cause) in cases {
        assert_has(&refusal(open_with(&map, name, bytes)), &[name, cause]);
    }
}

#[test]
fn a_header_that_claims_60000_squared_is_refused_unread() {
    for form in [Form::COLOUR, Form::RUN_LENGTHS] {
        let error = open_with(&map(), "provinces.bmp", bmp::header(60_000, 60_000, &[], form)).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::TooLarge);
        assert_has(&error.to_string(), &["provinces.bmp", "60000 x 60000"]);
    }
}
