//! The API as every language sees it.

use crate::settings::{Omitted, Settings};

pub struct Api {
    /// In order of subject.
    pub calls: Vec<Call>,
    /// Each comes after those that it holds outside a list.
    pub records: Vec<Record>,
    /// Those that C lays out by hand. Only a language that has no form of its own for them declares them.
    pub apart: Vec<Record>,
    pub enums: Vec<Enum>,
    pub handles: Vec<Handle>,
    pub settings: Settings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Single,
    Double,
    Whole,
    /// 64 bits.
    Wide,
    /// A position or a count.
    Size,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Id {
    Entity,
    News,
    Ticket,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Flag,
    Number(Number),
    Id(Id),
    Text,
    /// Text that the world keeps at one address, so that reading it makes no garbage.
    Name,
    Bytes,
    Files,
    /// An entity or a piece of news.
    Subject,
    /// A flag, a number or text.
    Value,
    Enum(String),
    Record(String),
    Handle(String),
    /// A name with a value: the record that C has for it, and the value's own type here.
    Pair(String, Box<Type>),
    Optional(Box<Type>),
    List(Box<Type>),
    /// A list that the caller makes and the call fills.
    Buffer(Number),
    /// One of the engine's types, with the function in `arguments` or `results` that stands between it and another.
    Converted(String, Box<Type>),
}

impl Type {
    /// Without the conversions, which only Rust sees.
    pub fn plain(&self) -> Type {
        match self {
            Type::Converted(_, inner) => inner.plain(),
            Type::Pair(name, inner) => Type::Pair(name.clone(), inner.plain().into()),
            Type::Optional(inner) => Type::Optional(inner.plain().into()),
            Type::List(inner) => Type::List(inner.plain().into()),
            other => other.clone(),
        }
    }

    /// What it is when it is there.
    pub fn present(&self) -> &Type {
        if let Type::Optional(inner) = self { inner } else { self }
    }
}

/// A parameter, or a field of a record.
#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub docs: String,
    pub kind: Type,
    pub omitted: Option<Omitted>,
    pub rust_name: String,
    pub rust: Type,
    /// How Rust takes it: by value, `&` or `&mut `.
    pub borrow: &'static str,
}

pub struct Call {
    pub name: String,
    pub docs: String,
    pub subject: usize,
    pub changes: bool,
    pub parameters: Vec<Field>,
    pub result: Option<Type>,
    /// With its conversions.
    pub rust_result: Option<Type>,
    /// What Rust calls, up to its first described argument: `world.opinion(` or `api::cast::add(world, `.
    pub callee: String,
    pub uses_console: bool,
    pub can_fail: bool,
    pub iterates: bool,
}

impl Call {
    /// A Rust expression for its result, with `world` and each parameter in scope.
    pub fn invocation(&self) -> String {
        let arguments: Vec<_> = self.parameters.iter().map(|field| format!("{}{}", field.borrow, field.name)).collect();
        let checked = if self.can_fail { "?" } else { "" };
        let collected = if self.iterates { ".collect::<Vec<_>>()" } else { "" };
        format!("{}{}){checked}{collected}", self.callee, arguments.join(", "))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// It comes back in a reply.
    Plain,
    /// It has a `Name`, and the call writes it to the caller's own struct.
    Filled,
    /// It goes in.
    Definition,
    Pair,
    /// A list within a list.
    Row,
}

pub struct Record {
    pub name: String,
    pub docs: String,
    pub shape: Shape,
    pub fields: Vec<Field>,
    pub rust_path: String,
}

pub struct Enum {
    pub name: String,
    pub docs: String,
    /// Each with its comment, in the order of their numbers.
    pub words: Vec<(String, String)>,
    pub rust_path: String,
}

pub struct Handle {
    pub name: String,
    pub docs: String,
    pub rust_path: String,
}

impl Api {
    pub fn record(&self, name: &str) -> &Record {
        self.records
            .iter()
            .chain(&self.apart)
            .find(|record| record.name == name)
            .expect("each record is read before it is named")
    }

    pub fn first_word(&self, name: &str) -> &str {
        &self.enums.iter().find(|known| known.name == name).expect("each enum is read before it is named").words[0].0
    }

    /// The record that a type is, if it has this shape.
    pub fn shaped(&self, kind: &Type, shape: Shape) -> Option<&Record> {
        let Type::Record(name) = kind else { return None };
        Some(self.record(name)).filter(|record| record.shape == shape)
    }

    pub fn records_of(&self, shapes: &[Shape]) -> Vec<&Record> {
        self.records.iter().filter(|record| shapes.contains(&record.shape)).collect()
    }

    /// As `records_of`, with those that are apart.
    pub fn all_records_of(&self, shapes: &[Shape]) -> Vec<&Record> {
        self.records.iter().chain(&self.apart).filter(|record| shapes.contains(&record.shape)).collect()
    }
}

/// The record that C has for a list of these pairs, within another list.
pub fn row_name(pair: &str) -> String {
    format!("{pair}List")
}
