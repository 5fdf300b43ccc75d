//! The title above an exported map, and the legends and notices below it.

use epaint::Color32;
use kurbo::Point;

use crate::document::words::thousands;
use crate::render::art::{Art, Lettering, Sprite, Weight};
use crate::render::figure::Figure;
use crate::render::legend::{Legend, LegendEntry};
use crate::render::theme::Theme;

/// A longer legend lists those that take most of the picture.
const MOST_ENTRIES: usize = 36;
const MOST_CHARACTERS: usize = 400;

/// Lines of text and swatches, laid out downwards from y = 0.
pub struct Caption {
    sprites: Vec<(Sprite, Point)>,
    pub height: f64,
    width: f64,
    /// The size of ordinary text, which grows with the picture so that it reads when the whole is in view.
    em: f64,
    theme: Theme,
}

impl Caption {
    pub fn new(width: f64, theme: Theme) -> Self {
        Self { sprites: Vec::new(), height: 0.0, width, em: (width / 105.0).clamp(13.0, 56.0).round(), theme }
    }

    pub fn placed(self, corner: Point) -> Vec<(Sprite, Point)> {
        self.sprites.into_iter().map(|(sprite, at)| (sprite, at + corner.to_vec2())).collect()
    }

    pub fn heading(&mut self, title: &str, figure: &Figure) {
        let (document, weak) = (&figure.document, self.theme.weak_text());
        let question =
            document.views.iter().find(|view| view.answer.is_some() && view.answer == figure.answer);
        let question = question.filter(|view| view.answer.as_ref().is_some_and(|id| figure.layers.shows(id)));
        let subtitle = question
            .map_or(document.game_title.into(), |view| format!("{} · {}", view.title, document.game_title));
        self.skip(0.8);
        self.paragraph(title, 1.7, Weight::SemiBold, self.theme.text(), 2);
        let credit = Lettering::new("Tilescope", weak);
        let credit_left = self.width - self.em * (1.2 + credit.width());
        if credit_left > self.em * (2.5 + Lettering::new(&subtitle, weak).width()) {
            self.write(credit, self.em, credit_left, self.height + self.em * 0.68);
        }
        self.paragraph(&subtitle, 1.0, Weight::Regular, weak, 1);
        self.skip(0.8);
    }

    pub fn legends(&mut self, legends: &[Legend], notices: &[String]) {
        let labels =
            |legend: &Legend| legend.entries.iter().map(|entry| entry.label.clone()).collect::<Vec<_>>();
        let titles = legends.iter().map(|legend| Lettering::new(&legend.title, Color32::WHITE).width());
        let indent = self.em * (2.6 + titles.fold(4.0, f64::max));
        self.skip(0.9);
        // Nobody tells hundreds of areas or countries apart by colour, and the map has their names.
        for (index, legend) in
            legends.iter().enumerate().filter(|(_, it)| it.entries.len() <= 3 * MOST_ENTRIES)
        {
            // Cities, their areas and their units would each list the same owners.
            if legend.heat.is_some()
                || !legends[..index].iter().any(|earlier| labels(earlier) == labels(legend))
            {
                self.legend(legend, indent);
            }
        }
        if let Some(first) = legends.first() {
            let nouns =
                legends.iter().map(|legend| legend.counts.as_str()).find(|counts| *counts != first.counts);
            let nouns = nouns.map_or(first.counts.clone(), |other| format!("{} or {other}", first.counts));
            self.paragraph(
                &format!("Numbers in brackets count the {nouns} in the picture."),
                0.8,
                Weight::Regular,
                self.theme.weak_text(),
                1,
            );
        }
        for notice in notices.iter().take(6) {
            // How to change a setting means nothing to whoever sees the picture.
            let sentences: String =
                notice.split_inclusive(". ").filter(|it| !it.contains("--") && !it.contains('`')).collect();
            self.paragraph(&sentences, 1.0, Weight::Regular, self.theme.warning(), 3);
        }
        self.skip(0.7);
    }

    fn skip(&mut self, ems: f64) {
        self.height += (self.em * ems).round();
    }

    /// Returns where it ends.
    fn write(&mut self, text: Lettering, size: f64, left: f64, middle: f64) -> f64 {
        let width = text.width() * size;
        self.sprites.push((Art::Text(text).sized(size), Point::new(left + width / 2.0, middle)));
        left + width
    }

    /// Wrapped to the width, and cut off after `most_lines`.
    fn paragraph(&mut self, text: &str, scale: f64, weight: Weight, colour: Color32, most_lines: usize) {
        let (size, room) = ((self.em * scale).round(), self.width - 2.4 * self.em);
        let lettering = |text: &str| Lettering::new(text, colour).weight(weight);
        let text: String = text.chars().take(MOST_CHARACTERS).collect();
        let mut rest = text.trim();
        for line in 1..=most_lines {
            let mut used = 0.0;
            let overflow = rest.char_indices().skip(1).find(|(_, character)| {
                used += lettering(character.encode_utf8(&mut [0; 4])).width() * size;
                used > room - 2.0 * size
            });
            let end = overflow.map_or(rest.len(), |(end, _)| rest[..end].rfind(' ').unwrap_or(end));
            let cut = if line == most_lines && end < rest.len() { "…" } else { "" };
            if end > 0 {
                self.write(
                    lettering(&format!("{}{cut}", &rest[..end])),
                    size,
                    self.em * 1.2,
                    self.height + size * 0.68,
                );
                self.height += (size * 1.36).round();
            }
            rest = rest[end..].trim_start();
        }
    }

    fn legend(&mut self, legend: &Legend, indent: f64) {
        let (em, line, theme) = (self.em, (self.em * 2.0).round(), self.theme);
        let mut entries: Vec<&LegendEntry> = legend.entries.iter().filter(|entry| entry.selected).collect();
        let more = entries.len().saturating_sub(MOST_ENTRIES);
        if more > 0 {
            entries.sort_by_key(|entry| std::cmp::Reverse(entry.count));
            entries.truncate(MOST_ENTRIES);
        }
        self.write(Lettering::new(&legend.title, theme.text()), em, em * 1.2, self.height + line / 2.0);
        // A narrow picture has its entries under the title.
        let margin = if indent < self.width / 3.0 { indent } else { em * 1.2 };
        self.height += if margin < indent { line } else { 0.0 };
        let regular = |text: &str, colour| Lettering::new(text, colour).weight(Weight::Regular);
        let items = entries.into_iter().map(|entry| {
            let label: String = entry.label.chars().take(60).collect();
            (
                Some(&entry.swatch),
                regular(&label, theme.text()),
                format!("({})", thousands(entry.count as i64)),
            )
        });
        let rest = (more > 0)
            .then(|| (None, regular(&format!("and {more} more"), theme.weak_text()), String::new()));
        let mut x = margin;
        for (swatch, label, count) in items.chain(rest) {
            let (count, small) = (regular(&count, theme.weak_text()), (em * 0.8).round());
            if x > margin && x + em * (2.3 + label.width()) + small * count.width() > self.width - em {
                (x, self.height) = (margin, self.height + line);
            }
            let middle = self.height + line / 2.0;
            if let Some(swatch) = swatch {
                self.sprites.push((
                    swatch.clone().sized((em * 0.75).round() * 2.0),
                    Point::new(x + em * 0.75, middle),
                ));
                x += em * 1.9;
            }
            x = self.write(label, em, x, middle);
            x = self.write(count, small, x + em * 0.4, middle + em * 0.07) + em * 1.2;
        }
        self.height += line + (em * 0.25).round();
    }
}
