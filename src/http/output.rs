//! Choosing a reply's format, and sending squares in it.

use axum::Json;
use axum::http::HeaderValue;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::openapi::{Object, ObjectBuilder, Type};
use utoipa::{IntoParams, ToSchema};

use super::error::ApiError;
use super::extract::parsed;
use crate::budget::Budget;
use crate::grid::{Grid, Number};
use crate::refusal::{Code, Refusal};
use crate::render::{self, Look, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Json,
    Text,
    Sq,
    Csv,
    Svg,
    Pdf,
}

impl Format {
    const ALL: [Self; 6] = [Self::Json, Self::Text, Self::Sq, Self::Csv, Self::Svg, Self::Pdf];

    /// Its name, and its `Content-Type`.
    fn labels(self) -> (&'static str, &'static str) {
        match self {
            Self::Json => ("json", "application/json"),
            Self::Text => ("text", "text/plain; charset=utf-8"),
            Self::Sq => ("sq", "text/tab-separated-values; charset=utf-8"),
            Self::Csv => ("csv", "text/csv; charset=utf-8"),
            Self::Svg => ("svg", "image/svg+xml"),
            Self::Pdf => ("pdf", "application/pdf"),
        }
    }

    pub fn name(self) -> &'static str {
        self.labels().0
    }

    pub fn media_type(self) -> &'static str {
        self.labels().1.trim_end_matches("; charset=utf-8")
    }

    /// The format that an `Accept` header likes best, the earliest on a tie, unless it likes `*/*` better.
    pub fn accepted(header: &str) -> Option<Self> {
        let offers = header.rsplit(',').filter_map(|offer| {
            let mut parts = offer.split(';').map(str::trim);
            let media = parts.next()?;
            let format = Self::ALL.into_iter().find(|format| format.media_type().eq_ignore_ascii_case(media));
            let quality: f32 = parts.find_map(|part| part.strip_prefix("q=")?.parse().ok()).unwrap_or(1.0);
            (quality > 0.0 && (format.is_some() || media == "*/*")).then_some((format, quality))
        });
        offers.max_by(|a, b| a.1.total_cmp(&b.1).then(a.0.is_some().cmp(&b.0.is_some())))?.0
    }

    /// This format, if the route offers it.
    pub fn among(self, offered: &[Self]) -> Result<Self, Refusal> {
        if offered.contains(&self) {
            return Ok(self);
        }
        let names: Vec<_> = offered.iter().map(|format| format.name()).collect();
        let detail = format!("This route has no {} format. Set `format` to one of {}.", self.name(), names.join(", "));
        Err(Refusal::new(Code::FormatNotOffered, detail))
    }

    /// Describes the `format` option of a route that offers only some.
    pub fn describe(offered: &[Self], description: &str) -> Object {
        let names = offered.iter().map(|format| format.name());
        ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names)).description(Some(description)).build()
    }

    pub fn table(self) -> Option<Table> {
        match self {
            Self::Text => Some(Table::Text),
            Self::Sq => Some(Table::Sq),
            Self::Csv => Some(Table::Csv),
            Self::Json | Self::Svg | Self::Pdf => None,
        }
    }

    /// A reply whose body is already in this format.
    pub fn reply(self, body: impl Into<axum::body::Body>) -> Response {
        let mut response = Response::new(body.into());
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(self.labels().1));
        if self == Self::Svg {
            // Opened on its own, an SVG is a page.
            response.headers_mut().insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static("default-src 'none'"));
        }
        response
    }

    /// All the pages as a PDF, or the first as an SVG. Call it in the pool.
    pub fn drawing(self, pages: &[render::Page], budget: &mut Budget) -> Result<Response, ApiError> {
        let marks = pages.iter().map(render::Page::marks).sum::<usize>() as u64;
        Ok(match pages {
            [page, ..] if self == Self::Svg => {
                budget.spend(50 * marks)?;
                self.reply(render::svg(page))
            }
            _ => {
                budget.spend(200_000 + 300 * marks)?;
                Self::Pdf.reply(render::pdf(pages)?)
            }
        })
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OutputOptions {
    /// The default is `json`, or what `Accept` asks for. With no square to show, the reply is JSON.
    #[param(inline)]
    format: Option<Format>,
    /// A heading for `svg` and `pdf`.
    #[param(max_length = 120)]
    title: Option<String>,
    /// In `svg` and `pdf`, draws the path from the least number to the greatest.
    path: Option<bool>,
    /// In `svg` and `pdf`, shades each cell by its value.
    shade: Option<bool>,
}

impl OutputOptions {
    pub fn check(self) -> Result<Output, Refusal> {
        let look = Look {
            title: parsed("title", self.title)?,
            path: self.path == Some(true),
            shade: self.shade == Some(true),
        };
        Ok(Output { format: self.format.unwrap_or_default(), look })
    }
}

pub struct Output {
    pub format: Format,
    pub look: Look,
}

impl Output {
    /// `squares` in the chosen format; `json` if that is JSON or there are none. Call it in the pool.
    pub fn reply<T: Copy + Into<Option<Number>>>(
        &self,
        squares: &[Grid<T>],
        json: &impl Serialize,
        budget: &mut Budget,
    ) -> Result<Response, ApiError> {
        if squares.is_empty() || self.format == Format::Json {
            return Ok(Json(json).into_response());
        }
        if let Some(table) = self.format.table() {
            return Ok(self.format.reply(table.write(squares)));
        }
        let page = render::squares_page(squares, &self.look)?;
        self.format.drawing(&[page], budget)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accept_picks_the_favourite_that_we_have() {
        for (header, format) in [
            ("*/*", None),
            ("text/html,application/xml;q=0.9,*/*;q=0.8", None),
            ("application/json, text/plain, */*", Some(Format::Json)),
            ("*/*, Text/CSV", Some(Format::Csv)),
            ("text/plain;q=0.5, image/svg+xml", Some(Format::Svg)),
            ("application/pdf;q=0", None),
        ] {
            assert_eq!(Format::accepted(header), format, "{header}");
        }
    }
}
