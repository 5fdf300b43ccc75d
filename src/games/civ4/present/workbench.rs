//! Changing the map and saving it: brushes, rivers, dragged starts, signs and the file that they make.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use super::ids::{
    BALANCE_VIEW, BONUS, CROSS, FEATURE, ONE_START_VIEW, PLOT_TYPE, RIVER, STARTS, STARTS_VIEW,
};
use super::subject::Subject;
use super::{palette, words};
use crate::document::words::{counted, listed, thousands};
use crate::document::{
    Action, Builder, Choice, Edit, Editable, Effect, Gesture, Ghost, Icon, Mark, Output, PlaceKind,
    PlanChange, Progress, Stroke, Task, Tool, ToolChoice,
};
use crate::error::Result;
use crate::games::civ4::rules::{Aspect, Board, Nearest, Player, Site};
use crate::games::civ4::ruleset::{Keys, Ruleset};
use crate::games::civ4::settings::{
    CITY_FIELD, FOCUS, Field, NORMALIZED, PLAYER, SIGN_FIELD, START_FIELD, STEP, TRY, Trial,
};
use crate::games::civ4::shape::Cardinal;
use crate::games::civ4::world::{Format, Plot, PlotType, River, StartSource};
use crate::games::civ4::write::{self, Edited};
use crate::grid::{Cell, Coord, Side};
use crate::input::{Keyed, title_of};

const UNTRIED: &str =
    "No file written by Tilescope has yet been loaded in the game. Try it before you share it.";
const PAINTED: [Field; 4] = [Field::Terrain, Field::PlotType, Field::Feature, Field::Bonus];
const ERASE: &str = "erase";

/// A player who avoids spoilers gets none of it: the file would hold the whole map.
pub fn add(document: &mut Builder<Subject>, path: &Path) {
    let subject = document.model.clone();
    if subject.outlook().is_strict {
        return;
    }
    let brushes = PAINTED.map(|field| brush(&subject, field));
    document.tools.extend(brushes);
    let about = "Drag along the edges of plots, the way that the water flows.";
    let choices = vec![
        ToolChoice::new("draw", "Draw").icon(Icon::River),
        ToolChoice::new(ERASE, "Erase").icon(Icon::Eraser),
    ];
    let river =
        Tool::new("river", "Draw a river", about, Icon::River, Gesture::Edges, document.ghost(river_ghost));
    let about = "Drag a start to another plot. The land stays as it is.";
    let mover =
        Tool::new(START_FIELD, "Move a start", about, Icon::Move, Gesture::Move, document.ghost(move_ghost));
    document.tools.extend([river.choices(choices).layers(&[RIVER]), mover.layers(&[STARTS, CROSS])]);
    document.editables(editables);
    document.actions.extend(actions(&subject));

    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let own_extension = path.extension().filter(|_| subject.world().header.format == Format::WorldBuilder);
    let extension = own_extension.map_or("CivBeyondSwordWBSave".into(), |it| it.to_string_lossy());
    let (name, bytes) = (format!("{stem}-edited.{extension}"), Task::new(document.slowly(file)));
    document.output = Some(Output { kind: "WorldBuilder file", name, caveat: UNTRIED, bytes });
}

fn file(subject: &Subject, _: &Progress) -> Result<Vec<u8>> {
    let starts = subject.study.setup.players.iter().map(|player| &player.start).collect();
    let edited =
        Edited { plots: subject.study.board.plots(), starts, new_signs: &subject.options.edits.signs };
    write::worldbuilder(subject.world(), &edited)
}

/// A button stands under each view in which it is wanted.
fn actions(subject: &Subject) -> Vec<Action> {
    let mut actions = vec![
        Action::new("Save as WorldBuilder file…", Effect::Write).view(BALANCE_VIEW),
        Action::new("Turn pins into signs", Effect::PlanPins(SIGN_FIELD)).view(BALANCE_VIEW),
    ];
    let moves =
        Vec::from_iter(subject.unused_starts().map(|(player, city)| moving(subject, player, city.at)));
    if !moves.is_empty() {
        let action = Action::new("Count unused starts from their cities", Effect::All(moves));
        actions.extend([STARTS_VIEW, BALANCE_VIEW].map(|view| action.clone().view(view)));
    }
    if let Some(step) = subject.study.last_step {
        let keep = Action::new(format!("Keep the map as after step {}", step.number()), keep_steps(subject));
        actions.extend([STARTS_VIEW, ONE_START_VIEW, BALANCE_VIEW].map(|view| keep.clone().view(view)));
    }
    let edits = subject.options.edits.written_where(|edit| edit.field != CITY_FIELD);
    if !edits.is_empty() {
        actions.push(Action::new("Take back every edit", taking_back(edits)).view(BALANCE_VIEW));
    }
    actions
}

