//! Spreading a list of short tasks over the cores that nobody else wants.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::budget::{Budget, Exhausted};

/// The work after which a helper gives its core back, between tasks: about 20 ms.
const LOAN_LENGTH: u64 = 2_000_000;

/// Runs `task(0, ..)` to `task(count - 1, ..)`, each once, on this thread and on borrowed cores.
///
/// A task should take under 30 ms, since a core goes back only between tasks. Tasks run in no fixed order, and
/// leave their results in something shared, such as an atomic tally. `Ok` means that all of them finished.
pub fn for_each(
    count: usize,
    budget: &mut Budget,
    task: impl Fn(usize, &mut Budget) -> Result<(), Exhausted> + Sync,
) -> Result<(), Exhausted> {
    let (next, failed) = (AtomicUsize::new(0), AtomicBool::new(false));
    let run_one = |budget: &mut Budget| {
        let index = next.fetch_add(1, Relaxed);
        if index < count && task(index, budget).is_err() {
            failed.store(true, Relaxed);
        }
    };
    let has_work = || next.load(Relaxed) < count && !failed.load(Relaxed);
    thread::scope(|scope| {
        while has_work() {
            run_one(budget);
            while has_work()
                && let Some((loan, mut budget)) = budget.borrow_core()
            {
                let help = move || {
                    let until = budget.spent() + LOAN_LENGTH;
                    while has_work() && budget.spent() < until {
                        run_one(&mut budget);
                    }
                    drop(loan);
                };
                if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
        }
    });
    if failed.into_inner() { Err(Exhausted) } else { Ok(()) }
}
