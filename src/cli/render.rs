//! `render`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use epaint::{Rect, pos2, vec2};

use super::args::{MapArgs, assignment, keyed, open, output_path};
use super::terminal::with_progress;
use crate::document::{Document, Layer, Progress, Ramp, Scale};
use crate::error::{Error, Result};
use crate::games::Destination;
use crate::input::{Keyed, keyed_enum};
use crate::query::{Comparison, Query};
use crate::render::{Export, ExportSize, Figure, LayerStack, LayerStyle, Only, Pin, Projection, Theme};

keyed_enum! {
    enum Frame {
        Whole = "whole",
        Subject = "subject",
    }
}

#[derive(Args)]
pub struct RenderArgs {
    #[command(flatten)]
    map: MapArgs,
    /// Draw one of the views that `info` lists, framed on its subject and 1,600 pixels wide
    #[arg(long, value_name = "ID")]
    view_id: Option<String>,
    /// A layer to draw, from the bottom up; an overlay alone goes over the usual base. May be repeated
    /// [default: what the window opens with]
    #[arg(long = "layer", value_name = "ID")]
    layers: Vec<String>,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE", value_parser = output_path())]
    output: PathBuf,
    /// Pixels along a square's side [default: a picture up to 1,920 pixels wide, but at least 1]
    #[arg(long, value_name = "N")]
    scale: Option<f32>,
    /// The width of the whole picture, in pixels
    #[arg(long, value_name = "N", conflicts_with = "scale")]
    width: Option<u32>,
    /// The whole map, or the part that it is about [default: whole, but subject with --view-id]
    #[arg(long, value_parser = keyed::<Frame>(), conflicts_with = "crop")]
    frame: Option<Frame>,
    /// The title above the map [default: the map's own]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Leave out the title, and keep the legend
    #[arg(long, conflicts_with = "title")]
    no_title: bool,
    /// The colour round the map
    #[arg(long, value_parser = keyed::<Theme>(), default_value = "dark")]
    ground: Theme,
    /// Write the game's coordinates along the edges
    #[arg(long)]
    rulers: bool,
    /// Draw the map alone, with no title and no legend
    #[arg(long)]
    no_legend: bool,
    /// Leave out the grid lines that larger scales have
    #[arg(long)]
    no_grid: bool,
    /// Leave out the values that larger scales write into the squares
    #[arg(long)]
    no_values: bool,
    /// As stored, or turned 45 degrees as the city builders show it
    #[arg(long, value_parser = keyed::<Projection>(), default_value = "storage")]
    view: Projection,
    /// Draw a part, measured in squares from the top left of the grid
    #[arg(long, value_name = "LEFT,TOP,WIDTH,HEIGHT", value_parser = crop, allow_hyphen_values = true)]
    crop: Option<Rect>,
    /// A layer's opacity, from 0 to 1
    #[arg(long, value_name = "ID=N", value_parser = assignment)]
    opacity: Vec<(String, String)>,
    /// Show only one category or one range of a layer
    #[arg(long, value_name = "ID=KEY|ID=A..B", value_parser = assignment)]
    only: Vec<(String, String)>,
    /// A heat map's colours: viridis, inferno, cividis, greys, diverging or distinct
    #[arg(long, value_name = "ID=RAMP", value_parser = assignment)]
    ramp: Vec<(String, String)>,
    /// The values at the two ends of a heat map's ramp
    #[arg(long, value_name = "ID=A..B", value_parser = assignment)]
    range: Vec<(String, String)>,
    /// Draw a layer of numbers as a plain heat map, in place of badges or a tint
    #[arg(long, value_name = "ID")]
    heat_map: Vec<String>,
    /// A named pin. May be repeated
    #[arg(long = "pin", value_name = "X,Y=NAME", value_parser = assignment)]
    pins: Vec<(String, String)>,
    /// Light up the squares that meet a condition, as in `find`
    #[arg(long = "where", value_name = "EXPR")]
    condition: Option<String>,
    /// Mark where this other map differs
    #[arg(long, value_name = "SOURCE", requires = "compare")]
    against: Option<OsString>,
    /// The layer to compare with --against
    #[arg(long, value_name = "ID", requires = "against")]
    compare: Option<String>,
    /// As --set, for the other map
    #[arg(long, value_name = "ID=VALUE", value_parser = assignment, requires = "against")]
    set_against: Vec<(String, String)>,
}

pub fn run(args: &RenderArgs) -> Result<()> {
    // Scripts rely on a picture replacing the last one unasked.
    let destination = Destination::picture(&args.output).confirmed(true);
    destination.check()?;
    let document = Arc::new(args.map.open()?);
    let other = args
        .against
        .as_ref()
        .map(|source| open(source, &args.set_against.iter().cloned().collect()))
        .transpose()?;
    let mut export = args.export(document.clone())?;
    // Refused before any slow layer is worked out.
    export.measures()?;
    let png = with_progress(|progress| {
        export.figure.extras = args.extras(&document, other.as_ref(), progress)?;
        args.style(&mut export.figure.layers, &document, progress)?;
        export.png(progress)
    })?;
    let open_files = [document.files.clone(), other.map(|other| other.files).unwrap_or_default()].concat();
    destination.in_use(&open_files).write(&png).map(drop)
}

