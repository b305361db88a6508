//! Many short lists of indices in one allocation: compressed sparse rows.

use std::ops::Index;

#[derive(Clone, Debug)]
pub struct Lists {
    /// List `i` is `items[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    pub fn with_capacity(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        Self { starts, items: Vec::with_capacity(items) }
    }

    #[inline]
    pub fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The length of all the lists together.
    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.len()).map(|list| &self[list])
    }

    /// For each index below `bound`, the lists that hold it, ascending.
    pub fn transposed(&self, bound: usize) -> Self {
        let mut starts = vec![0; bound + 1];
        self.items.iter().for_each(|&item| starts[item as usize] += 1);
        (1..=bound).for_each(|index| starts[index] += starts[index - 1]);
        let mut items = vec![0; self.items.len()];
        for list in (0..self.len()).rev() {
            for &item in &self[list] {
                starts[item as usize] -= 1;
                items[starts[item as usize] as usize] = list as u32;
            }
        }
        Self { starts, items }
    }
}

impl Index<usize> for Lists {
    type Output = [u32];

    #[inline(always)]
    fn index(&self, list: usize) -> &[u32] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
