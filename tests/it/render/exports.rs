//! An export's sizes, limits and command.

use std::sync::LazyLock;

use proptest::prelude::*;
use tilescope::document::{Progress, Settings};
use tilescope::input::Source;
use tilescope::render::{Export, ExportSize, Figure, Only, Pin, Projection, Recipe, Theme};

use super::{area, bare, draw, figure};
use crate::support::tilescope;

static CIV1: LazyLock<Figure> = LazyLock::new(|| figure("demo:civ1", &[], &[]));

fn render(flags: &[&str]) -> image::RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let png = folder.path().join("map.png");
    tilescope(&[&["render", "demo:civ1", "-o", png.to_str().unwrap()], flags].concat()).unwrap();
    image::open(&png).unwrap().into_rgb8()
}

#[test]
fn a_width_is_that_of_the_whole_picture() {
    assert_eq!(render(&["--width", "333", "--no-legend"]).dimensions(), (333, 208));
    assert_eq!(render(&["--width", "333", "--rulers"]).width(), 333);
    assert_eq!(render(&["--view-id", "terrain", "--crop", "0,0,80,2"]).width(), 1600);
}

#[test]
fn the_ground_is_light_or_dark() {
    let corner = |ground| render(&["--width", "160", "--ground", ground])[(0, 0)].0;
    assert!(corner("light")[0] > 230 && corner("dark")[0] < 40);
}

#[test]
fn a_title_of_a_megabyte_takes_two_lines() {
    let height = |title: String| {
        let export = Export { title: Some(title), ..bare(CIV1.clone(), None, 2.0) };
        export.image(&Progress::default()).unwrap().height()
    };
    assert_eq!(height("long words ".repeat(100_000)), height("Rome".into()) + 30);
    assert_eq!(height("x".repeat(1 << 20)), height("Rome".into()) + 30);
}

#[test]
fn vietnamese_letters_are_drawn_as_themselves() {
    let named = |name: &str| {
        let pins = vec![Pin { cell: tilescope::grid::Cell::new(2, 25), name: name.into() }];
        draw(Figure { pins, ..CIV1.clone() }, [0.0, 23.0, 5.0, 5.0], 20.0)
    };
    assert!(named("Hu\u{1EBF}") != named("Hu\u{1EC7}"));
}

#[test]
fn the_copied_command_draws_the_same_picture() {
    let mut figure = Figure { theme: Theme::Light, ..CIV1.clone() };
    let style = figure.layers.get_mut("open-land-value").unwrap();
    (style.heat_map, style.only) = (true, Some(Only::Numbers(12, 15)));
    let export = Export {
        figure,
        crop: Some(area([-3.0, 4.0, 20.0, 8.0])),
        size: ExportSize::Width(420),
        title: Some("Our land".into()),
        legend: true,
        rulers: true,
    };
    let (source, settings) = (Source::parse("demo:civ1"), Settings::default());
    let command =
        Recipe { source: &source, settings: &settings, export: &export, condition: None, against: None }
            .command();
    let words = shlex::split(&command).unwrap();
    let flags: Vec<&str> = words[3..words.len() - 2].iter().map(String::as_str).collect();
    let expected = image::load_from_memory(&export.png(&Progress::default()).unwrap()).unwrap().into_rgb8();
    assert!(render(&flags) == expected, "{command}");
}

/// From a thousandth to a million, evenly by magnitude.
fn magnitude() -> impl Strategy<Value = f32> {
    (-3.0_f32..6.0).prop_map(|power| 10_f32.powf(power))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_size_that_a_refusal_advises_is_accepted(
        (across, down, number) in (magnitude(), magnitude(), magnitude()),
        by_width: bool,
    ) {
        let size = |number: f64| if by_width { ExportSize::Width(number as u32) } else { ExportSize::Scale(number as f32) };
        let export = Export { size: size(number.into()), ..bare(CIV1.clone(), Some(area([0.0, 0.0, across, down])), 1.0) };
        let advice = export.measures().err().map(|error| error.to_string()).unwrap_or_default();
        if let Some((before, _)) = advice.split_once(" or less") {
            let advised: f64 = before.rsplit(' ').next().unwrap().parse().unwrap();
            prop_assert!(advised < f64::from(number), "{advice}");
            prop_assert!(Export { size: size(advised), ..export }.measures().is_ok(), "{advice}");
        }
    }

    #[test]
    fn any_crop_at_any_scale_is_drawn_or_refused(
        (left, top) in prop_oneof![(-10.0_f32..90.0, -10.0_f32..60.0), (-1e6_f32..1e6, -1e6_f32..1e6)],
        scale in magnitude(),
        (across, down) in (0.0_f32..90.0, 0.0_f32..90.0),
        (turned, rulers) in any::<(bool, bool)>(),
    ) {
        let projection = if turned { Projection::Turned } else { Projection::Storage };
        let crop = area([left, top, across / scale, down / scale]);
        let export = Export { rulers, legend: true, ..bare(Figure { projection, ..CIV1.clone() }, Some(crop), scale) };
        if let Some(measures) = export.measures().ok().filter(|measures| measures.map[0].max(measures.map[1]) < 400) {
            prop_assert_eq!(export.image(&Progress::default()).unwrap().width(), measures.width as usize);
        }
    }
}

#[test]
fn a_long_strip_is_advised_a_scale_below_the_one_refused() {
    let refusal = bare(CIV1.clone(), Some(area([0.0, 0.0, 80.0, 1.0])), 1000.0).measures().unwrap_err();
    assert!(refusal.to_string().contains("a scale of 812 or less"), "{refusal}");
}
