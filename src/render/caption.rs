//! The title above an exported map, and the legend and notices below it.

use epaint::emath::Align2;
use epaint::text::FontsView;
use epaint::{Color32, FontId, Rect, Shape, Vec2, pos2, vec2};

use super::glyph::{lettering, swatch};
use super::{Legend, colour32, thousands};
use crate::document::Document;

const TEXT: Color32 = Color32::from_gray(236);
const TITLE: Color32 = Color32::from_rgb(0x7D, 0xBB, 0xFF);
const WEAK: Color32 = Color32::from_gray(160);
const NOTICE: Color32 = Color32::from_rgb(0xF2, 0xC1, 0x5A);
const MOST_ENTRIES: usize = 60;

/// Lines of text and swatches, laid out downwards from y = 0.
pub(super) struct Caption {
    pub shapes: Vec<Shape>,
    pub height: f32,
    width: f32,
    /// The height of ordinary text, which grows with the picture so that it reads when the whole is in view.
    em: f32,
}

impl Caption {
    fn new(width: f32) -> Self {
        let em = (width / 115.0).clamp(14.0, 56.0).round();
        Self { shapes: Vec::new(), height: (em * 0.7).round(), width, em }
    }

    pub fn title(document: &Document, width: f32, fonts: &mut FontsView<'_>) -> Self {
        let mut caption = Self::new(width);
        caption.paragraph(&document.title, 1.55, TEXT, fonts);
        caption.paragraph(&format!("{} · Tilescope", document.game_title), 1.0, WEAK, fonts);
        caption.closed()
    }

    pub fn legend(legends: &[Legend], notices: &[String], width: f32, fonts: &mut FontsView<'_>) -> Self {
        let mut caption = Self::new(width);
        for legend in legends.iter().filter(|legend| !legend.entries.is_empty()) {
            caption.entries(legend, fonts);
        }
        let unlisted = legends.iter().filter(|legend| legend.entries.is_empty() && !legend.title.is_empty());
        let titles: Vec<&str> = unlisted.map(|legend| legend.title.as_str()).collect();
        if !titles.is_empty() {
            caption.paragraph(&format!("Also shown: {}", titles.join(", ")), 1.0, WEAK, fonts);
        }
        notices.iter().for_each(|notice| caption.paragraph(notice, 1.0, NOTICE, fonts));
        caption.closed()
    }

    fn closed(self) -> Self {
        Self { height: (self.height + self.em * 0.5).ceil(), ..self }
    }

    fn paragraph(&mut self, text: &str, scale: f32, colour: Color32, fonts: &mut FontsView<'_>) {
        let font = FontId::proportional((self.em * scale).round());
        let galley = fonts.layout(text.to_owned(), font, colour, self.width - 2.0 * self.em);
        let height = galley.size().y;
        self.shapes.push(Shape::galley(pos2(self.em, self.height), galley, colour));
        self.height += (height + self.em * 0.25).round();
    }

    fn entries(&mut self, legend: &Legend, fonts: &mut FontsView<'_>) {
        let (em, line) = (self.em, (self.em * 1.55).round());
        let entries: Vec<_> = legend.entries.iter().filter(|entry| entry.selected).collect();
        let title = fonts.layout_no_wrap(legend.title.clone(), FontId::proportional(em), TITLE);
        let mut x = (title.size().x + em * 2.0).max(em * 8.5);
        self.shapes.push(Shape::galley(pos2(em, self.height + (line - title.size().y) / 2.0), title, TITLE));
        // Further lines start under the first entry, unless the title has left too little room.
        let margin = if x < self.width / 3.0 { x } else { em };
        for entry in entries.iter().take(MOST_ENTRIES) {
            let label = fonts.layout_no_wrap(entry.label.clone(), FontId::proportional(em), TEXT);
            let count = fonts.layout_no_wrap(
                format!("({})", thousands(entry.count)),
                FontId::proportional((em * 0.85).round()),
                WEAK,
            );
            let width = em * 1.9 + label.size().x + count.size().x;
            if x > margin && x + width > self.width - em {
                (x, self.height) = (margin, self.height + line);
            }
            let middle = self.height + line / 2.0;
            let patch = Rect::from_center_size(pos2(x + em * 0.6, middle), Vec2::splat((em * 1.2).round()));
            let (label_at, count_at) = (x + em * 1.5, x + width - count.size().x);
            self.shapes.extend([
                swatch(entry.glyph.as_ref(), patch, colour32(entry.colour), fonts),
                Shape::galley(pos2(label_at, middle) - vec2(0.0, label.size().y / 2.0), label, TEXT),
                Shape::galley(pos2(count_at, middle) - vec2(0.0, count.size().y / 2.0), count, WEAK),
            ]);
            x += width + em * 1.3;
        }
        self.height += line;
        if entries.len() > MOST_ENTRIES {
            let more = format!("and {} more", entries.len() - MOST_ENTRIES);
            self.shapes.push(lettering(&more, pos2(margin, self.height), Align2::LEFT_TOP, em, WEAK, fonts));
            self.height += line;
        }
        self.height += (em * 0.4).round();
    }
}