/// The settings that name a player go too, since his start may.
fn taking_back(edits: Vec<Edit>) -> Effect {
    Effect::All(vec![
        Effect::Plan(PlanChange::removing(edits)),
        Effect::Set(vec![(TRY, None), (PLAYER, None), (FOCUS, None)]),
    ])
}

fn forget_trials(subject: &Subject) -> Action {
    Action::new(
        "Forget tried starts",
        taking_back(subject.options.edits.written_where(|it| it.field == START_FIELD)),
    )
}

/// The steps' changes so far become edits, and the timeline goes back to its start.
fn keep_steps(subject: &Subject) -> Effect {
    let study = &subject.study;
    let changed = subject.shape().plots().filter(|&at| study.board[at] != study.original[at]);
    let plan = reshaping(subject, changed.map(|at| (at, study.board[at])));
    Effect::All(vec![plan, Effect::Set(vec![(STEP, None), (NORMALIZED, None)])])
}

/// Replaces the edits of each plot by the fewest that make it so, which are none if it is as in the file again.
fn reshaping(subject: &Subject, plots: impl IntoIterator<Item = (Coord, Plot)>) -> Effect {
    let (world, mut change) = (subject.world(), PlanChange::default());
    for (at, plot) in plots {
        change.remove.extend(Field::ALL.iter().map(|field| Edit::new(at, field.key(), "")));
        let aspects = Aspect::between(world.plots[world.shape.index(at)], &plot, &world.rules);
        change
            .add
            .extend(aspects.into_iter().map(|it| Edit::new(at, Field::of(it).key(), it.key(&world.rules))));
    }
    Effect::Plan(change)
}

/// The plots that the changes would leave different, as they would be.
fn edited(board: &Board, changes: impl IntoIterator<Item = (Coord, Aspect)>) -> Vec<(Coord, Plot)> {
    let mut plots = BTreeMap::new();
    changes
        .into_iter()
        .for_each(|(at, aspect)| aspect.edit(plots.entry(at).or_insert(board[at]), &board.rules));
    plots.into_iter().filter(|&(at, plot)| plot != board[at]).collect()
}

/// The values that a map maker can choose. The game lists two kinds of artwork among its terrains.
fn offered(field: Field, rules: &Ruleset) -> Vec<Aspect> {
    let is_artwork = |it: &Aspect| field == Field::Terrain && ["peak", "hill"].contains(&it.key(rules));
    field.values(rules).into_iter().filter(|it| !is_artwork(it)).collect()
}

/// Edits are made before the steps, so they start from the file's plot whatever step is shown.
fn editables(subject: &Subject, cell: Cell) -> Vec<Editable> {
    let (board, rules) = (&subject.study.original, &subject.study.original.rules);
    let aspects = Aspect::all_of(&board[subject.shape().coord(cell)]);
    let editable = |&field: &Field| {
        let current = aspects.into_iter().find(|&aspect| Field::of(aspect) == field)?.key(rules).into();
        let choices = offered(field, rules).into_iter().map(|it| Choice::of_key(it.key(rules))).collect();
        Some(Editable { field: field.key(), current, choices })
    };
    PAINTED.iter().filter_map(editable).collect()
}

