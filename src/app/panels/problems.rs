//! The list of a map's problems, and the one that is picked, with its line in its context.

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{
    Color32, FontId, Label, Rect, RichText, ScrollArea, Sense, TextFormat, Ui, Vec2, WidgetInfo, vec2,
};

use crate::app::host::is_editable;
use crate::app::icons;
use crate::app::request::{MapRequest, Request, Requests};
use crate::app::state::{Arranged, Tab};
use crate::app::theme::strong;
use crate::app::wording::plain;
use crate::document::words::{counted, listed};
use crate::document::{Diagnostic, Icon, Severity};
use crate::input::text::printable;
use crate::input::{Keyed, title_of};

const ROW_HEIGHT: f32 = 23.0;

/// "2 errors and 1 note; 3 inherited".
pub fn tally(problems: &[Diagnostic]) -> String {
    let own = |&severity: &Severity| {
        let count = problems.iter().filter(|it| it.severity == severity && !it.inherited).count();
        (count > 0).then(|| counted(count, severity.key()))
    };
    let own = Some(listed(Severity::ALL.iter().filter_map(own))).filter(|text| !text.is_empty());
    match problems.iter().filter(|problem| problem.inherited).count() {
        0 => own.unwrap_or("No problems found".into()),
        inherited => format!("{}; {inherited} inherited", own.unwrap_or("No problems of its own".into())),
    }
}

pub fn colour(ui: &Ui, severity: Severity) -> Color32 {
    match severity {
        Severity::Error => ui.visuals().error_fg_color,
        Severity::Warning => ui.visuals().warn_fg_color,
        Severity::Note => ui.visuals().hyperlink_color,
    }
}

pub fn problems_ui(ui: &mut Ui, tab: &Tab, list: &Arranged, requests: &mut Requests) {
    if let Some(problem) = &tab.review.problem {
        let side = egui::Panel::right("problem").default_size(ui.available_width() * 0.5).resizable(true);
        side.show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| detail_ui(ui, problem, requests))
        });
    }
    let mut problems = Vec::from_iter(list.order.iter().map(|&index| &list.problems[index]));
    // So that a modder sees the list empty. A filter is asked of all of them.
    let inherited = problems.iter().filter(|problem| problem.inherited).count();
    if inherited > 0 && problems.len() == list.problems.len() {
        let (id, label) =
            (ui.scope_id().with("inherited"), format!("Show {inherited} that the game has too"));
        let mut shows_all = ui.data(|data| data.get_temp(id)).unwrap_or(false);
        ui.checkbox(&mut shows_all, label);
        ui.data_mut(|data| data.insert_temp(id, shows_all));
        problems.retain(|problem| shows_all || !problem.inherited);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, problems.len(), |ui, shown| {
        for &problem in &problems[shown] {
            if row_ui(ui, problem, tab.review.problem.as_ref() == Some(problem)).clicked() {
                requests.map(MapRequest::ShowProblem(Box::new(problem.clone())));
            }
        }
    });
}

/// "terrain.txt:12 · My mod · inherited".
fn whence(problem: &Diagnostic) -> String {
    let parts =
        [Some(problem.origin()), problem.supplier.clone(), problem.inherited.then(|| "inherited".into())];
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn row_ui(ui: &mut Ui, problem: &Diagnostic, is_picked: bool) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (message, whence) = (plain(&problem.message, &[]), whence(problem));
    let name = || format!("{}: {message} ({whence})", title_of(problem.severity.key()));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_picked, name()));
    let (visuals, painter) = (ui.visuals(), ui.painter());
    if is_picked || response.hovered() {
        painter.rect_filled(
            rect,
            4.0,
            if is_picked { visuals.selection.bg_fill } else { visuals.faint_bg_color },
        );
    }
    let icon = match problem.severity {
        Severity::Error => Icon::Error,
        Severity::Warning => Icon::Warning,
        Severity::Note => Icon::Note,
    };
    let patch = Rect::from_center_size(rect.left_center() + vec2(12.0, 0.0), Vec2::splat(16.0));
    icons::paint(painter, icon, patch, colour(ui, problem.severity));
    let line = |text: String, size: f32, colour, width| {
        let mut job = LayoutJob::single_section(text, TextFormat::simple(FontId::proportional(size), colour));
        job.wrap = egui::text::TextWrapping::truncate_at_width(width);
        painter.layout_job(job)
    };
    let weak = visuals.weak_text_color();
    let right = line(whence, 12.0, weak, rect.width() * 0.42);
    let ink = if problem.inherited { weak } else { visuals.text_color() };
    let left = line(message, 13.0, ink, rect.width() - right.size().x - 44.0);
    painter.galley(rect.left_center() + vec2(26.0, -left.size().y / 2.0), left, ink);
    painter.galley(rect.right_center() - vec2(right.size().x + 8.0, right.size().y / 2.0), right, weak);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

fn detail_ui(ui: &mut Ui, problem: &Diagnostic, requests: &mut Requests) {
    ui.horizontal_wrapped(|ui| {
        ui.label(strong(title_of(problem.severity.key())).color(colour(ui, problem.severity)));
        let whence = ui.weak(whence(problem));
        if let Some(file) = &problem.file {
            whence.on_hover_text(file.display().to_string());
            if is_editable(file) && ui.button("Open in my editor").clicked() {
                requests.push(Request::OpenInEditor(file.clone()));
            }
        }
    });
    ui.label(plain(&problem.message, &[]));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (number, line) in &problem.excerpt {
        let text = RichText::new(format!("{number:>5}  {}", printable(&line.replace('\t', "    "))))
            .monospace()
            .size(12.0);
        let marked =
            text.clone().background_color(colour(ui, problem.severity).gamma_multiply(0.25)).strong();
        ui.add(Label::new(if problem.line == Some(*number) { marked } else { text.weak() }).truncate());
    }
}
