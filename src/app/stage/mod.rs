//! The middle of the window: one map or two, with the tools over them.

mod canvas;
mod toolbar;
mod tooltip;

use egui::accesskit::Role;
use egui::{Color32, CursorIcon, Rect, Response, Sense, Stroke, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2};

use self::canvas::Canvas;
use super::icons;
use super::panels::side_label_ui;
use super::request::{MapRequest, Request, Requests};
use super::state::{PairingChange, Screen, Tab, Tabs};
use crate::grid::CellRect;
use crate::render::Lens;

const LABEL_HEIGHT: f32 = 24.0;

/// `pointed_at` are the cells of the inspector's row under the pointer.
pub fn stage_ui(ui: &mut Ui, tabs: &Tabs, pointed_at: Option<CellRect>, requests: &mut Requests) {
    let Some(front) = tabs.front() else { return };
    let whole = ui.available_rect_before_wrap();
    let pair = tabs.pair();
    let swipe = pair.and_then(|(pairing, _)| pairing.swipe);
    let places: Vec<(&Tab, Rect, Rect)> = match pair {
        None => vec![(front, whole, whole)],
        Some((_, sides)) => {
            let frames = swipe.map_or_else(
                || halves(whole, front),
                |share| whole.split_left_right_at_fraction(share).into(),
            );
            let place = |(tab, frame): (_, Rect)| {
                let (label, shown) = frame.split_top_bottom_at_y(frame.top() + LABEL_HEIGHT);
                let mut ui = ui.new_child(UiBuilder::new().max_rect(label).id_salt(frame.min == whole.min));
                side_label_ui(&mut ui, tab, tabs, requests);
                (tab, if swipe.is_some() { whole.with_min_y(shown.top()) } else { shown }, shown)
            };
            sides.into_iter().zip(frames).map(place).collect()
        }
    };

    let respond = |&(tab, _, shown): &(&Tab, Rect, Rect)| {
        // Not focusable, or the arrow keys would move the focus and not the map.
        let response = ui.interact(shown, ui.scope_id().with(tab.id), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, format!("Map of {}", tab.name())));
        response
    };
    let responses: Vec<Response> = places.iter().map(respond).collect();
    let active =
        responses.iter().position(Response::dragged).or(responses.iter().position(Response::hovered));
    let active = active.unwrap_or(usize::from(places[0].0.id != front.id));

    let (mut navigator, geometry) = (front.navigator.clone(), &front.document.geometry);
    let steering = responses[active].clone().with_new_rect(places[active].1);
    let camera = navigator.steer(&steering, geometry, true, !canvas::tool_drags(front)).camera;
    let canvas = |(&(tab, viewport, shown), response): (_, Response)| Canvas {
        tab,
        painter: ui.painter_at(shown),
        lens: Lens { camera, viewport },
        response,
    };
    let canvases: Vec<Canvas> = places.iter().zip(responses).map(canvas).collect();
    let pointer = canvases[active].pointer();
    for (index, canvas) in canvases.iter().enumerate() {
        let id = canvas.tab.id;
        requests.cameras.push((id, navigator.clone(), canvas.lens));
        if id != front.id && canvas.is_used() {
            requests.push(Request::Show(Screen::Map(id)));
        }
        requests.tab = Some(id);
        canvas.press(requests);
        if pointer != canvas.tab.pointer {
            requests.map(MapRequest::Point(pointer));
        }
        canvas.release(pointer, requests);
        canvas.draw(index == active, pointed_at);
    }
    requests.tab = Some(front.id);

    if swipe.is_some() {
        swipe_ui(ui, places[0].1, places[0].2.right(), requests);
    }
    toolbar::toolbar_ui(ui.ctx(), front, whole.with_min_y(places[0].2.top()), requests);
    if pointer.is_some() && !egui::Popup::is_any_open(ui.ctx()) {
        tooltip::tooltip_ui(&canvases, active);
    }
}

/// Side by side or one above the other, whichever shows the map larger.
fn halves(whole: Rect, tab: &Tab) -> [Rect; 2] {
    let map = tab.figure.plane().extent(&tab.document.geometry).size();
    let explored = tab.document.subject.filter(|_| tab.document.explored.is_some());
    let map = explored.map_or(map, |cells| vec2(cells.width as f32, cells.height as f32));
    let beside = vec2((whole.width() / 2.0 - 1.0).floor(), whole.height());
    let above = vec2(whole.width(), (whole.height() / 2.0 - 1.0).floor());
    let size = if (above / map).min_elem() > (beside / map).min_elem() { above } else { beside };
    [Rect::from_min_size(whole.min, size), Rect::from_min_size(whole.max - size, size)]
}

fn swipe_ui(ui: &Ui, viewport: Rect, x: f32, requests: &mut Requests) {
    let line = Rect::from_x_y_ranges(x - 7.0..=x + 7.0, viewport.y_range());
    let knob = Rect::from_center_size(pos2(x, viewport.center().y), Vec2::splat(30.0));
    let response = ui.interact(line, ui.scope_id().with("swipe"), Sense::DRAG)
        | ui.interact(knob, ui.scope_id().with("swipe knob"), Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, "Swipe between the maps"));
    if let Some(pointer) =
        ui.ctx().pointer_latest_pos().filter(|pointer| response.dragged() && pointer.x != x)
    {
        requests.push(Request::Pairing(PairingChange::Swipe(Some(
            (pointer.x - viewport.left()) / viewport.width(),
        ))));
    }
    response.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
    let painter = ui.painter();
    painter.vline(x, viewport.y_range(), Stroke::new(2.0, Color32::WHITE));
    painter.circle_filled(knob.center(), 15.0, Color32::WHITE);
    icons::paint(painter, icondata_mdi::MdiUnfoldMoreVertical, knob.shrink(5.0), Color32::from_gray(40));
}
