//! The values that the cells may hold, in units of a problem's scale.

use super::Values;
use crate::grid::Scale;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stock {
    /// Every rational number, as often as it is wanted.
    Any,
    /// Every rational number, once.
    Distinct,
    /// The whole numbers from `min` to `max`, once each. These are not in units: `one` is how many units make 1.
    Range { min: i128, max: i128, one: i128 },
    /// Ascending, with an entry for each copy.
    List(Vec<i128>),
}

impl Stock {
    pub(super) fn new(values: &Values, cell_count: usize, scale: Scale) -> Self {
        let one = scale.denominator().into();
        match *values {
            Values::Any => Self::Any,
            Values::Distinct => Self::Distinct,
            Values::Normal => Self::Range { min: 1, max: cell_count as i128, one },
            Values::Range { min, max } => Self::Range { min, max, one },
            Values::List(ref numbers) => {
                let mut units: Vec<_> = numbers.iter().map(|&number| scale.units(number)).collect();
                units.sort_unstable();
                Self::List(units)
            }
        }
    }

    /// How many values there are, copies included, unless they are endless.
    pub fn size(&self) -> Option<i128> {
        match self {
            Self::Any | Self::Distinct => None,
            Self::Range { min, max, .. } => Some(max - min + 1),
            Self::List(values) => Some(values.len() as i128),
        }
    }

    /// The values of a stock that has a size, ascending, copies included.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = i128> + Clone {
        (0..self.size().unwrap_or(0)).map(move |rank| match self {
            Self::Range { min, one, .. } => (min + rank) * one,
            Self::List(values) => values[rank as usize],
            Self::Any | Self::Distinct => unreachable!("an endless stock has no ranks"),
        })
    }

    /// How many cells may hold `value`.
    pub fn copies(&self, value: i128) -> usize {
        match self {
            Self::Any => usize::MAX,
            Self::Distinct => 1,
            Self::Range { min, max, one } => usize::from(value % one == 0 && (*min..=*max).contains(&(value / one))),
            Self::List(all) => occurrences(all, value),
        }
    }

    /// Whether all of `values` can be had together.
    pub fn supplies(&self, values: &[i128]) -> bool {
        // The usual stock needs no sorting.
        if let Self::Range { min, max, one: 1 } = *self
            && max - min < 8 * values.len() as i128
        {
            let mut is_taken = vec![false; (max - min + 1) as usize];
            let mut take = |value| !std::mem::replace(&mut is_taken[(value - min) as usize], true);
            return values.iter().all(|value| (min..=max).contains(value) && take(*value));
        }
        *self == Self::Any || {
            let mut sorted = values.to_vec();
            sorted.sort_unstable();
            sorted.chunk_by(i128::eq).all(|run| run.len() <= self.copies(run[0]))
        }
    }

    /// What they add up to, if this many cells use up all the values.
    pub fn grand_total(&self, cell_count: usize) -> Option<i128> {
        let size = self.size().filter(|&size| size == cell_count as i128)?;
        Some(if let Self::Range { min, max, one } = self { size * (min + max) / 2 * one } else { self.values().sum() })
    }

    /// The stock's name within a sentence, after "one of".
    pub fn describe(&self) -> String {
        match self {
            Self::Range { min, max, .. } => format!("the whole numbers from {min} to {max}"),
            Self::Any | Self::Distinct | Self::List(_) => "the listed values".into(),
        }
    }
}

pub fn occurrences(sorted: &[i128], value: i128) -> usize {
    sorted.partition_point(|&other| other <= value) - sorted.partition_point(|&other| other < value)
}
