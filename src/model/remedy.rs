//! Changes to the rules that a user may have meant. One is offered only once it has been tried.

use std::mem::discriminant;

use super::{Family, Kind, Operation, Problem, Values};
use crate::grid::Number;

/// How to ask for one differs between the service, the command line and the pages, so each of them says that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Kind(Kind),
    /// A semi-magic square, in place of a kind that has no diagonals to give up.
    RowsAndColumns,
    Operation(Operation),
    Repeats,
    /// Any numbers at all. With `empty_zeros`, the grid has zeros for gaps, and they must be declared as such.
    FreeValues {
        repeats: bool,
        empty_zeros: bool,
    },
    WiderRange,
    ZerosAreEmpty,
    Total(Operation, Number),
    NoTotal(Operation),
}

impl Remedy {
    /// The change from one kind to a looser one.
    pub fn looser(from: Kind, to: Kind) -> Self {
        if from.families().contains(&Family::Diagonals) { Self::Kind(to) } else { Self::RowsAndColumns }
    }

    pub fn free_values(problem: &Problem, repeats: bool) -> Self {
        Self::FreeValues { repeats, empty_zeros: problem.has_zeros_for_gaps() }
    }

    /// Those `candidates` under which the problem `passes`. Of several of one variant, only the first is kept.
    pub fn that_help(
        problem: &Problem,
        candidates: impl IntoIterator<Item = Self>,
        mut passes: impl FnMut(&Problem) -> bool,
    ) -> Vec<Self> {
        let mut helpful: Vec<Self> = Vec::new();
        for remedy in candidates {
            let is_new = helpful.iter().all(|other| discriminant(other) != discriminant(&remedy));
            if is_new && remedy.applied_to(problem).is_some_and(|changed| passes(&changed)) {
                helpful.push(remedy);
            }
        }
        helpful
    }

    /// The changed problem, unless nothing changes or it passes a limit.
    fn applied_to(self, problem: &Problem) -> Option<Problem> {
        let mut rules = problem.rules().clone();
        match self {
            Self::Kind(kind) => rules.kind = kind,
            Self::RowsAndColumns => rules.kind = Kind::SemiMagic,
            Self::Operation(operation) => rules.operation = operation,
            Self::Repeats => rules.repeats = true,
            Self::FreeValues { repeats: true, .. } => rules.values = Values::Any,
            Self::FreeValues { repeats: false, .. } => rules.values = Values::Distinct,
            Self::WiderRange => rules.values = wider_range(problem)?,
            Self::Total(_, total) => rules = rules.with_total(Some(total)),
            Self::NoTotal(_) => rules = rules.with_total(None),
            Self::ZerosAreEmpty => {
                let mut clues = problem.clues().clone();
                Problem::empty_zeros(&mut clues);
                return Problem::new(clues, rules).ok();
            }
        }
        (rules != *problem.rules()).then(|| Problem::new(problem.clues().clone(), rules).ok())?
    }

    /// When it applies, as the opening of a sentence.
    pub fn condition(self) -> String {
        match self {
            Self::Kind(Kind::SemiMagic) => "If the diagonals need not make the total".into(),
            Self::Kind(Kind::Magic) => "If an ordinary magic square will do".into(),
            Self::Kind(kind) => format!("If the square need only be {}", kind.name()),
            Self::RowsAndColumns => "If a semi-magic square will do".into(),
            Self::Operation(Operation::Sum) => "If the numbers are to be added".into(),
            Self::Operation(Operation::Product) => "If the numbers are to be multiplied".into(),
            Self::Repeats => "If a number may be used again".into(),
            Self::FreeValues { repeats: true, .. } => "If any numbers will do, repeats included".into(),
            Self::FreeValues { repeats: false, .. } => "If any different numbers will do".into(),
            Self::WiderRange => "If more numbers may be used".into(),
            Self::ZerosAreEmpty => "Each 0 was read as a number. If it stands for an empty cell".into(),
            Self::Total(_, total) => format!("The lines agree on {total:#}. If that total is right"),
            Self::NoTotal(_) => "If another total will do".into(),
        }
    }
}

/// The range with room for another gridful of numbers at its top.
fn wider_range(problem: &Problem) -> Option<Values> {
    let cells = problem.cell_count() as i128;
    match problem.rules().values {
        Values::Normal => Some(Values::Range { min: 1, max: 2 * cells }),
        Values::Range { min, max } => Some(Values::Range { min, max: max + cells }),
        Values::Any | Values::Distinct | Values::List(_) => None,
    }
}
