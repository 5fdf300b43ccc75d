//! Colours, as a game's presenter names them.

/// An sRGB colour with opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
}

impl Colour {
    pub const CLEAR: Self = Self::BLACK.with_alpha(0);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xFFFFFF);

    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self { red, green, blue, alpha: 255 }
    }

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self { alpha, ..self }
    }

    /// The colour `share` (0 to 1) of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let part =
            |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8;
        Self::rgb(part(self.red, other.red), part(self.green, other.green), part(self.blue, other.blue))
            .with_alpha(part(self.alpha, other.alpha))
    }

    /// The colour for item `index` of an open-ended list; neighbouring numbers differ clearly.
    pub fn distinct(index: usize) -> Self {
        // The first eight are Okabe and Ito's set for colour-blind readers, with violet for its black.
        const FIRST: [u32; 8] =
            [0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, 0xCC79A7, 0x7B5EA7];
        if let Some(&rgb) = FIRST.get(index) {
            return Self::hex(rgb);
        }
        let hue = colorous::SINEBOW.eval_continuous((index as f64 * 0.618_034).fract());
        Self::rgb(hue.r, hue.g, hue.b).mix(Self::hex([0xF0F0F0, 0x808080, 0x303030][index % 3]), 0.35)
    }

    /// The colour as one number, which is how a layer's tint stores it.
    pub(super) fn pack(self) -> i64 {
        u32::from_be_bytes([self.red, self.green, self.blue, self.alpha]).into()
    }

    pub fn unpack(packed: i64) -> Self {
        let [red, green, blue, alpha] = (packed as u32).to_be_bytes();
        Self { red, green, blue, alpha }
    }
}
