//! The plot beside a table.

use egui::{Stroke, Ui};
use egui_plot::{AxisHints, BoxElem, BoxPlot, BoxSpread, GridMark, Legend, Line, Plot};

use crate::document::{Chart, ChartKind, Colour, Rows, TableRow};
use crate::input::title_of;
use crate::render::colour32;

pub fn chart_ui(ui: &mut Ui, chart: &Chart, rows: &Rows, salt: &str) {
    let plot = Plot::new(salt).allow_scroll(false).include_y(0.0);
    let x_axis = AxisHints::new_x().label(title_of(chart.x));
    let shown = match chart.kind {
        ChartKind::Lines => plot.custom_x_axes(vec![x_axis]).legend(Legend::default()).show(ui, |plot| {
            for (index, &id) in chart.y.iter().enumerate() {
                let point = |row| Some([number(rows, row, chart.x)?, number(rows, row, id)?]);
                let points: Vec<_> = rows.rows.iter().filter_map(point).collect();
                plot.line(Line::new(title_of(id), points).color(colour32(Colour::distinct(index))));
            }
        }),
        ChartKind::Boxes => {
            let boxes: Vec<BoxElem> = rows.rows.iter().filter_map(|row| box_of(chart, rows, row)).collect();
            let places: Vec<f64> = boxes.iter().map(|each| each.argument).collect();
            plot.custom_x_axes(vec![x_axis.label_spacing(8.0..=16.0)])
                .x_grid_spacer(|_| places.iter().map(|&value| GridMark { value, step_size: 1.0 }).collect())
                .show(ui, |plot| plot.box_plot(BoxPlot::new("", boxes)))
        }
    };
    shown.response.accessible_name("Chart");
}

fn number(rows: &Rows, row: &TableRow, id: &str) -> Option<f64> {
    row.values[rows.column(id)?].as_number()
}

fn box_of(chart: &Chart, rows: &Rows, row: &TableRow) -> Option<BoxElem> {
    let five: Vec<f64> = chart.y.iter().filter_map(|id| number(rows, row, id)).collect();
    let (&[lowest, lower, median, upper, highest], x) = (five.first_chunk()?, number(rows, row, chart.x)?);
    let name = rows.column("name").map(|column| row.values[column].to_string()).unwrap_or_default();
    let colour = colour32(Colour::distinct(1));
    let shape = BoxElem::new(x, BoxSpread::new(lowest, lower, median, upper, highest)).name(name);
    Some(
        shape
            .box_width(0.6)
            .whisker_width(0.3)
            .stroke(Stroke::new(1.5, colour))
            .fill(colour.gamma_multiply(0.3)),
    )
}
