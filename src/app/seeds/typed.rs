//! A seed as people type or paste it.

use crate::document::{Setting, SettingKind, Settings};
use crate::game::Generator;
use crate::games;
use crate::input::{Address, Source};

/// The map of `28 68 50 83`, of `123 large mountains`, or of what a seed's Copy button gives.
pub fn typed_source(text: &str) -> Option<Source> {
    // An address says all that it means.
    games::generators().filter(|_| !text.contains('=')).find_map(|(_, generator)| {
        let parameters = generator.parameters();
        let values = read(text, generator, &parameters)?;
        let pairs = parameters.iter().map(|parameter| (parameter.id, values.value(parameter)));
        Some(Source::Address(Address::new(generator.scheme(), pairs)))
    })
}

/// The seed, unchecked, and any choices that stand beside it. None if there is no number, or any other word.
pub fn read(text: &str, generator: &dyn Generator, parameters: &[Setting]) -> Option<Settings> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (first, last) = (text.find(is_digit)?, text.rfind(is_digit)?);
    let (before, number, after) = (&text[..first], &text[first..=last], &text[last + 1..]);
    let seed = parameters.iter().find(|parameter| matches!(parameter.kind, SettingKind::Seed { .. }))?;
    if number.contains(|letter: char| letter.is_alphabetic() || "/\\".contains(letter))
        || before.ends_with('-')
    {
        return None;
    }
    let mut values = Settings::from_iter([(seed.id, number.replace(',', "'"))]);
    let words = [before, after].into_iter().flat_map(|part| part.split([' ', ',', ':', '=', '#']));
    let mut named = None;
    for word in words.filter(|word| !word.is_empty()).map(str::to_lowercase) {
        if word == generator.scheme()
            || word == "map"
            || parameters.iter().any(|parameter| parameter.id == word)
        {
            named = Some(word);
            continue;
        }
        // "Medium" is a size and a start: it goes to the one just named, or else to the first that is free.
        let free = parameters.iter().filter(|it| values.text(it.id).is_none());
        let fitting = free.filter_map(|it| Some((it.id, key_of(it, &word)?)));
        let (id, key) = fitting.min_by_key(|(id, _)| named.as_deref() != Some(id))?;
        values.set(id, key);
    }
    Some(values)
}

/// The key of the choice that has this key or label.
pub fn key_of(parameter: &Setting, word: &str) -> Option<String> {
    let SettingKind::Choice(choices) = &parameter.kind else { return None };
    let choice = choices.iter().find(|it| it.key == word || it.label.eq_ignore_ascii_case(word))?;
    Some(choice.key.clone())
}
