//! Wishes as tests in the text of a condition. The text is all that there is, so what is typed and what a
//! slider shows cannot disagree.

use crate::game::{Better, Generator, Preset, Wish};
use crate::query::Rank;

/// The amount that the condition asks of the wish's fact, if it has that wish.
pub fn amount(condition: &str, wish: &Wish) -> Option<u32> {
    clauses(condition).iter().find_map(|clause| amount_in(clause, wish))
}

/// The condition with the wish at this amount, or without the wish.
pub fn with(condition: &str, wish: &Wish, amount: Option<u32>) -> String {
    let mut clauses = clauses(condition);
    let place = clauses.iter().position(|clause| amount_in(clause, wish).is_some()).unwrap_or(clauses.len());
    clauses.retain(|clause| amount_in(clause, wish).is_none());
    if let Some(amount) = amount {
        clauses.insert(place, format!("{} {} {amount}", wish.fact, sign(wish)));
    }
    clauses.join(" and ")
}

/// The condition and the rank that a preset stands for.
pub fn of_preset(generator: &dyn Generator, preset: &Preset) -> (String, Rank) {
    let wishes = generator.wishes().iter().filter(|wish| preset.wishes.contains(&wish.id));
    let condition = wishes.fold(String::new(), |condition, wish| with(&condition, wish, Some(wish.usual)));
    (condition, best_first(generator, preset.rank))
}

/// A rank from the end of the fact that players like.
pub fn best_first(generator: &dyn Generator, id: &str) -> Rank {
    let lowest_first = generator.criteria().iter().any(|it| it.id == id && it.better == Some(Better::Lower));
    Rank { id: id.to_owned(), lowest_first }
}

fn sign(wish: &Wish) -> &'static str {
    match wish.better {
        Better::Higher => ">=",
        Better::Lower => "<=",
    }
}

fn amount_in(clause: &str, wish: &Wish) -> Option<u32> {
    let (name, amount) = clause.split_once(sign(wish))?;
    amount.trim().parse().ok().filter(|_| name.trim().eq_ignore_ascii_case(wish.fact))
}

/// The parts that must all hold. A condition with an `or` outside its brackets is one part, in brackets.
fn clauses(condition: &str) -> Vec<String> {
    let spaced =
        condition.replace('(', " ( ").replace(')', " ) ").replace("&&", " and ").replace("||", " or ");
    let (mut clauses, mut depth) = (vec![Vec::new()], 0);
    for word in spaced.split_whitespace() {
        depth += i32::from(word == "(") - i32::from(word == ")");
        match word.to_lowercase().as_str() {
            "or" if depth == 0 => return vec![format!("({})", condition.trim())],
            "and" if depth == 0 => clauses.push(Vec::new()),
            _ => clauses.last_mut().into_iter().for_each(|clause| clause.push(word)),
        }
    }
    let clauses = clauses.into_iter().filter(|words| !words.is_empty());
    clauses.map(|words| words.join(" ").replace("( ", "(").replace(" )", ")")).collect()
}
