//! `render`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use epaint::{Rect, pos2, vec2};

use super::args::{MapArgs, assignment, keyed, open};
use super::terminal::with_progress;
use crate::document::{Document, Layer, Progress, Ramp, Scale};
use crate::error::{Error, Result};
use crate::games::Destination;
use crate::input::Keyed;
use crate::query::{Comparison, Query};
use crate::render::{Decor, Export, LayerView, Picture, Pin, Projection, Raster, View, encode_png};

#[derive(Args)]
pub struct RenderArgs {
    #[command(flatten)]
    map: MapArgs,
    /// A layer to draw, from the bottom up; an overlay alone goes over the usual base. May be repeated
    /// [default: what the window opens with]
    #[arg(long = "layer", value_name = "ID")]
    layers: Vec<String>,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Pixels along a square's side [default: a picture up to 1,920 pixels wide, but at least 1]
    #[arg(long, value_name = "N")]
    scale: Option<f32>,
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
    let document = args.map.open()?;
    let other = args
        .against
        .as_ref()
        .map(|source| open(source, &args.set_against.iter().cloned().collect()))
        .transpose()?;
    let export = args.export(&document)?;
    // Refused before any slow layer is worked out.
    export.map_size(&document.geometry)?;
    let picture = with_progress(|progress| {
        let extras = args.extras(&document, other.as_ref(), progress)?;
        Picture::new(&document, &args.view(&document, progress)?, &extras, progress)
    })?;
    let image = export.draw(&document, &Raster::new(picture))?;
    let open_files = [document.files, other.map(|other| other.files).unwrap_or_default()].concat();
    destination.in_use(&open_files).write(&encode_png(&image)?)
}

impl RenderArgs {
    fn export(&self, document: &Document) -> Result<Export> {
        let pin = |(at, name): &(String, String)| {
            Ok(Pin { cell: document.geometry.cell(at.parse()?)?, name: name.clone() })
        };
        let pins = self.pins.iter().map(pin).collect::<Result<_>>()?;
        let whole = Export::whole(&document.geometry, self.view);
        Ok(Export {
            crop: self.crop,
            scale: self.scale.unwrap_or(whole.scale),
            captions: !self.no_legend,
            decor: Decor { grid: !self.no_grid, values: !self.no_values, pins },
            ..whole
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

    fn view(&self, document: &Document, progress: &Progress) -> Result<View> {
        let layers = self.layers.iter().map(|id| document.layer(id)).collect::<Result<Vec<_>>>()?;
        let mut view = View::of(document, &layers);
        for (id, value) in &self.opacity {
            let opacity = value.parse().ok().filter(|opacity| (0.0..=1.0).contains(opacity));
            drawn(&mut view, id)?.opacity =
                opacity.ok_or_else(|| Error::usage(format!("opacity `{value}` is not from 0 to 1")))?;
        }
        for (id, value) in &self.only {
            drawn(&mut view, id)?.only = Some(match &document.layer(id)?.data(progress)?.scale {
                Scale::Numbers(_) => span(value)?,
                Scale::Categories(categories) => {
                    let index =
                        categories.iter().position(|category| category.key.eq_ignore_ascii_case(value));
                    let index = index.ok_or_else(|| {
                        Error::unknown("category", value, categories.iter().map(|c| &c.key))
                    })?;
                    (index as i64, index as i64)
                }
            });
        }
        for (id, key) in &self.ramp {
            let unknown = || Error::unknown("ramp", key, Ramp::ALL.iter().map(|ramp| ramp.key()));
            drawn(&mut view, id)?.ramp = Some(Ramp::from_key(key).ok_or_else(unknown)?);
        }
        for (id, value) in &self.range {
            drawn(&mut view, id)?.range = Some(span(value)?);
        }
        Ok(view)
    }
}

fn drawn<'a>(view: &'a mut View, id: &str) -> Result<&'a mut LayerView> {
    let unknown = Error::unknown("drawn layer", id, view.layers.iter().map(|layer| &layer.id));
    view.get_mut(id).ok_or(unknown)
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
