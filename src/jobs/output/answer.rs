//! What a job found, and the ways to make a reply of it.

use serde::Serialize;

use super::format::{Format, Picture};
use super::interface::Interface;
use super::reply::{Body, Reply};
use super::status::Status;
use crate::budget::{Budget, Halt};
use crate::grid::Grid;
use crate::refusal::{Code, Refusal};
use crate::render::{self, Content, Look, Page, Table};

/// What it takes to write one mark of a picture.
const MARK_BYTES: usize = 500;

/// What a job found. It is serialized for programs, and put in words for people.
pub trait Answer: Serialize {
    fn status(&self) -> Status {
        Status::Done
    }

    /// All that a person should know besides the squares themselves, in whole lines.
    fn in_words(&self, interface: Interface) -> String;
}

/// Makes a reply an [`Answer`] with the status and the words of one of its fields.
macro_rules! answer_as {
    ($reply:ty, $field:ident) => {
        impl $crate::jobs::output::Answer for $reply {
            fn status(&self) -> $crate::jobs::output::Status {
                $crate::jobs::output::Answer::status(&self.$field)
            }

            fn in_words(&self, interface: $crate::jobs::output::Interface) -> String {
                $crate::jobs::output::Answer::in_words(&self.$field, interface)
            }
        }
    };
}

pub(in crate::jobs) use answer_as;

#[derive(Serialize)]
struct TimedOut {
    status: Status,
}

impl Answer for TimedOut {
    fn status(&self) -> Status {
        self.status
    }

    fn in_words(&self, _: Interface) -> String {
        "Stopped before the work was done.\n".to_owned()
    }
}

/// The form in which a reply is wanted.
#[derive(Clone, Copy)]
pub struct Output {
    pub interface: Interface,
    pub format: Format,
}

impl Output {
    /// The interface whose syntax the reply uses. JSON is the same from both.
    pub fn wording(self) -> Interface {
        if matches!(self.format, Format::Json | Format::Ndjson) { Interface::Http } else { self.interface }
    }

    /// Whether a person will read the reply, so that words may follow the squares.
    pub fn is_for_people(self) -> bool {
        (self.interface, self.format) == (Interface::CommandLine, Format::TEXT)
    }

    /// Refuses a format that has no room for the `extra` that `option` adds. `is_report` says whether text is words.
    pub fn check_room(self, option: &str, extra: &str, pronoun: &str, is_report: bool) -> Result<(), Refusal> {
        if self.format == Format::Json || self.is_for_people() || is_report && self.format == Format::TEXT {
            return Ok(());
        }
        let name = self.format.name();
        let detail =
            format!("JSON holds {extra}, but {name} has no room for {pronoun}. Leave out `format` or `{option}`.");
        Err(Refusal::new(Code::FormatNotOffered, detail))
    }

    /// Whether an answer is shown in a format other than JSON. Over HTTP, only JSON can tell that it was cut short.
    pub fn can_show(self, answer: &impl Answer) -> bool {
        answer.status() != Status::Timeout || self.interface == Interface::CommandLine
    }

    /// The answer alone: in words if the format is text, and else as JSON.
    pub fn report(self, answer: &impl Answer) -> Reply {
        if self.format != Format::TEXT {
            return json(answer);
        }
        let words = Body::Bytes(answer.in_words(self.interface).into());
        Reply { is_report: true, ..Reply::new(answer.status(), Format::TEXT, words) }
    }

    /// A `body` that is already in the format, with the answer's words beside it.
    pub fn show(self, answer: &impl Answer, body: Vec<u8>) -> Reply {
        let remark = match self.interface {
            Interface::Http => String::new(),
            Interface::CommandLine => answer.in_words(self.interface),
        };
        Reply { remark, ..Reply::new(answer.status(), self.format, Body::Bytes(body)) }
    }

    /// A program gets JSON. A person gets words, which stay out of a file that is meant to hold squares.
    pub fn nothing_to_show(self, answer: &impl Answer) -> Reply {
        match (self.interface, self.format) {
            (Interface::Http, _) | (_, Format::Json | Format::Ndjson) => json(answer),
            (Interface::CommandLine, Format::TEXT) => self.report(answer),
            (Interface::CommandLine, _) => self.show(answer, Vec::new()),
        }
    }

    pub fn squares<T: Content>(
        self,
        answer: &impl Answer,
        squares: &[Grid<T>],
        look: &Look,
        budget: &mut Budget,
    ) -> Result<Reply, Halt> {
        let pages = |_| Ok(vec![render::squares_page(squares, look)?]);
        self.drawn(answer, !squares.is_empty(), |table| table.write(squares), pages, budget)
    }

    /// What the answer has to show, if `has_any`, as text or as pages.
    pub fn drawn(
        self,
        answer: &impl Answer,
        has_any: bool,
        text: impl FnOnce(Table) -> String,
        pages: impl FnOnce(Picture) -> Result<Vec<Page>, Refusal>,
        budget: &mut Budget,
    ) -> Result<Reply, Halt> {
        let body = match self.format {
            _ if !has_any || !self.can_show(answer) => return Ok(self.nothing_to_show(answer)),
            Format::Json | Format::Ndjson => return Ok(json(answer)),
            Format::Table(table) => text(table).into(),
            Format::Picture(picture) => picture.draw(&pages(picture)?, budget)?,
        };
        Ok(self.show(answer, body))
    }

    /// For work that ran out of time with nothing to show.
    pub fn timed_out(self) -> Reply {
        self.nothing_to_show(&TimedOut { status: Status::Timeout })
    }

    /// Turns running out of time into a reply that says so, as a search's does.
    pub fn or_timed_out(self, result: Result<Reply, Halt>) -> Result<Reply, Halt> {
        match result {
            Err(Halt::OutOfBudget) => Ok(self.timed_out()),
            result => result,
        }
    }
}

fn json(answer: &impl Answer) -> Reply {
    let bytes = serde_json::to_vec(answer).expect("an answer has only strings for keys");
    Reply::new(answer.status(), Format::Json, Body::Bytes(bytes))
}

impl Picture {
    /// All the pages as a PDF, or the first as an SVG.
    pub fn draw(self, pages: &[Page], budget: &mut Budget) -> Result<Vec<u8>, Halt> {
        let marks = pages.iter().map(Page::marks).sum::<usize>() as u64;
        budget.reserve(MARK_BYTES * marks as usize)?;
        match self {
            Self::Svg => {
                budget.spend(50 * marks)?;
                Ok(pages.first().map(render::svg).unwrap_or_default().into())
            }
            Self::Pdf => {
                budget.spend(200_000 + 300 * marks)?;
                Ok(render::pdf(pages)?)
            }
        }
    }
}
