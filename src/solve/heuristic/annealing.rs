//! Simulated annealing on the squared errors of all the sums at once, for gaps that lie in too many lines for swaps.
//!
//! It cools until only neighbouring values change places and each error is about 1, and stays there until all are 0.
//! The wait for that grows exponentially with the sums, so pairs are worth much: they leave half as many.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::sync::Arc;

use super::ranking::{Draw, Holder, MAX_SPAN, Ranking};
use crate::budget::{Budget, Exhausted};
use crate::rng::Rng;
use crate::solve::board::Board;
use crate::solve::engine::{Engine, Search, Turn, Visitor};
use crate::solve::multiset;
use crate::solve::tuning::tuning;

tuning! {
    /// What each sweep leaves of the temperature. Cooling faster freezes large errors in.
    COOLING: f64 = 0.99, off 0.0;
    /// The last temperature, for each sum that a gap is in, times the root of the number of sums.
    LAST_TEMPERATURE: f64 = 1.8, off 0.0;
}

pub struct Annealing {
    board: Arc<Board>,
    /// The second gap of the pair that each gap is the first of. Empty if the gaps are not in pairs.
    partners: Vec<u32>,
    /// Its values are twice their distance from the mean, and so whole. A pair holds just the greater of its two.
    ranking: Ranking,
    twice_mean: i64,
    spacing: f64,
    temperature: f64,
    last_temperature: f64,
    rng: Rng,
    steps: u64,
}

impl Annealing {
    /// Takes gaps that lie in few sums besides pairs, and that are all in pairs or else none.
    pub fn new(board: Arc<Board>, seed: u64) -> Option<Self> {
        let (gaps, twice_mean) = (board.gap_count(), 2 * board.total() / board.order() as i64);
        let mut values = Vec::from_iter(board.values().iter().map(|value| 2 * value - twice_mean));
        (gaps > 1 && values.iter().all(|value| value.abs() <= MAX_SPAN / 2)).then_some(())?;
        let mut partners = Vec::new();
        // Each gap as a factor times the gap that stands for it.
        let mut leaders = Vec::from_iter((0..gaps).map(|gap| (gap, 1)));
        for &[first, second] in board.pairs().filter_map(|pair| board.gaps(pair).as_array()) {
            partners.resize(gaps, 0);
            (partners[first as usize], leaders[second as usize]) = (second, (first as usize, -1));
        }
        let mut holders = Vec::from_iter((0..gaps).map(Holder::of));
        let sums = different_sums(&board, &leaders, twice_mean);
        for (sum, (terms, _)) in sums.iter().enumerate() {
            terms.iter().try_for_each(|&(gap, factor)| holders[gap].join(sum, factor))?;
        }
        holders.retain(|holder| leaders[holder.gap as usize].1 == 1);

        if !partners.is_empty() {
            values = multiset::pairs(&values, 0).map(|[_, high]| values[high]).collect();
            values.reverse();
        }
        (holders.len() <= values.len() && (partners.is_empty() || 2 * holders.len() == gaps)).then_some(())?;

        let terms = holders.iter().map(Holder::term_count).max()? as f64;
        let width = (values.last()? - values.first()?).max(2) as f64;
        let mut steps = Vec::from_iter(values.windows(2).map(|pair| pair[1] - pair[0]).filter(|&step| step > 0));
        steps.sort_unstable();
        let spacing = steps.get(steps.len() / 2).map_or(2.0, |&median| median as f64);
        let last_temperature = LAST_TEMPERATURE.get() * terms * spacing * spacing / (sums.len().max(1) as f64).sqrt();
        let mut rng = Rng::new(seed);
        holders.resize(values.len(), Holder::default());
        rng.shuffle(&mut holders);
        let ranking = Ranking::new(values, holders, sums.iter().map(|&(_, target)| target));
        let temperature = (width * width / 4.0).max(last_temperature);
        Some(Self { board, partners, ranking, twice_mean, spacing, temperature, last_temperature, rng, steps: 0 })
    }

    /// Tries a move at each rank, until no error is left.
    fn sweep(&mut self) {
        let count = self.ranking.values().len();
        let reach = (1 + ((self.temperature / 4.0).sqrt() / self.spacing) as usize).min(count);
        for rank in 0..count {
            if self.ranking.is_exact() {
                return;
            }
            let draw = Draw::new(&mut self.rng, reach);
            let allowance = (draw.tolerance * self.temperature) as i64;
            match rank.checked_sub(draw.distance) {
                Some(lower) => self.ranking.try_exchange(lower, rank, allowance),
                None if self.partners.is_empty() => {}
                None => self.ranking.try_negate(rank, allowance),
            }
        }
        self.steps += count as u64;
        self.temperature = (self.temperature * COOLING.get()).max(self.last_temperature);
    }

    fn filling(&self) -> Vec<i64> {
        let mut filling = vec![0; self.board.gap_count()];
        let held = self.ranking.holders().iter().zip(self.ranking.values());
        for (holder, value) in held.filter(|(holder, _)| holder.sign != 0) {
            let value = (self.twice_mean + i64::from(holder.sign) * value) / 2;
            filling[holder.gap as usize] = value;
            if let Some(&partner) = self.partners.get(holder.gap as usize) {
                filling[partner as usize] = self.twice_mean - value;
            }
        }
        filling
    }
}

/// The terms and the target of each sum, once the second gap of each pair is written as the negative of the first.
///
/// A pair then says nothing, and a line says the same as the line of its partners.
fn different_sums(board: &Board, leaders: &[(usize, i16)], twice_mean: i64) -> BTreeSet<(Vec<(usize, i16)>, i64)> {
    let rewritten = |sum: usize| {
        let mut all = Vec::from_iter(board.gaps(sum).iter().map(|&gap| leaders[gap as usize]));
        all.sort_unstable();
        let uncancelled = || all.chunk_by(|one, other| one.0 == other.0).filter(|terms| terms.len() == 1).flatten();
        let sign = uncancelled().next()?.1;
        let target = 2 * board.residual(sum) - twice_mean * all.len() as i64;
        Some((uncancelled().map(|&(gap, factor)| (gap, factor * sign)).collect(), target * i64::from(sign)))
    };
    (0..board.sum_count()).filter_map(rewritten).collect()
}

impl Search for Annealing {
    type Proof = Infallible;

    /// Retires after one solution.
    fn run(&mut self, work: u64, budget: &mut Budget, visit: Visitor) -> Result<Turn<Infallible>, Exhausted> {
        let until = budget.spent().saturating_add(work);
        while !self.ranking.is_exact() {
            if budget.spent() >= until {
                return Ok(Turn::Paused);
            }
            budget.spend(2 + 3 * self.ranking.values().len() as u64 / 2)?;
            self.sweep();
        }
        super::deliver(&self.board, &self.filling(), budget, visit).map(|_| Turn::Retired)
    }

    fn nodes(&self) -> u64 {
        self.steps
    }

    fn engine(&self) -> Engine {
        Engine::Annealing
    }
}
