//! Makes the model from the engine's public methods and the functions that take their place.

mod sources;
mod types;

use anyhow::{Context, Result, bail, ensure};
use syn::{FnArg, Pat};

use self::sources::{Function, Origin};
pub use self::sources::{Sources, files_under};
use self::types::{Direction, Types, Written, field};
use crate::model::{Api, Call, Field, Record, Shape, Type};
use crate::settings::{Omitted, Settings};

/// Every public call of the engine is in the result or accounted for, or else it is refused.
pub fn read(sources: &Sources) -> Result<Api> {
    let settings: Settings = toml::from_str(&sources.description).context("api/description.toml")?;
    let api = Api {
        calls: Vec::new(),
        records: Vec::new(),
        apart: Vec::new(),
        enums: Vec::new(),
        handles: Vec::new(),
        settings,
    };
    let mut types = Types { sources, api, begun: Vec::new() };

    for function in chosen(sources, &types.api.settings) {
        let advice = || format!("`{}` is in no binding; give it another shape in api/src", function.signature.ident);
        let call = call(&mut types, function).with_context(advice)?;
        types.api.calls.push(call);
    }
    // No call gives one, but each binding's errors do.
    types.resolve(&Written::of(&syn::parse_str("Refusal")?)?, Origin::Engine, Direction::Out)?;

    let mut api = types.api;
    api.calls.sort_by_key(|call| call.subject);
    for (name, other) in &api.settings.reached_by {
        ensure!(api.calls.iter().any(|call| call.name == *other), "`{name}` is reached by `{other}`, which is no call");
    }
    let mut ordered = Vec::new();
    while !api.records.is_empty() {
        let ready = api.records.iter().position(|record| holds_only(record, &ordered));
        ordered.push(api.records.remove(ready.context("a record holds itself outside a list")?));
    }
    (api.apart, api.records) = ordered.into_iter().partition(|record| api.settings.c.own_types.contains(&record.name));
    Ok(api)
}

fn holds_only(record: &Record, declared: &[Record]) -> bool {
    record.fields.iter().all(|field| match field.kind.present() {
        Type::Record(name) => declared.iter().any(|other| other.name == *name),
        _ => true,
    })
}

/// The engine's methods in their order, each replaced by any function of its name, and then the other functions.
fn chosen<'a>(sources: &'a Sources, settings: &Settings) -> Vec<&'a Function> {
    let is_call = |function: &&Function| !["arguments", "results"].contains(&function.module.as_str());
    let (engine, mut own): (Vec<_>, Vec<_>) =
        sources.functions.iter().filter(is_call).partition(|function| function.origin == Origin::Engine);
    let mut chosen = Vec::new();
    for method in engine {
        let name = method.signature.ident.to_string();
        if let Some(position) = own.iter().position(|function| function.signature.ident == name) {
            chosen.push(own.remove(position));
        } else if !settings.reached_by.contains_key(&name) && !settings.by_hand.contains_key(&name) {
            chosen.push(method);
        }
    }
    chosen.extend(own);
    chosen
}

fn is_mutable(kind: &syn::Type) -> bool {
    matches!(kind, syn::Type::Reference(reference) if reference.mutability.is_some())
}

fn call(types: &mut Types<'_>, function: &Function) -> Result<Call> {
    let rust_name = function.signature.ident.to_string();
    let name = types.api.settings.names.get(&rust_name).unwrap_or(&rust_name).clone();
    let mut inputs = function.signature.inputs.iter();
    let (changes, mut callee) = match (inputs.next(), function.origin) {
        (Some(FnArg::Receiver(world)), _) => (world.mutability.is_some(), format!("world.{rust_name}(")),
        (Some(FnArg::Typed(world)), Origin::Api) => {
            (is_mutable(&world.ty), format!("api::{}::{rust_name}(world, ", function.module))
        }
        _ => bail!("it takes no world"),
    };

    let (mut parameters, mut uses_console, mut docs) = (Vec::new(), false, function.docs.clone());
    let mut forms = Vec::new();
    for input in inputs {
        let FnArg::Typed(input) = input else { continue };
        if Written::of(&input.ty)?.name == "Console" {
            uses_console = true;
            callee += "console, ";
            continue;
        }
        let mut made = parameter(types, input, function.origin)?;
        made.omitted = types.api.settings.defaults.get(&format!("{name}.{}", made.name)).copied();
        forms.extend(types.form(&made.rust).map(|form| format!("`{}` is {}", made.name, uncapitalised(form))));
        parameters.push(made);
    }
    for last in parameters.iter_mut().rev() {
        if matches!(last.kind, Type::Optional(_)) {
            last.omitted = Some(Omitted::Empty);
        } else if last.omitted.is_none() {
            break;
        }
    }

    let (returned, can_fail) = Written::returned(function)?;
    let iterates = returned.as_ref().is_some_and(|written| written.name == "Iterator");
    let rust_result = returned.map(|written| types.resolve(&written, function.origin, Direction::Out)).transpose()?;
    forms.extend(
        rust_result
            .as_ref()
            .and_then(|kind| types.form(kind))
            .map(|form| format!("The result is {}", uncapitalised(form))),
    );
    if !forms.is_empty() {
        let end = docs.find("\n\n# Errors").unwrap_or(docs.len());
        docs.insert_str(end, &format!("\n\n{}", forms.join(" ")));
    }

    let is_its = |subject: &crate::settings::Subject| subject.files.contains(&function.module);
    let subject = types.api.settings.subjects.iter().position(is_its).context("its file is in no subject")?;
    let result = rust_result.as_ref().map(Type::plain);
    Ok(Call { name, docs, subject, changes, parameters, result, rust_result, callee, uses_console, can_fail, iterates })
}

fn uncapitalised(text: &str) -> String {
    text[..1].to_lowercase() + &text[1..]
}

fn parameter(types: &mut Types<'_>, input: &syn::PatType, origin: Origin) -> Result<Field> {
    let Pat::Ident(name) = &*input.pat else { bail!("a parameter has no name") };
    let kind = match types.resolve(&Written::of(&input.ty)?, origin, Direction::In)? {
        Type::List(item) if is_mutable(&input.ty) => match *item {
            Type::Number(number) => Type::Buffer(number),
            _ => bail!("a call can fill only a list of numbers"),
        },
        other => other,
    };
    let is_owned = matches!(kind, Type::List(_) | Type::Files | Type::Converted(..) | Type::Handle(_))
        || types.api.shaped(&kind, Shape::Definition).is_some();
    let borrow = match &*input.ty {
        syn::Type::Reference(_) if matches!(kind, Type::Buffer(_)) || is_mutable(&input.ty) => "&mut ",
        syn::Type::Reference(_) if is_owned => "&",
        _ => "",
    };
    Ok(Field { borrow, ..field(&name.ident.to_string(), "", kind) })
}
