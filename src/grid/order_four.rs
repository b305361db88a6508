//! The list of all normal magic squares of order 4.

use std::sync::LazyLock;

const TOTAL: u8 = 34;

/// A square of order 4 in reading order. While it is being filled, 0 is an empty cell.
type Cells = [u8; 16];

/// Each step tries every unused number in one cell. Then each of its groups, four cells that make the total in any
/// magic square of order 4, has one gap left: its last cell.
const STEPS: [(usize, &[[usize; 4]]); 7] = [
    (0, &[]),
    (3, &[]),
    (12, &[[0, 3, 12, 15]]),
    (5, &[[0, 5, 15, 10]]),
    (6, &[[3, 6, 12, 9]]),
    (1, &[[0, 1, 3, 2], [1, 5, 9, 13], [2, 6, 10, 14]]),
    (4, &[[0, 4, 12, 8], [4, 5, 6, 7], [8, 9, 10, 11]]),
];

/// The Frénicle forms of the 880 normal magic squares of order 4, least first.
pub fn order_four_forms() -> &'static [[u8; 16]] {
    static FORMS: LazyLock<Vec<Cells>> = LazyLock::new(|| {
        let mut forms = Vec::new();
        extend([0; 16], (1 << 17) - 2, 0, &mut forms);
        forms.sort_unstable();
        forms
    });
    &FORMS
}

/// Collects the standard forms that complete `cells` from the `unused` numbers, a bit for each.
fn extend(cells: Cells, unused: u32, step: usize, forms: &mut Vec<Cells>) {
    // The least corner goes top left. A square and its transpose are found as one, by the order of two corners.
    if (1..cells[0]).contains(&cells[3]) || (1..cells[3]).contains(&cells[12]) || (1..cells[0]).contains(&cells[15]) {
        return;
    }
    let Some(&(chosen, groups)) = STEPS.get(step) else {
        return forms.push(cells.min(std::array::from_fn(|index| cells[index % 4 * 4 + index / 4])));
    };
    let mut untried = unused;
    while untried != 0 {
        let number = untried.trailing_zeros() as u8;
        untried &= untried - 1;
        let (mut cells, mut unused) = (cells, unused ^ 1 << number);
        cells[chosen] = number;
        let fits = groups.iter().all(|&[first, second, third, gap]| {
            cells[gap] = TOTAL.saturating_sub(cells[first] + cells[second] + cells[third]);
            let taken = unused & 1u32.unbounded_shl(cells[gap].into());
            unused ^= taken;
            taken != 0
        });
        if fits {
            extend(cells, unused, step + 1, forms);
        }
    }
}
