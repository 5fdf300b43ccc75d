//! The report on balance: its layers, its tables, and what it says of a plot or a start.

use super::ids::{NEAREST, POTENTIAL, WALK};
use super::subject::Subject;
use super::{palette, words};
use crate::document::words::{counted, listed, thousands};
use crate::document::{
    Builder, Category, Drawing, Explanation, LayerData, Mark, Numbers, Order, Prominence, Ramp, Rows, Section,
};
use crate::games::civ4::rules::{
    Contact, Handicap, NEAR_WALK, Nearest, Player, Share, Site, Standing, Strategic, Use, voyages,
};
use crate::grid::Coord;
use crate::input::{Keyed, title_of};

const OURS: &str = "The weights are Tilescope's own, and were never tested against the results of games.";

/// A column of the report.
struct Measure {
    id: &'static str,
    title: &'static str,
    /// What a start lacks that has the lowest.
    lack: Option<&'static str>,
    of: fn(&Share, &Standing) -> Option<i64>,
}

fn walk_to(share: &Share, bonus: Strategic) -> Option<i64> {
    share.strategic[bonus.index()].map(i64::from)
}

const MEASURES: [Measure; 10] = [
    Measure { id: "land", title: "Land", lack: Some("land"), of: |it, _| Some(it.land) },
    Measure { id: "shared", title: "Tied land", lack: None, of: |it, _| Some(it.shared) },
    Measure { id: "potential", title: "Potential", lack: Some("potential"), of: |it, _| Some(it.potential) },
    Measure {
        id: "near-potential",
        title: "Near potential",
        lack: Some("potential nearby"),
        of: |it, _| Some(it.near_potential),
    },
    Measure {
        id: "food-bonuses",
        title: "Food bonuses",
        lack: Some("food"),
        of: |it, _| Some(it.food_bonuses),
    },
    Measure {
        id: "luxuries",
        title: "Luxuries",
        lack: Some("luxury"),
        of: |it, _| Some(it.luxuries.len() as i64),
    },
    Measure { id: "copper", title: "To copper", lack: None, of: |it, _| walk_to(it, Strategic::Copper) },
    Measure { id: "horse", title: "To horse", lack: None, of: |it, _| walk_to(it, Strategic::Horse) },
    Measure { id: "iron", title: "To iron", lack: None, of: |it, _| walk_to(it, Strategic::Iron) },
    Measure { id: "rival", title: "To a rival", lack: None, of: |it, _| it.rival.map(i64::from) },
];
const QUALITY: Measure = Measure {
    id: "site-quality",
    title: "Site quality",
    lack: Some("site quality"),
    of: |_, it| Some(it.quality),
};

pub fn nearest(subject: &Subject) -> LayerData {
    let (study, tie) = (&subject.study, subject.study.setup.players.len());
    let place = |at| match study.balance().reach(&study.board, at)?.nearest {
        Nearest::Start(place) => Some(place),
        Nearest::Tie => Some(tie),
    };
    let categories = subject.start_categories().chain([Category::new("tie", palette::TIE).label("A tie")]);
    subject.or_none(place, categories).drawing(Drawing::Territory)
}

pub fn walk(subject: &Subject) -> LayerData {
    let walk = |at| subject.study.balance().reach(&subject.study.board, at).map(|reach| reach.walk);
    subject.per_some_plots(walk, Numbers::new(Ramp::Cividis).unit("moves"))
}

pub fn potential(subject: &Subject) -> LayerData {
    let points = |at| subject.study.potentials()[subject.shape().index(at)];
    subject.per_plot(points, Numbers::new(Ramp::Viridis).blank(0).unit("points"))
}

pub fn add_tables(document: &mut Builder<Subject>) {
    let about = format!("What each start reaches first, and how many moves it is from the rest. {OURS}");
    document.add_table(document.table("balance", "Balance", about, report).order(Order::Rising("potential")));
    let about = "The moves between two starts: as the crow flies, on foot, and with galleys.";
    document
        .add_table(document.table("distances", "Distances", about, distances).order(Order::Rising("steps")));
}

