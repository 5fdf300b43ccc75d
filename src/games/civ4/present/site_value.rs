//! The site value, term by term.

use super::layers::FOUND_VALUE;
use super::{plot, words};
use crate::document::{Explanation, Prominence, Section};
use crate::games::civ4::rules::{Obstacle, Player, Site, Study, Term};
use crate::grid::Coord;
use crate::input::title_of;

pub fn of_plot(explanation: &mut Explanation, study: &Study, at: Coord) {
    let whose =
        study.viewer().map(|player| format!(" for {}", words::player(&player.start))).unwrap_or_default();
    add_terms(explanation.section(format!("Site value{whose}")).sums_to(FOUND_VALUE), study, &study.site(at));
}

/// The value that step 8 goes by, unless the layer's is the same.
pub fn of_start(explanation: &mut Explanation, study: &Study, player: &Player) {
    let site = Site::start_of(&study.board, &study.setup, player);
    if site.value() != study.site(player.start.at).value() {
        let title = format!("Value of the start of {}", words::player(&player.start));
        add_terms(explanation.section(title).prominence(Prominence::Inspector), study, &site);
    }
}

fn add_terms(section: &mut Section, study: &Study, site: &Site) {
    let (mut before, mut is_summed) = (0, false);
    site.appraise(|term, total| {
        let (label, detail, operation) = describe(study, site.centre, term);
        let row = match operation {
            Some(operation) => section.step(label, operation, total),
            None => section.add(label, total - before),
        };
        row.detail(detail);
        if let Term::Plot { at, .. } = term {
            row.lights(study.board.shape.cell(at));
        }
        // Beside the pointer there is room for the sum and for what scales it.
        row.fine_print = !is_summed && !matches!(term, Term::Obstacle(_));
        if term == Term::Surroundings {
            is_summed = true;
            section.total("Sum for the land");
        }
        before = total;
    });
    section.title += &format!(": {before}");
    section.total("Site value");
}

/// The label, the detail and, unless the term is added, what it does.
fn describe(study: &Study, centre: Coord, term: Term) -> (String, String, Option<String>) {
    let rules = &study.board.rules;
    let added = |label: &str, detail: &str| (label.to_owned(), detail.to_owned(), None);
    let scaled =
        |label: &str, detail: &str, operation| (label.to_owned(), detail.to_owned(), Some(operation));
    let share = |times: i32, over: i32| format!("× {:.2}", f64::from(times) / f64::from(over));
    match term {
        Term::Obstacle(it) => scaled("No city here", obstacle(it), String::new()),
        Term::Base => added("Any site", ""),
        Term::Plot { at, yields, is_landlocked } => {
            let label = if at == centre { "The city's plot".into() } else { plot::headline(study, at) };
            added(&label, &(words::short_yields(yields) + if is_landlocked { ", and no port" } else { "" }))
        }
        Term::Bonus(id) => added(&title_of(&rules[id].key), &format!("worth {}", rules[id].worth)),
        Term::BonusYields => added("Improved bonuses", "on this landmass"),
        Term::Health => added("Health", "from features"),
        Term::Port { is_alone } => {
            added("By the sea", if is_alone { "with the landmass to itself" } else { "" })
        }
        Term::Hills => added("On hills", ""),
        Term::River => added("On a river", ""),
        Term::FreshWater => added("Fresh water", ""),
        Term::Surroundings => added("Yields within 5 plots", ""),
        Term::PoorSurroundings { plots } => {
            scaled("Poor plots within 5", &plots.to_string(), format!("× 11/{plots}"))
        }
        Term::LittleLand { dry } => {
            scaled("Much water", &format!("{dry} plots count"), format!("× {}/11", 1 + dry))
        }
        Term::NearestStart { steps, span } => scaled(
            "Nearest start",
            &words::count(steps as usize, "step"),
            format!("× {}/{}", 1 + 4 * steps, 1 + 2 * span),
        ),
        Term::EmptyLandmass => added("No start on this landmass", ""),
        Term::Scale => scaled("Scaled up", "", "× 100".into()),
        Term::Neighbour { player, steps, wanted, permille } => scaled(
            &format!("Near {}", words::player_numbered(study, player)),
            &format!("{steps} of {wanted} steps"),
            share(2000 + permille, 3000),
        ),
        Term::Room { permille } => scaled(
            "Room",
            &format!("{}% of the distance wanted", permille / 10),
            if permille < 1000 {
                share(permille * permille, 1_000_000)
            } else {
                share(1000 + permille, 2000)
            },
        ),
        Term::Unscale => scaled("Scaled down", "", "÷ 10".into()),
        Term::OnBonus => scaled("On a bonus", "", "÷ 2".into()),
        Term::BadPlots { plots, divisor } => {
            scaled("Useless plots", &plots.to_string(), format!("× 2/{divisor}"))
        }
        Term::ForeignLand { divisor: 2, .. } => scaled("Halved", "as every site is", "÷ 2".into()),
        Term::ForeignLand { plots, divisor } => {
            scaled("Land across water", &plots.to_string(), format!("÷ {divisor}"))
        }
        Term::Floor => scaled("Never below 1", "", String::new()),
    }
}

fn obstacle(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Water => "it is water",
        Obstacle::Impassable => "it is impassable",
        Obstacle::Feature => "its feature allows none",
        Obstacle::Hut => "it has a hut",
        Obstacle::Terrain => "its terrain allows none",
        Obstacle::MapEdge => "its cross runs off the map",
    }
}
