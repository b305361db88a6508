//! The fields of our own replies, which are passed over when one is sent back as a body.

use serde_json::value::RawValue;

use crate::jobs::output::Status;

/// A kind of reply. A test holds `fields` to the schemas in the OpenAPI document.
struct ReplyKind {
    /// A body is taken for such a reply if one of these fields holds a list, an object or a status.
    marks: &'static [&'static str],
    /// Separated by spaces.
    fields: &'static str,
}

const SQUARE_OR_PUZZLE: ReplyKind =
    ReplyKind { marks: &[], fields: "difficulty edition grid id method order seed spread sum" };
const VALIDATE: ReplyKind = ReplyKind {
    marks: &["lines"],
    fields: "complete distinct dudeney_type frenicle frenicle_index grid lines magic misprints normal order \
        problem_count problems problems_capped product properties relations rules semi_magic suggestions sum \
        sum_of_cubes sum_of_squares undecided_properties unknowns valid warnings",
};
const SEARCH: ReplyKind = ReplyKind {
    marks: &["solutions", "stats", "status"],
    fields: "at_least because candidates cell count degrees_of_freedom explanation grid minimal misprints nudge parts part reason \
        relations rules solutions stats status steps suggestions technique total unique unknowns up_to_symmetry value \
        warnings",
};
const DATED: ReplyKind = ReplyKind { marks: &["squares"], fields: "at_least count date reason squares status sum top" };
const BEST_DATED: ReplyKind =
    ReplyKind { marks: &["patterns"], fields: "compromise date grid layout patterns shapes sum top" };
const SOLUTION: ReplyKind =
    ReplyKind { marks: &["solution", "steps"], fields: "difficulty grid id rules solution steps total unknowns" };

/// A figure's `cells` are always read, and the `figure`, `order` and `lines` beside them must agree.
const FIGURE: ReplyKind = ReplyKind {
    marks: &["solution", "status", "totals"],
    fields: "at_least complete count degrees_of_freedom difficulty distinct explanation minimal misprints normal part points \
        problem_count problems problems_capped reason solution solutions stats status steps suggestions sum total totals unique \
        up_to_symmetry valid",
};

/// The fields of a figure's `rules`.
pub const FIGURE_RULES: [&str; 7] = ["figure", "lines", "only", "order", "repeats", "sum", "values"];
/// Those of any other.
pub const RULES: [&str; 23] = [
    "allowed",
    "arrows",
    "black_dots",
    "cages",
    "constraints",
    "groups",
    "include_diagonals",
    "kind",
    "magic_boxes",
    "magic_cells",
    "only",
    "operation",
    "product",
    "renbans",
    "repeats",
    "sandwiches",
    "sum",
    "sums",
    "thermos",
    "unknowns",
    "values",
    "whispers",
    "white_dots",
];
/// The fields that list grids, of which the first is taken.
pub const LISTS: [&str; 2] = ["solutions", "squares"];

pub fn is_nested(json: &RawValue) -> bool {
    json.get().starts_with(['[', '{'])
}

fn is_status(json: &RawValue) -> bool {
    use Status::{Choice, Counted, Infinite, Mistake, Solved, Step, Stuck, Timeout, Unsolvable};
    let statuses = [Solved, Unsolvable, Counted, Infinite, Step, Choice, Stuck, Mistake, Timeout];
    statuses.iter().any(|status| status.name() == json.get().trim_matches('"'))
}

fn has_mark(fields: &[(String, &RawValue)], mark: &str) -> bool {
    fields.iter().any(|(name, json)| name == mark && (is_nested(json) || name == "status" && is_status(json)))
}

/// As [`reply_fields`], for a job on a figure.
pub fn figure_reply_fields(fields: &[(String, &RawValue)]) -> Vec<&'static str> {
    FIGURE.fields.split(' ').filter(|_| FIGURE.marks.iter().any(|mark| has_mark(fields, mark))).collect()
}

/// The names that a body with these fields may owe to being a reply.
pub fn reply_fields(fields: &[(String, &RawValue)]) -> Vec<&'static str> {
    let has = |mark: &&str| has_mark(fields, mark);
    let has_grid = fields.iter().any(|(name, _)| name == "grid");
    let kinds = [VALIDATE, SEARCH, DATED, BEST_DATED, SOLUTION].into_iter();
    let kinds = kinds.filter(|kind| (has_grid || LISTS.iter().any(has)) && kind.marks.iter().any(has));
    kinds.chain(has_grid.then_some(SQUARE_OR_PUZZLE)).flat_map(|kind| kind.fields.split(' ')).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde_json::Value;

    use super::*;

    fn properties(document: &Value, schema: &Value) -> BTreeSet<String> {
        if let Some(path) = schema["$ref"].as_str() {
            return properties(document, document.pointer(&path[1..]).unwrap());
        }
        let parts = schema["allOf"].as_array().into_iter().flatten().flat_map(|part| properties(document, part));
        schema["properties"].as_object().into_iter().flat_map(|own| own.keys().cloned()).chain(parts).collect()
    }

    #[test]
    fn the_fields_passed_over_are_those_of_the_replies() {
        let document: Value = serde_json::from_str(include_str!("../../../openapi/openapi.json")).unwrap();
        for (fields, schemas) in [
            (SQUARE_OR_PUZZLE.fields, &["SquareReply", "PuzzleReply"][..]),
            (VALIDATE.fields, &["ValidateReply"]),
            (SEARCH.fields, &["SolveReply", "SudokuReply", "SudokuCountReply", "CountReply", "HintReply"]),
            (DATED.fields, &["DatedReply"]),
            (BEST_DATED.fields, &["BestReply"]),
            (SOLUTION.fields, &["SolutionReply", "WorksheetPuzzle"]),
            (
                &format!("{} cells figure lines order rules", FIGURE.fields),
                &["FigureReply", "FigureSolveReply", "FigureCountReply", "FigureValidateReply", "FigurePuzzle"],
            ),
            (&FIGURE_RULES.join(" "), &["FigureRules"]),
            (&RULES.join(" "), &["Rules", "SudokuRules"]),
        ] {
            let described =
                schemas.iter().flat_map(|name| properties(&document, &document["components"]["schemas"][name]));
            assert_eq!(BTreeSet::from_iter(fields.split(' ').map(String::from)), described.collect(), "{schemas:?}");
        }
    }
}
