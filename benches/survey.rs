//! Times `loshu dated survey` on 2000–2099 beside four plain loops, and checks that every count agrees.
//!
//! `cargo bench --bench survey` takes minutes. `cargo bench --bench survey -- 2` stops after two years.

use std::process::Command;
use std::time::Instant;

use jiff::civil::Date;

fn main() {
    let years = std::env::args().find_map(|argument| argument.parse::<u16>().ok()).map_or(100, |years| years.min(100));
    let last = format!("{}-12-31", 1999 + years);
    let (ours, our_time) = time("loshu", || survey("2000-01-01", &last));
    let (theirs, their_time) = time("four loops", || {
        let top = |date: Date| [date.day().into(), date.month().into(), date.year() / 100, date.year() % 100];
        ours.iter().map(|&(date, _)| (date, four_loops(top(date).map(i32::from)))).collect()
    });
    assert!(ours == theirs, "the counts differ");
    println!("{:.0} times faster, with equal counts", their_time / our_time);
}

fn time(name: &str, count: impl FnOnce() -> Vec<(Date, u64)>) -> (Vec<(Date, u64)>, f64) {
    let start = Instant::now();
    let counts = count();
    let (seconds, squares) = (start.elapsed().as_secs_f64(), counts.iter().map(|(_, count)| count).sum::<u64>());
    println!("{name:<10} {seconds:8.3} s for {squares} squares of {} dates", counts.len());
    (counts, seconds)
}

fn survey(from: &str, to: &str) -> Vec<(Date, u64)> {
    let flags = ["dated", "survey", "--from", from, "--to", to, "--format", "csv"];
    let output = Command::new(env!("CARGO_BIN_EXE_loshu")).args(flags).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let rows = csv::Reader::from_reader(&output.stdout[..]).into_deserialize::<(Date, u64, String)>();
    rows.map(Result::unwrap).map(|(date, count, _reason)| (date, count)).collect()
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
