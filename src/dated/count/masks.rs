//! The counter for dates: 64 values of h at a time, as the bits of a word.
//!
//! Given m, whether two cells collide depends on h and on one of only eight combinations of g and f. So eight tables
//! say which h each combination allows, and the squares with one g and f are the bits left in eight words.

use super::Slice;
use crate::budget::{Budget, Exhausted};
use crate::dated::Top;
use crate::dated::family::Family;
use crate::dated::form::Form;
use crate::dated::polytope::length;
use crate::solve::cpu::accelerated;

/// The multiples of g and of f that index each table.
const KEYS: [[i32; 2]; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [2, 1], [-2, 1], [1, 2], [-1, 2]];

/// Roughly the budget that [`count`] spends on one slice.
pub fn cost(slice: &Slice) -> u64 {
    length(&slice.h).div_ceil(64) as u64 * word_cost(slice)
}

fn word_cost(slice: &Slice) -> u64 {
    let (rows, columns) = (length(&slice.g), length(&slice.f));
    (30 + rows + columns + rows * columns.min(length(&slice.f_less_g)) / 20) as u64
}

pub fn count(top: Top, slices: &[Slice], budget: &mut Budget) -> Result<u64, Exhausted> {
    accelerated(
        #[inline(always)]
        || count_anywhere(top, slices, budget),
    )
}

#[inline(always)]
pub fn count_anywhere(top: Top, slices: &[Slice], budget: &mut Budget) -> Result<u64, Exhausted> {
    let mut tables = KEYS.map(Table::new);
    for plane in Family::new(top).collisions() {
        tables.iter_mut().find_map(|table| table.adopt(plane)).expect("every collision has a key");
    }
    let mut count = 0;
    for slice in slices {
        for first_h in slice.h.clone().step_by(64) {
            budget.spend(word_cost(slice))?;
            for table in &mut tables {
                table.fill(slice, first_h);
            }
            tables[1].confine(slice, first_h);
            for g in slice.g.clone() {
                count += count_row(&tables, slice, g);
            }
        }
    }
    Ok(count)
}

#[inline(always)]
fn count_row(tables: &[Table; 8], slice: &Slice, g: i32) -> u64 {
    let allowed = tables[0].words[tables[0].place(g)];
    let fs = (g + slice.f_less_g.start()).max(*slice.f.start())..=(g + slice.f_less_g.end()).min(*slice.f.end());
    if allowed == 0 || fs.is_empty() {
        return 0;
    }
    let row = |table: usize| {
        &tables[table].words[tables[table].place(KEYS[table][0] * g + KEYS[table][1] * fs.start())..][..length(&fs)]
    };
    let rows = [row(1), row(2), row(3), row(4), row(5), row(6), row(7)];
    let mut count = 0;
    for f in 0..length(&fs) {
        count += u64::from(rows.iter().fold(allowed, |allowed, row| allowed & row[f]).count_ones());
    }
    count
}

/// A plane `per_m * m + per_key * key + per_h * h + constant = 0`, where `per_key` is 0, 1 or 2.
struct Collision {
    per_m: i32,
    per_key: i32,
    per_h: i32,
    constant: i32,
}

/// For each value of a key, the values of h that none of its collisions rules out.
struct Table {
    key: [i32; 2],
    collisions: Vec<Collision>,
    least_key: i32,
    /// Where f counts twice, even and odd keys have a lane each, so that a run of f reads a run of words.
    lanes_log2: i32,
    lane_length: usize,
    words: Vec<u64>,
}

impl Table {
    fn new(key: [i32; 2]) -> Self {
        Self { key, collisions: Vec::new(), least_key: 0, lanes_log2: key[1] / 2, lane_length: 0, words: Vec::new() }
    }

    /// Takes charge of `plane` if it depends on g and f through this table's key alone.
    fn adopt(&mut self, plane: Form) -> Option<()> {
        let [_, per_g, per_f, _] = plane.slopes;
        let times = (-2..=2).find(|times| self.key.map(|part| part * times) == [per_g, per_f])?;
        let Form { slopes: [per_m, _, _, per_h], constant } = if times < 0 { plane * -1 } else { plane };
        self.collisions.push(Collision { per_m, per_key: times.abs(), per_h, constant });
        Some(())
    }

