//! A worksheet: pages of puzzles, then the key on pages of its own. Black lines and no fills, for a school's copier.

mod layout;
mod margins;
mod panel;
mod table;
mod working;

use serde::Serialize;

use self::layout::Layout;
use self::panel::Panel;
use super::{Page, Title};
use crate::puzzle::worksheet::{Exercise, Request};
use crate::refusal::Refusal;

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// What is printed for the teacher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    #[default]
    Answers,
    Working,
    None,
    /// The answers, with no puzzles.
    Only,
}

pub struct Worksheet<'a> {
    pub request: &'a Request,
    pub exercises: &'a [Exercise],
    /// The steps of each exercise, where the key has them.
    pub working: Vec<Vec<&'a str>>,
    pub key: Key,
    pub title: Option<&'a Title>,
    pub paper: Paper,
    /// Unless it is set, a page has as many puzzles as leave room to write.
    pub per_page: Option<usize>,
    /// The address that prints the same sheet again.
    pub address: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Puzzles,
    Key,
}

impl Worksheet<'_> {
    pub const MAX_PER_PAGE: usize = 24;

    pub fn pages(&self) -> Result<Vec<Page>, Refusal> {
        let mut all = Vec::new();
        for part in self.parts() {
            let mut pages = if (part, self.key) == (Part::Key, Key::Working) {
                self.working_pages()
            } else {
                self.panel_pages(part)?
            };
            self.number_pages(&mut pages, part);
            all.append(&mut pages);
        }
        Ok(all)
    }

    fn parts(&self) -> impl Iterator<Item = Part> {
        [(Part::Puzzles, Key::Only), (Part::Key, Key::None)].into_iter().filter(|it| it.1 != self.key).map(|it| it.0)
    }

    fn heading(&self) -> String {
        let plural = |name| format!("Magic {name}s");
        Title::shown(self.title)
            .map_or_else(|| plural(self.request.figure.map_or("square", |it| it.name())), Into::into)
    }

    fn panels(&self, part: Part) -> Vec<Panel<'_>> {
        (1..).zip(self.exercises).map(|(number, exercise)| Panel::new(self.request, number, exercise, part)).collect()
    }

    fn panel_pages(&self, part: Part) -> Result<Vec<Page>, Refusal> {
        let (panels, (blank, area)) = (self.panels(part), self.blank_page(part));
        let layout = Layout::choose(&panels, area, self.per_page.filter(|_| part == Part::Puzzles))?;
        let draw = |batch: &[Panel]| {
            let mut page = blank.clone();
            for (place, panel) in batch.iter().enumerate() {
                panel.draw(&mut page, layout.slot(place), layout.pitch);
            }
            page
        };
        Ok(panels.chunks(layout.per_page).map(draw).collect())
    }
}
