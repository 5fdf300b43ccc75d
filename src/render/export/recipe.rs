//! The `render` command that draws what the window shows.

use super::options::{Export, ExportSize};
use crate::document::Settings;
use crate::input::{Keyed, Source, quoted};
use crate::render::camera::Projection;
use crate::render::figure::Figure;
use crate::render::stack::{LayerStack, Only};
use crate::render::theme::Theme;

pub struct Recipe<'a> {
    pub source: &'a Source,
    pub settings: &'a Settings,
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
        let Figure { document, layers: stack, answer, .. } = &self.export.figure;
        let layers: Vec<_> = stack.layers.iter().filter_map(|style| document.layer(&style.id).ok()).collect();
        let usual = LayerStack::of(document, &layers);
        let view = document.views.iter().find(|view| view.answer.is_some() && view.answer == *answer);
        if let Some(view) = view {
            flag("view-id", view.id.into());
        }
        let ids = |stack: &LayerStack| stack.layers.iter().map(|style| style.id.clone()).collect::<Vec<_>>();
        if view.is_none_or(|view| ids(&LayerStack::of_view(document, view)) != ids(stack)) {
            ids(stack).into_iter().for_each(|id| flag("layer", id));
        }
        for (style, usual) in stack.layers.iter().zip(&usual.layers) {
            let id = &style.id;
            if style.opacity != usual.opacity {
                flag("opacity", format!("{id}={}", style.opacity));
            }
            match &style.only {
                Some(Only::Category(key)) => flag("only", format!("{id}={key}")),
                Some(Only::Numbers(low, high)) => flag("only", format!("{id}={low}..{high}")),
                None => {}
            }
            style.ramp.into_iter().for_each(|ramp| flag("ramp", format!("{id}={}", ramp.key())));
            style.range.into_iter().for_each(|(low, high)| flag("range", format!("{id}={low}..{high}")));
            if style.heat_map {
                flag("heat-map", id.clone());
            }
        }
        if view.is_some() && self.export.crop.is_none() {
            flag("frame", "whole".into());
        }
    }

    fn export_flags(&self, flag: &mut impl FnMut(&str, String)) {
        let Export { figure, crop, size, title, legend, rulers } = self.export;
        for pin in &figure.pins {
            flag("pin", format!("{}={}", figure.document.geometry.coord(pin.cell), pin.name));
        }
        if figure.projection != Projection::Storage {
            flag("view", figure.projection.key().into());
        }
        if let Some(crop) = crop {
            flag("crop", format!("{},{},{},{}", crop.left(), crop.top(), crop.width(), crop.height()));
        }
        match size {
            ExportSize::Scale(scale) => flag("scale", scale.to_string()),
            ExportSize::Width(width) => flag("width", width.to_string()),
        }
        match title {
            Some(title) if !legend || *title != figure.document.title => flag("title", title.clone()),
            None if *legend => flag("no-title", String::new()),
            _ => {}
        }
        if figure.theme != Theme::Dark {
            flag("ground", figure.theme.key().into());
        }
        let switches = [
            (!legend, "no-legend"),
            (!figure.grid, "no-grid"),
            (!figure.values, "no-values"),
            (*rulers, "rulers"),
        ];
        switches.into_iter().filter(|switch| switch.0).for_each(|(_, name)| flag(name, String::new()));
    }
}
