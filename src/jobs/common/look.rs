//! How a picture of squares looks.

use crate::jobs::input::{Request, options};
use crate::refusal::Refusal;
use crate::render::{Look, Title};

options! {
    pub struct LookOptions {
        /// A heading for `svg` and `pdf`.
        title: Option<Title>,
        /// In `svg` and `pdf`, draws the path from the least number to the greatest.
        path: Option<bool>,
        /// In `svg` and `pdf`, shades each cell by its value.
        shade: Option<bool>,
    }
}

pub fn look(request: &Request) -> Result<Look, Refusal> {
    let LookOptions { title, path, shade } = LookOptions::read(&request.options)?;
    Ok(Look { title, path: path == Some(true), shade: shade == Some(true) })
}