    #[inline(always)]
    fn place(&self, key: i32) -> usize {
        let offset = key - self.least_key;
        (offset & self.lanes_log2) as usize * self.lane_length + (offset >> self.lanes_log2) as usize
    }

    #[inline(always)]
    fn fill(&mut self, slice: &Slice, first_h: i32) {
        let ([per_g, per_f], lanes) = (self.key, 1 << self.lanes_log2);
        self.least_key = (per_g * slice.g.start()).min(per_g * slice.g.end()) + per_f * slice.f.start();
        let keys = per_g.abs() * (slice.g.end() - slice.g.start()) + per_f * (slice.f.end() - slice.f.start()) + 1;
        self.lane_length = (((keys - 1) >> self.lanes_log2) as usize + 1).next_multiple_of(4);
        self.words.clear();
        self.words.resize(lanes * self.lane_length, !0);
        let width = (slice.h.end() - first_h + 1).min(64);
        let mut everywhere = !0;
        for &Collision { per_m, per_key, per_h, constant } in &self.collisions {
            // The plane's value at the least key and the first h.
            let gap = per_m * slice.m + per_key * self.least_key + per_h * first_h + constant;
            let twice_h_per_gap = match per_h {
                1 => -2,
                2 => -1,
                -1 => 2,
                -2 => 1,
                _ => 0,
            };
            match (per_key, per_h) {
                (0, 0) if gap == 0 => everywhere = 0,
                (0, 0) => {}
                (0, _) => everywhere &= !half_bit((gap * twice_h_per_gap).into()),
                (_, 0) => {
                    let offset = -gap >> (per_key - 1);
                    if offset * per_key == -gap && (0..keys).contains(&offset) {
                        let place = self.place(self.least_key + offset);
                        self.words[place] = 0;
                    }
                }
                _ => {
                    for (lane, words) in (0..).zip(self.words.chunks_exact_mut(self.lane_length)) {
                        let step = (per_key << self.lanes_log2) * twice_h_per_gap;
                        strike(words, (gap + per_key * lane) * twice_h_per_gap, step, width);
                    }
                }
            }
        }
        if everywhere != !0 {
            self.words.iter_mut().for_each(|word| *word &= everywhere);
        }
    }

    /// Keeps h, l, e and i within their limits. This must be the table of f + g.
    #[inline(always)]
    fn confine(&mut self, slice: &Slice, first_h: i32) {
        let from = |h: i32| u64::MAX.unbounded_shl((h - first_h).max(0) as u32);
        for (offset, word) in self.words.iter_mut().enumerate() {
            let hs = slice.h_given(self.least_key + offset as i32);
            *word &= from(*hs.start()) & !from(hs.end() + 1);
        }
    }
}

/// Clears the bit at half of `twice_h + step * index` in each word. `step` is a power of two, of either sign.
#[inline(always)]
fn strike(words: &mut [u64], twice_h: i32, step: i32, width: i32) {
    let (blocks, _) = words.as_chunks_mut::<4>();
    // Only a short run of the words has that bit among its first `width`.
    let (near, far) = if step > 0 { (-twice_h, 2 * width - twice_h) } else { (twice_h - 2 * width, twice_h) };
    let block = |distance: i32| ((distance >> (step.trailing_zeros() + 2)).max(0) as usize).min(blocks.len());
    let run = block(near)..block(far + 4 * step.abs());
    let mut twice = i64::from(twice_h + step * 4 * run.start as i32);
    for word in blocks[run].as_flattened_mut() {
        *word &= !half_bit(twice);
        twice += i64::from(step);
    }
}

/// The bit at half of `twice`, if that is whole and within a word.
#[inline(always)]
fn half_bit(twice: i64) -> u64 {
    let place = (twice as u64).rotate_right(1);
    if place < 64 { 1 << place } else { 0 }
}
