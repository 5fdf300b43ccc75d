//! The plot beside a table.

use egui::{Stroke, Ui};
use egui_plot::{Bar, BarChart, BoxElem, BoxPlot, BoxSpread, Legend, Line, Plot};

use crate::document::{Chart, ChartKind, Colour, Rows, TableRow};
use crate::input::title_of;
use crate::render::colour32;

pub fn chart_ui(ui: &mut Ui, chart: &Chart, rows: &Rows, salt: &str) {
    let number = |row: &TableRow, id: &str| row.values[rows.column(id)?].as_number();
    let points = |id: &'static str| {
        rows.rows.iter().filter_map(move |row| Some([number(row, chart.x)?, number(row, id)?]))
    };
    let whole = |mark: egui_plot::GridMark, _: &_| {
        if mark.value.fract() == 0.0 { mark.value.to_string() } else { String::new() }
    };
    let mut plot =
        Plot::new(salt).x_axis_label(title_of(chart.x)).x_axis_formatter(whole).allow_scroll(false);
    if chart.kind != ChartKind::Boxes {
        plot = plot.legend(Legend::default());
    }
    let shown = plot.include_y(0.0).show(ui, |plot| {
        let series =
            chart.y.iter().enumerate().map(|(index, &id)| (index, id, colour32(Colour::distinct(index))));
        match chart.kind {
            ChartKind::Lines => series.for_each(|(_, id, colour)| {
                plot.line(Line::new(title_of(id), points(id).collect::<Vec<_>>()).color(colour))
            }),
            ChartKind::Bars => series.for_each(|(index, id, colour)| {
                let width = 0.8 / chart.y.len() as f64;
                let bars =
                    points(id).map(|[x, y]| Bar::new(x - 0.4 + width * (index as f64 + 0.5), y).width(width));
                plot.bar_chart(BarChart::new(title_of(id), bars.collect()).color(colour));
            }),
            ChartKind::Boxes => {
                let spread = |row: &TableRow| {
                    let five: Vec<f64> = chart.y.iter().filter_map(|id| number(row, id)).collect();
                    let (&[lowest, lower, median, upper, highest], x) =
                        (five.first_chunk()?, number(row, chart.x)?);
                    let colour = colour32(Colour::distinct(1));
                    let shape = BoxElem::new(x, BoxSpread::new(lowest, lower, median, upper, highest))
                        .box_width(0.6)
                        .whisker_width(0.3);
                    Some(
                        shape
                            .stroke(Stroke::new(1.5, colour))
                            .fill(colour.gamma_multiply(0.3))
                            .name(format!("{} {x}", title_of(chart.x))),
                    )
                };
                plot.box_plot(BoxPlot::new("", rows.rows.iter().filter_map(spread).collect()));
            }
        }
    });
    shown.response.accessible_name("Chart");
}
