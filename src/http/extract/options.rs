//! The named options of a request, wherever they were written, and their sharing out among structs.

use axum::http::header::ACCEPT;
use axum::http::request::Parts;
use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, SeqAccess, Visitor};
use serde::forward_to_deserialize_any;

use super::value::OptionValue;
use crate::http::output::Format;
use crate::refusal::{Code, Refusal, quoted};

/// No route knows half as many.
pub const MAX_OPTIONS: usize = 64;

struct Entry {
    name: String,
    text: String,
    /// Came with a piped reply or a header: it yields to an explicit option, and may go unused.
    incidental: bool,
}

pub struct Options {
    entries: Vec<Entry>,
    /// The names that have been asked for, to offer in place of an unknown one.
    known: Vec<&'static str>,
}

impl Options {
    pub fn from_head(head: &Parts) -> Result<Self, Refusal> {
        let mut options = Self { entries: Vec::new(), known: Vec::with_capacity(MAX_OPTIONS / 2) };
        for (name, text) in form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes()) {
            options.insert(name.into_owned(), text.into_owned())?;
        }
        if let Some(format) = head.headers.get(ACCEPT).and_then(|accept| Format::accepted(accept.to_str().ok()?)) {
            options.suggest("format".into(), format.name().into());
        }
        Ok(options)
    }

    pub fn insert(&mut self, name: String, text: String) -> Result<(), Refusal> {
        if let Some(earlier) = self.take(&name).filter(|earlier| !earlier.incidental && earlier.text != text) {
            let (name, first, second) = (quoted(&name), quoted(&earlier.text), quoted(&text));
            return Err(Refusal::new(
                Code::RepeatedOption,
                format!("{name} is both {first} and {second}. Give it once."),
            ));
        }
        if self.entries.len() >= MAX_OPTIONS {
            return Err(too_many());
        }
        self.entries.push(Entry { name, text, incidental: false });
        Ok(())
    }

    pub fn suggest(&mut self, name: String, text: String) {
        if self.entries.iter().all(|entry| entry.name != name) {
            self.entries.push(Entry { name, text, incidental: true });
        }
    }

    fn take(&mut self, name: &str) -> Option<Entry> {
        let index = self.entries.iter().position(|entry| entry.name == name)?;
        Some(self.entries.remove(index))
    }

    /// Takes the options that `T` knows, and leaves the others.
    pub fn extract<T: DeserializeOwned>(&mut self) -> Result<T, Refusal> {
        T::deserialize(self)
    }

    /// Takes the options that `T` knows, and refuses any other.
    pub fn parse<T: DeserializeOwned>(mut self) -> Result<T, Refusal> {
        let parsed = self.extract()?;
        match self.entries.iter().find(|entry| !entry.incidental) {
            None => Ok(parsed),
            Some(unknown) => Err(self.refuse(&unknown.name)),
        }
    }

    fn refuse(&self, name: &str) -> Refusal {
        let name = quoted(name);
        let likeness = |known: &str| strsim::jaro_winkler(&name.trim_matches('"').to_lowercase(), known);
        let nearest = self.known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let remedy = match nearest {
            Some(nearest) if likeness(nearest) > 0.8 => format!("Did you mean `{nearest}`?"),
            Some(_) => format!("It takes `{}`.", self.known.join("`, `")),
            None => "It takes none.".into(),
        };
        Refusal::new(Code::UnknownOption, format!("This route has no option {name}. {remedy}"))
    }
}

pub fn too_many() -> Refusal {
    Refusal::new(
        Code::UnknownOption,
        format!("There are over {MAX_OPTIONS} options. Send only those that /docs lists."),
    )
}

impl<'de> Deserializer<'de> for &mut Options {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_unit()
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_seq(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        self.known.extend(fields);
        let given = fields.iter().filter_map(|&name| Some((name, OptionValue { name, text: self.take(name)?.text })));
        visitor.visit_map(MapDeserializer::new(given))
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple_struct map enum identifier ignored_any
    }
}

impl<'de> SeqAccess<'de> for Options {
    type Error = Refusal;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Refusal> {
        seed.deserialize(self).map(Some)
    }
}