fn brush(subject: &Arc<Subject>, field: Field) -> Tool {
    let rules = &subject.world().rules;
    let (title, icon, layers): (_, _, &[_]) = match field {
        Field::PlotType => ("Paint hills and peaks", Icon::Terrain, &[PLOT_TYPE]),
        Field::Feature => ("Paint features", Icon::Tree, &[FEATURE]),
        Field::Bonus => ("Paint bonuses", Icon::Wheat, &[BONUS]),
        _ => ("Paint terrain", Icon::Brush, &[]),
    };
    let choice = |aspect: Aspect| {
        let plain = ToolChoice::new(aspect.key(rules), title_of(aspect.key(rules)));
        Some(match aspect {
            Aspect::PlotType(PlotType::Water) => return None,
            Aspect::Terrain(id) => plain.colour(palette::terrain(&rules[id]).colour),
            Aspect::Feature(Some(id)) => plain.colour(palette::feature(&rules[id]).colour),
            Aspect::Bonus(Some(id)) => {
                plain.icon(palette::bonus_icon(&rules[id])).group(words::bonus_kind(&rules[id]))
            }
            Aspect::Feature(None) | Aspect::Bonus(None) => plain.icon(Icon::Eraser),
            _ => plain,
        })
    };
    let mut choices: Vec<ToolChoice> = offered(field, rules).into_iter().filter_map(choice).collect();
    // The first is in hand when the tool is picked up, so it should be one that helps a start.
    choices.sort_by_key(|it| {
        (it.key == "none", it.group, !["hills", "forest", "corn"].contains(&it.key.as_str()))
    });
    let subject = subject.clone();
    let ghost = move |stroke: &Stroke| brush_ghost(&subject, field, stroke);
    let about = "Drag over the map. The file stays as it is until you save a copy.";
    Tool::new(field.key(), title, about, icon, Gesture::Brush, ghost).choices(choices).layers(layers)
}

/// Whether a wide brush should put it on this plot: nothing of the land goes on water, or the other way round.
fn suits(board: &Board, at: Coord, aspect: Aspect) -> bool {
    let rules = &board.rules;
    let allows = |keys: &[&Keys]| {
        let mut terrains =
            rules.terrains.iter().filter(|it| keys.iter().any(|keys| keys.has(&it.key))).peekable();
        if terrains.peek().is_none() {
            !board[at].is_water()
        } else {
            terrains.any(|it| it.water == board[at].is_water())
        }
    };
    match aspect {
        Aspect::PlotType(_) => !board[at].is_water(),
        Aspect::Feature(Some(id)) => board[at].kind != PlotType::Peak && allows(&[&rules[id].on]),
        Aspect::Bonus(Some(id)) => {
            board[at].kind != PlotType::Peak && allows(&[&rules[id].bare, &rules[id].on])
        }
        _ => true,
    }
}

fn brush_ghost(subject: &Subject, field: Field, stroke: &Stroke) -> Ghost {
    let (board, shape) = (&subject.study.original, subject.shape());
    let Ok(aspect) = field.value(&stroke.choice, &board.rules) else {
        return Ghost::refused("Choose what to paint.");
    };
    let drives_out = |at| {
        let is_settled = subject.study.setup.is_start(at) || subject.play().city_at(at).is_some();
        is_settled
            && edited(board, [(at, aspect)]).iter().any(|it| it.1.is_water() || it.1.kind == PlotType::Peak)
    };
    let plots = stroke.cells.iter().map(|&cell| shape.coord(cell));
    let (fit, unfit): (Vec<Coord>, Vec<Coord>) =
        plots.partition(|&at| suits(board, at, aspect) && !drives_out(at));
    if fit.is_empty() {
        return Ghost::refused(format!("{} cannot go here.", title_of(&stroke.choice)));
    }
    let mut changed = edited(board, fit.iter().map(|&at| (at, aspect)));
    let stroke_line = match changed.len() {
        0 => "Nothing would change here".into(),
        count => format!("{} on {}", title_of(&stroke.choice), counted(count, "plot")),
    };
    let swept = changed.iter().filter(|&&(at, plot)| field != Field::Bonus && plot.bonus != board[at].bonus);
    let lost = listed(swept.filter_map(|&(at, _)| board.bonus(at)).map(|bonus| words::name(&bonus.key)));
    let loss_line = (!lost.is_empty()).then(|| format!("Takes away {lost}"));
    changed.extend(new_coast(board, &changed));
    Ghost {
        area: fit.into_iter().map(|at| shape.cell(at)).collect(),
        conflicts: unfit.into_iter().map(|at| shape.cell(at)).collect(),
        lines: [stroke_line].into_iter().chain(loss_line).chain(gains(subject, &changed)).collect(),
        effect: (!changed.is_empty()).then(|| reshaping(subject, changed)),
        ..Ghost::default()
    }
}

