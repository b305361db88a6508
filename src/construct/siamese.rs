//! Odd orders: start in the middle of the top row and step up and right, or down where that cell is taken.

pub fn write_row(row: usize, numbers: &mut [u32]) {
    let (order, row) = (numbers.len() as u32, row as u32);
    // The walk makes `order` laps of `order` steps. A cell further right is one lap and two steps later.
    let (first_lap, first_step) = ((row + order.div_ceil(2)) % order, (row + 1) % order);
    // Subtraction, unlike `%`, lets the compiler work on several cells at once.
    let wrap = |count: u32| if count >= order { count - order } else { count };
    for (col, number) in (0..order).zip(numbers) {
        *number = order * wrap(first_lap + col) + wrap(wrap(first_step + col) + col) + 1;
    }
}
