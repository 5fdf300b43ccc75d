//! One mistake is one line, not 400: a cause hides the problems that follow from it.

use std::collections::HashMap;

use super::kinds::Check;
use super::problem::{Origin, Problem};
use crate::document::Severity;
use crate::games::eu4::sources::MapFile;

/// Some of the problems.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Selection {
    /// All in a file but its braces.
    InFile(MapFile),
    All(Check),
    OfProvince(Check, Option<u32>),
}

/// What a problem hides, whether or not it is hidden itself.
fn consequences(cause: &Problem) -> Vec<Selection> {
    use Check::*;
    let Origin::Map(file) = cause.origin else { return Vec::new() };
    let all = |checks: &[Check]| Vec::from_iter(checks.iter().copied().map(Selection::All));
    let own =
        |checks: &[Check]| checks.iter().map(|&check| Selection::OfProvince(check, cause.province)).collect();
    let mut selections = match (cause.check, file) {
        (Braces, MapFile::Areas) => all(&[UnknownArea]),
        (Braces, MapFile::Regions) => all(&[UnknownRegion]),
        (Braces, MapFile::DefaultMap) => all(&[NoArea, NoContinent, NoTerrain]),
        (PaletteOrder, MapFile::Rivers) => {
            all(&[UnmappedIndex, NoTerrain, RiverThick, RiverJoin, RiverSource])
        }
        (Braces, MapFile::Terrains) | (UnknownCategory | PaletteOrder, _) => all(&[UnmappedIndex, NoTerrain]),
        (NoContinents, _) => all(&[NoContinent, EmptyContinent]),
        (UnlistedSea, _) => own(&[NoArea, NoContinent, NoTerrain]),
        (StrayPixels, _) => own(&[Spread]),
        (DuplicateColour, _) => own(&[NoPixels]),
        _ => Vec::new(),
    };
    selections.extend((cause.check == Braces).then_some(Selection::InFile(file)));
    selections
}

fn selections_of(problem: &Problem) -> impl Iterator<Item = Selection> + use<> {
    let in_file = match problem.origin {
        Origin::Map(file) if problem.check != Check::Braces => Some(Selection::InFile(file)),
        _ => None,
    };
    [Selection::All(problem.check), Selection::OfProvince(problem.check, problem.province)]
        .into_iter()
        .chain(in_file)
}

/// Removes the problems that follow from others, and returns the check of each. A cause that hides an
/// error becomes one.
pub fn fold(problems: &mut Vec<Problem>) -> Vec<Check> {
    // For each selection that something hides: how many it has, and whether one is an error.
    let mut hidden: HashMap<Selection, (usize, bool)> =
        problems.iter().flat_map(consequences).map(|selection| (selection, (0, false))).collect();
    let mut folded = Vec::new();
    problems.retain(|problem| {
        let mut is_folded = false;
        for selection in selections_of(problem) {
            if let Some((count, has_error)) = hidden.get_mut(&selection) {
                *count += 1;
                *has_error |= problem.check.severity() == Severity::Error;
                is_folded = true;
            }
        }
        folded.extend(is_folded.then_some(problem.check));
        !is_folded
    });
    for cause in problems {
        for (count, has_error) in consequences(cause).iter().map(|selection| hidden[selection]) {
            cause.folds += count;
            cause.severity = if has_error { Severity::Error } else { cause.severity };
        }
    }
    folded
}
