//! Times the survey of 2000–2099 beside four plain loops, and checks that every count agrees.
//!
//! `cargo bench --bench survey` takes minutes. `cargo bench --bench survey -- 50` takes every 50th date.

// The library's modules are private, so they are compiled in, unused parts and all.
#![allow(dead_code, unused_imports)]

#[path = "../src"]
mod library {
    pub mod budget;
    pub mod dated;
    pub mod grid;
    pub mod model;
    pub mod refusal;
    pub mod rng;
    pub mod solve {
        pub mod cpu;
    }
    pub mod words;
}

use std::time::Instant;

use jiff::civil::date;
use library::budget::{self, Budget};
use library::dated::{self, Layout, Period, Terms};
use library::{grid, model, refusal, rng, solve, words};

fn main() {
    let stride = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1);
    let dates: Vec<_> = Period { from: date(2000, 1, 1), to: date(2099, 12, 31) }.dates().step_by(stride).collect();
    let time = |name: &str, count: &dyn Fn(jiff::civil::Date) -> u64| {
        let start = Instant::now();
        let counts: Vec<u64> = dates.iter().copied().map(count).collect();
        let seconds = start.elapsed().as_secs_f64();
        println!("{name:<10} {seconds:8.3} s for {} squares of {} dates", counts.iter().sum::<u64>(), dates.len());
        (counts, seconds)
    };
    let (ours, our_time) = time("loshu", &|date| {
        let day = Period { from: date, to: date };
        dated::survey(day, Layout::Dmy, Terms::default(), &mut Budget::unlimited()).days[0].1.count()
    });
    let (theirs, their_time) = time("four loops", &|date| four_loops(Layout::Dmy.top(date).numbers().map(i32::from)));
    assert!(ours == theirs, "the counts differ");
    println!("{:.0} times faster, with equal counts", their_time / our_time);
}

/// The numbers in use. No date's total reaches 256.
struct Used([bool; 256]);

impl Used {
    /// What `count` gives with `numbers` in use, or 0 if one is negative or taken.
    #[inline(always)]
    fn with<const N: usize>(&mut self, numbers: [i32; N], count: impl FnOnce(&mut Self) -> u64) -> u64 {
        let mut take = |&&number: &&i32| number >= 0 && !std::mem::replace(&mut self.0[number as usize], true);
        let taken = numbers.iter().take_while(&mut take).count();
        let found = if taken == N { count(self) } else { 0 };
        numbers[..taken].iter().for_each(|&number| self.0[number as usize] = false);
        found
    }
}

/// With the cells named a to p: tries each m, g, f and h, and leaves a loop's turn at the first bad number.
fn four_loops([a, b, c, d]: [i32; 4]) -> u64 {
    let h_loop = |used: &mut Used, m: i32, [f, g, j, k]: [i32; 4]| {
        (0..=a + m).map(|h| used.with([h, a + m - h, j + k - h, f + g - (a + m - h)], |_| 1)).sum()
    };
    let f_loop = |used: &mut Used, m: i32, g: i32, j: i32| {
        let turn = |(f, k)| used.with([f, k, g + k - b, f + j - c], |used| h_loop(used, m, [f, g, j, k]));
        (0..=d + m).map(|f| (f, d + m - f)).map(turn).sum()
    };
    let g_loop = |used: &mut Used, m: i32, p: i32| {
        (0..=a + p).map(|g| used.with([g, a + p - g], |used| f_loop(used, m, g, a + p - g))).sum()
    };
    Used([false; 256]).with([a, b, c, d], |used| {
        (0..=b + c).map(|m| used.with([m, b + c - m], |used| g_loop(used, m, b + c - m))).sum()
    })
}
