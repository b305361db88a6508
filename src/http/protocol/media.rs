//! Each format's media type, and the format that a client accepts.

use crate::jobs::Format;

pub const fn content_type(format: Format) -> &'static str {
    match format {
        Format::Json => "application/json",
        Format::TEXT => "text/plain; charset=utf-8",
        Format::SQ => "text/tab-separated-values; charset=utf-8",
        Format::CSV => "text/csv; charset=utf-8",
        Format::SVG => "image/svg+xml",
        Format::PDF => "application/pdf",
    }
}

pub fn media_type(format: Format) -> &'static str {
    content_type(format).trim_end_matches("; charset=utf-8")
}

/// The format that an `Accept` header likes best, the earliest on a tie, unless it likes `*/*` better.
pub fn accepted(header: &str) -> Option<Format> {
    let offers = header.rsplit(',').filter_map(|offer| {
        let mut parts = offer.split(';').map(str::trim);
        let media = parts.next()?;
        let format = Format::ALL.into_iter().find(|&format| media_type(format).eq_ignore_ascii_case(media));
        let quality: f32 = parts.find_map(|part| part.strip_prefix("q=")?.parse().ok()).unwrap_or(1.0);
        (quality > 0.0 && (format.is_some() || media == "*/*")).then_some((format, quality))
    });
    offers.max_by(|a, b| a.1.total_cmp(&b.1).then(a.0.is_some().cmp(&b.0.is_some())))?.0
}

#[test]
fn accept_picks_the_favourite_that_we_have() {
    for (header, format) in [
        ("*/*", None),
        ("text/html,application/xml;q=0.9,*/*;q=0.8", None),
        ("application/json, text/plain, */*", Some(Format::Json)),
        ("*/*, Text/CSV", Some(Format::CSV)),
        ("text/plain;q=0.5, image/svg+xml", Some(Format::SVG)),
        ("application/pdf;q=0", None),
    ] {
        assert_eq!(accepted(header), format, "{header}");
    }
}
