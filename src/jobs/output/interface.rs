//! Who is asking, and so how an option is written for them.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    Http,
    CommandLine,
}

impl Interface {
    /// An option's name: `max_solutions` in backticks, or --max-solutions.
    pub fn option(self, name: &str) -> String {
        match self {
            Self::Http => format!("`{name}`"),
            Self::CommandLine => format!("--{}", name.replace('_', "-")),
        }
    }

    /// An option with a value: kind=magic, or --kind magic.
    pub fn setting(self, name: &str, value: impl Display) -> String {
        match self {
            Self::Http => format!("{name}={value}"),
            Self::CommandLine => format!("{} {value}", self.option(name)),
        }
    }

    /// A switch that is on: explain=true, or --explain.
    pub fn switch(self, name: &str) -> String {
        match self {
            Self::Http => self.setting(name, true),
            Self::CommandLine => self.option(name),
        }
    }
}
