//! A heading that a user wrote.

use std::str::FromStr;

use crate::refusal::{Code, Refusal};

/// One short line, with no character that XML forbids. It may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title(String);

impl Title {
    pub const MAX_CHARS: usize = 120;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The text to draw. An empty title counts as none.
    pub(super) fn shown(title: Option<&Self>) -> Option<&str> {
        title.map(Self::as_str).filter(|text| !text.is_empty())
    }
}

impl FromStr for Title {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.chars().nth(Self::MAX_CHARS).is_some() {
            return Err(Refusal::new(
                Code::TitleTooLong,
                format!("A title may have {} characters. Shorten it.", Self::MAX_CHARS),
            ));
        }
        let unprintable = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
        Ok(Self(text.replace(unprintable, " ").trim().to_owned()))
    }
}
