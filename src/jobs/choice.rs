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
pub trait Choice: Copy + Serialize + 'static {
    const CHOICES: &[Self];

    fn names() -> Vec<String> {
        Self::CHOICES.iter().map(name_of).collect()
    }
}

/// A variant's name, as JSON has it.
fn name_of(variant: impl Serialize) -> String {
    serde_json::to_value(variant).and_then(serde_json::from_value).expect("a unit variant is a string")
}

impl Choice for Kind {
    const CHOICES: &[Self] = Self::ALL;
}

impl Choice for Only {
    const CHOICES: &[Self] = Self::ALL;
}

impl Choice for Operation {
    const CHOICES: &[Self] = &[Self::Sum, Self::Product];
}

impl Choice for Method {
    const CHOICES: &[Self] =
        &[Self::Siamese, Self::BlockDiagonal, Self::MiddleBand, Self::Strachey, Self::Quadrant, Self::Lux];
}

impl Choice for Layout {
    const CHOICES: &[Self] = &[Self::Dmy, Self::Mdy, Self::Ymd];
}

impl Choice for Difficulty {
    const CHOICES: &[Self] = &Self::ALL;
}

impl Choice for Numbers {
    const CHOICES: &[Self] = &[
        Self::Normal,
        Self::Whole,
        Self::Negative,
        Self::Decimals,
        Self::Fractions,
        Self::Money,
        Self::Mixed,
        Self::Algebra,
        Self::Products,
    ];
}

impl Choice for Currency {
    const CHOICES: &[Self] = &[Self::Pound, Self::Dollar, Self::Euro, Self::Rupee];
}

impl Choice for Key {
    const CHOICES: &[Self] = &[Self::Answers, Self::Working, Self::None, Self::Only];
}

impl Choice for Paper {
    const CHOICES: &[Self] = &[Self::A4, Self::Letter];
}

impl Choice for Shape {
    const CHOICES: &[Self] = &Self::ALL;
}

impl Choice for Show {
    const CHOICES: &[Self] = &[Self::Puzzle, Self::Solution, Self::Both];
}

impl Choice for Uniqueness {
    const CHOICES: &[Self] = &Self::ALL;
}
