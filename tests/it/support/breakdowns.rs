//! Checking a breakdown as its reader would, with a pencil.

use std::ops::RangeInclusive;

use tilescope::document::{Document, Progress};
use tilescope::grid::Cell;

/// Checks that each row's operation, as it is shown, leads to the total beside it, and that a section
/// which promises a layer's value ends at it. Returns how many such sections there were.
pub fn assert_adds_up(document: &Document, cell: Cell) -> usize {
    let explanation = document.explain(cell);
    assert!(!explanation.headline.is_empty(), "no headline at {cell:?}");
    let mut sums = 0;
    for section in &explanation.sections {
        let mut total = 0;
        for row in &section.rows {
            let place =
                || format!("`{}` of `{}` at {cell:?}, after {total}: {row:?}", row.label, section.title);
            // A step's amount is worked out from its result, so only its text can be wrong.
            let next = total + row.amount.unwrap_or(0);
            if row.amount.is_some() && section.sums_to.is_some() {
                let results =
                    results(total, &row.value).unwrap_or_else(|| panic!("no operation: {}", place()));
                assert!(results.contains(&next), "{results:?} was to be expected: {}", place());
            }
            assert!(section.sums_to.is_none() || row.total.is_none_or(|shown| shown == next), "{}", place());
            total = next;
        }
        let Some(layer) = &section.sums_to else { continue };
        let data = document.layer(layer).unwrap().data(&Progress::default()).unwrap();
        assert_eq!(Some(total), data.values.get(cell), "`{}` against `{layer}` at {cell:?}", section.title);
        sums += 1;
    }
    sums
}

/// What an operation may make of `total`, given that the games round either way.
fn results(total: i64, operation: &str) -> Option<RangeInclusive<i64>> {
    let number = |text: &str| text.trim().replace('−', "-").parse::<f64>().ok();
    let rounded = |a: f64, b: f64| a.min(b).floor() as i64..=a.max(b).ceil() as i64;
    let exactly = |value: f64| rounded(value, value);
    let total = total as f64;
    if let Some(factor) = operation.strip_prefix('×') {
        return Some(match factor.split_once('/') {
            Some((times, over)) => exactly(total * number(times)? / number(over)?),
            // Civilization IV's products wrap at 32 bits.
            None if factor.contains('.') && total.abs() > f64::from(i32::MAX / 3000) => i64::MIN..=i64::MAX,
            // The factor is shown to two places, and may be applied in two rounded halves.
            None if factor.contains('.') => rounded(
                total * (number(factor)? - 0.0051) - total.signum(),
                total * (number(factor)? + 0.0051),
            ),
            None => exactly(total * number(factor)?),
        });
    }
    Some(match (operation.strip_prefix('÷'), operation.split_once('–')) {
        (Some(divisor), _) => exactly(total / number(divisor)?),
        (_, Some((low, high))) => exactly(total.clamp(number(low)?, number(high)?)),
        // A floor, or a refusal: the label says which.
        _ if operation.is_empty() => 0..=1,
        _ => exactly(total + number(operation)?),
    })
}
