//! How a picture of squares looks.

use crate::jobs::input::{Request, Spec, options};
use crate::refusal::Refusal;
use crate::render::{Look, Show, Title};

options! {
    pub struct LookOptions {
        /// A heading for `svg` and `pdf`.
        title: Option<Title>,
        /// In `svg` and `pdf`, draws the path from the least number to the greatest.
        path: bool,
        /// In `svg` and `pdf`, shades each cell by its value.
        shade: bool,
    }

    pub struct ShowOptions {
        /// What `svg` and `pdf` show. With `both`, a PDF has the solution on a second page. The default is `solution`, but
        /// `both` for a sudoku as a PDF.
        show: Option<Show>,
    }
}

/// The option `title` alone.
pub const TITLE_SPECS: &[Spec] = LookOptions::SPECS.split_at(1).0;

pub fn look(request: &Request) -> Result<Look, Refusal> {
    let LookOptions { title, path, shade } = LookOptions::read(&request.options)?;
    Ok(Look { title, path, shade })
}
