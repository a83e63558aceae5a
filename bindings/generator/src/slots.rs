//! How the model lies in C. A value takes one slot or two: the same as a parameter, as a field and as a result.

use heck::ToSnakeCase;

use crate::model::{Api, Call, Field, Id, Number, Record, Shape, Type, row_name};
use crate::names::Names;

/// A type of C.
#[derive(Clone, PartialEq)]
pub enum Native {
    Flag,
    /// 1 for true, -1 for false and 0 for neither.
    Verdict,
    Byte,
    Number(Number),
    Id(Id),
    Enum(String),
    Text,
    /// A record, or one of those that the library writes by hand: `Optional`, `Value` and `File`.
    Struct(String),
    Handle(String),
    Pointer(Box<Native>),
    Buffer(Number),
}

#[derive(Clone)]
pub struct Slot {
    pub name: String,
    pub native: Native,
    pub docs: String,
}

fn pointer(to: Native) -> Native {
    Native::Pointer(to.into())
}

fn record(name: &str) -> Native {
    Native::Struct(name.to_owned())
}

/// Records are behind pointers, so that later releases can lengthen them. Pairs never change.
pub fn element(item: &Type) -> Native {
    match item {
        Type::Pair(name, _) => record(name),
        Type::List(inner) => match &**inner {
            Type::Pair(pair, _) => record(&row_name(pair)),
            _ => unreachable!("only pairs are in a list within a list"),
        },
        other => slots(other, "", "").remove(0).native,
    }
}

/// Whether a missing one needs a `has_` slot to say so.
pub fn needs_flag(present: &Type) -> bool {
    matches!(present, Type::Enum(_) | Type::Number(Number::Double | Number::Whole | Number::Wide | Number::Size))
}

pub fn slots(kind: &Type, name: &str, docs: &str) -> Vec<Slot> {
    let own = |native| Slot { name: name.to_owned(), native, docs: docs.to_owned() };
    let counted = |native, counter: String, docs: String| {
        vec![own(native), Slot { name: counter, native: Native::Number(Number::Size), docs }]
    };
    let listed = |native| {
        let one = name.strip_suffix('s').filter(|_| !name.ends_with("news")).unwrap_or(name);
        counted(native, format!("{one}_count"), format!("How many are in `{name}`."))
    };
    match kind {
        Type::Flag => vec![own(Native::Flag)],
        Type::Number(number) => vec![own(Native::Number(*number))],
        Type::Id(id) => vec![own(Native::Id(*id))],
        Type::Text | Type::Name => vec![own(Native::Text)],
        Type::Value => vec![own(record("Value"))],
        Type::Enum(words) => vec![own(Native::Enum(words.clone()))],
        Type::Record(held) | Type::Pair(held, _) => vec![own(pointer(record(held)))],
        Type::Handle(handle) => vec![own(Native::Handle(handle.clone()))],
        Type::Bytes => counted(pointer(Native::Byte), "length".to_owned(), "In bytes.".to_owned()),
        Type::Files => listed(pointer(record("File"))),
        Type::List(item) => listed(pointer(element(item))),
        Type::Buffer(number) => listed(Native::Buffer(*number)),
        Type::Subject => {
            let docs = format!("The news, if `{name}` is no entity.");
            vec![own(Native::Id(Id::Entity)), Slot { name: format!("{name}_news"), native: Native::Id(Id::News), docs }]
        }
        Type::Optional(inner) => match &**inner {
            Type::Flag => {
                let docs = format!("{docs} It is 1 for true, -1 for false and 0 for none.");
                vec![Slot { docs, ..own(Native::Verdict) }]
            }
            Type::Number(Number::Single) => vec![own(record("Optional"))],
            present if needs_flag(present) => {
                let flag = Slot {
                    name: format!("has_{name}"),
                    native: Native::Flag,
                    docs: format!("Whether `{name}` counts."),
                };
                vec![slots(present, name, docs).remove(0), flag]
            }
            present => slots(present, name, docs),
        },
        Type::Converted(_, inner) => slots(inner, name, docs),
    }
}

pub fn of_field(api: &Api, record: &Record, field: &Field) -> Vec<Slot> {
    slots(&field.kind, &Names::of_c(api).field(&record.name, field), &field.docs)
}

/// Whether its struct starts with its own size, because the caller makes it.
pub fn is_sized(api: &Api, record: &Record) -> bool {
    matches!(record.shape, Shape::Filled | Shape::Definition) || api.settings.c.first_fields.contains_key(&record.name)
}

