//! From Rust's types to the model's, gathering the records, enums and handles that they name.

use anyhow::{Context, Result, bail};
use syn::{FnArg, GenericArgument, Item, PathArguments, ReturnType, TypeParamBound};

use super::sources::{Function, Origin, Sources, docs, is_public};
use crate::model::{Api, Enum, Field, Handle, Id, Number, Record, Shape, Type, row_name};
use crate::settings::Omitted;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    In,
    Out,
}

/// A type without its references, lifetimes and `impl Into`. A slice or an iterator is `Vec`, and a tuple has no name.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub name: String,
    pub arguments: Vec<Written>,
    /// It starts with `wherefore::`.
    is_qualified: bool,
}

impl Written {
    pub fn of(kind: &syn::Type) -> Result<Written> {
        let new = |name: &str, arguments| Written { name: name.to_owned(), arguments, is_qualified: false };
        Ok(match kind {
            syn::Type::Reference(reference) => Written::of(&reference.elem)?,
            syn::Type::Slice(slice) => new("Vec", vec![Written::of(&slice.elem)?]),
            syn::Type::Tuple(tuple) => new("", tuple.elems.iter().map(Written::of).collect::<Result<_>>()?),
            syn::Type::Path(path) => Written::of_path(&path.path)?,
            syn::Type::ImplTrait(bounds) => {
                let Some(TypeParamBound::Trait(bound)) = bounds.bounds.first() else { bail!("no trait") };
                let mut written = Written::of_path(&bound.path)?;
                match written.name.as_str() {
                    "Into" => written.arguments.remove(0),
                    name if name.ends_with("Iterator") => new("Iterator", written.arguments),
                    name => bail!("`impl {name}` cannot cross"),
                }
            }
            _ => bail!("its type cannot cross"),
        })
    }

    fn of_path(path: &syn::Path) -> Result<Written> {
        let last = path.segments.last().context("an empty path")?;
        let mut arguments = Vec::new();
        if let PathArguments::AngleBracketed(given) = &last.arguments {
            for argument in &given.args {
                match argument {
                    GenericArgument::Type(kind) => arguments.push(Written::of(kind)?),
                    GenericArgument::AssocType(item) => arguments.push(Written::of(&item.ty)?),
                    _ => {}
                }
            }
        }
        Ok(Written { name: last.ident.to_string(), arguments, is_qualified: path.segments.len() > 1 })
    }

    fn is_same_as(&self, other: &Written) -> bool {
        self.name == other.name && self.arguments == other.arguments
    }

    /// What a function returns, without its `Result`, and whether it has one.
    pub fn returned(function: &Function) -> Result<(Option<Written>, bool)> {
        let ReturnType::Type(_, kind) = &function.signature.output else { return Ok((None, false)) };
        let mut written = Written::of(kind)?;
        let can_fail = written.name == "Result";
        if can_fail {
            written = written.arguments.remove(0);
        }
        Ok((Some(written).filter(|written| !(written.name.is_empty() && written.arguments.is_empty())), can_fail))
    }
}

fn last_parameter(function: &Function) -> Result<Written> {
    let Some(FnArg::Typed(parameter)) = function.signature.inputs.last() else { bail!("no parameter") };
    Written::of(&parameter.ty)
}

pub struct Types<'a> {
    pub sources: &'a Sources,
    pub api: Api,
    /// Records whose fields are being read, since one may hold itself.
    pub begun: Vec<String>,
}

