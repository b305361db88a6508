//! JSON schemas. The domain's types are described here, so that the mathematics needs no utoipa.

use serde_json::{Value, json};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::components::{Components, list_of, reference, schema_of};
use super::status::Status;
use crate::dated::Layout;
use crate::grid::{Cell, Number};
use crate::jobs::choice::Choice;
use crate::model::{Kind, Only, Operation, OwnGroup, Rules, Shape, Values};
use crate::puzzle::Difficulty;
use crate::puzzle::worksheet::Numbers;
use crate::sudoku::{Allowed, Cage, Markings, Sandwich, Uniqueness, Whisper};
use crate::validate::FlawCode;

impl Components {
    /// Starts with those that options and hand-written schemas refer to.
    pub fn new() -> Self {
        let mut components = Self::default();
        components.add("NotJson", not_json());
        components.add("Kind", json!({"type": "string", "enum": Kind::names()}));
        for add in [
            schema_of::<Number>,
            schema_of::<Values>,
            schema_of::<OwnGroup>,
            schema_of::<SentGrid>,
            schema_of::<SentCells>,
            schema_of::<Lines>,
            schema_of::<Letters>,
            schema_of::<Cage>,
            schema_of::<Whisper>,
            schema_of::<Sandwich>,
            schema_of::<Allowed>,
        ] {
            add(&mut components);
        }
        components
    }
}

/// openapi-fetch parses a reply as JSON, yet types it as a union over all its media types. The two clauses say nothing
/// of a string, but to TypeScript they make a `never`, which leaves that union.
fn not_json() -> Value {
    let clause = |json| json!({"required": ["json"], "properties": {"json": {"const": json}}});
    json!({
        "description": "Text or a file, in the format that was asked for. Read it raw: no JSON object matches this.",
        "type": "string", "allOf": [clause("yes"), clause("no")],
    })
}

fn paths() -> Value {
    list_of(list_of(reference("Cell")))
}

pub fn schema_or_timeout<T: ToSchema>(components: &mut Components) -> Value {
    json!({"oneOf": [schema_of::<T>(components), schema_of::<TimedOut>(components)]})
}

// Each of these stands for a field's type in `#[schema(value_type = ..)]`.
pub struct Square;
pub struct PartialSquare;
pub struct SolveStatus;
pub struct CountStatus;
pub struct ListStatus;
pub struct EndStatus;
pub struct HintStatus;
pub struct Lines;
struct Letters;
struct SentCells;
struct SentGrid;
struct TimedOut;

macro_rules! describe {
    ($($name:ty $(as $title:literal)? => $schema:tt)*) => {$(
        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                serde_json::from_value(json!($schema)).expect("a valid schema")
            }
        }

        impl ToSchema for $name {
            $(fn name() -> std::borrow::Cow<'static, str> {
                $title.into()
            })?
        }
    )*};
}