fn starts(subject: &Subject) -> impl Iterator<Item = (&Player, &Share, &Standing)> {
    let shares = subject.study.starts().zip(&subject.study.balance().shares);
    shares.map(|((player, standing), share)| (player, share, standing))
}

fn report(subject: &Subject) -> Rows {
    let mut rows = Rows::of(starts(subject))
        .at(|it| subject.cell(it.0.start.at))
        .number("player", |it| it.0.start.player)
        .names(subject.start_names())
        .aside(|it| !subject.study.competes(it.0));
    for Measure { id, title, of, .. } in [QUALITY].into_iter().chain(MEASURES) {
        let is_walk_to_bonus = Strategic::from_key(id).is_some();
        rows = rows.number(id, |it| of(it.1, it.2)).titled(title).extremes().cost(is_walk_to_bonus);
    }
    rows.text("contact", |it| it.1.contact.key()).finish()
}

fn distances(subject: &Subject) -> Rows {
    let (study, players) = (&subject.study, &subject.study.setup.players);
    let (shares, voyages) = (&study.balance().shares, voyages(&study.board, &study.setup));
    let pairs =
        (0..players.len()).flat_map(|first| (first + 1..players.len()).map(move |second| (first, second)));
    let start = |place: usize| &players[place].start;
    Rows::of(pairs)
        .at(|it| subject.cell(start(it.0).at))
        .number("player", |it| start(it.0).player)
        .names(subject.start_names())
        .number("other", |it| start(it.1).player)
        .names(subject.start_names())
        .number("steps", |it| subject.shape().steps(start(it.0).at, start(it.1).at))
        .titled("As the crow flies")
        .extremes()
        .number("walk", |it| shares[it.0].walks[it.1])
        .titled("On foot")
        .extremes()
        .number("galley", |it| voyages[it.0][it.1])
        .titled("With galleys")
        .extremes()
        .finish()
}

pub fn of_start(explanation: &mut Explanation, subject: &Subject, player: &Player, standing: &Standing) {
    let Some((_, share, _)) = starts(subject).find(|it| it.0.start.player == player.start.player) else {
        return;
    };
    let name = words::player(&player.start);
    let section = explanation
        .section(format!("Balance for {name}"))
        .about(&[NEAREST])
        .prominence(Prominence::Inspector);
    let mut lacks = Vec::new();
    for measure in MEASURES.iter().chain([&QUALITY]) {
        let is_lowest = add_measure(section, subject, player, measure, (measure.of)(share, standing));
        lacks.extend(measure.lack.filter(|_| is_lowest));
    }
    section.fact("Meets a rival", words::contact(share.contact));
    let reason = match (&lacks[..], share.contact) {
        ([], Contact::None) => "It has no rival.".into(),
        ([], _) => "It is not the lowest in land, food, luxuries or site.".into(),
        _ => format!("Of all starts it has the least {}.", listed(lacks)),
    };
    let reach = format!("{}, potential {}", counted(share.land, "land plot"), thousands(share.potential));
    section.verdict(format!("{name} reaches first: {reach}"), reason);
    let flaws = subject.study.flaws(standing);
    if !flaws.is_empty() {
        section.note(format!("Its site against the best: {}.", words::handicaps(&flaws)));
    }
    let poor = PoorPlots::of(subject, player, standing);
    if let Some(poor) = &poor {
        section.note(format!("Outlined on the map: {}.", poor.words(subject)));
    }
    section.note(format!("Near potential is that within {NEAR_WALK} moves. {OURS}"));
    explanation.marks.extend(poor.map(|poor| poor.mark(subject)));
}

/// The plots round a start that keep its site below the best one.
pub struct PoorPlots(Vec<Coord>);

