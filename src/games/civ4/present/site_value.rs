//! The site value, term by term.

use super::ids::SITE_VALUE;
use super::{plot, words};
use crate::document::words::counted;
use crate::document::{Explanation, Prominence, Section};
use crate::games::civ4::rules::{Handicap, Player, Site, Study, Term};
use crate::grid::Coord;
use crate::input::title_of;

pub fn of_plot(explanation: &mut Explanation, study: &Study, at: Coord) {
    let whose =
        study.rater().map(|player| format!(" for {}", words::player(&player.start))).unwrap_or_default();
    let section = explanation.section(format!("Site value{whose}")).sums_to(SITE_VALUE);
    add_terms(section.prominence(Prominence::Folded), study, &study.site(at));
}

/// The value that step 8 goes by, unless the layer's is the same.
pub fn of_start(explanation: &mut Explanation, study: &Study, player: &Player) {
    let site = Site::start_of(&study.board, &study.setup, player);
    if site.value() != study.site(player.start.at).value() {
        let title = format!("Site value of the start of {}", words::player(&player.start));
        add_terms(
            explanation.section(title).about(&[SITE_VALUE]).prominence(Prominence::Folded),
            study,
            &site,
        );
    }
}

fn add_terms(section: &mut Section, study: &Study, site: &Site) {
    let (mut before, mut is_summed, mut reason) = (0, false, "The game's score for a start here.".to_owned());
    site.appraise(|term, total| {
        let (label, detail, operation) = describe(study, site.centre, term);
        let is_unrated = matches!(term, Term::Obstacle(_) | Term::OnHut | Term::MapEdge);
        if is_unrated {
            reason = format!("{label}: {detail}.");
        }
        let row = match operation {
            Some(operation) => section.step(label, operation, total),
            None => section.add(label, total - before),
        };
        row.detail(detail);
        if let Term::Plot { at, .. } = term {
            row.lights(study.board.shape.cell(at));
        }
        // Beside the pointer there is room for the sum and for what scales it.
        row.fine_print = !is_summed && !is_unrated;
        if term == Term::Surroundings {
            is_summed = true;
            section.total("Sum for the land");
        }
        before = total;
    });
    section.title += &format!(": {before}");
    section.verdict(format!("Site value {before}"), reason).total("Site value");
}

/// The label, the detail and, unless the term is added, what it does.
fn describe(study: &Study, centre: Coord, term: Term) -> (String, String, Option<String>) {
    let rules = &study.board.rules;
    let added = |label: &str, detail: &str| (label.to_owned(), detail.to_owned(), None);
    let scaled =
        |label: &str, detail: &str, operation| (label.to_owned(), detail.to_owned(), Some(operation));
    let share = |times: i32, over: i32| format!("× {:.2}", f64::from(times) / f64::from(over));
    match term {
        Term::Obstacle(it) => scaled("No city can stand here", words::obstacle(it), String::new()),
        Term::OnHut => scaled("Not rated", words::handicap(Handicap::OnHut), String::new()),
        Term::MapEdge => scaled("Not rated", words::handicap(Handicap::MapEdge), String::new()),
        Term::Base => added("Any site", ""),
        Term::Plot { at, yields, is_landlocked } => {
            let label =
                if at == centre { "The city's plot".into() } else { plot::headline(&study.board, at) };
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
        Term::NearestStart { steps, span } => {
            scaled("Nearest start", &counted(steps, "step"), format!("× {}/{}", 1 + 4 * steps, 1 + 2 * span))
        }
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
