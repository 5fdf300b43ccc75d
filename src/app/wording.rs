//! Messages in the players' words. Errors are written for the command line too, with its ids and flags.

use crate::document::Setting;
use crate::error::Error;

/// Without the sentences that advise a flag or a verb. What is in backticks gets quotation marks,
/// and the id of one of these settings becomes its title.
pub fn plain(text: &str, settings: &[Setting]) -> String {
    let is_for_the_shell = |sentence: &str| {
        let is_flag =
            |word: &str| word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic));
        sentence.contains("`tilescope ") || sentence.split([' ', '`', '(']).any(is_flag)
    };
    let sentences = || text.split_inclusive('\n').flat_map(|line| line.split_inclusive(". "));
    // The first says what is wrong, so it stays whatever it names.
    let kept: String =
        sentences().take(1).chain(sentences().skip(1).filter(|it| !is_for_the_shell(it))).collect();
    let title =
        |word| settings.iter().find(|setting| setting.id == word).map_or(word, |setting| setting.title);
    let parts = kept.trim_end().split('`').enumerate();
    parts
        .map(|(index, part)| if index % 2 == 1 { format!("“{}”", title(part)) } else { part.into() })
        .collect()
}

/// An error's cause and hint.
pub fn message(error: &Error, settings: &[Setting]) -> String {
    plain(&error.sentences(), settings)
}
