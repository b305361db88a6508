//! Multiple-choice subset sum, by meeting in the middle: one number from each class, so that they make a given sum.

use std::ops::Range;

/// The classes form two halves. All sums of one go into a table, where those of the other look for a match.
#[derive(Default)]
pub struct SubsetSum {
    numbers: Vec<i64>,
    halves: [Half; 2],
    /// Places in the first half's sums, by hash. Entries are checked when read, so it is never cleared.
    table: Vec<u32>,
    picks: Vec<usize>,
}

#[derive(Default)]
struct Half {
    /// Each class's place in `numbers`.
    classes: Vec<Range<usize>>,
    /// Every way to pick from the classes, the first class changing fastest.
    sums: Vec<i64>,
}

impl Half {
    fn picks(&self, mut way: usize) -> impl Iterator<Item = usize> {
        self.classes.iter().map(move |class| {
            let pick = class.start + way % class.len();
            way /= class.len();
            pick
        })
    }
}

impl SubsetSum {
    pub fn clear(&mut self) {
        self.numbers.clear();
        for half in &mut self.halves {
            half.classes.clear();
            half.sums.clear();
            half.sums.push(0);
        }
    }

    /// How many sums the next class will multiply.
    pub fn smaller_half(&self) -> usize {
        self.halves[0].sums.len().min(self.halves[1].sums.len())
    }

    /// How many sums there are in both halves.
    pub fn size(&self) -> usize {
        self.halves[0].sums.len() + self.halves[1].sums.len()
    }

    /// Adds a class of at least one number. Numbers are known by their place among all that were added.
    pub fn add_class(&mut self, numbers: impl Iterator<Item = i64>) {
        let start = self.numbers.len();
        self.numbers.extend(numbers);
        let [first, second] = &mut self.halves;
        let half = if first.sums.len() <= second.sums.len() { first } else { second };
        half.classes.push(start..self.numbers.len());
        let (ways, class) = (half.sums.len(), &self.numbers[start..]);
        half.sums.resize(ways * class.len(), 0);
        let (old, new) = half.sums.split_at_mut(ways);
        for (block, number) in new.chunks_exact_mut(ways).zip(&class[1..]) {
            block.iter_mut().zip(&*old).for_each(|(new, old)| *new = old + number);
        }
        old.iter_mut().for_each(|old| *old += class[0]);
    }

    /// Picks that make `target` and are `allowed`. It may miss some, where two sums share a hash.
    pub fn find(&mut self, target: i64, allowed: impl Fn(&[usize]) -> bool) -> Option<&[usize]> {
        let [first, second] = &self.halves;
        let size = (8 * first.sums.len()).next_power_of_two();
        if self.table.len() < size {
            self.table.resize(size, 0);
        }
        let hash = |sum: i64| ((sum as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - size.ilog2())) as usize;
        for (way, &sum) in first.sums.iter().enumerate() {
            self.table[hash(sum)] = way as u32;
        }
        let last = first.sums.len() - 1;
        for (other_way, sum) in second.sums.iter().enumerate() {
            let way = last.min(self.table[hash(target - sum)] as usize);
            if first.sums[way] == target - sum {
                self.picks.clear();
                self.picks.extend(first.picks(way).chain(second.picks(other_way)));
                if allowed(&self.picks) {
                    return Some(&self.picks);
                }
            }
        }
        None
    }
}
