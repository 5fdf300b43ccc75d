//! Enums whose values have fixed lower-case keys in dumps, tables and settings.

/// An enum with a key for each value; see `keyed_enum!`.
pub trait Keyed: Copy + 'static {
    /// Every value, in the order declared, so that `ALL[value.index()]` is `value`.
    const ALL: &'static [Self];

    fn key(self) -> &'static str;

    fn index(self) -> usize;

    fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.key().eq_ignore_ascii_case(key))
    }
}

/// Declares a [`Keyed`] enum: `keyed_enum! { pub enum Poles { Ocean = "ocean", Current = "current" } }`.
macro_rules! keyed_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $value:ident = $key:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        $(#[$meta])*
        $vis enum $name { $($(#[$doc])* $value),+ }

        impl $crate::input::Keyed for $name {
            const ALL: &'static [Self] = &[$(Self::$value),+];

            fn key(self) -> &'static str {
                match self { $(Self::$value => $key),+ }
            }

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use keyed_enum;

/// A key as people read it: `deep-water` is "Deep water".
pub fn title_of(key: &str) -> String {
    let mut letters = key.chars().map(|letter| if matches!(letter, '-' | '_') { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