describe! {
    Number => {
        "description": "An exact number. A fraction is a string, and so is an integer past 2⁵³ that was sent as one. \
            Where the grid has unknowns, it may be an expression such as `2x+1`.",
        "type": ["number", "string"],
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
            {"type": "array", "items": {"type": "array", "items": {"type": ["number", "string", "null"]}}},
            {"type": "string"},
        ],
    }
    SentCells => {
        "description": "The cells of a figure as one flat list, or as text. `null` is an empty cell.",
        "oneOf": [{"type": "array", "items": {"type": ["number", "string", "null"]}}, {"type": "string"}],
    }
    Lines => {
        "description": "Each line of a figure, as indices of its `cells`.",
        "type": "array", "items": {"type": "array", "items": {"type": "integer", "minimum": 0}},
    }
    Shape as "FigureName" => {"type": "string", "enum": Shape::names()}
    Cage => {
        "description": "Some cells of a sudoku, and their sum.",
        "type": "object", "required": ["cells"], "additionalProperties": false,
        "properties": {"cells": list_of(reference("Cell")), "sum": reference("Number")},
    }
    Whisper => {
        "description": "A path whose neighbours differ by at least `gap`.",
        "type": "object", "required": ["cells", "gap"], "additionalProperties": false,
        "properties": {"cells": list_of(reference("Cell")), "gap": reference("Number")},
    }
    Sandwich => {
        "description": "The sum between the least and the greatest value in a `row` or in a `col`, from 0.",
        "type": "object", "required": ["sum"], "additionalProperties": false,
        "properties": {"row": {"type": "integer", "minimum": 0}, "col": {"type": "integer", "minimum": 0}, "sum": reference("Number")},
    }
    Allowed => {
        "description": "The values that a cell may hold.",
        "type": "object", "required": ["cell", "values"], "additionalProperties": false,
        "properties": {"cell": reference("Cell"), "values": list_of(reference("Number"))},
    }
    Markings => {
        "description": "All but `thermos` are absent unless they were given.",
        "type": "object", "required": ["thermos"],
        "properties": {
            "thermos": paths(), "magic_cells": paths(), "cages": list_of(reference("Cage")), "sums": list_of(reference("Cage")),
            "arrows": paths(), "white_dots": paths(), "black_dots": paths(), "whispers": list_of(reference("Whisper")),
            "renbans": paths(), "sandwiches": list_of(reference("Sandwich")), "allowed": list_of(reference("Allowed")),
        },
    }
    Letters => {"type": "array", "items": {"type": "string", "pattern": "^[A-Za-z]$"}}
    Layout => {"type": "string", "enum": Layout::names()}
    Uniqueness => {"type": "string", "enum": Uniqueness::names()}
    Difficulty => {"type": "string", "enum": Difficulty::names()}
    Numbers => {"type": "string", "enum": Numbers::names()}
    FlawCode => {
        "type": "string",
        "enum": [
            FlawCode::WrongSum, FlawCode::RepeatedValue, FlawCode::ValueNotAllowed, FlawCode::UnreachableSum,
            FlawCode::WrongPair, FlawCode::ImpossibleRules, FlawCode::ChangedClue, FlawCode::WrongOrder,
        ],
    }
    SolveStatus => {
        "description": "`unsolvable` is a proof. `timeout` comes with whatever was found.",
        "type": "string", "enum": [Status::Solved, Status::Unsolvable, Status::Timeout],
    }
    CountStatus => {
        "description": "Only under `any` and `distinct` can a count be `infinite`.",
        "type": "string", "enum": [Status::Counted, Status::Timeout, Status::Infinite],
    }
    ListStatus => {
        "description": "`timeout` comes with whatever was found.",
        "type": "string", "enum": [Status::Counted, Status::Timeout],
    }
    EndStatus => {
        "description": "`complete` is a proof that the list has every solution.",
        "type": "string", "enum": [Status::Complete, Status::Timeout],
    }
    HintStatus => {
        "description": "`step`: reasoning gives this cell. `choice`: several answers remain, and this cell keeps one. \
            `stuck`: no technique applies, and the cell comes from a search. `mistake`: the entry in `cell` is wrong.",
        "type": "string",
        "enum": [
            Status::Step, Status::Choice, Status::Stuck, Status::Mistake, Status::Solved, Status::Unsolvable,
            Status::Timeout,
        ],
    }
    TimedOut => {
        "description": "Time ran out, with nothing to show.",
        "type": "object", "required": ["status"], "properties": {"status": {"type": "string", "enum": [Status::Timeout]}},
    }
    Values => {
        "description": "`normal` is each of 1..n² once. `distinct` and `any` range over the rationals. \
            A range holds distinct integers. A list holds at least n² numbers, each used at most once.",
        "oneOf": [
            {"type": "string", "enum": [Values::Normal, Values::Distinct, Values::Any]},
            {"type": "object", "required": ["min", "max"], "properties": {"min": {"type": "integer"}, "max": {"type": "integer"}}},
            {"type": "array", "items": reference("Number")},
        ],
    }
    Rules => {
        "description": "The rules as they were read. `sum` is null unless it was given, and the rest are absent unless they apply.",
        "type": "object", "required": ["kind", "values", "sum"],
        "properties": {
            "kind": reference("Kind"), "values": reference("Values"), "sum": {"oneOf": [reference("Number"), {"type": "null"}]},
            "only": {"type": "string", "enum": Only::names()}, "repeats": {"type": "boolean"},
            "operation": {"type": "string", "enum": Operation::names()}, "product": reference("Number"),
            "groups": {"type": "array", "items": reference("Group")}, "unknowns": reference("Letters"),
        },
    }
    OwnGroup as "Group" => {
        "description": "Cells that must make their own `sum` or `product`, or with neither the line total.",
        "type": "object", "required": ["cells"], "additionalProperties": false,
        "properties": {"cells": {"type": "array", "items": reference("Cell")}, "sum": reference("Number"), "product": reference("Number")},
    }
}
