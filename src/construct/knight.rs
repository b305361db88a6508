//! Pandiagonal squares of odd order from 5: two digits in base n, each repeating a knight's move away.

pub fn write_row(row: usize, numbers: &mut [u32]) {
    let order = numbers.len();
    let digit = |index: usize| if order.is_multiple_of(3) { balanced(index % order) } else { index % order };
    for (col, number) in numbers.iter_mut().enumerate() {
        *number = (order * digit(row + 2 * col) + digit(row + 2 * (order - col)) + 1) as u32;
    }
}

/// Reorders the digits so that every third one, from any start, makes the same sum.
///
/// A diagonal steps through the indices in threes, so where 3 divides the order it meets only a third of them.
fn balanced(index: usize) -> usize {
    let (triple, place) = (index / 3, index % 3);
    // The first three triples rotate. An even number remain, and they run up and down in turn.
    let place = match triple {
        0..3 => (place + triple) % 3,
        _ if triple % 2 == 0 => place,
        _ => 2 - place,
    };
    3 * triple + place
}
