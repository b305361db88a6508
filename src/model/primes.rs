//! Primes: one at a time by the Miller–Rabin test on bases that make it a proof, and a range of them by a sieve.

const BASES: [u128; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
/// The least composite that passes on the first four bases.
const FOOLS_FOUR_BASES: u128 = 3_215_031_751;
/// The least composite that passes on all thirteen (Sorenson and Webster).
const FOOLS_ALL_BASES: u128 = 3_317_044_064_679_887_385_961_981;

/// `None` for a number that passes the test but is too large for that to be a proof. It must be below 2¹⁰⁰.
pub fn is_prime(number: u128) -> Option<bool> {
    if number < 2 || BASES.iter().any(|&base| number.is_multiple_of(base)) {
        return Some(BASES.contains(&number));
    }
    let bases = if number < FOOLS_FOUR_BASES { &BASES[..4] } else { &BASES };
    let passes = bases.iter().all(|&base| passes(number, base));
    (!passes || number < FOOLS_ALL_BASES).then_some(passes)
}

/// The primes from `min` to `max`, ascending. It takes time for each number between, and for each up to √`max`.
pub fn within(min: i128, max: i128) -> Vec<i128> {
    let (Ok(min), Ok(max @ 2..)) = (u64::try_from(min.max(2)), u64::try_from(max)) else { return Vec::new() };
    let mut is_prime = vec![true; (max + 1).saturating_sub(min) as usize];
    for factor in [2].into_iter().chain((3..=max.isqrt()).step_by(2)) {
        let first = (factor * factor).max(min.next_multiple_of(factor));
        (first..=max).step_by(factor as usize).for_each(|multiple| is_prime[(multiple - min) as usize] = false);
    }
    (min..=max).zip(is_prime).filter(|&(_, is_prime)| is_prime).map(|(prime, _)| prime.into()).collect()
}

/// Roughly the budget that [`is_prime`] needs.
pub fn cost(number: u128) -> u64 {
    match number {
        0..FOOLS_FOUR_BASES => 100,
        _ if number <= u64::MAX.into() => 1000,
        _ => 10_000,
    }
}

fn passes(number: u128, base: u128) -> bool {
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    let square = |value| multiply(value, value, number);
    let power = (0..=odd.ilog2())
        .rev()
        .fold(1, |power, bit| if odd >> bit & 1 == 1 { square(power) * base % number } else { square(power) });
    let squares = std::iter::successors(Some(power), |&power| Some(square(power)));
    power == 1 || squares.take(twos as usize).any(|power| power == number - 1)
}

fn multiply(left: u128, right: u128, modulus: u128) -> u128 {
    // Where the product overflows, 25 bits of one factor at a time still fit.
    let by_parts =
        || [75, 50, 25, 0].iter().fold(0, |sum, shift| ((sum << 25) + left * (right >> shift & 0x1ff_ffff)) % modulus);
    left.checked_mul(right).map_or_else(by_parts, |product| product % modulus)
}

#[test]
fn primality_agrees_with_trial_division_and_resists_pseudoprimes() {
    for number in (0..5000).chain(3_215_031_700..3_215_031_800u128) {
        let by_trial = number > 1 && (2..=number.isqrt()).all(|factor| number % factor != 0);
        assert_eq!(is_prime(number), Some(by_trial), "{number}");
    }
    assert_eq!(is_prime(399_165_290_221 * 798_330_580_441), Some(false));
    assert_eq!([(1 << 61) - 1, (1 << 64) + 13, 10u128.pow(24) + 7].map(is_prime), [Some(true); 3]);
    assert_eq!([(1 << 89) - 1, 1_287_836_182_261 * 2_575_672_364_521].map(is_prime), [None; 2]);
    assert_eq!(is_prime(((1 << 61) - 1) * ((1 << 31) - 1)), Some(false));
}
