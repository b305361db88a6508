//! Lines as sets of values, and the ways to split all the values into five of them.

use super::ORDER;
use crate::budget::Exhausted;

/// A set of values: bit v − 1 stands for v.
pub type Set = u32;
/// Five lines with no value in common.
pub type Split = [Set; ORDER];

pub const VALUES: usize = ORDER * ORDER;
const EVERY_VALUE: Set = (1 << VALUES) - 1;
/// 13, the one value that is its own complement.
pub const MIDDLE: Set = 1 << (VALUES / 2);

/// The 1,394 sets of five values that make 65.
pub fn all() -> Vec<Set> {
    fn extend(chosen: Set, count: usize, sum: usize, below: usize, lines: &mut Vec<Set>) {
        if count > 1 {
            (0..below.min(sum + 1)).for_each(|bit| extend(chosen | 1 << bit, count - 1, sum - bit, bit, lines));
        } else if sum < below {
            lines.push(chosen | 1 << sum);
        }
    }
    let mut lines = Vec::new();
    extend(0, ORDER, ORDER * (VALUES / 2), VALUES, &mut lines);
    lines
}

/// Replaces each v by 26 − v.
pub fn complement(set: Set) -> Set {
    set.reverse_bits() >> (Set::BITS as usize - VALUES)
}

/// The set of just the least member.
pub fn least(set: Set) -> Set {
    set & set.wrapping_neg()
}

/// Those of `lines` that hold the least value not `used`, and none that is. So a split is reached in one order only.
pub fn next_rows(lines: &[Set], used: Set) -> impl Iterator<Item = Set> {
    let needed = least(!used);
    lines.iter().copied().filter(move |line| line & (used | needed) == needed)
}

/// Visits each split that holds both lines of `start`, and lists them first.
pub fn each_split(
    lines: &[Set],
    [first, second]: [Set; 2],
    mut visit: impl FnMut(&Split) -> Result<(), Exhausted>,
) -> Result<(), Exhausted> {
    let used = first | second;
    let apart: Vec<_> = lines.iter().copied().filter(|line| line & used == 0).collect();
    for third in next_rows(&apart, used) {
        for fourth in next_rows(&apart, used | third) {
            visit(&[first, second, third, fourth, EVERY_VALUE ^ used ^ third ^ fourth])?;
        }
    }
    Ok(())
}

/// Those of `lines` that share a value with each of `rows`.
pub fn meeting(lines: &[Set], rows: [Set; 3]) -> Vec<Set> {
    // Every line is written and only the kept ones advance, because no branch here could be predicted.
    let (mut kept, mut count) = (vec![0; lines.len()], 0);
    for &line in lines {
        kept[count] = line;
        count += usize::from(rows.iter().fold(true, |meets, row| meets & (line & row != 0)));
    }
    kept.truncate(count);
    kept
}
