//! Finds what a game's Fluent files refer to and nobody has defined, and what they define twice.

use std::collections::BTreeMap;

use fluent_syntax::ast::{CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalogue::{Catalogue, FluentFile};
use super::evaluate::FUNCTIONS;
use super::keys;
use super::parsing::{Fault, unsafe_to_parse};
use crate::ground::languages::canonical;
use crate::ground::names::suggest;

/// What is wrong with files that Fluent's parser accepts.
#[derive(Default)]
pub(crate) struct Findings {
    /// Each would be said as nothing.
    pub(crate) unknown: Vec<Fault>,
    /// Only the last of each is said.
    pub(crate) repeated: Vec<Fault>,
}

pub(super) fn examine(catalogue: &Catalogue, files: &[FluentFile]) -> Findings {
    let (mut findings, mut defined) = (Findings::default(), BTreeMap::new());
    for file in files.iter().filter(|file| unsafe_to_parse(&file.text).is_none()) {
        let Some(language) = canonical(&file.language) else { continue };
        let line_ends = file.text.match_indices('\n').map(|(offset, _)| offset).collect();
        let mut reader = Reader { catalogue, file, language: &language, line_ends, unknown: &mut findings.unknown };
        let resource = fluent_syntax::parser::parse_runtime(file.text.as_str()).unwrap_or_else(|(whole, _)| whole);
        for entry in &resource.body {
            let (sign, id, value, attributes) = match entry {
                Entry::Message(message) => ("", message.id.name, message.value.as_ref(), &message.attributes),
                Entry::Term(term) => ("-", term.id.name, Some(&term.value), &term.attributes),
                _ => continue,
            };
            let own = attributes.iter().map(|part| (format!("{sign}{id}.{}", part.id.name), part.id.name, &part.value));
            // A later file may add to a message, but within one file a second message takes the place of the first.
            let whole = (value.is_none()).then(|| (format!("{sign}{id}"), id));
            let parts: Vec<_> = value.map(|value| (format!("{sign}{id}"), id, value)).into_iter().chain(own).collect();
            let mut is_reported = false;
            for (key, written) in whole.iter().cloned().chain(parts.iter().map(|(key, at, _)| (key.clone(), *at))) {
                let (line, is_bare) = (reader.line_of(written), value.is_none() && !key.contains('.'));
                let before = defined.insert((language.clone(), &file.voice, key.clone()), (&file.name, line, is_bare));
                let Some((name, earlier, was_bare)) = before.filter(|_| !is_reported) else { continue };
                if *name == file.name || !(is_bare || was_bare) {
                    let place =
                        if *name == file.name { format!("line {earlier}") } else { format!("{name}:{earlier}") };
                    let message = format!("`{key}` is also given at {place}, and this one takes its place");
                    findings.repeated.push(Fault { file: file.name.clone(), line, message });
                    is_reported = true;
                }
            }
            for (.., pattern) in parts {
                reader.pattern(pattern);
            }
        }
    }
    findings
}

struct Reader<'a> {
    catalogue: &'a Catalogue,
    file: &'a FluentFile,
    language: &'a str,
    line_ends: Vec<usize>,
    unknown: &'a mut Vec<Fault>,
}

impl Reader<'_> {
    /// The syntax tree has no positions, but its names are slices of the file.
    fn line_of(&self, name: &str) -> u32 {
        let offset = name.as_ptr().addr().wrapping_sub(self.file.text.as_ptr().addr());
        self.line_ends.partition_point(|end| *end < offset) as u32 + 1
    }

    fn report(&mut self, name: &str, message: String) {
        self.unknown.push(Fault { file: self.file.name.clone(), line: self.line_of(name), message });
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                for variant in variants {
                    self.pattern(&variant.value);
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        let (catalogue, language) = (self.catalogue, self.language);
        match inline {
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|attribute| attribute.name);
                let is_defined = catalogue.messages(Some(language), id.name).any(|message| match attribute {
                    Some(wanted) => message.attributes.iter().any(|own| own.id.name == wanted),
                    None => message.value.is_some(),
                });
                if !is_defined {
                    let key = attribute.map_or(id.name.to_owned(), |attribute| format!("{}.{attribute}", id.name));
                    let hint =
                        if attribute.is_none() { format!("; a variable is written `${key}`") } else { String::new() };
                    self.report(id.name, format!("unknown message `{key}` in `{language}`{hint}"));
                }
            }
            InlineExpression::TermReference { id, arguments, .. } => {
                if catalogue.messages(Some(language), &format!("-{}", id.name)).next().is_none() {
                    self.report(id.name, format!("unknown term `-{}` in `{language}`", id.name));
                }
                if let Some(arguments) = arguments {
                    self.arguments(arguments);
                }
            }
            InlineExpression::FunctionReference { id, arguments } => {
                let case = keys::named("case", id.name);
                if !FUNCTIONS.contains(&id.name) && catalogue.messages(None, &case).next().is_none() {
                    let near = suggest(id.name, FUNCTIONS.into_iter().chain(["OBJECT", "POSSESSIVE"]));
                    let hint =
                        near.map_or(format!("`{case}` would define it"), |near| format!("did you mean `{near}`?"));
                    self.report(id.name, format!("unknown function `{}`; {hint}", id.name));
                }
                self.arguments(arguments);
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }

    fn arguments(&mut self, arguments: &CallArguments<&str>) {
        for argument in arguments.positional.iter().chain(arguments.named.iter().map(|named| &named.value)) {
            self.inline(argument);
        }
    }
}
