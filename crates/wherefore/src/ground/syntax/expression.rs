//! The condition language as a tree. Names mean nothing yet; content gives them meaning.

use super::quoting;
use crate::ground::error::{Error, Result};
use crate::ground::limits;
use crate::ground::names::{fold, is_id_letter, shorten};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expression {
    /// A bare word, which may be a number.
    Word(String),
    Quoted(String),
    /// With its `?`. A lone `?` matches anything.
    Variable(String),
    Field(Box<Expression>, String),
    Call(String, Vec<(Option<String>, Expression)>),
    Not(Box<Expression>),
    All(Vec<Expression>),
    Any(Vec<Expression>),
    Compare(Box<Expression>, Comparison, Box<Expression>),
    Calculate(Box<Expression>, Operator, Box<Expression>),
    /// News, and the variable that is to hold it.
    As(Box<Expression>, String),
    /// A value, and the condition for each of whose matches it is taken.
    For(Box<Expression>, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// A condition with its optional `order by` and `limit`.
pub(crate) struct Search {
    pub(crate) condition: Expression,
    /// The value, and whether the greatest comes first.
    pub(crate) order: Option<(Expression, bool)>,
    pub(crate) limit: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Word(String),
    Quoted(String),
    Variable(String),
    Sign(&'static str),
}

const SIGNS: [&str; 15] = ["<=", ">=", "==", "!=", "<", ">", "=", "(", ")", ",", ".", "+", "-", "*", "/"];
const COMPARISONS: [(&str, Comparison); 7] = [
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    ("=", Comparison::Equal),
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    (">=", Comparison::AtLeast),
    (">", Comparison::Greater),
];

fn tokens(source: &str) -> Result<Vec<Token>> {
    let word_end = |text: &str| text.find(|letter| !is_id_letter(letter)).unwrap_or(text.len());
    let starts_with_digit = |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit());
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(letter) = rest.chars().next() {
        if tokens.len() >= limits::CONDITION_TOKENS {
            let most = limits::CONDITION_TOKENS;
            return Err(Error::limit(format!("the condition is longer than the limit of {most} words and signs")));
        }
        let mut end = word_end(rest);
        let whole = rest[..end].bytes().all(|byte| byte.is_ascii_digit());
        if whole && rest[end..].strip_prefix('.').is_some_and(starts_with_digit) {
            end += 1 + word_end(&rest[end + 1..]);
        }
        if end > 0 {
            tokens.push(Token::Word(rest[..end].to_owned()));
        } else if quoting::opens(letter) {
            let (text, after) = quoting::read(rest)?;
            tokens.push(Token::Quoted(text));
            end = rest.len() - after.len();
        } else if letter == '?' {
            end = 1 + word_end(&rest[1..]);
            tokens.push(Token::Variable(fold(&rest[..end]).into_owned()));
        } else if let Some(sign) = SIGNS.iter().find(|sign| rest.starts_with(**sign)) {
            tokens.push(Token::Sign(sign));
            end = sign.len();
        } else {
            return Err(Error::syntax(format!("unexpected `{letter}` in the condition `{}`", shorten(source))));
        }
        rest = rest[end..].trim_start();
    }
    Ok(tokens)
}

/// `ann.coin-5` as `(ann.coin - 5)`.
pub(crate) fn bracketed(source: &str) -> String {
    let mut written = String::new();
    let mut follows_value = false;
    for token in tokens(source).unwrap_or_default() {
        match &token {
            Token::Sign(sign @ ("+" | "-" | "*" | "/")) if follows_value => written += &format!(" {sign} "),
            Token::Sign(",") => written += ", ",
            Token::Sign(sign) => written += sign,
            Token::Word(word) | Token::Variable(word) => {
                written += &format!("{}{word}", if follows_value { " " } else { "" })
            }
            Token::Quoted(text) => written += &format!("{text:?}"),
        }
        follows_value = !matches!(token, Token::Sign(sign) if sign != ")");
    }
    if source.starts_with('(') && source.ends_with(')') { written } else { format!("({written})") }
}

pub(crate) fn parse_search(source: &str) -> Result<Search> {
    let mut parser = Parser { source, tokens: tokens(source)?, position: 0, depth: 0 };
    let condition = parser.any()?;
    let mut search = Search { condition, order: None, limit: None };
    if parser.keyword("order") {
        if !parser.keyword("by") {
            return Err(parser.expected("`by`"));
        }
        let value = parser.sum()?;
        let descending = parser.keyword("desc") || parser.keyword("descending");
        let _ = descending || parser.keyword("asc") || parser.keyword("ascending");
        search.order = Some((value, descending));
    }
    if parser.keyword("limit") {
        let count = if let Some(Token::Word(word)) = parser.peek(0) { word.parse().ok() } else { None };
        search.limit = Some(count.ok_or_else(|| parser.expected("a whole number"))?);
        parser.position += 1;
    }
    match parser.peek(0) {
        None => Ok(search),
        Some(_) => Err(parser.expected("`and`, `or` or the end")),
    }
}

pub(crate) fn parse_expression(source: &str) -> Result<Expression> {
    match parse_search(source)? {
        Search { condition, order: None, limit: None } => Ok(condition),
        _ => Err(Error::syntax(format!("`order by` and `limit` cannot be used here: `{}`", shorten(source)))),
    }
}

struct Parser<'a> {
    source: &'a str,
    tokens: Vec<Token>,
    position: usize,
    depth: usize,
}

impl Parser<'_> {
    fn peek(&self, ahead: usize) -> Option<&Token> {
        self.tokens.get(self.position + ahead)
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        let found = matches!(self.peek(0), Some(Token::Word(word)) if word.eq_ignore_ascii_case(keyword));
        self.position += usize::from(found);
        found
    }

    fn sign(&mut self, sign: &str) -> bool {
        let found = matches!(self.peek(0), Some(Token::Sign(other)) if *other == sign);
        self.position += usize::from(found);
        found
    }

    fn one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(sign, _)| self.sign(sign)).map(|(_, meaning)| *meaning)
    }

    fn expected(&self, wanted: &str) -> Error {
        let found = match self.peek(0) {
            Some(Token::Word(text) | Token::Quoted(text) | Token::Variable(text)) => format!("`{}`", shorten(text)),
            Some(Token::Sign(sign)) => format!("`{sign}`"),
            None => "the end".to_owned(),
        };
        Error::syntax(format!("expected {wanted} but found {found} in the condition `{}`", shorten(self.source)))
    }

    fn deeper(&mut self, parse: fn(&mut Self) -> Result<Expression>) -> Result<Expression> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(Error::limit(format!("the condition is nested past the limit of {}", limits::NESTING)));
        }
        let inner = parse(self);
        self.depth -= 1;
        inner
    }

    fn any(&mut self) -> Result<Expression> {
        let mut parts = vec![self.all()?];
        while self.keyword("or") {
            parts.push(self.all()?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Expression::Any(parts) })
    }

    fn all(&mut self) -> Result<Expression> {
        let mut parts = vec![self.comparison()?];
        while self.keyword("and") {
            parts.push(self.comparison()?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Expression::All(parts) })
    }

    fn comparison(&mut self) -> Result<Expression> {
        if self.keyword("not") {
            return Ok(Expression::Not(Box::new(self.deeper(Self::comparison)?)));
        }
        let left = self.sum()?;
        match self.one_of(&COMPARISONS) {
            Some(comparison) => Ok(Expression::Compare(Box::new(left), comparison, Box::new(self.sum()?))),
            None => Ok(left),
        }
    }

    fn sum(&mut self) -> Result<Expression> {
        let mut left = self.product()?;
        while let Some(operator) = self.one_of(&[("+", Operator::Add), ("-", Operator::Subtract)]) {
            left = Expression::Calculate(Box::new(left), operator, Box::new(self.product()?));
        }
        Ok(left)
    }

    fn product(&mut self) -> Result<Expression> {
        let mut left = self.atom()?;
        while let Some(operator) = self.one_of(&[("*", Operator::Multiply), ("/", Operator::Divide)]) {
            left = Expression::Calculate(Box::new(left), operator, Box::new(self.atom()?));
        }
        Ok(left)
    }

    fn atom(&mut self) -> Result<Expression> {
        if self.sign("-") {
            let zero = Box::new(Expression::Word("0".to_owned()));
            return Ok(Expression::Calculate(zero, Operator::Subtract, Box::new(self.deeper(Self::atom)?)));
        }
        if self.sign("(") {
            let inner = self.deeper(Self::any)?;
            return if self.sign(")") { Ok(inner) } else { Err(self.expected("`)`")) };
        }
        let atom = match self.peek(0).cloned() {
            Some(Token::Word(word)) => Expression::Word(word),
            Some(Token::Quoted(text)) => Expression::Quoted(text),
            Some(Token::Variable(name)) => Expression::Variable(name),
            _ => return Err(self.expected("a name, a number or `(`")),
        };
        self.position += 1;
        if let Expression::Word(name) = &atom
            && self.sign("(")
        {
            let call = Expression::Call(fold(name).into_owned(), self.arguments()?);
            return self.named(call);
        }
        if !self.sign(".") {
            return self.named(atom);
        }
        let Some(Token::Word(key) | Token::Quoted(key)) = self.peek(0) else { return Err(self.expected("a key")) };
        let field = Expression::Field(Box::new(atom), fold(key).into_owned());
        self.position += 1;
        Ok(field)
    }

    /// Reads any `as ?e` that follows.
    fn named(&mut self, news: Expression) -> Result<Expression> {
        if !self.keyword("as") {
            return Ok(news);
        }
        let Some(Token::Variable(name)) =
            self.peek(0).filter(|token| **token != Token::Variable("?".to_owned())).cloned()
        else {
            return Err(self.expected("a variable such as `?e`"));
        };
        self.position += 1;
        Ok(Expression::As(Box::new(news), name))
    }

    fn arguments(&mut self) -> Result<Vec<(Option<String>, Expression)>> {
        let mut arguments = Vec::new();
        while !self.sign(")") {
            if !arguments.is_empty() && !self.sign(",") {
                return Err(self.expected("`,` or `)`"));
            }
            let mut role = None;
            if let (Some(Token::Word(word)), Some(Token::Sign("="))) = (self.peek(0), self.peek(1)) {
                role = Some(fold(word).into_owned());
                self.position += 2;
            }
            let mut argument = self.deeper(Self::any)?;
            if self.keyword("for") {
                argument = Expression::For(Box::new(argument), Box::new(self.deeper(Self::any)?));
            }
            arguments.push((role, argument));
        }
        Ok(arguments)
    }
}