/// As in WorldBuilder, the ocean round new land becomes coast.
fn new_coast(board: &Board, changed: &[(Coord, Plot)]) -> Vec<(Coord, Plot)> {
    let Some((coast, _)) = board.rules.all_terrains().find(|(_, terrain)| terrain.key == "coast") else {
        return Vec::new();
    };
    let raised = changed.iter().filter(|&&(at, plot)| board[at].is_water() && !plot.is_water());
    let raised: BTreeSet<Coord> = raised.map(|&(at, _)| at).collect();
    let round = raised.iter().flat_map(|&at| board.shape.square(at, 1));
    let ocean = round.filter(|at| board.terrain(*at).key == "ocean" && !raised.contains(at));
    edited(board, ocean.map(|at| (at, Aspect::Terrain(coast))))
}

/// What the plots would add to the potential of the starts that reach them first. A change to where one can
/// walk moves the lines between the starts too, and is left to the report.
fn gains(subject: &Subject, changed: &[(Coord, Plot)]) -> Vec<String> {
    let study = &subject.study;
    let alters_ways = |&(at, plot): &(Coord, Plot)| {
        let way = |plot: &Plot| (plot.is_water(), plot.kind == PlotType::Peak);
        way(&plot) != way(&study.board[at])
    };
    if changed.is_empty() || study.last_step.is_some() || changed.iter().any(alters_ways) {
        return Vec::new();
    }
    let (mut board, mut gains) = (study.board.clone(), vec![0; study.setup.players.len()]);
    changed
        .iter()
        .for_each(|(at, plot)| Aspect::all_of(plot).into_iter().for_each(|it| _ = board.apply(*at, it)));
    for &(at, _) in changed {
        if let Some(Nearest::Start(place)) = study.balance().reach(&board, at).map(|reach| reach.nearest) {
            gains[place] += board.potential(at).points() - study.board.potential(at).points();
        }
    }
    let gainers = study.setup.players.iter().zip(gains).filter(|&(_, gain)| gain != 0);
    gainers
        .take(2)
        .map(|(player, gain)| format!("Potential {gain:+} for {}", words::player(&player.start)))
        .collect()
}

/// The corners that an edge joins, each named by the plot to its north-west: the north or west one first.
fn ends(subject: &Subject, (cell, side): (Cell, Side)) -> [Option<Coord>; 2] {
    let at = subject.shape().coord(cell);
    let back = if side == Side::East { Cardinal::North } else { Cardinal::West };
    [subject.shape().neighbour(at, back.offset()), Some(at)]
}

fn river_ghost(subject: &Subject, stroke: &Stroke) -> Ghost {
    let (board, shape, edges) = (&subject.study.original, subject.shape(), &stroke.edges);
    let (mut changes, mut marks) = (Vec::new(), Vec::new());
    for (index, &(cell, side)) in edges.iter().enumerate() {
        let (at, [first, last]) = (shape.coord(cell), ends(subject, (cell, side)));
        let touches = |other: Option<&(Cell, Side)>, corner| {
            other.is_some_and(|&it| ends(subject, it).contains(&corner))
        };
        // The water flows from the edge before this one to the edge after it.
        let is_reversed = touches(edges.get(index + 1), first) || touches(edges[..index].last(), last);
        let (across, flow, aspect): (_, _, fn(Option<River>) -> Aspect) = match side {
            Side::East => (Cardinal::East, Cardinal::South, Aspect::EastRiver),
            _ => (Cardinal::South, Cardinal::East, Aspect::SouthRiver),
        };
        let is_dry = |at: Coord| !board[at].is_water();
        if stroke.choice == ERASE {
            changes.push((at, aspect(None)));
            marks.push(Mark::Edge { cell, side, colour: palette::SHARED });
        } else if is_dry(at) && shape.neighbour(at, across.offset()).is_some_and(is_dry) {
            changes.push((at, aspect(Some(River(Some(if is_reversed { flow.reverse() } else { flow }))))));
            marks.push(Mark::River { cell, side });
        }
    }
    if changes.is_empty() {
        return Ghost::refused("A river needs land on both sides.");
    }
    let changed = edited(board, changes);
    let lines = vec![format!("{} of river", counted(marks.len(), "edge"))];
    Ghost {
        marks,
        lines,
        effect: (!changed.is_empty()).then(|| reshaping(subject, changed)),
        ..Ghost::default()
    }
}

