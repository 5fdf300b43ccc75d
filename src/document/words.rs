//! The small turns of English that every game needs.

use std::fmt::Display;

/// "1 house", "1,200 houses".
pub fn counted(count: impl TryInto<i64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(i64::MAX);
    format!("{} {}", thousands(count), if count == 1 { noun.to_owned() } else { plural(noun) })
}

pub fn plural(noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if ["s", "x", "ch", "sh"].iter().any(|end| noun.ends_with(end)) => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

/// The form of a word that goes with the count: `agreeing(n, "waits", "wait")`.
pub fn agreeing<'a>(count: impl TryInto<i64>, one: &'a str, several: &'a str) -> &'a str {
    if count.try_into().ok() == Some(1) { one } else { several }
}

pub fn yes_or_no(holds: bool) -> &'static str {
    if holds { "Yes" } else { "No" }
}

/// "1,234,567".
pub fn thousands(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0 { "-" } else { "" }, groups.join(","))
}

/// "a, b and c".
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// A name as people type it: in lower case, without accents, and with `-` between its words.
pub fn typed(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase().replace('\'', "");
    let words = plain.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// How well a name answers a search, the lower the better; `None` if it does not. `wanted` is [`typed`].
pub fn closeness(name: &str, wanted: &str) -> Option<(bool, usize)> {
    typed(name).find(wanted).map(|at| (at > 0, name.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nouns_agree_with_their_counts() {
        let phrases = [counted(1, "city"), counted(2, "city"), counted(1200, "bonus"), counted(0, "valley")];
        assert_eq!(listed(phrases), "1 city, 2 cities, 1,200 bonuses and 0 valleys");
        assert_eq!(thousands(-123_456), "-123,456");
    }

    #[test]
    fn names_are_typed_without_accents() {
        assert_eq!(typed("Łódź, Côte d'Or"), "lodz-cote-dor");
    }
}
