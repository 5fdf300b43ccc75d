//! Paints `epaint` shapes into an image with no window and no graphics card.

use epaint::text::{FontDefinitions, Fonts, TextOptions};
use epaint::{Color32, ColorImage, Mesh, Pos2, Rect, Shape, TessellationOptions, Tessellator, Vertex, pos2};

/// The bundled fonts alone, so that an export is the same on every machine.
pub(super) fn fonts() -> Fonts {
    Fonts::new(TextOptions { max_texture_side: 8192, ..TextOptions::default() }, FontDefinitions::default())
}

/// Draws the part of `shapes` within `clip`. Their text must have been laid out with `fonts`.
pub(super) fn draw(image: &mut ColorImage, shapes: Vec<Shape>, clip: Rect, fonts: &Fonts) {
    let atlas = fonts.texture_atlas();
    let options = TessellationOptions { prerasterized_discs: false, ..TessellationOptions::default() };
    let mut tessellator = Tessellator::new(1.0, options, atlas.resolution(), Vec::new());
    let clip =
        clip.intersect(Rect::from_min_max(Pos2::ZERO, pos2(image.width() as f32, image.height() as f32)));
    tessellator.set_clip_rect(clip);
    let mut mesh = Mesh::default();
    for shape in shapes {
        mesh.clear();
        tessellator.tessellate_shape(shape, &mut mesh);
        for corners in mesh.indices.as_chunks::<3>().0 {
            triangle(image, corners.map(|index| mesh.vertices[index as usize]), clip, atlas.image());
        }
    }
}

/// Corners snap to this fraction of a pixel, so that whole numbers decide which triangle owns a shared edge.
const SUBPIXELS: i64 = 64;

fn triangle(image: &mut ColorImage, mut corners: [Vertex; 3], clip: Rect, atlas: &ColorImage) {
    let snap = |along: f32| (along.clamp(-1e7, 1e7) * SUBPIXELS as f32).round() as i64;
    let mut points = corners.map(|corner| (snap(corner.pos.x), snap(corner.pos.y)));
    let side =
        |a: (i64, i64), b: (i64, i64), p: (i64, i64)| (b.0 - a.0) * (p.1 - a.1) - (b.1 - a.1) * (p.0 - a.0);
    if side(points[0], points[1], points[2]) < 0 {
        points.swap(1, 2);
        corners.swap(1, 2);
    }
    let area = side(points[0], points[1], points[2]);
    let bounds = Rect::from_points(&corners.map(|corner| corner.pos)).intersect(clip);
    if area == 0 || !bounds.is_positive() {
        return;
    }
    let opposite = [(points[1], points[2]), (points[2], points[0]), (points[0], points[1])];
    let width = image.width();
    for y in bounds.min.y as i64..bounds.max.y.ceil() as i64 {
        let weights_at = |x: i64| {
            opposite.map(|(a, b)| side(a, b, (x * SUBPIXELS + SUBPIXELS / 2, y * SUBPIXELS + SUBPIXELS / 2)))
        };
        // Narrow the row to the triangle first: a long thin diagonal has a large box and few pixels.
        let (mut from, mut to) = (bounds.min.x as i64, bounds.max.x.ceil() as i64);
        for (weight, (a, b)) in weights_at(0).into_iter().zip(opposite) {
            let slope = (a.1 - b.1) * SUBPIXELS;
            match slope.signum() {
                1 => from = from.max(-weight.div_euclid(slope)),
                -1 => to = to.min((weight - 1).div_euclid(-slope) + 1),
                _ if weight < 0 || (weight == 0 && b.0 < a.0) => to = from,
                _ => {}
            }
        }
        for x in from..to {
            let shares = weights_at(x).map(|weight| weight as f32 / area as f32);
            let pixel = &mut image.pixels_mut()[y as usize * width + x as usize];
            *pixel = shade(&corners, shares, atlas, *pixel);
        }
    }
}

fn shade(corners: &[Vertex; 3], shares: [f32; 3], atlas: &ColorImage, under: Color32) -> Color32 {
    let blend = |value: &dyn Fn(&Vertex) -> f32| {
        corners.iter().zip(shares).map(|(corner, share)| value(corner) * share).sum::<f32>()
    };
    let texel = |along: f32, length: usize| ((along * length as f32) as usize).min(length - 1);
    let texel = atlas[(texel(blend(&|v| v.uv.x), atlas.width()), texel(blend(&|v| v.uv.y), atlas.height()))];
    let top =
        [0, 1, 2, 3].map(|channel| blend(&|v| v.color[channel].into()) * f32::from(texel[channel]) / 255.0);
    let [r, g, b, a] =
        [0, 1, 2, 3].map(|i| (top[i] + f32::from(under[i]) * (1.0 - top[3] / 255.0)).round() as u8);
    Color32::from_rgba_premultiplied(r, g, b, a)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translucent_square_covers_each_of_its_pixels_exactly_once() {
        let mut image = ColorImage::filled([8, 8], Color32::BLACK);
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(
            Rect::from_min_max(pos2(2.0, 2.0), pos2(6.0, 6.0)),
            Color32::from_white_alpha(100),
        );
        draw(&mut image, vec![Shape::mesh(mesh)], Rect::EVERYTHING, &fonts());
        let count = |grey: u8| image.pixels().iter().filter(|pixel| pixel.r() == grey).count();
        assert_eq!((count(100), count(0)), (16, 48));
    }
}