/// Puts a start on another plot, in place of any earlier move of it.
fn moving(subject: &Subject, player: &Player, to: Coord) -> Effect {
    let (start, edits) = (&player.start, &subject.options.edits);
    let is_newcomer = edits.starts.iter().any(|trial| trial.player.is_none() && trial.at == start.at);
    let is_its = |trial: &&Trial| trial.at == start.at || trial.player == Some(start.player);
    let is_back = subject.world().starts.iter().any(|own| own.player == start.player && own.at == to);
    let remove: Vec<Edit> = edits.starts.iter().filter(is_its).map(|trial| trial.edit()).collect();
    let trial = Trial { at: to, player: (!is_newcomer).then_some(start.player) };
    let add = (!is_back || remove.is_empty()).then(|| trial.edit()).into_iter().collect();
    Effect::Plan(PlanChange { remove, add })
}

fn move_ghost(subject: &Subject, stroke: &Stroke) -> Ghost {
    let (study, shape) = (&subject.study, subject.shape());
    let (from, to) = (stroke.cells.first().map(|&cell| shape.coord(cell)), shape.coord(stroke.cell()));
    let Some((player, standing)) = study.starts().find(|(player, _)| Some(player.start.at) == from) else {
        return Ghost::refused("Drag a start to move it.");
    };
    let (name, area) = (words::player(&player.start), shape.cross(to).map(|at| shape.cell(at)).collect());
    if from == Some(to) {
        return Ghost { area, lines: vec![format!("Drag to move {name}")], ..Ghost::default() };
    }
    if let Some(obstacle) = study.original.city_obstacle(to) {
        return Ghost::refused(format!("No city can stand here: {}.", words::obstacle(obstacle)));
    }
    if study.setup.is_start(to) {
        return Ghost::refused("Another start is here.");
    }
    let quality = Site { centre: to, ..Site::quality_of(&study.board, &study.setup, player) }.value();
    let mut lines =
        vec![format!("Site quality {}, from {}", thousands(quality), thousands(standing.quality))];
    let others = study.setup.players.iter().map(|it| &it.start).filter(|it| it.player != player.start.player);
    let nearest = others.min_by_key(|other| shape.steps(to, other.at));
    lines.extend(
        nearest.map(|it| format!("{} from {}", counted(shape.steps(to, it.at), "plot"), words::player(it))),
    );
    let mut cities = subject.play().cities_of(player.start.player).peekable();
    if subject.world().header.format == Format::WorldBuilder
        && cities.peek().is_some()
        && cities.all(|it| it.at != to)
    {
        lines.push("Only as a what-if: he has a city, so this cannot be saved".into());
    }
    let (kind, colour) =
        (PlaceKind::Start(player.start.player as u32), Some(subject.colour(player.start.player)));
    let marks = vec![Mark::Place { cell: stroke.cell(), kind, name, colour }];
    Ghost { area, marks, lines, effect: Some(moving(subject, player, to)), ..Ghost::default() }
}

/// A land plot can be tried as a newcomer's start, or as the nearest player's.
pub fn actions_at(subject: &Subject, at: Coord) -> Vec<Action> {
    let (study, mut actions) = (&subject.study, Vec::new());
    let signs =
        subject.options.edits.written_where(|edit| edit.at == at && edit.field.starts_with(SIGN_FIELD));
    if !signs.is_empty() {
        actions.push(Action::new("Take this sign away", Effect::Plan(PlanChange::removing(signs))));
    }
    if subject.outlook().is_strict {
        return actions;
    }
    let nearest =
        study.setup.players.iter().min_by_key(|player| subject.shape().distance(at, player.start.at));
    match nearest.filter(|player| player.start.at == at) {
        Some(Player { start, .. }) => {
            if subject.focus().is_some_and(|focus| focus.start.player != start.player) {
                actions.push(Action::new("Follow this start", Effect::set(FOCUS, start.player)));
            }
            actions.extend((start.source == StartSource::Tried).then(|| forget_trials(subject)));
        }
        None if study.original[at].is_water() => {}
        None => {
            let newcomer = PlanChange::adding([Trial { at, player: None }.edit()]);
            actions.push(Action::new("Try as a start", Effect::Plan(newcomer)));
            let label = |player: &Player| format!("Move {} here", words::player(&player.start));
            actions.extend(nearest.map(|player| Action::new(label(player), moving(subject, player, at))));
        }
    }
    actions
}
