//! The enums that a user chooses from, with every choice listed once.

use serde::Serialize;

use crate::construct::Method;
use crate::dated::Layout;
use crate::grid::Currency;
use crate::model::{Kind, Only, Operation, Shape};
use crate::puzzle::Difficulty;
use crate::puzzle::worksheet::Numbers;
use crate::render::{Key, Paper, Show};
use crate::sudoku::Uniqueness;

/// An enum whose variants are written by name.
pub trait Choice: Copy + 'static {
    const CHOICES: &[Self];

    fn spelling(self) -> String;

    fn names() -> Vec<String> {
        Self::CHOICES.iter().copied().map(Self::spelling).collect()
    }
}

/// A variant's name, as JSON has it.
fn serialized(variant: impl Serialize) -> String {
    serde_json::to_value(variant).and_then(serde_json::from_value).expect("a unit variant is a string")
}

macro_rules! choices {
    ($($type:ident by $spelling:path => $choices:expr;)*) => {$(
        impl Choice for $type {
            const CHOICES: &[Self] = $choices;

            fn spelling(self) -> String {
                $spelling(self).into()
            }
        }
    )*};
}

choices! {
    Kind by Kind::name => Self::ALL;
    Only by Only::name => Self::ALL;
    Operation by Operation::name => &[Self::Sum, Self::Product];
    Method by serialized => &[Self::Siamese, Self::BlockDiagonal, Self::MiddleBand, Self::Strachey,
        Self::Quadrant, Self::Lux];
    Layout by serialized => &[Self::Dmy, Self::Mdy, Self::Ymd];
    Difficulty by serialized => &Self::ALL;
    Numbers by serialized => &[Self::Normal, Self::Whole, Self::Negative, Self::Decimals, Self::Fractions,
        Self::Money, Self::Mixed, Self::Algebra, Self::Products];
    Currency by serialized => &[Self::Pound, Self::Dollar, Self::Euro, Self::Rupee];
    Key by serialized => &[Self::Answers, Self::Working, Self::None, Self::Only];
    Paper by serialized => &[Self::A4, Self::Letter];
    Shape by serialized => &Self::ALL;
    Show by serialized => &[Self::Puzzle, Self::Solution, Self::Both];
    Uniqueness by serialized => &Self::ALL;
}
