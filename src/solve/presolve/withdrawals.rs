//! Taking values out of an ascending stock.

pub struct Withdrawals<'a> {
    stock: &'a [i64],
    /// How many copies of each value are gone, at the place of its first copy.
    gone: Vec<u32>,
}

impl<'a> Withdrawals<'a> {
    pub fn new(stock: &'a [i64]) -> Self {
        Self { stock, gone: vec![0; stock.len()] }
    }

    /// Takes one copy of `value`, if one is left.
    pub fn take(&mut self, value: i64) -> bool {
        let guess = value as usize;
        let is_first = self.stock.get(guess) == Some(&value) && (guess == 0 || self.stock[guess - 1] < value);
        let first = if is_first { guess } else { self.stock.partition_point(|&other| other < value) };
        let is_left = self.gone.get(first).is_some_and(|&gone| self.stock.get(first + gone as usize) == Some(&value));
        if is_left {
            self.gone[first] += 1;
        }
        is_left
    }

    pub fn rest(self) -> Vec<i64> {
        let mut rest = Vec::with_capacity(self.stock.len());
        let mut resume_at = 0;
        for (place, &value) in self.stock.iter().enumerate() {
            resume_at = resume_at.max(place + self.gone[place] as usize);
            if place >= resume_at {
                rest.push(value);
            }
        }
        rest
    }
}
