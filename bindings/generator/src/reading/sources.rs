//! The Rust that the API is read from.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use syn::{Attribute, Expr, ImplItem, Item, Lit, Meta, Signature, Visibility};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Engine,
    Api,
}

/// A public method of `World`, or a public function in `api/src`.
pub struct Function {
    pub origin: Origin,
    pub module: String,
    pub docs: String,
    pub signature: Signature,
}

#[derive(Default)]
pub struct Sources {
    pub description: String,
    pub functions: Vec<Function>,
    /// Each public struct, enum and alias, with its module.
    pub types: BTreeMap<(Origin, String), (String, Item)>,
}

pub fn docs(attributes: &[Attribute]) -> String {
    let mut lines = Vec::new();
    for attribute in attributes {
        if let Meta::NameValue(pair) = &attribute.meta
            && let Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) = &pair.value
            && pair.path.is_ident("doc")
        {
            lines.push(text.value().trim().to_owned());
        }
    }
    lines.join("\n")
}

pub fn is_public(visibility: &Visibility, attributes: &[Attribute]) -> bool {
    let is_hidden = |attribute: &Attribute| matches!(&attribute.meta, Meta::List(list) if list.path.is_ident("doc"));
    matches!(visibility, Visibility::Public(_)) && !attributes.iter().any(is_hidden)
}

/// Every file under a folder, in order of path.
pub fn files_under(folder: &Path) -> Result<Vec<std::path::PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("{} cannot be read", folder.display()))? {
        let path = entry?.path();
        if path.is_dir() { found.extend(files_under(&path)?) } else { found.push(path) }
    }
    found.sort();
    Ok(found)
}

impl Sources {
    pub fn on_disk(bindings: &Path) -> Result<Sources> {
        let description = fs::read_to_string(bindings.join("api/description.toml"))?;
        let mut sources = Sources { description, ..Sources::default() };
        for (origin, folder) in [(Origin::Engine, "../crates/wherefore/src"), (Origin::Api, "api/src")] {
            for path in files_under(&bindings.join(folder))? {
                if path.extension().is_some_and(|extension| extension == "rs") {
                    sources.add(origin, &path, &fs::read_to_string(&path)?)?;
                }
            }
        }
        Ok(sources)
    }

    #[cfg(test)]
    pub fn add_to_engine(&mut self, path: &str, text: &str) -> Result<()> {
        self.add(Origin::Engine, Path::new(path), text)
    }

    fn add(&mut self, origin: Origin, path: &Path, text: &str) -> Result<()> {
        let module = path.file_stem().context("no file name")?.to_string_lossy().into_owned();
        let function = |attributes: &[Attribute], signature: &Signature| Function {
            origin,
            module: module.clone(),
            docs: docs(attributes),
            signature: signature.clone(),
        };
        for item in syn::parse_file(text).with_context(|| path.display().to_string())?.items {
            let name = match &item {
                Item::Struct(found) if is_public(&found.vis, &found.attrs) => &found.ident,
                Item::Enum(found) if is_public(&found.vis, &found.attrs) => &found.ident,
                Item::Type(found) if is_public(&found.vis, &found.attrs) => &found.ident,
                Item::Fn(found) if origin == Origin::Api && is_public(&found.vis, &found.attrs) => {
                    self.functions.push(function(&found.attrs, &found.sig));
                    continue;
                }
                Item::Impl(block) if matches!(&*block.self_ty, syn::Type::Path(of) if of.path.is_ident("World")) => {
                    for member in &block.items {
                        if let ImplItem::Fn(method) = member
                            && is_public(&method.vis, &method.attrs)
                        {
                            self.functions.push(function(&method.attrs, &method.sig));
                        }
                    }
                    continue;
                }
                _ => continue,
            };
            self.types.insert((origin, name.to_string()), (module.clone(), item));
        }
        Ok(())
    }
}
