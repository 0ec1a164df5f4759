//! Pages and their URL fragments. Fragments let any static host serve every page at any path.

use crate::engine::{Named, Slot, named_enum};

named_enum! {
    /// Each page's id is its path, and its name is its title.
    pub(crate) enum Page {
        Word = ("word", "Word game"),
        Daily = ("daily", "Daily word"),
        Codebreaker = ("code", "Codebreaker"),
        Smileys = ("memory", "Memory: Smileys"),
        Heroes = ("memory/heroes", "Memory: Heroes"),
        TicTacToe = ("tictactoe", "Tic-tac-toe"),
        WordPairs = ("memory/words", "Memory: words and clues"),
        Lists = ("lists", "Your word lists"),
        Practice = ("practice", "Spelling practice"),
        Stats = ("stats", "Statistics"),
        About = ("about", "About"),
        Settings = ("settings", "Settings"),
        NotFound = ("404", "Page not found"),
    }
}

impl Page {
    pub(crate) fn playing(slot: Slot) -> Self {
        match slot {
            Slot::Word => Self::Word,
            Slot::Daily => Self::Daily,
            Slot::Code => Self::Codebreaker,
            Slot::Smileys => Self::Smileys,
            Slot::Heroes => Self::Heroes,
            Slot::TicTacToe => Self::TicTacToe,
            Slot::Pairs => Self::WordPairs,
            Slot::Practice => Self::Practice,
        }
    }

    /// The page whose tab this one sits under.
    pub(crate) fn section(self) -> Self {
        match self {
            Self::Daily => Self::Word,
            Self::Heroes | Self::WordPairs => Self::Smileys,
            Self::Practice => Self::Lists,
            page => page,
        }
    }

    pub(crate) fn href(self) -> String {
        format!("#/{}", self.id())
    }
}

/// A page, and whatever a link hands to it after a `?`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    pub page: Page,
    pub query: Option<String>,
}

impl Route {
    pub(crate) fn parse(fragment: &str) -> Self {
        let (path, query) = fragment.split_once('?').map_or((fragment, None), |(path, query)| (path, Some(query)));
        let page = match path.trim_matches(['#', '/']) {
            "" => Page::Word,
            path => Page::from_id(path).unwrap_or(Page::NotFound),
        };
        Self { page, query: query.map(str::to_owned) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_is_reached_by_its_own_link() {
        for &(page, ..) in Page::ALL {
            assert_eq!(Route::parse(&page.href()), Route { page, query: None });
        }
    }

    #[test]
    fn home_is_the_word_game_and_the_unknown_is_not_found() {
        for fragment in ["", "#", "#/", "#/word/"] {
            assert_eq!(Route::parse(fragment).page, Page::Word);
        }
        for fragment in ["#/nowhere", "#/word/extra", "#/%", "#/é"] {
            assert_eq!(Route::parse(fragment).page, Page::NotFound);
        }
    }
}
