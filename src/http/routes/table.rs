//! Which route runs which job. The router and the OpenAPI document are both made from this list.

use crate::jobs::Job;
use crate::jobs::catalog::{
    batch, count, daily, dated, figures, hint, puzzles, solutions, solve, squares, sudoku, validate, worksheets,
};

pub struct Route {
    pub path: &'static str,
    pub job: &'static Job,
    /// The names of its operation and of its group in the OpenAPI document.
    pub id: &'static str,
    pub tag: &'static str,
    pub source: Source,
    /// Whether `Accept` may choose the format.
    pub negotiates: bool,
    /// Whether it gets the longest timeout by default.
    pub is_long: bool,
    /// Its label among the searches in `/metrics`.
    pub search: Option<&'static str>,
}

/// Where a route's reply is made.
pub enum Source {
    /// In the pool, unless a trial on the connection's own thread is enough.
    Pool,

    /// In the pool, and sent as it is made.
    Feed,
    DailyCache,
}

impl Route {
    const fn new(path: &'static str, job: &'static Job, id: &'static str, tag: &'static str) -> Self {
        Self { path, job, id, tag, source: Source::Pool, negotiates: true, is_long: false, search: None }
    }

    const fn source(self, source: Source) -> Self {
        Self { source, ..self }
    }

    /// Programs that accept `text/plain` first have always had JSON from these routes.
    const fn ignoring_accept(self) -> Self {
        Self { negotiates: false, ..self }
    }

    const fn long(self) -> Self {
        Self { is_long: true, ..self }
    }

    const fn search(self, label: &'static str) -> Self {
        Self { search: Some(label), ..self }
    }
}

/// A fixed path comes before a pattern that also matches it.
pub static ROUTES: &[Route] = &[
    Route::new("/squares/{n}", &squares::SQUARES, "square", "Squares"),
    Route::new("/validate", &validate::VALIDATE, "validate", "Check").ignoring_accept().long(),
    Route::new("/validate/batch", &batch::BATCH, "validate_batch", "Check")
        .source(Source::Feed)
        .ignoring_accept()
        .long()
        .search("batch"),
    Route::new("/solve", &solve::SOLVE, "solve", "Solve").search("solve"),
    Route::new("/count", &count::COUNT, "count", "Solve").ignoring_accept().search("count"),
    Route::new("/solutions", &solutions::SOLUTIONS, "solutions", "Solve")
        .source(Source::Feed)
        .long()
        .search("solutions"),
    Route::new("/dated", &dated::BY_TOP, "top_squares", "Dates").search("dated"),
    Route::new("/dated/survey", &dated::SURVEY, "survey_dates", "Dates").long().search("survey"),
    Route::new("/dated/{date}", &dated::BY_DATE, "date_squares", "Dates").search("dated"),
    Route::new("/dated/{date}/best", &dated::BEST, "best_date_square", "Dates"),
    Route::new("/daily", &daily::TODAY, "today", "Puzzles").source(Source::DailyCache),
    Route::new("/daily/{date}", &daily::ON_DATE, "on_date", "Puzzles").source(Source::DailyCache),
    Route::new("/puzzles", &puzzles::NEW, "new_puzzle", "Puzzles"),
    Route::new("/puzzles/{id}", &puzzles::BY_ID, "puzzle", "Puzzles"),
    Route::new("/puzzles/{id}/solution", &puzzles::SOLUTION, "solution", "Puzzles"),
    Route::new("/hint", &hint::HINT, "hint", "Puzzles").ignoring_accept().search("hint"),
    Route::new("/worksheets", &worksheets::WORKSHEETS, "worksheets", "Puzzles"),
    Route::new("/sudoku/solve", &sudoku::SOLVE, "solve_sudoku", "Sudoku").search("sudoku"),
    Route::new("/sudoku/count", &sudoku::COUNT, "count_sudoku", "Sudoku").ignoring_accept().search("sudoku-count"),
    Route::new("/figures/solve", &figures::SOLVE, "solve_figure", "Figures").search("figure"),
    Route::new("/figures/count", &figures::COUNT, "count_figure", "Figures").ignoring_accept().search("figure-count"),
    Route::new("/figures/validate", &figures::VALIDATE, "validate_figure", "Figures").ignoring_accept().long(),
    Route::new("/figures/{figure}", &figures::NAMED, "figure", "Figures").search("figure"),
];
