//! The options that a user gave, by name and still as text, wherever they were written.

use super::option::{OptionType, Spec};
use crate::refusal::{Code, Refusal, quoted};

/// No job knows half as many.
pub const MAX_OPTIONS: usize = 64;

#[derive(Clone, Default)]
pub struct Given(Vec<Entry>);

#[derive(Clone)]
struct Entry {
    name: String,
    text: String,
    is_explicit: bool,
}

impl Given {
    pub fn insert(&mut self, name: String, text: String) -> Result<(), Refusal> {
        if let Some(index) = self.0.iter().position(|entry| entry.name == name) {
            let earlier = self.0.remove(index);
            if earlier.is_explicit && !says_the_same(&earlier.text, &text) {
                let (name, first, second) = (quoted(&name), quoted(&earlier.text), quoted(&text));
                let detail = format!("{name} is both {first} and {second}. Give it once.");
                return Err(Refusal::new(Code::RepeatedOption, detail));
            }
        }
        if self.0.len() >= MAX_OPTIONS {
            return Err(too_many());
        }
        self.0.push(Entry { name, text, is_explicit: true });
        Ok(())
    }

    /// Adds what came with a piped reply or a header: it yields to an explicit option, and may go unused.
    pub fn suggest(&mut self, name: String, text: String) {
        if !self.has_name(&name) {
            self.0.push(Entry { name, text, is_explicit: false });
        }
    }

    /// Sets an explicit option, whatever was given for it.
    pub(in crate::jobs) fn replace(&mut self, name: &str, text: &str) {
        self.0.retain(|entry| entry.name != name);
        self.0.push(Entry { name: name.into(), text: text.into(), is_explicit: true });
    }

    pub(in crate::jobs) fn get<T: OptionType>(&self, spec: &Spec) -> Result<T, Refusal> {
        match self.0.iter().find(|entry| entry.name == spec.name) {
            Some(entry) => T::parse(spec, &entry.text),
            None => T::absent(spec),
        }
    }

    pub(in crate::jobs) fn has(&self, spec: &Spec) -> bool {
        self.has_name(spec.name)
    }

    /// Whether the user gave it, and not a piped reply.
    pub(in crate::jobs) fn is_explicit(&self, spec: &Spec) -> bool {
        self.0.iter().any(|entry| entry.name == spec.name && entry.is_explicit)
    }

    pub(in crate::jobs) fn has_name(&self, name: &str) -> bool {
        self.0.iter().any(|entry| entry.name == name)
    }

    pub(super) fn has_value(&self, name: &str, text: &str) -> bool {
        self.0.iter().any(|entry| entry.name == name && entry.text.trim().eq_ignore_ascii_case(text))
    }

    pub(in crate::jobs) fn bytes(&self) -> usize {
        self.0.iter().map(|entry| entry.text.len()).sum()
    }

    /// Refuses an explicit option that is not `known`, so that a typo cannot change the question.
    pub(in crate::jobs) fn check_names(
        &self,
        known: impl Iterator<Item = &'static str> + Clone,
    ) -> Result<(), Refusal> {
        match self.0.iter().find(|entry| entry.is_explicit && known.clone().all(|name| name != entry.name)) {
            Some(entry) => Err(unknown(&entry.name, &known.collect::<Vec<_>>())),
            None => Ok(()),
        }
    }
}

fn unknown(name: &str, known: &[&str]) -> Refusal {
    let name = quoted(name);
    let likeness = |known: &str| strsim::jaro_winkler(&name.trim_matches('"').to_lowercase(), known);
    let remedy = match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.8 => format!("Did you mean `{nearest}`?"),
        _ => format!("The options are `{}`.", known.join("`, `")),
    };
    Refusal::new(Code::UnknownOption, format!("There is no option {name} here. {remedy}"))
}

pub fn too_many() -> Refusal {
    Refusal::new(Code::UnknownOption, format!("There are over {MAX_OPTIONS} options. Leave out the unknown ones."))
}

/// JSON lists with no strings in them may differ in their spacing.
fn says_the_same(one: &str, other: &str) -> bool {
    let is_list = |text: &str| !text.contains('"') && serde_json::from_str::<Vec<serde::de::IgnoredAny>>(text).is_ok();
    let marks = |text| str::bytes(text).filter(|byte| !byte.is_ascii_whitespace());
    one == other || marks(one).eq(marks(other)) && is_list(one) && is_list(other)
}