impl RenderArgs {
    fn export(&self, document: Arc<Document>) -> Result<Export> {
        let pin = |(at, name): &(String, String)| {
            Ok(Pin { cell: document.geometry.cell(at.parse()?)?, name: name.clone() })
        };
        let mut figure = Figure {
            pins: self.pins.iter().map(pin).collect::<Result<_>>()?,
            projection: self.view,
            grid: !self.no_grid,
            values: !self.no_values,
            theme: self.ground,
            ..Figure::new(document.clone())
        };
        let view = self.view_id.as_ref().map(|id| document.view(id)).transpose()?;
        if let Some(view) = view {
            figure = figure.showing(view);
        }
        if !self.layers.is_empty() {
            let layers = self.layers.iter().map(|id| document.layer(id)).collect::<Result<Vec<_>>>()?;
            figure.layers = LayerStack::of(&document, &layers);
            figure.answer = figure.answer.filter(|_| view.is_some());
        }
        let usual = match (self.frame, view) {
            (Some(Frame::Whole), Some(_)) => Export::of_subject(figure, None),
            (Some(Frame::Whole) | None, None) => Export::whole(figure),
            _ => Export::of_subject(figure, view.and_then(|view| view.frame).or(document.subject)),
        };
        let size = self.scale.map(ExportSize::Scale).or(self.width.map(ExportSize::Width));
        let title = self.title.clone().or(usual.title.filter(|_| !self.no_legend && !self.no_title));
        Ok(Export {
            figure: usual.figure,
            crop: self.crop.or(usual.crop),
            size: size.unwrap_or(usual.size),
            title: title.filter(|title| !title.trim().is_empty()),
            legend: !self.no_legend,
            rulers: self.rulers,
        })
    }

    fn extras(
        &self,
        document: &Document,
        other: Option<&Document>,
        progress: &Progress,
    ) -> Result<Vec<Arc<Layer>>> {
        let mut layers = Vec::new();
        if let Some(condition) = &self.condition {
            let query = Query { condition: condition.clone(), rank: None, limit: Some(0) };
            layers.extend(query.run(document, progress).map_err(|error| error.quoting(condition))?.layers);
        }
        if let Some((other, layer)) = other.zip(self.compare.as_ref()) {
            layers.extend(Comparison::new(other, document, layer, progress)?.difference().layers);
        }
        Ok(layers)
    }

    fn style(&self, stack: &mut LayerStack, document: &Document, progress: &Progress) -> Result<()> {
        for (id, value) in &self.opacity {
            let opacity = value.parse().ok().filter(|opacity| (0.0..=1.0).contains(opacity));
            drawn(stack, id)?.opacity =
                opacity.ok_or_else(|| Error::usage(format!("opacity `{value}` is not from 0 to 1")))?;
        }
        for (id, value) in &self.only {
            drawn(stack, id)?.only = Some(match &document.layer(id)?.data(progress)?.scale {
                Scale::Numbers(_) => span(value).map(|(low, high)| Only::Numbers(low, high))?,
                Scale::Categories(categories) => {
                    let mut keys = categories.iter().map(|category| &category.key);
                    let unknown = Error::unknown("category", value, keys.clone());
                    Only::Category(keys.find(|key| key.eq_ignore_ascii_case(value)).ok_or(unknown)?.clone())
                }
            });
        }
        for (id, key) in &self.ramp {
            let unknown = || Error::unknown("ramp", key, Ramp::ALL.iter().map(|ramp| ramp.key()));
            drawn(stack, id)?.ramp = Some(Ramp::from_key(key).ok_or_else(unknown)?);
        }
        for (id, value) in &self.range {
            drawn(stack, id)?.range = Some(span(value)?);
        }
        for id in &self.heat_map {
            drawn(stack, id)?.heat_map = true;
        }
        Ok(())
    }
}

fn drawn<'a>(stack: &'a mut LayerStack, id: &str) -> Result<&'a mut LayerStyle> {
    let unknown = Error::unknown("drawn layer", id, stack.layers.iter().map(|layer| &layer.id));
    stack.get_mut(id).ok_or(unknown)
}

/// `A..B`, or one number for both.
fn span(text: &str) -> Result<(i64, i64)> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (low.trim().parse(), high.trim().parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok((low, high)),
        _ => Err(Error::usage(format!("`{text}` is not a range"))
            .hint("Write the lower number first, such as 12..15.")),
    }
}

fn crop(text: &str) -> Result<Rect, &'static str> {
    let numbers: Option<Vec<f32>> =
        text.split(',').map(|part| part.trim().parse().ok().filter(|n: &f32| n.abs() < 1e6)).collect();
    match numbers.as_deref() {
        Some(&[left, top, width, height]) => Ok(Rect::from_min_size(pos2(left, top), vec2(width, height))),
        _ => Err("write four numbers: LEFT,TOP,WIDTH,HEIGHT"),
    }
}