/// The fields of its struct, in order.
pub fn of_record(api: &Api, record: &Record) -> Vec<Slot> {
    let mut all: Vec<_> = record.fields.iter().flat_map(|field| of_field(api, record, field)).collect();
    let first = api.settings.c.first_fields.get(&record.name).map_or(&[][..], Vec::as_slice);
    all.sort_by_key(|slot| first.iter().position(|name| *name == slot.name).unwrap_or(first.len()));
    if is_sized(api, record) {
        let docs = "The sizeof this struct.".to_owned();
        all.insert(0, Slot { name: "size".to_owned(), native: Native::Number(Number::Size), docs });
    }
    all
}

/// How a call's result comes back.
pub enum Way<'a> {
    Nothing,
    /// Through a pointer to each slot.
    Direct(Vec<Slot>),
    /// In the caller's own struct.
    Filled(&'a Record),
    /// As a new handle.
    Handle(&'a str),
    /// In a reply, from which this function writes each slot.
    Reply(String, Vec<Slot>),
}

fn reader(kind: &Type) -> String {
    match kind {
        Type::Optional(inner) => reader(inner),
        Type::List(item) => format!("{}_list", reader(item)),
        Type::Record(name) | Type::Pair(name, _) => name.to_snake_case(),
        Type::Id(id) => format!("{id:?}").to_snake_case(),
        other => format!("{other:?}").to_snake_case(),
    }
}

pub fn way<'a>(api: &'a Api, call: &'a Call, name: &str) -> Way<'a> {
    let Some(result) = &call.result else { return Way::Nothing };
    if let Some(record) = api.shaped(result, Shape::Filled) {
        return Way::Filled(record);
    }
    match result.present() {
        Type::Handle(handle) => Way::Handle(handle),
        Type::Flag | Type::Number(_) | Type::Id(_) | Type::Enum(_) => Way::Direct(slots(result, name, "")),
        _ => Way::Reply(format!("wherefore_read_{}", reader(result)), slots(result, name, "")),
    }
}

/// A function of the library, apart from the world or reply that it takes first.
pub struct Function {
    pub name: String,
    pub inputs: Vec<Slot>,
    /// Each is passed as a pointer to it.
    pub outputs: Vec<Slot>,
}

pub fn function(api: &Api, call: &Call) -> Function {
    let names = Names::of_c(api);
    let inputs = call.parameters.iter().flat_map(|field| slots(&field.kind, &names.parameter(&call.name, field), ""));
    let named = |default: &str| api.settings.c.results.get(&call.name).map_or(default, String::as_str).to_owned();
    let one = |name, native| vec![Slot { name, native, docs: String::new() }];
    let outputs = match way(api, call, &named("result")) {
        Way::Nothing => Vec::new(),
        Way::Direct(slots) => slots,
        Way::Filled(filled) => one(named("result"), record(&filled.name)),
        Way::Handle(handle) => one(handle.to_snake_case(), Native::Handle(handle.to_owned())),
        Way::Reply(..) => one(named("reply"), Native::Handle("Reply".to_owned())),
    };
    Function { name: names.call(&call.name), inputs: inputs.collect(), outputs }
}

/// The functions that read replies, each once.
pub fn readers(api: &Api) -> Vec<Function> {
    let mut readers: Vec<Function> = Vec::new();
    for call in api.calls.iter().filter(|call| !api.settings.c.by_hand.contains_key(&call.name)) {
        if let Way::Reply(name, outputs) = way(api, call, "result")
            && readers.iter().all(|known| known.name != name)
        {
            readers.push(Function { name, inputs: Vec::new(), outputs });
        }
    }
    readers
}

pub fn freeing(handle: &str) -> String {
    format!("wherefore_{}_free", handle.to_snake_case())
}

/// The size and alignment of a type in 32-bit WebAssembly.
pub fn measure(api: &Api, native: &Native) -> (usize, usize) {
    match native {
        Native::Flag | Native::Byte => (1, 1),
        Native::Number(Number::Double | Number::Wide) | Native::Id(Id::News | Id::Ticket) => (8, 8),
        Native::Struct(name) if name == "Optional" => (8, 4),
        Native::Struct(name) if name == "Value" => (32, 8),
        Native::Struct(name) => {
            let (_, size, alignment) = layout(api, &of_record(api, api.record(name)));
            (size, alignment)
        }
        _ => (4, 4),
    }
}

/// The offset of each slot of a struct there, with its size and alignment.
pub fn layout(api: &Api, slots: &[Slot]) -> (Vec<usize>, usize, usize) {
    let (mut offsets, mut end, mut widest) = (Vec::new(), 0_usize, 1);
    for slot in slots {
        let (size, alignment) = measure(api, &slot.native);
        offsets.push(end.next_multiple_of(alignment));
        end = end.next_multiple_of(alignment) + size;
        widest = widest.max(alignment);
    }
    (offsets, end.next_multiple_of(widest), widest)
}
