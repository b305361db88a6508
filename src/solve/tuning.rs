//! The numbers and switches that affect only how fast an answer comes, declared so that each can be measured.
//!
//! In the product they are constants. A test can take one out, which is how `docs/tuning.md` gets its table.

/// Declares constants of type [`Tuning`]: why each exists, its value, and the value that turns its idea off.
macro_rules! tuning {
    ($($(#[doc = $why:literal])+ $visibility:vis $name:ident: $type:ty = $value:expr, off $off:expr;)+) => {$(
        $(#[doc = $why])+
        $visibility const $name: $crate::solve::tuning::Tuning<$type> = $crate::solve::tuning::Tuning {
            value: $value,
            #[cfg(test)]
            off: $off,
            #[cfg(test)]
            name: concat!(module_path!(), "::", stringify!($name)),
        };
    )+};
}
pub(super) use tuning;

#[derive(Clone, Copy)]
pub struct Tuning<T> {
    pub value: T,
    #[cfg(test)]
    pub off: T,
    #[cfg(test)]
    pub name: &'static str,
}

impl<T: Copy> Tuning<T> {
    /// Call it as late as possible: an instance that never does need not be run again without it.
    #[inline(always)]
    pub fn get(self) -> T {
        #[cfg(test)]
        if trial::is_taken_out(self.name) {
            return self.off;
        }
        self.value
    }
}

/// Watching and changing the tuning of the current thread.
#[cfg(test)]
pub mod trial {
    use std::cell::RefCell;
    use std::collections::BTreeSet;

    thread_local! {
        static TAKEN_OUT: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
        static CONSULTED: RefCell<Option<BTreeSet<&'static str>>> = const { RefCell::new(None) };
    }

    pub(super) fn is_taken_out(name: &'static str) -> bool {
        CONSULTED.with_borrow_mut(|names| names.as_mut().map(|names| names.insert(name)));
        TAKEN_OUT.with_borrow(|endings| endings.iter().any(|ending| name.ends_with(ending)))
    }

    /// Runs `job`, and gives the names that it consulted too.
    pub fn watching<R>(job: impl FnOnce() -> R) -> (R, BTreeSet<&'static str>) {
        CONSULTED.set(Some(BTreeSet::new()));
        (job(), CONSULTED.take().unwrap_or_default())
    }

    /// Runs `job` with the numbers taken out whose names end in one of these ways.
    pub fn without<R>(endings: &[&str], job: impl FnOnce() -> R) -> R {
        TAKEN_OUT.set(endings.iter().map(|ending| ending.to_string()).collect());
        let result = job();
        TAKEN_OUT.take();
        result
    }
}

#[cfg(test)]
mod tests {
    use super::trial;

    tuning! {
        /// Is taken out.
        FIRST: u32 = 5, off 0;
        /// Stays.
        SECOND: u32 = 7, off 1;
    }

    #[test]
    fn a_trial_takes_out_one_number_and_puts_it_back() {
        let (value, names) = trial::watching(|| FIRST.get());
        assert_eq!((value, Vec::from_iter(names)), (5, vec![FIRST.name]));
        assert_eq!(trial::without(&[FIRST.name], || [FIRST.get(), SECOND.get()]), [0, 7]);
        assert_eq!(FIRST.get(), 5);
    }
}
