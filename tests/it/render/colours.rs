//! Ramps as they are seen without red or green cones.

use epaint::{Color32, Rgba};
use tilescope::document::Ramp;
use tilescope::render::Heat;

/// On linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity.
const VISIONS: [(&str, [[f32; 3]; 3]); 2] = [
    (
        "protanopia",
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    ),
    (
        "deuteranopia",
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
    ),
];

/// In Björn Ottosson's Oklab, where a distance of 0.02 can just be seen.
fn seen(colour: Color32, vision: [[f32; 3]; 3]) -> [f32; 3] {
    let times = |matrix: [[f32; 3]; 3], it: [f32; 3]| {
        matrix.map(|row| (0..3).map(|at| row[at] * it[at]).sum::<f32>())
    };
    let linear = Rgba::from(colour);
    let rgb = times(vision, [linear.r(), linear.g(), linear.b()]).map(|part| part.clamp(0.0, 1.0));
    let cones = times([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]], rgb);
    times(
        [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]],
        cones.map(f32::cbrt),
    )
}

fn distance(one: [f32; 3], other: [f32; 3]) -> f32 {
    (0..3).map(|at| (one[at] - other[at]).powi(2)).sum::<f32>().sqrt()
}

#[test]
fn each_step_of_a_ramp_is_lighter_than_the_last_for_the_colour_blind() {
    for (name, vision) in VISIONS {
        for ramp in [Ramp::Viridis, Ramp::Inferno, Ramp::Cividis, Ramp::Greys] {
            let heat = Heat::new(ramp, (8, 15), None);
            for value in 8..15 {
                let [low, high] = [value, value + 1].map(|value| seen(heat.colour(value), vision));
                assert!(high[0] > low[0] + 0.03, "{ramp:?} from {value} with {name}: {low:?} {high:?}");
            }
        }
    }
}

#[test]
fn the_colour_blind_can_tell_below_zero_from_above() {
    let heat = Heat::new(Ramp::Diverging, (-4, 4), None);
    for (name, vision) in VISIONS {
        for value in 1..=4 {
            let [below, above] = [-value, value].map(|value| seen(heat.colour(value), vision));
            assert!(distance(below, above) > 0.06, "{value} with {name}: {below:?} {above:?}");
        }
    }
}
