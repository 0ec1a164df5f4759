//! The ways to play.

use strum::{IntoStaticStr, VariantArray};

use super::Named;

/// Each has a saved round and results of its own. Its id is in storage keys and links, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mode {
    Word,
    Daily,
    /// A past day's word. With a round and results of its own, it disturbs neither today's word nor the streak.
    #[strum(serialize = "daily-late")]
    LateDaily,
    #[strum(serialize = "expert")]
    ExpertDaily,
    #[strum(serialize = "expert-late")]
    LateExpertDaily,
    Code,
    Smileys,
    Heroes,
    TicTacToe,
    Pairs,
    Practice,
}

/// The rules that a mode is played by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GameKind {
    Word,
    Codebreaker,
    Memory,
    TicTacToe,
}

impl Mode {
    pub(crate) fn game(self) -> GameKind {
        match self {
            Self::Word | Self::Practice => GameKind::Word,
            Self::Daily | Self::LateDaily | Self::ExpertDaily | Self::LateExpertDaily => GameKind::Word,
            Self::Code => GameKind::Codebreaker,
            Self::Smileys | Self::Heroes | Self::Pairs => GameKind::Memory,
            Self::TicTacToe => GameKind::TicTacToe,
        }
    }

    pub(crate) fn is_late_daily(self) -> bool {
        matches!(self, Self::LateDaily | Self::LateExpertDaily)
    }
}

impl Named for Mode {
    fn name(self) -> String {
        match self {
            Self::Word => tr!("Word game"),
            Self::Daily => tr!("Daily word"),
            Self::LateDaily => tr!("Daily words played late"),
            Self::ExpertDaily => tr!("Expert daily word"),
            Self::LateExpertDaily => tr!("Expert daily words played late"),
            Self::Code => tr!("Codebreaker"),
            Self::Smileys => tr!("Smileys"),
            Self::Heroes => tr!("Heroes"),
            Self::TicTacToe => tr!("Tic-tac-toe"),
            Self::Pairs => tr!("Words and clues"),
            Self::Practice => tr!("Guessing in spelling practice"),
        }
    }
}
