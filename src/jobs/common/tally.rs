//! What every count's reply has in common.

use std::fmt::Display;
use std::time::Instant;

use serde::Serialize;
use utoipa::ToSchema;

use super::search::Stats;
use super::suggestion::{TOO_LARGE, reason_in_words};
use crate::jobs::output::{Answer, CountStatus, Interface, Status};
use crate::solve::{Count, Part, Tally};
use crate::words::counted;

#[derive(Serialize, ToSchema)]
#[schema(as = Total)]
pub struct Counted {
    #[schema(value_type = CountStatus)]
    status: Status,
    /// How many different grids there are; null unless `counted`.
    #[schema(required)]
    count: Option<u64>,
    /// For a blank grid: the count with rotations and reflections taken as one. A `part` counts the Frénicle forms in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    up_to_symmetry: Option<u64>,
    /// On `timeout`: how many were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<u64>,
    /// On `infinite`: how many more clues would settle the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    degrees_of_freedom: Option<usize>,
    /// Why the count is 0, or why more time cannot help a `timeout`.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The part that was counted, if one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<String>,
    stats: Stats,
}

impl Counted {
    /// `has_classes` says whether solutions are counted up to symmetry too.
    pub fn new(
        count: Count<impl Display>,
        has_classes: bool,
        part: Option<Part>,
        start: Instant,
        interface: Interface,
    ) -> Self {
        let Count { tally, engine, nodes } = count;
        let bare = |status| Self {
            status,
            count: None,
            up_to_symmetry: None,
            at_least: None,
            degrees_of_freedom: None,
            reason: None,
            part: part.map(|part| part.to_string()),
            stats: Stats::since(start, engine, nodes),
        };
        let counted = |count, up_to_symmetry| Self { count: Some(count), up_to_symmetry, ..bare(Status::Counted) };
        match tally {
            Tally::Zero(reason) => {
                Self { reason: Some(reason_in_words(&reason, interface)), ..counted(0, has_classes.then_some(0)) }
            }
            Tally::Exactly { count, up_to_symmetry } => counted(count, up_to_symmetry),
            Tally::AtLeast(found) => Self { at_least: Some(found), ..bare(Status::Timeout) },
            Tally::TooLarge(found) => {
                Self { at_least: Some(found), reason: Some(TOO_LARGE.into()), ..bare(Status::Timeout) }
            }
            Tally::Infinite { degrees_of_freedom } => {
                Self { degrees_of_freedom: Some(degrees_of_freedom), ..bare(Status::Infinite) }
            }
        }
    }
}

impl Answer for Counted {
    fn status(&self) -> Status {
        self.status
    }

    fn in_words(&self, _: Interface) -> String {
        let Self { count, up_to_symmetry, at_least, degrees_of_freedom, reason, part, .. } = self;
        let lines = [
            count.map(|count| counted(count, "solution")),
            up_to_symmetry
                .filter(|&classes| classes > 0)
                .map(|classes| format!("{classes} up to rotation and reflection")),
            at_least
                .map(|found| format!("Undecided: the count stopped early, with {} found.", counted(found, "solution"))),
            degrees_of_freedom.map(|clues| {
                format!("Infinitely many solutions: {} would settle it.", counted(clues as u64, "more clue"))
            }),
            reason.clone(),
            part.as_ref().map(|part| format!("This is part {part}.")),
        ];
        lines.into_iter().flatten().map(|line| line + "\n").collect()
    }
}
