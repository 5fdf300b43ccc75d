//! Working out an expression whose tests may not all have an answer.

use super::Expression;
use crate::error::Result;

/// Ordered so that `and` is the least of its parts and `or` the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    No,
    /// A cell with no value, or a fact that is not known yet. `not` leaves it unknown.
    Unknown,
    Yes,
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }
}

impl<T> Expression<T> {
    /// The same expression with each test replaced, as when names are looked up.
    pub(super) fn bind<U>(&self, test: &mut impl FnMut(&T) -> Result<U>) -> Result<Expression<U>> {
        let mut all = |parts: &[Self]| parts.iter().map(|part| part.bind(test)).collect::<Result<Vec<_>>>();
        Ok(match self {
            Self::All(parts) => Expression::All(all(parts)?),
            Self::Any(parts) => Expression::Any(all(parts)?),
            Self::Not(inner) => Expression::Not(Box::new(inner.bind(test)?)),
            Self::Test(own) => Expression::Test(test(own)?),
        })
    }

    /// Works out many cases at once: `test` fills in its answer for each.
    pub(super) fn evaluate(&self, out: &mut [Truth], test: &impl Fn(&T, &mut [Truth])) {
        match self {
            Self::Test(own) => test(own, out),
            Self::Not(inner) => {
                inner.evaluate(out, test);
                out.iter_mut()
                    .for_each(|truth| *truth = [Truth::Yes, Truth::Unknown, Truth::No][*truth as usize]);
            }
            Self::All(parts) => Self::fold(parts, Truth::Yes, Truth::min, out, test),
            Self::Any(parts) => Self::fold(parts, Truth::No, Truth::max, out, test),
        }
    }

    fn fold(
        parts: &[Self],
        start: Truth,
        join: impl Fn(Truth, Truth) -> Truth,
        out: &mut [Truth],
        test: &impl Fn(&T, &mut [Truth]),
    ) {
        out.fill(start);
        let mut answers = vec![start; out.len()];
        for part in parts {
            part.evaluate(&mut answers, test);
            out.iter_mut().zip(&answers).for_each(|(truth, &answer)| *truth = join(*truth, answer));
        }
    }
}
