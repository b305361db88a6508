//! Squares, figures and sudokus as text and as pictures. A picture is laid out once, as a [`Page`], for both SVG and PDF.

mod card;
mod content;
mod figure;
mod font;
mod grid_area;
mod handout;
mod heat_map;
mod integers;
mod number;
mod page;
mod panels;
mod pdf;
mod rows;
mod shaping;
mod squares;
mod sudoku;
mod svg;
mod table;
mod title;
mod worksheet;

pub use card::card;
pub use content::Content;
pub use figure::{check_figure_drawable, figure_page, figure_text};
pub use grid_area::Look;
pub use handout::{Handout, handout_pages};
pub use heat_map::heat_map;
pub use page::Page;
pub use panels::Show;
pub use pdf::pdf;
pub use rows::RowWriter;
pub use squares::{check_drawable, squares_page};
pub use sudoku::sudoku_page;
pub use svg::svg;
pub use table::Table;
pub use title::Title;
pub use worksheet::{Key, Paper, Worksheet};
