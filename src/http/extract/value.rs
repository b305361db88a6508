//! One option's text, read as the type that its field has.

use std::fmt::Display;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use serde::de::{self, Deserializer, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;

use crate::refusal::{Code, Refusal, quoted};

pub struct OptionValue {
    pub name: &'static str,
    /// A query's value, a JSON string's contents, or any other JSON as it was written.
    pub text: String,
}

impl OptionValue {
    fn refuse(&self, expected: impl Display) -> Refusal {
        Refusal::new(Code::BadOption, format!("`{}` must be {expected}, not {}.", self.name, quoted(&self.text)))
    }

    fn integer<T: TryFrom<i128>>(&self) -> Result<T, Refusal> {
        let out_of_range = |side| {
            let detail = format!("`{}` cannot be {}: that is too {side}.", self.name, quoted(&self.text));
            Refusal::new(Code::OutOfRange, detail)
        };
        let wide = i128::from_str(self.text.trim()).map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow => out_of_range("large"),
            IntErrorKind::NegOverflow => out_of_range("small"),
            _ => self.refuse("a whole number"),
        })?;
        T::try_from(wide).map_err(|_| out_of_range(if wide < 0 { "small" } else { "large" }))
    }
}

macro_rules! integers {
    ($($deserialize:ident $visit:ident)*) => {$(
        fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
            visitor.$visit(self.integer()?)
        }
    )*};
}

impl<'de> Deserializer<'de> for OptionValue {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_string::<Refusal>(self.text).map_err(|refusal| refusal.at(format_args!("`{}`", self.name)))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_some(self)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.text.to_lowercase().as_str() {
            "true" | "1" | "" => visitor.visit_bool(true),
            "false" | "0" => visitor.visit_bool(false),
            _ => Err(self.refuse("true or false")),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        // Letter case, hyphens and underscores make no difference.
        let letters = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
        let wanted = letters(&self.text);
        match names.iter().find(|name| letters(name) == wanted) {
            Some(name) => visitor.visit_enum(name.into_deserializer()),
            None => Err(self.refuse(format_args!("one of {}", names.join(", ")))),
        }
    }

    /// A list is JSON, in a query too.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let mut json = serde_json::Deserializer::from_reader(self.text.as_bytes());
        let list = json.deserialize_seq(visitor).and_then(|list| json.end().map(|()| list));
        list.map_err(|error| self.refuse(format_args!("a JSON list as /docs shows it ({:.200})", error.to_string())))
    }

    integers! {
        deserialize_u8 visit_u8 deserialize_u16 visit_u16 deserialize_u32 visit_u32 deserialize_u64 visit_u64
        deserialize_i32 visit_i32 deserialize_i64 visit_i64 deserialize_i128 visit_i128
    }

    forward_to_deserialize_any! {
        i8 i16 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct map struct
        identifier ignored_any
    }
}

impl IntoDeserializer<'_, Refusal> for OptionValue {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl de::Error for Refusal {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(Code::BadOption, message.to_string())
    }

    fn missing_field(name: &'static str) -> Self {
        Self::new(Code::MissingOption, format!("This route needs `{name}`. See /docs for an example."))
    }
}
