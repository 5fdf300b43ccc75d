//! The syntax of conditions: `terrain = grassland and (land-value >= 13 or not huts)`.

use std::ops::Range;

use crate::error::{Error, Result};

const MAX_LENGTH: usize = 8192;
const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Operator {
    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }

    pub fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::NotEqual)
    }
}

/// A name or a value, in lower case, with where it stands in the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub text: String,
    pub span: Range<usize>,
}

impl Word {
    pub fn number(&self) -> Option<f64> {
        self.text.parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// Whether the test asks if there is any value at all. `area is empty` is `area = ""`.
    pub fn is_empty_for(&self, operator: Operator) -> bool {
        self.text.is_empty() && operator.is_equality()
    }
}

/// `name operator value`, or a name alone, which asks whether there is anything there.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub name: Word,
    pub against: Option<(Operator, Word)>,
}

/// Tests joined by `and`, `or` and `not`.
#[derive(Clone, Debug, PartialEq)]
pub enum Expression<T = Test> {
    Test(T),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > MAX_LENGTH {
            return Err(Error::usage(format!(
                "the condition is longer than the limit of {MAX_LENGTH} bytes"
            )));
        }
        let mut parser = Parser { tokens: tokens(text)?.into_iter().peekable(), end: text.len() };
        let expression = parser.any(0)?;
        match parser.tokens.peek() {
            None => Ok(expression),
            Some((Token::Close, _)) => Err(parser.mistake("this bracket closes nothing")),
            Some(_) => Err(parser.mistake("`and`, `or` or a comparison such as `=` is missing before this")),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Word(String),
    Operator(Operator),
    And,
    Or,
    Not,
    Open,
    Close,
}

/// Longer signs come before those that they begin with.
const SIGNS: &[(&str, Token)] = &[
    ("==", Token::Operator(Operator::Equal)),
    ("!=", Token::Operator(Operator::NotEqual)),
    ("<>", Token::Operator(Operator::NotEqual)),
    ("<=", Token::Operator(Operator::AtMost)),
    (">=", Token::Operator(Operator::AtLeast)),
    ("=", Token::Operator(Operator::Equal)),
    ("<", Token::Operator(Operator::Less)),
    (">", Token::Operator(Operator::Greater)),
    ("&&", Token::And),
    ("||", Token::Or),
    ("!", Token::Not),
    ("(", Token::Open),
    (")", Token::Close),
];

fn tokens(text: &str) -> Result<Vec<(Token, Range<usize>)>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let mistake = |cause: &str| Error::usage(cause).pointing_at(start..start + first.len_utf8());
        let word_length =
            rest.find(|c: char| !c.is_alphanumeric() && !"-_.+".contains(c)).unwrap_or(rest.len());
        let (token, length) = if let Some((sign, token)) =
            SIGNS.iter().find(|(sign, _)| rest.starts_with(sign))
        {
            (token.clone(), sign.len())
        } else if matches!(first, '"' | '\'') {
            let (quoted, _) =
                rest[1..].split_once(first).ok_or_else(|| mistake("this quotation mark is never closed"))?;
            (Token::Word(quoted.to_lowercase()), quoted.len() + 2)
        } else {
            let token = match rest[..word_length].to_lowercase() {
                word if word.is_empty() => {
                    return Err(mistake(&format!("`{first}` has no meaning in a condition")).hint(FORM));
                }
                word if word == "and" => Token::And,
                word if word == "or" => Token::Or,
                word if word == "not" => Token::Not,
                word => Token::Word(word),
            };
            (token, word_length)
        };
        tokens.push((token, start..start + length));
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

const FORM: &str = "Compare a name with a value by =, !=, <, <=, > or >=, or ask whether it \
                    \"is empty\". Join such tests with and, or, not and brackets.";

struct Parser {
    tokens: std::iter::Peekable<std::vec::IntoIter<(Token, Range<usize>)>>,
    end: usize,
}

impl Parser {
    fn any(&mut self, depth: usize) -> Result<Expression> {
        self.joined(&Token::Or, Expression::Any, |parser| {
            parser.joined(&Token::And, Expression::All, |parser| parser.one(depth))
        })
    }

    fn joined(
        &mut self,
        by: &Token,
        join: fn(Vec<Expression>) -> Expression,
        part: impl Fn(&mut Self) -> Result<Expression>,
    ) -> Result<Expression> {
        let mut parts = vec![part(self)?];
        while self.eat(by) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { join(parts) })
    }

    fn one(&mut self, depth: usize) -> Result<Expression> {
        if depth > MAX_DEPTH {
            return Err(
                self.mistake(&format!("the condition is nested deeper than the limit of {MAX_DEPTH}"))
            );
        }
        if self.eat(&Token::Not) {
            return Ok(Expression::Not(Box::new(self.one(depth + 1)?)));
        }
        if self.eat(&Token::Open) {
            let inner = self.any(depth + 1)?;
            return if self.eat(&Token::Close) {
                Ok(inner)
            } else {
                Err(self.mistake("a closing bracket is missing here"))
            };
        }
        let name = self.word("a name is missing here")?;
        let against = match self.tokens.next_if(|(token, _)| matches!(token, Token::Operator(_))) {
            Some((Token::Operator(operator), _)) => Some((operator, self.word("a value is missing here")?)),
            _ if self.eat(&Token::Word("is".into())) => Some(self.emptiness()?),
            _ => None,
        };
        Ok(Expression::Test(Test { name, against }))
    }

    /// What follows `is`.
    fn emptiness(&mut self) -> Result<(Operator, Word)> {
        let operator = if self.eat(&Token::Not) { Operator::NotEqual } else { Operator::Equal };
        match self.tokens.next_if(|(token, _)| *token == Token::Word("empty".into())) {
            Some((_, span)) => Ok((operator, Word { text: String::new(), span })),
            None => Err(self.mistake("only `empty` or `not empty` can follow `is`")),
        }
    }

    fn word(&mut self, otherwise: &str) -> Result<Word> {
        match self.tokens.next_if(|(token, _)| matches!(token, Token::Word(_))) {
            Some((Token::Word(text), span)) => Ok(Word { text, span }),
            _ => Err(self.mistake(otherwise)),
        }
    }

    fn eat(&mut self, wanted: &Token) -> bool {
        self.tokens.next_if(|(token, _)| token == wanted).is_some()
    }

    /// An error at the next token.
    fn mistake(&mut self, cause: &str) -> Error {
        let span = self.tokens.peek().map_or(self.end..self.end, |(_, span)| span.clone());
        Error::usage(cause).hint(FORM).pointing_at(span)
    }
}
