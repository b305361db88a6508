//! Squares that are both pandiagonal and associative: odd orders from 5, and multiples of 4 from 8.
//!
//! Each number less 1 is two digits in base n. Each table of digits is ultramagic, and no pair of digits comes twice.

pub fn write_row(row: usize, numbers: &mut [u32]) {
    let order = numbers.len();
    for (col, number) in numbers.iter_mut().enumerate() {
        let (high, low) = if order % 2 == 1 {
            // Knight's moves, placed so that the centre has the middle stripe.
            (striped((row + 2 * col + 1) % order, order), striped((row + 2 * (order - col) - 1) % order, order))
        } else {
            (alternating(row, col, order), alternating(col, row, order))
        };
        *number = (order * high + low + 1) as u32;
    }
}

/// The digit on a stripe. Stripes as far from either end hold complements.
///
/// Where 3 divides the order a diagonal meets only every third stripe, so each three digits are reordered until the
/// firsts, the seconds and the thirds have one sum.
fn striped(stripe: usize, order: usize) -> usize {
    let (triple, middle) = (stripe / 3, order / 6);
    if !order.is_multiple_of(3) {
        return stripe;
    }
    if triple > middle {
        return order - 1 - striped(order - 1 - stripe, order);
    }
    let places = match middle - triple {
        0 if middle % 2 == 0 => [2, 1, 0],
        0 => [0, 1, 2],
        distance if distance % 2 == 1 => [1, 2, 0],
        distance if distance == middle => [0, 1, 2],
        _ => [1, 0, 2],
    };
    3 * triple + places[stripe % 3]
}

/// A digit and its complement by turns along a line. Opposite lines start alike, and the starts have the mean digit.
fn alternating(line: usize, along: usize, order: usize) -> usize {
    let depth = line.min(order - 1 - line);
    // Four depths in a row balance as low, high, high, low. At the orders 8k+4 the last six balance together.
    let starts_high = match order / 2 - depth {
        from_middle @ ..=6 if order % 8 == 4 => matches!(from_middle, 4 | 6),
        _ => matches!(depth % 4, 1 | 2),
    };
    if starts_high == along.is_multiple_of(2) { order - 1 - depth } else { depth }
}