impl Types<'_> {
    pub fn resolve(&mut self, written: &Written, origin: Origin, direction: Direction) -> Result<Type> {
        let in_api = origin == Origin::Api && !written.is_qualified;
        let is_own = in_api && self.sources.types.contains_key(&(Origin::Api, written.name.clone()));
        if !is_own && let Some(converted) = self.converted(written, direction)? {
            return Ok(converted);
        }
        Ok(match (written.name.as_str(), written.arguments.as_slice()) {
            ("bool", []) => Type::Flag,
            ("f32", []) => Type::Number(Number::Single),
            ("f64", []) => Type::Number(Number::Double),
            ("u32", []) => Type::Number(Number::Whole),
            ("u64", []) => Type::Number(Number::Wide),
            ("usize", []) => Type::Number(Number::Size),
            ("Entity", []) => Type::Id(Id::Entity),
            ("News", []) => Type::Id(Id::News),
            ("Ticket", []) => Type::Id(Id::Ticket),
            ("str" | "String", []) => Type::Text,
            ("Cow", _) => Type::Name,
            ("Content", []) => Type::Files,
            ("Subject", []) => Type::Subject,
            ("Value", []) => Type::Value,
            ("Option", [inner]) => Type::Optional(self.resolve(inner, origin, direction)?.into()),
            ("Vec", [inner]) if inner.name == "u8" => Type::Bytes,
            ("Vec" | "Iterator", [inner]) => {
                let item = self.resolve(inner, origin, direction)?;
                self.note_row(&item)?;
                Type::List(item.into())
            }
            ("", [name, value]) if ["str", "String"].contains(&name.name.as_str()) => {
                let value = self.resolve(value, origin, direction)?;
                self.pair(value)?
            }
            (name, []) => self.named(name, if is_own { Origin::Api } else { Origin::Engine }, direction)?,
            (name, _) => bail!("the type `{name}` cannot cross"),
        })
    }

    fn converted(&mut self, written: &Written, direction: Direction) -> Result<Option<Type>> {
        let module = if direction == Direction::In { "arguments" } else { "results" };
        for function in &self.sources.functions {
            if function.origin != Origin::Api || function.module != module {
                continue;
            }
            let (taken, given) = (last_parameter(function)?, Written::returned(function)?.0.context("no result")?);
            let (engine, other) = if direction == Direction::In { (given, taken) } else { (taken, given) };
            if engine.is_same_as(written) {
                let path = format!("api::{module}::{}", function.signature.ident);
                return Ok(Some(Type::Converted(path, self.resolve(&other, Origin::Api, direction)?.into())));
            }
        }
        Ok(None)
    }

    /// The comment on the function behind a conversion, which says what form the value takes.
    pub fn form(&self, kind: &Type) -> Option<&str> {
        match kind {
            Type::Optional(inner) | Type::List(inner) => self.form(inner),
            Type::Converted(path, inner) if !matches!(**inner, Type::Record(_)) => {
                let is_it =
                    |function: &&Function| *path == format!("api::{}::{}", function.module, function.signature.ident);
                self.sources.functions.iter().find(is_it).map(|function| function.docs.as_str())
            }
            _ => None,
        }
    }

    fn is_known(&self, name: &str) -> bool {
        self.begun.iter().any(|begun| begun == name)
    }

    fn add_record(&mut self, name: &str, docs: &str, shape: Shape, fields: &[(&str, &str, Type)]) {
        if self.is_known(name) {
            return;
        }
        self.begun.push(name.to_owned());
        let fields = fields.iter().map(|(name, docs, kind)| field(name, docs, kind.clone())).collect();
        let (name, docs) = (name.to_owned(), docs.to_owned());
        self.api.records.push(Record { name, docs, shape, fields, rust_path: String::new() });
    }

    fn pair(&mut self, value: Type) -> Result<Type> {
        let key = match value.present() {
            Type::Id(id) => format!("{id:?}"),
            Type::Number(number) => format!("{number:?}"),
            other => format!("{other:?}"),
        };
        let (name, field) = self.api.settings.pairs.get(&key).with_context(|| format!("[pairs] lacks {key}"))?.clone();
        let fields = [("name", "Its name.", Type::Text), (&*field, "What goes by that name.", value.plain())];
        self.add_record(&name, &format!("A name with its {field}."), Shape::Pair, &fields);
        Ok(Type::Pair(name, value.into()))
    }

    fn note_row(&mut self, item: &Type) -> Result<()> {
        let Type::List(inner) = item else { return Ok(()) };
        let Type::Pair(pair, _) = &**inner else { bail!("only pairs can be in a list within a list") };
        self.add_record(
            &row_name(pair),
            "One match.",
            Shape::Row,
            &[("items", "Each of its variables.", item.plain())],
        );
        Ok(())
    }

    fn named(&mut self, rust_name: &str, origin: Origin, direction: Direction) -> Result<Type> {
        let found = self.sources.types.get(&(origin, rust_name.to_owned()));
        let (module, item) = found.with_context(|| format!("the type `{rust_name}` cannot cross"))?;
        let name = self.api.settings.names.get(rust_name).map_or(rust_name, String::as_str).to_owned();
        let rust_path = match origin {
            Origin::Engine => format!("wherefore::{rust_name}"),
            Origin::Api => format!("api::{module}::{rust_name}"),
        };
        if let Item::Type(alias) = item {
            return self.resolve(&Written::of(&alias.ty)?, origin, direction);
        }
        let is_new = !self.is_known(&name);
        self.begun.push(name.clone());
        match item {
            Item::Struct(found) if self.api.settings.handles.iter().any(|handle| handle == rust_name) => {
                if is_new {
                    self.api.handles.push(Handle { name: name.clone(), docs: docs(&found.attrs), rust_path });
                }
                Ok(Type::Handle(name))
            }
            Item::Struct(found) => {
                if is_new {
                    let record = self.record(&name, found, origin, direction, rust_path)?;
                    self.api.records.push(record);
                }
                Ok(Type::Record(name))
            }
            Item::Enum(found) if found.variants.iter().all(|variant| variant.fields.is_empty()) => {
                if is_new {
                    let mut words: Vec<_> =
                        found.variants.iter().map(|word| (word.ident.to_string(), docs(&word.attrs))).collect();
                    let first = self.api.settings.first_words.get(&name).map_or(&[][..], Vec::as_slice);
                    words.sort_by_key(|(word, _)| first.iter().position(|known| known == word).unwrap_or(first.len()));
                    self.api.enums.push(Enum { name: name.clone(), docs: docs(&found.attrs), words, rust_path });
                }
                Ok(Type::Enum(name))
            }
            _ => bail!("the type `{rust_name}` cannot cross"),
        }
    }

    fn record(
        &mut self,
        name: &str,
        found: &syn::ItemStruct,
        origin: Origin,
        direction: Direction,
        rust_path: String,
    ) -> Result<Record> {
        let mut fields = Vec::new();
        for member in &found.fields {
            let rust_name = member.ident.as_ref().context("a field has no name")?.to_string();
            if !is_public(&member.vis, &member.attrs) {
                bail!("`{name}.{rust_name}` is private, so `{name}` cannot cross");
            }
            let kind = self.resolve(&Written::of(&member.ty)?, origin, direction);
            let mut made = field(&rust_name, &docs(&member.attrs), kind.context(format!("in `{name}.{rust_name}`"))?);
            if let Some(form) = self.form(&made.rust) {
                made.docs = format!("{} {form}", made.docs);
            }
            // Outside Rust a `line` was released as a line's id, so the whole of one goes by another word.
            if ["line", "lines"].contains(&&*rust_name)
                && !matches!(innermost(&made.kind), Type::Text | Type::Number(_))
            {
                made.name = rust_name.replace("line", "sentence");
            }
            if self.api.settings.required.get(name).is_some_and(|required| !required.contains(&rust_name)) {
                made.omitted = Some(Omitted::Empty);
            }
            fields.push(made);
        }
        let shape = match direction {
            Direction::In => Shape::Definition,
            Direction::Out if fields.iter().any(|field| field.kind == Type::Name) => Shape::Filled,
            Direction::Out => Shape::Plain,
        };
        Ok(Record { name: name.to_owned(), docs: docs(&found.attrs), shape, fields, rust_path })
    }
}

fn innermost(kind: &Type) -> &Type {
    if let Type::List(inner) = kind { inner } else { kind }
}

pub fn field(name: &str, docs: &str, rust: Type) -> Field {
    let (name, docs) = (name.to_owned(), docs.to_owned());
    Field { rust_name: name.clone(), name, docs, kind: rust.plain(), omitted: None, rust, borrow: "" }
}