impl PoorPlots {
    pub fn of(subject: &Subject, player: &Player, standing: &Standing) -> Option<Self> {
        let study = &subject.study;
        let matter = study.flaws(standing).iter().any(|&(flaw, _)| flaw == Handicap::Surroundings);
        matter.then(|| Self(Site::quality_of(&study.board, &study.setup, player).poor_surroundings()))
    }

    /// "31 poor plots within 5, 26 of them water".
    pub fn words(&self, subject: &Subject) -> String {
        let plots = counted(self.0.len(), "poor plot");
        match self.0.iter().filter(|&&at| subject.study.board[at].is_water()).count() {
            0 => format!("{plots} within 5"),
            water => format!("{plots} within 5, {water} of them water"),
        }
    }

    fn mark(&self, subject: &Subject) -> Mark {
        Mark::Area {
            cells: self.0.iter().map(|&at| subject.cell(at)).collect(),
            colour: palette::verdict(false),
        }
    }
}

/// Returns whether the value is the lowest of several. Nobody is held against an observer.
fn add_measure(
    section: &mut Section,
    subject: &Subject,
    player: &Player,
    measure: &Measure,
    value: Option<i64>,
) -> bool {
    let peers =
        starts(subject).filter(|it| it.0.start.player == player.start.player || subject.study.competes(it.0));
    let all: Vec<i64> = peers.filter_map(|(_, share, standing)| (measure.of)(share, standing)).collect();
    let row = section.fact(measure.title, value.map_or("out of reach".into(), thousands));
    let (Some(value), Some(&lowest), Some(&highest)) = (value, all.iter().min(), all.iter().max()) else {
        return false;
    };
    if lowest < highest {
        row.detail(format!("of {} to {}", thousands(lowest), thousands(highest)))
            .bar(value as f32 / highest as f32);
    }
    lowest < highest && value == lowest
}

pub fn of_plot(explanation: &mut Explanation, subject: &Subject, at: Coord) {
    let (study, best) = (&subject.study, subject.study.board.potential(at));
    let how = match best.how {
        Use::None => "It cannot be worked".into(),
        Use::AsItIs => "As it is".into(),
        Use::Cleared => "Cleared".into(),
        Use::Bonus(id) => format!("With the {} improved", words::name(&study.board.rules[id].key)),
        Use::Mine => "With a mine".into(),
        Use::Cottage => "With a cottage".into(),
        Use::Farm => "With a farm".into(),
    };
    let (verdict, reason) =
        (format!("Potential {}", best.points()), format!("{how}: {}.", words::yields(best.yields, false)));
    if !subject.outlook().is_strict {
        let whose = match study.balance().reach(&study.board, at) {
            None => "No start can walk here".into(),
            Some(reach) => {
                let who = match reach.nearest {
                    Nearest::Start(place) => {
                        format!("nearest to {}", words::player(&study.setup.players[place].start))
                    }
                    Nearest::Tie => "a tie".into(),
                };
                format!("{}: {}", title_of(&who), counted(reach.walk, "move"))
            }
        };
        let section = explanation.section("Who reaches it first").about(&[NEAREST, WALK]);
        section.verdict(&whose, format!("{verdict}. {reason}")).prominence(Prominence::Inspector);
    }
    let section = explanation.section("Potential").sums_to(POTENTIAL).prominence(Prominence::Folded);
    section.verdict(verdict, reason);
    section.add("Food", 3 * best.yields.food).detail(format!("3 × {}", best.yields.food));
    section.add("Hammers", 2 * best.yields.hammers).detail(format!("2 × {}", best.yields.hammers));
    section.add("Commerce", best.yields.commerce);
    section.add("Feeding the citizen", -6);
    if best.yields.weighed(3, 2, 1) < 6 {
        section.add("Never below 0", 6 - best.yields.weighed(3, 2, 1));
    }
    section.note(format!("{how}. {OURS}"));
}
