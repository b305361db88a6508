//! What a sheet tells the pupil.

use super::{Numbers, Request};
use crate::model::Shape;
use crate::puzzle::{Difficulty, Edition};

impl Request {
    /// The rules of every exercise, a sentence or two to a line.
    pub fn instructions(&self) -> Vec<String> {
        let (verb, noun) =
            if self.numbers == Numbers::Products { ("multiply", "product") } else { ("add up", "total") };
        let total = if self.shows_every_total() { format!("the {noun} shown") } else { format!("the same {noun}") };
        let (places, lines) = match self.figure {
            None => ("gaps", "every row, every column and both diagonals"),
            Some(Shape::Triangle) => ("circles", "all three sides"),
            Some(Shape::Vee) => ("circles", "both arms"),
            Some(_) => ("circles", "all the straight lines of four"),
        };
        vec![format!("Fill the {places} so that {lines} {verb} to {total}."), self.numbers_in_words()]
    }

    fn numbers_in_words(&self) -> String {
        let sort = match self.numbers {
            Numbers::Normal => return format!("Use each of the numbers from 1 to {} once.", self.cell_count()),
            _ if self.figure.is_some() => return "Use each of the numbers under the puzzle once.".into(),
            Numbers::Whole | Numbers::Money | Numbers::Mixed => "",
            Numbers::Negative if self.edition == Edition::First => " Some of the numbers are negative.",
            Numbers::Negative => " Numbers may be negative.",
            Numbers::Decimals => " Some of the numbers are decimals.",
            Numbers::Fractions => " Some of the numbers are fractions.",
            Numbers::Algebra => " First find the number that each letter stands for in it.",
            Numbers::Products => " Every number is above 0.",
        };
        format!("Each square has just one answer.{sort}")
    }

    /// The facts about magic squares that its levels may need. They follow from the rules, but no pupil would guess them.
    pub fn tips(&self) -> Vec<String> {
        let (level, is_normal) = (self.hardest(), self.numbers == Numbers::Normal);
        let is_past_subtraction = level > Difficulty::Easy || is_normal && self.edition == Edition::First;
        if self.figure.is_some() || !is_past_subtraction {
            return Vec::new();
        }
        if self.numbers == Numbers::Algebra {
            let tip = "The total is 3 times the centre.";
            return Vec::from_iter((self.order == 3 && level == Difficulty::Expert).then(|| tip.into()));
        }
        let either =
            |sums: &str, products: &str| if self.numbers == Numbers::Products { products } else { sums }.to_owned();
        let tips = [
            (
                is_normal && !self.shows_every_total(),
                format!("The total is the sum of all the numbers, divided by {}.", self.order),
            ),
            (
                self.order == 3,
                either(
                    "The total is 3 times the centre. Two boxes opposite through the centre add up to twice the centre.",
                    "The product is the centre cubed. Two boxes opposite through the centre multiply to the centre squared.",
                ),
            ),
            (
                self.order == 3 && level >= Difficulty::Hard,
                either(
                    "Twice a corner is the sum of the middle boxes of the two sides that it is not on.",
                    "A corner squared is the product of the middle boxes of the two sides that it is not on.",
                ),
            ),
            (
                self.order == 4 && level > Difficulty::Easy,
                format!(
                    "The four corners make the same {} as a line. So do the four centre boxes, and the middle two boxes \
                     of a side with those of the opposite side.",
                    either("total", "product")
                ),
            ),
        ];
        tips.into_iter().filter_map(|(applies, tip)| applies.then_some(tip)).collect()
    }
}
