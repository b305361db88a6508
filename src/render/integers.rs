//! Writing millions of integers. Those of up to eight digits take two look-ups and one store, with no loop.

/// The four digits of each number below 10,000, the first in the lowest byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut number = 0;
    while number < 10_000 {
        let digits = (number / 1000) | (number / 100 % 10) << 8 | (number / 10 % 10) << 16 | (number % 10) << 24;
        table[number as usize] = digits;
        number += 1;
    }
    table
};

/// Writes each integer, right-aligned to `width` and followed by `separator`, and says how many bytes that took.
///
/// `room` must hold spaces, eight more than the text needs.
pub fn write_integers(integers: impl Iterator<Item = i64>, width: usize, separator: u8, room: &mut [u8]) -> usize {
    let mut end = 0;
    for integer in integers {
        if let Ok(short @ 1..100_000_000) = u32::try_from(integer) {
            let (text, length) = short_text(short);
            end += width.max(length);
            room[end - length..][..8].copy_from_slice(&text);
        } else {
            let mut buffer = itoa::Buffer::new();
            let text = buffer.format(integer);
            end += width.max(text.len());
            room[end - text.len()..end].copy_from_slice(text.as_bytes());
        }
        room[end] = separator;
        end += 1;
    }
    end
}

/// The digits of a number from 1 to 99,999,999, followed by spaces, and how many they are.
#[inline]
fn short_text(number: u32) -> ([u8; 8], usize) {
    let [high, low] = [number / 10_000, number % 10_000].map(|half| u64::from(FOUR_DIGITS[half as usize]));
    let digits = high | low << 32;
    let zeros = digits.trailing_zeros() / 8;
    // Every digit's character includes the one bit of a space, so the last step changes only the emptied bytes.
    let text = (digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros) | u64::from_le_bytes([b' '; 8]);
    (text.to_le_bytes(), 8 - zeros as usize)
}
