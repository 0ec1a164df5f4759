//! Lines of `name=value`: the settings, and the parts of a save or a link.

use super::Format;
use crate::engine::Unreadable;
use crate::engine::text::{fields, joined};

/// Names that this release does not know are kept, so a new one needs no new format version.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pairs(Vec<(String, String)>);

impl Pairs {
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn require(&self, name: &'static str) -> Result<&str, Unreadable> {
        self.get(name).ok_or(Unreadable::Invalid(name))
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.to_owned(), value.chars().filter(|&character| character != '\n').collect()));
    }

    /// Takes the names that it lacks. Returns how many.
    pub(crate) fn merge(&mut self, other: Self) -> usize {
        let before = self.0.len();
        for (name, value) in other.0 {
            if self.get(&name).is_none() {
                self.0.push((name, value));
            }
        }
        self.0.len() - before
    }
}

impl Format for Pairs {
    fn encode(&self) -> String {
        joined(self.0.iter().map(|(name, value)| format!("{name}={value}")), "\n")
    }

    fn decode(text: &str) -> Result<Self, Unreadable> {
        let mut pairs = Vec::new();
        for line in text.split_terminator('\n') {
            let [name, value] = fields(line, '=')?;
            pairs.push((name.to_owned(), value.to_owned()));
        }
        Ok(Self(pairs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changing_one_setting_keeps_those_of_a_later_release() {
        let mut settings = Pairs::decode("theme=dark\nnew=a=b").unwrap();
        settings.set("theme", "light");
        assert_eq!(settings.encode(), "new=a=b\ntheme=light");
    }

    #[test]
    fn a_value_cannot_start_a_line_of_its_own() {
        let mut settings = Pairs::default();
        settings.set("name", "Ada\nsound=off");
        assert_eq!(Pairs::decode(&settings.encode()).unwrap().get("sound"), None);
    }
}
