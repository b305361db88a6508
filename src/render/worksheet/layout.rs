//! How many puzzles go on a page, and how large they can then be.

use super::panel::Panel;
use crate::refusal::{Code, Refusal};
use crate::render::page::Rect;

/// The least space between two puzzles, across and down.
const GUTTER: (f32, f32) = (28.0, 16.0);
/// Boxes can still be read at this share of the size that suits a child.
const LEGIBLE: f32 = 0.5;
/// The numbers of puzzles that fill their rows.
const FULL_PAGES: [usize; 9] = [24, 20, 16, 12, 9, 6, 4, 2, 1];

pub struct Layout {
    area: Rect,
    across: usize,
    down: usize,
    pub per_page: usize,
    /// From the middle of a box to that of the next.
    pub pitch: f32,
}

impl Layout {
    /// Unless `per_page` is given, takes the fewest pages that give every panel its room, and shares them evenly.
    pub fn choose(panels: &[Panel], area: Rect, per_page: Option<usize>) -> Result<Self, Refusal> {
        let least = panels.iter().map(Panel::least_pitch).fold(0.0, f32::max);
        let fits = |count: usize, pitch: f32| count == 1 || Self::largest(panels, area, count).pitch >= pitch;
        let Some(wanted) = per_page.map(|count| count.min(panels.len())) else {
            let most = FULL_PAGES.into_iter().find(|&count| count <= panels[0].most_per_page() && fits(count, least));
            return Ok(Self::largest(panels, area, panels.len().div_ceil(panels.len().div_ceil(most.unwrap_or(1)))));
        };
        match (1..=wanted).rev().find(|&count| fits(count, LEGIBLE * least)) {
            Some(most) if most < wanted => {
                let detail =
                    format!("So many of these on a page would be too small to read. Lower `per_page` to {most}.");
                Err(Refusal::new(Code::TooLargeToDraw, detail))
            }
            _ => Ok(Self::largest(panels, area, wanted)),
        }
    }

    fn largest(panels: &[Panel], area: Rect, per_page: usize) -> Self {
        let with_columns = |across: usize| {
            let layout = Self { area, across, down: per_page.div_ceil(across), per_page, pitch: 0.0 };
            let pitch = panels.iter().map(|panel| panel.pitch_within(layout.slot(0))).fold(f32::INFINITY, f32::min);
            Self { pitch, ..layout }
        };
        // Another column must earn its place, as it may leave a hole or a blank half of the page.
        let better = |best: Self, next: Self| if next.pitch > 1.25 * best.pitch { next } else { best };
        (2..=per_page).map(with_columns).fold(with_columns(1), better)
    }

    /// The room for the puzzle in this place, in reading order.
    pub fn slot(&self, place: usize) -> Rect {
        let (across, down) =
            ((self.area.width + GUTTER.0) / self.across as f32, (self.area.height + GUTTER.1) / self.down as f32);
        let (x, y) =
            (self.area.x + (place % self.across) as f32 * across, self.area.y + (place / self.across) as f32 * down);
        Rect { x, y, width: across - GUTTER.0, height: down - GUTTER.1 }
    }
}
