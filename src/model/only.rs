//! Keeping just some of the numbers of a range or a list.

use super::primes;

/// Which of the values to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Only {
    /// 2, 3, 5, 7 and so on.
    Primes,
    /// The odd integers.
    Odd,
    /// The even integers.
    Even,
    /// 0, 1, 4, 9 and so on.
    Squares,
}

impl Only {
    pub(crate) const ALL: &[Self] = &[Self::Primes, Self::Odd, Self::Even, Self::Squares];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Primes => "primes",
            Self::Odd => "odd",
            Self::Even => "even",
            Self::Squares => "squares",
        }
    }

    /// What it keeps, within a sentence.
    pub(crate) fn plural(self) -> &'static str {
        match self {
            Self::Primes => "primes",
            Self::Odd => "odd numbers",
            Self::Even => "even numbers",
            Self::Squares => "square numbers",
        }
    }

    pub(crate) fn keeps(self, number: i128) -> bool {
        match self {
            Self::Primes => u128::try_from(number).is_ok_and(|number| primes::is_prime(number) == Some(true)),
            Self::Odd => number % 2 != 0,
            Self::Even => number % 2 == 0,
            Self::Squares => number.checked_isqrt().is_some_and(|root| root * root == number),
        }
    }

    /// How many numbers [`Self::within`] looks at.
    pub(super) fn candidate_count(self, min: i128, max: i128) -> i128 {
        match self {
            Self::Primes => max - min.max(1) + 1,
            Self::Odd | Self::Even => (max - min + 1) / 2,
            Self::Squares => max.max(0).isqrt() - min.max(0).isqrt(),
        }
    }

    /// Those from `min` to `max`, ascending.
    pub(super) fn within(self, min: i128, max: i128) -> Vec<i128> {
        match self {
            Self::Primes => primes::within(min, max),
            Self::Odd | Self::Even => (min..=max).filter(|&number| self.keeps(number)).collect(),
            Self::Squares => {
                let squares = (min.max(0).isqrt()..).map(|root| root * root);
                squares.skip_while(|&square| square < min).take_while(|&square| square <= max).collect()
            }
        }
    }
}

#[test]
fn a_range_keeps_the_same_numbers_as_a_list() {
    for &only in Only::ALL {
        for (min, max) in [(-9, -2), (-5, 1), (0, 0), (2, 2), (3, 130), (121, 169), (999_999_000_000, 999_999_002_000)]
        {
            assert_eq!(only.within(min, max), Vec::from_iter((min..=max).filter(|&number| only.keeps(number))));
        }
    }
}
