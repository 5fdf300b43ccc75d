//! The `render` command that draws what the window shows.

use crate::document::{Document, Progress, Settings};
use crate::input::text::printable;
use crate::input::{Keyed, Source};
use crate::render::{Export, Projection, View};

pub struct Recipe<'a> {
    pub source: &'a Source,
    pub settings: &'a Settings,
    pub document: &'a Document,
    /// Its layers must have been worked out already.
    pub view: &'a View,
    pub export: &'a Export,
    /// The condition whose matches are lit.
    pub condition: Option<&'a str>,
    /// The other map of a comparison, and the layer compared.
    pub against: Option<(&'a Source, &'a Settings, &'a str)>,
}

impl Recipe<'_> {
    pub fn command(&self) -> String {
        let mut words = vec!["tilescope".to_owned(), "render".into(), quoted(&self.source.to_string())];
        let mut flag = |name: &str, value: String| match value.as_str() {
            "" => words.push(format!("--{name}")),
            // Joined, so that a leading minus is not taken for another flag.
            _ if value.starts_with('-') => words.push(format!("--{name}={}", quoted(&value))),
            _ => words.extend([format!("--{name}"), quoted(&value)]),
        };
        self.settings.typed().for_each(|(id, value)| flag("set", format!("{id}={value}")));
        self.layer_flags(&mut flag);
        self.condition.into_iter().for_each(|condition| flag("where", condition.into()));
        if let Some((source, settings, layer)) = self.against {
            flag("against", source.to_string());
            settings.typed().for_each(|(id, value)| flag("set-against", format!("{id}={value}")));
            flag("compare", layer.into());
        }
        self.export_flags(&mut flag);
        words.join(" ") + " -o map.png"
    }

    fn layer_flags(&self, flag: &mut impl FnMut(&str, String)) {
        let layers: Vec<_> =
            self.view.layers.iter().filter_map(|shown| self.document.layer(&shown.id).ok()).collect();
        let usual = View::of(self.document, &layers);
        for ((shown, layer), usual) in self.view.layers.iter().zip(layers).zip(&usual.layers) {
            let id = &shown.id;
            flag("layer", id.clone());
            if shown.opacity != usual.opacity {
                flag("opacity", format!("{id}={}", shown.opacity));
            }
            if let (Some((low, high)), Ok(data)) = (shown.only, layer.data(&Progress::default())) {
                flag(
                    "only",
                    if low == high {
                        format!("{id}={}", data.scale.key(low))
                    } else {
                        format!("{id}={low}..{high}")
                    },
                );
            }
            shown.ramp.into_iter().for_each(|ramp| flag("ramp", format!("{id}={}", ramp.key())));
            shown.range.into_iter().for_each(|(low, high)| flag("range", format!("{id}={low}..{high}")));
        }
    }

    fn export_flags(&self, flag: &mut impl FnMut(&str, String)) {
        let Export { projection, crop, scale, captions, decor } = self.export;
        for pin in &decor.pins {
            flag("pin", format!("{}={}", self.document.geometry.coord(pin.cell), pin.name));
        }
        if *projection != Projection::Storage {
            flag("view", projection.key().into());
        }
        if let Some(crop) = crop {
            flag("crop", format!("{},{},{},{}", crop.left(), crop.top(), crop.width(), crop.height()));
        }
        flag("scale", scale.to_string());
        for (on, name) in [(*captions, "no-legend"), (decor.grid, "no-grid"), (decor.values, "no-values")] {
            if !on {
                flag(name, String::new());
            }
        }
    }
}

/// One word for this system's shell.
fn quoted(word: &str) -> String {
    let word = printable(word);
    // PowerShell splits a bare word at its commas.
    let plain = if cfg!(windows) { "-_.:/\\=" } else { "-_.:/=," };
    match word {
        _ if word.chars().all(|c| c.is_alphanumeric() || plain.contains(c)) => word.into(),
        _ if cfg!(windows) => format!("\"{}\"", word.replace('"', "\"\"")),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
