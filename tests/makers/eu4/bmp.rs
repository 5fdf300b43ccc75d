//! A writer of BMP files in each of the forms that mods are found in.

use tilescope::grid::Grid;

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub bits: u16,
    /// Run lengths for 4 and 8 bits; bit masks for 32.
    pub compressed: bool,
    pub top_down: bool,
    pub header_size: u32,
}

impl Form {
    pub const INDEXED: Self = Self { bits: 8, compressed: false, top_down: false, header_size: 40 };
    pub const RUN_LENGTHS: Self = Self { compressed: true, ..Self::INDEXED };
    pub const COLOUR: Self = Self { bits: 24, ..Self::INDEXED };
}

/// The grid's values are places in `palette`, whose colours are `0xRRGGBB`.
pub fn write<T: Copy + Into<u16>>(grid: &Grid<T>, palette: &[u32], form: Form) -> Vec<u8> {
    let size = grid.size();
    let height = if form.top_down { -(size.height as i32) } else { size.height as i32 };
    let mut bytes = header(size.width as i32, height, palette, form);
    for nth in 0..size.height {
        let y = if form.top_down { nth } else { size.height - 1 - nth };
        let row: Vec<u16> = grid.row(y).iter().map(|&value| value.into()).collect();
        let start = bytes.len();
        let colours = row.iter().map(|&value| palette[usize::from(value)]);
        match (form.bits, form.compressed) {
            (4 | 8, true) => {
                bytes.extend(run_lengths(&row, form.bits));
                continue;
            }
            (24, _) => colours.for_each(|rgb| bytes.extend(&rgb.to_le_bytes()[..3])),
            (32, masked) => {
                bytes.extend(colours.flat_map(|rgb| (rgb << (8 * u32::from(masked))).to_le_bytes()))
            }
            _ => bytes.extend(packed(&row, form.bits)),
        }
        bytes.resize(start + (bytes.len() - start).next_multiple_of(4), 0);
    }
    if form.compressed && form.bits <= 8 {
        bytes.extend([0, 1]);
    }
    let length = bytes.len() as u32;
    bytes[2..6].copy_from_slice(&length.to_le_bytes());
    bytes
}

/// All that comes before the pixels.
pub fn header(width: i32, height: i32, palette: &[u32], form: Form) -> Vec<u8> {
    let compression = match (form.compressed, form.bits) {
        (false, _) => 0,
        (true, 8) => 1,
        (true, 4) => 2,
        (true, _) => 3,
    };
    let planes_and_bits = 1 | u32::from(form.bits) << 16;
    let fields = [0, 0, 0, form.header_size, width as u32, height as u32, planes_and_bits, compression];
    let mut bytes =
        Vec::from_iter(b"BM".iter().copied().chain(fields.into_iter().flat_map(u32::to_le_bytes)));
    bytes.resize(54, 0);
    if compression == 3 {
        bytes.extend([0xFF00_0000, 0xFF_0000, 0xFF00].into_iter().flat_map(u32::to_le_bytes));
    }
    bytes.resize(bytes.len().max(14 + form.header_size as usize), 0);
    if form.bits <= 8 {
        bytes.extend((0..1 << form.bits).flat_map(|index| palette.get(index).unwrap_or(&0).to_le_bytes()));
    }
    let offset = bytes.len() as u32;
    bytes[10..14].copy_from_slice(&offset.to_le_bytes());
    bytes
}

fn packed(indices: &[u16], bits: u16) -> impl Iterator<Item = u8> {
    indices.chunks(usize::from(8 / bits)).map(move |group| {
        group.iter().zip(1..).fold(0, |byte, (&index, nth)| byte | (index as u8) << (8 - nth * bits))
    })
}

fn run_lengths(mut row: &[u16], bits: u16) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Some(&first) = row.first() {
        let changing = row.windows(2).take(255).take_while(|pair| pair[0] != pair[1]).count();
        let count = if changing >= 3 {
            bytes.extend([0, changing as u8].into_iter().chain(packed(&row[..changing], bits)));
            bytes.resize(bytes.len().next_multiple_of(2), 0);
            changing
        } else {
            let same = row.iter().take(255).take_while(|&&index| index == first).count();
            bytes.extend([same as u8, first as u8 * if bits == 4 { 0x11 } else { 1 }]);
            same
        };
        row = &row[count..];
    }
    bytes.extend([0, 0]);
    bytes
}
