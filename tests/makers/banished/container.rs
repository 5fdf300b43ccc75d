//! The outside of a save: chunks, LZF, and the header with its checksum.

const CHUNK: usize = 32_768;

/// A greedy packer that remembers the last place of each three bytes.
pub fn lzf(plain: &[u8]) -> Vec<u8> {
    let (mut packed, mut last_seen) = (Vec::new(), vec![usize::MAX; 1 << 12]);
    let (mut at, mut literal_from) = (0, 0);
    let flush = |packed: &mut Vec<u8>, literal: &[u8]| {
        for run in literal.chunks(32) {
            packed.push(run.len() as u8 - 1);
            packed.extend(run);
        }
    };
    while let Some(&[a, b, c]) = plain[at..].first_chunk() {
        let slot = u32::from_le_bytes([a, b, c, 0]).wrapping_mul(0x9E37_79B9) >> 20;
        let earlier = std::mem::replace(&mut last_seen[slot as usize], at);
        let source = if earlier < at && at - earlier <= 8192 { &plain[earlier..] } else { &[] };
        let length = source.iter().zip(&plain[at..]).take(264).take_while(|(old, new)| old == new).count();
        if length < 3 {
            at += 1;
            continue;
        }
        flush(&mut packed, &plain[literal_from..at]);
        let (code, distance) = (length - 2, at - earlier - 1);
        packed.push((code.min(7) << 5 | distance >> 8) as u8);
        packed.extend(code.checked_sub(7).map(|more| more as u8));
        packed.push(distance as u8);
        at += length;
        literal_from = at;
    }
    flush(&mut packed, &plain[literal_from..]);
    packed
}

/// A part: the table of chunks, and each chunk packed, or stored if that is no longer.
pub fn pack(plain: &[u8]) -> Vec<u8> {
    let count = plain.len().div_ceil(CHUNK);
    let (mut table, mut data) = ((count as u32).to_le_bytes().to_vec(), Vec::<u8>::new());
    for chunk in plain.chunks(CHUNK) {
        let packed = Some(lzf(chunk)).filter(|packed| packed.len() < chunk.len());
        table.extend(((4 + 8 * count + data.len()) as u32).to_le_bytes());
        table.extend((packed.as_ref().map_or(0, Vec::len) as u16).to_le_bytes());
        table.extend((chunk.len() as u16).to_le_bytes());
        data.extend(packed.as_deref().unwrap_or(chunk));
    }
    [table, data].concat()
}

/// The file that holds two packed parts.
pub fn file(version: u16, label: &[u8], state: &[u8]) -> Vec<u8> {
    let first = if version == 1 { 28 } else { 36 };
    let table = [0, first, label.len(), 1, first + label.len(), state.len()];
    let table: Vec<u8> = table.into_iter().flat_map(|number| (number as u32).to_le_bytes()).collect();
    let mut file = [version.to_le_bytes(), [2, 0]].concat();
    if version > 1 {
        let mut checksum = crc32fast::hash(&table);
        for piece in label.chunks(CHUNK).chain(state.chunks(CHUNK)) {
            let mut hasher = crc32fast::Hasher::new_with_initial(checksum ^ u32::MAX);
            hasher.update(piece);
            checksum = hasher.finalize();
        }
        file.extend([[0x80; 4], checksum.to_le_bytes()].concat());
    }
    [&file, &table, label, state].concat()
}
