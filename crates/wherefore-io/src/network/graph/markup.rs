//! A strict stream of XML elements, with line numbers, bounded nesting and no entities but the built-in ones.

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::Error;
use crate::error::excerpt;
use crate::network::model::compose;

const DEEPEST: usize = 64;
const MOST_ATTRIBUTES: usize = 256;

pub(in crate::network) struct Element {
    /// Without its namespace prefix.
    pub name: String,
    pub line: usize,
    depth: usize,
    attributes: Vec<(String, String)>,
}

impl Element {
    /// An empty attribute counts as absent.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == name)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    pub fn require(&self, name: &str) -> Result<&str, Error> {
        self.get(name).ok_or_else(|| Error::invalid(self.line, format!("<{}> has no `{name}`", self.name)))
    }
}

enum Piece {
    Open(Element),
    Text(String),
    Other,
    End,
}

pub(in crate::network) struct Markup<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    depth: usize,
    /// The line on which the latest piece starts, and that piece's offset.
    line: usize,
    offset: usize,
}

impl<'a> Markup<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self { text, reader, depth: 0, line: 1, offset: 0 }
    }

    /// The next element outside all others.
    pub fn root(&mut self) -> Result<Option<Element>, Error> {
        loop {
            match self.advance()? {
                Piece::Open(element) if element.depth == 1 => return Ok(Some(element)),
                Piece::End => return Ok(None),
                _ => {}
            }
        }
    }

    /// The next element directly inside `parent`, passing over what is left of the previous one.
    pub fn child(&mut self, parent: &Element) -> Result<Option<Element>, Error> {
        while self.depth >= parent.depth {
            if let Piece::Open(element) = self.advance()?
                && element.depth == parent.depth + 1
            {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// All the text inside an element that was just opened, trimmed.
    pub fn text(&mut self, element: &Element) -> Result<String, Error> {
        let mut text = String::new();
        while self.depth >= element.depth {
            if let Piece::Text(piece) = self.advance()? {
                text.push_str(&piece);
            }
        }
        Ok(compose(text.trim()))
    }

    /// The bytes of text inside an element that was just opened, with those that each element within stands for.
    pub fn extent(&mut self, element: &Element, stands_for: fn(&Element) -> usize) -> Result<usize, Error> {
        let mut bytes = 0_usize;
        while self.depth >= element.depth {
            bytes = bytes.saturating_add(match self.advance()? {
                Piece::Text(piece) => piece.len(),
                Piece::Open(inner) => stands_for(&inner),
                _ => 0,
            });
        }
        Ok(bytes)
    }

    fn advance(&mut self) -> Result<Piece, Error> {
        let offset = usize::try_from(self.reader.buffer_position()).unwrap_or(usize::MAX);
        let passed = self.text.as_bytes().get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset = offset;
        Ok(match self.reader.read_event().map_err(|cause| self.malformed(cause))? {
            Event::Start(start) => Piece::Open(self.open(&start)?),
            Event::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                Piece::Other
            }
            Event::Text(text) => Piece::Text(text.xml10_content().into_owned()),
            Event::CData(text) => Piece::Text(text.xml10_content().into_owned()),
            Event::GeneralRef(reference) => Piece::Text(self.resolve(&reference)?),
            Event::DocType(definition) if definition.contains("<!ENTITY") => {
                return Err(Error::invalid(self.line, "the file defines XML entities, which are not expanded"));
            }
            Event::Eof if self.depth > 0 => {
                return Err(Error::invalid(self.line, "the file ends inside an element; it may have been cut short"));
            }
            Event::Eof => Piece::End,
            _ => Piece::Other,
        })
    }

    fn open(&mut self, start: &BytesStart<'_>) -> Result<Element, Error> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(Error::limit(self.line, format!("elements are nested deeper than the limit of {DEEPEST}")));
        }
        let mut attributes = Vec::new();
        for attribute in start.attributes() {
            if attributes.len() == MOST_ATTRIBUTES {
                let cause = format!("an element has more than the limit of {MOST_ATTRIBUTES} attributes");
                return Err(Error::limit(self.line, cause));
            }
            let attribute = attribute.map_err(|cause| self.malformed(cause))?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|cause| self.malformed(cause))?;
            attributes.push((attribute.key.into_inner().to_owned(), compose(&value)));
        }
        Ok(Element { name: start.local_name().into_inner().to_owned(), line: self.line, depth: self.depth, attributes })
    }

    fn resolve(&self, reference: &BytesRef<'_>) -> Result<String, Error> {
        let letter = reference.resolve_char_ref().map_err(|cause| self.malformed(cause))?;
        let text = letter.map(String::from).or_else(|| resolve_predefined_entity(reference).map(String::from));
        text.ok_or_else(|| self.malformed(format_args!("the entity {} is not one of XML's own", excerpt(reference))))
    }

    fn malformed(&self, cause: impl std::fmt::Display) -> Error {
        Error::invalid(self.line, format!("the XML is malformed: {cause}"))
    }
}
