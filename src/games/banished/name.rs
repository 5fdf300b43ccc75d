//! The names of the game's resources: templates, materials, terrain types and the like.

use std::sync::Arc;

use crate::input::title_of;

/// A path such as `Template\WoodHouse.rsc:resource`, or none. Mods add their own, so the set is open.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Name(Option<Arc<str>>);

impl Name {
    pub fn new(path: &str) -> Self {
        Self(Some(path.into()))
    }

    /// The file without its folder and extension, and the member if it is not the usual one.
    fn short(&self) -> String {
        let Some(path) = &self.0 else { return "none".into() };
        let name = path.rsplit(['\\', '/']).next().unwrap_or(path);
        let (file, member) = name.split_once(':').unwrap_or((name, ""));
        let file = match file.rsplit_once('.') {
            Some((stem, extension)) if extension.eq_ignore_ascii_case("rsc") => stem,
            _ => file,
        };
        if member.is_empty() || member.eq_ignore_ascii_case("resource") {
            file.to_owned()
        } else {
            format!("{file}-{member}")
        }
    }

    /// `woodhouse`.
    pub fn key(&self) -> String {
        self.short().to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "-")
    }

    /// What follows the last colon, which is all that tells professions apart.
    pub fn member(&self) -> String {
        self.0.as_deref().and_then(|path| path.rsplit(':').next()).unwrap_or("none").to_lowercase()
    }

    /// "Wood house". The game's own labels are not in a save.
    pub fn title(&self) -> String {
        let (mut words, mut after_small) = (String::new(), false);
        for letter in self.short().chars() {
            if after_small && letter.is_uppercase() {
                words.push(' ');
            }
            words.extend(letter.to_lowercase());
            after_small = letter.is_lowercase();
        }
        let kinds = ["natural resource ", "raw material "];
        title_of(kinds.iter().find_map(|kind| words.strip_prefix(kind)).unwrap_or(&words))
    }
}
