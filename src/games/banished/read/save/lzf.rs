//! Raw LZF, in which the game packs each chunk.

/// Fills `plain`. `None` unless `packed` makes exactly that many bytes.
pub fn expand(mut packed: &[u8], plain: &mut [u8]) -> Option<()> {
    let mut end = 0;
    while let Some(&control) = packed.split_off_first() {
        let control = usize::from(control);
        if control < 32 {
            let literal = packed.split_off(..=control)?;
            plain.get_mut(end..end + literal.len())?.copy_from_slice(literal);
            end += literal.len();
            continue;
        }
        let mut length = (control >> 5) + 2;
        if length == 9 {
            length += usize::from(*packed.split_off_first()?);
        }
        let distance = ((control & 31) << 8) + usize::from(*packed.split_off_first()?) + 1;
        let run = plain.get_mut(end.checked_sub(distance)?..end + length)?;
        // A copy may overlap its source, which repeats it; each round doubles what there is to copy from.
        let mut filled = distance;
        while filled < run.len() {
            let count = filled.min(run.len() - filled);
            run.copy_within(..count, filled);
            filled += count;
        }
        end += length;
    }
    (end == plain.len()).then_some(())
}
