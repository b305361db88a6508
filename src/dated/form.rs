//! Linear functions of four whole unknowns, and the whole solutions of one equation in them.

use std::array;
use std::ops::{Add, Mul, Sub};

use num_integer::Integer;

/// A value for each unknown.
pub type Point = [i32; 4];

/// `slopes · unknowns + constant`. It stands for a cell, for the plane where it is 0, or for the bound "at least 0".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    pub slopes: [i32; 4],
    pub constant: i32,
}

impl Form {
    pub const ZERO: Self = Self::constant(0);

    pub const fn constant(constant: i32) -> Self {
        Self { slopes: [0; 4], constant }
    }

    pub fn unknowns() -> [Self; 4] {
        array::from_fn(|axis| Self { slopes: array::from_fn(|other| i32::from(other == axis)), constant: 0 })
    }

    pub fn is_constant(self) -> bool {
        self.slopes == [0; 4]
    }

    #[inline]
    pub fn at(self, point: &Point) -> i32 {
        self.constant + self.slopes.iter().zip(point).map(|(slope, value)| slope * value).sum::<i32>()
    }

    /// This form with each unknown replaced by a form in other unknowns.
    #[inline]
    pub fn substitute(self, unknowns: &[Self; 4]) -> Self {
        unknowns.iter().zip(self.slopes).fold(Self::constant(self.constant), |sum, (&form, slope)| sum + form * slope)
    }

    /// The same bound on whole points, with no common factor in its slopes.
    pub fn tightened(self) -> Self {
        match self.slopes.iter().fold(0, |common, slope| slope.gcd(&common)) {
            0 | 1 => self,
            common => {
                Self { slopes: self.slopes.map(|slope| slope / common), constant: self.constant.div_euclid(common) }
            }
        }
    }

    /// The whole points where this form is 0, as a substitution that needs one unknown fewer.
    ///
    /// `None` if there are none, or if the form is constant.
    pub fn zeros(self) -> Option<[Self; 4]> {
        let (mut slopes, mut unknowns) = (self.slopes, Self::unknowns());
        // Euclid's algorithm on the slopes leaves one unknown in the equation, and loses no whole point.
        let pivot = loop {
            let pivot = (0..4).filter(|&axis| slopes[axis] != 0).min_by_key(|&axis| slopes[axis].abs())?;
            let Some(other) = (0..4).find(|&axis| axis != pivot && slopes[axis] != 0) else { break pivot };
            let times = slopes[other] / slopes[pivot];
            slopes[other] -= times * slopes[pivot];
            unknowns.iter_mut().for_each(|form| form.slopes[other] -= times * form.slopes[pivot]);
        };
        let (value, remainder) = (-self.constant).div_rem(&slopes[pivot]);
        let without_pivot = |Self { slopes: [first, second, third, fourth], .. }| match pivot {
            0 => [second, third, fourth, 0],
            1 => [first, third, fourth, 0],
            2 => [first, second, fourth, 0],
            _ => [first, second, third, 0],
        };
        (remainder == 0)
            .then(|| unknowns.map(|form| Self { slopes: without_pivot(form), constant: form.slopes[pivot] * value }))
    }
}

impl Add for Form {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let slopes = array::from_fn(|axis| self.slopes[axis] + other.slopes[axis]);
        Self { slopes, constant: self.constant + other.constant }
    }
}

impl Sub for Form {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + other * -1
    }
}

impl Mul<i32> for Form {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self { slopes: self.slopes.map(|slope| slope * factor), constant: self.constant * factor }
    }
}
