//! How the domain's types look in JSON. They are described here so that the mathematics needs no utoipa.

use serde_json::json;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::construct::Method;
use crate::dated::Layout;
use crate::grid::{Cell, Number};
use crate::model::{Kind, Rules, Values};
use crate::puzzle::Difficulty;
use crate::puzzle::worksheet::Numbers;
use crate::render::Paper;
use crate::sudoku::Uniqueness;

/// Describes a full `Grid`: `#[schema(value_type = Square)]`.
pub struct Square;
/// Describes a `Grid` with gaps.
pub struct PartialSquare;
/// Describes a grid in a request.
pub struct SentGrid;

macro_rules! describe {
    ($($name:ty => $schema:tt)*) => {$(
        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                serde_json::from_value(json!($schema)).expect("a valid schema")
            }
        }

        impl ToSchema for $name {}
    )*};
}

fn reference(name: &str) -> serde_json::Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

describe! {
    Number => {
        "description": "An exact number. A fraction is a string.",
        "oneOf": [{"type": "number"}, {"type": "string", "pattern": "^-?[0-9]+/[0-9]+$"}],
    }
    Cell => {
        "description": "`[row, col]`, from 0.",
        "type": "array", "items": {"type": "integer", "minimum": 0}, "minItems": 2, "maxItems": 2,
    }
    Square => {
        "description": "The rows of a full grid.",
        "type": "array", "items": {"type": "array", "items": reference("Number")},
    }
    PartialSquare => {
        "description": "The rows of a grid. `null` is an empty cell.",
        "type": "array", "items": {"type": "array", "items": {"oneOf": [reference("Number"), {"type": "null"}]}},
    }
    SentGrid => {
        "description": "Rows, or a grid as text. `null` is an empty cell; so is 0 where the rules do not allow it.",
        "oneOf": [
            {"type": "array", "items": {"type": "array", "items": {"oneOf": [reference("Number"), {"type": "null"}]}}},
            {"type": "string"},
        ],
    }
    Layout => {"type": "string", "enum": [Layout::Dmy, Layout::Mdy, Layout::Ymd]}
    Kind => {"type": "string", "enum": [Kind::Magic, Kind::SemiMagic, Kind::Pandiagonal, Kind::Associative]}
    Method => {
        "type": "string",
        "enum": [Method::Siamese, Method::BlockDiagonal, Method::MiddleBand, Method::Strachey, Method::Quadrant, Method::Lux],
    }
    Uniqueness => {"type": "string", "enum": Uniqueness::ALL}
    Difficulty => {"type": "string", "enum": Difficulty::ALL}
    Numbers => {"type": "string", "enum": [Numbers::Normal, Numbers::Whole, Numbers::Negative, Numbers::Decimals, Numbers::Fractions]}
    Paper => {"type": "string", "enum": [Paper::A4, Paper::Letter]}
    Values => {
        "description": "`normal` is each of 1..n² once. `distinct` and `any` range over the rationals. \
            A range holds distinct integers. A list holds n² numbers to use up.",
        "oneOf": [
            {"type": "string", "enum": [Values::Normal, Values::Distinct, Values::Any]},
            {"type": "object", "required": ["min", "max"], "properties": {"min": {"type": "integer"}, "max": {"type": "integer"}}},
            {"type": "array", "items": reference("Number")},
        ],
    }
    Rules => {
        "description": "The rules as they were read. `sum` is null unless it was given.",
        "type": "object", "required": ["kind", "values", "sum"],
        "properties": {"kind": reference("Kind"), "values": reference("Values"), "sum": {"oneOf": [reference("Number"), {"type": "null"}]}},
    }
}
