//! Ms. Mind: her face, and what she makes of the game.

use crate::engine::codebreaker::Codebreaker;
use crate::engine::{Game, Status};
use crate::ui::html::{El, Live, el};

#[derive(Clone, Copy)]
pub enum Mood {
    Smug,
    Rattled,
    Gleeful,
    Beaten,
}

impl Mood {
    pub fn of(game: &Codebreaker) -> Self {
        let close =
            game.rows().last().is_some_and(|row| row.feedback.exact + row.feedback.misplaced + 1 >= game.limits().pegs);
        match game.status() {
            Status::Won => Self::Beaten,
            Status::Playing if close => Self::Rattled,
            Status::Playing => Self::Smug,
            Status::Lost | Status::Drawn => Self::Gleeful,
        }
    }

    /// The left eye, the right eye and the mouth, in each of two frames.
    fn features(self) -> [[&'static str; 3]; 2] {
        match self {
            Self::Smug => [["o", "o", r"\_/"], ["o", "-", "__/"]],
            Self::Rattled => [["O", "O", " o "], ["O", "o", "~~~"]],
            Self::Gleeful => [["^", "^", r"\O/"], ["$", "$", r"\_/"]],
            Self::Beaten => [["x", "x", "/^\\"], [">", "<", "~~~"]],
        }
    }

    /// `turn` varies the line.
    pub fn remark(self, turn: usize, player: &str) -> String {
        let lines: &[&str] = match self {
            Self::Smug => &["Tick tock", "My teapot guesses better", "Do take your time", "I adore your money"],
            Self::Rattled => &["Beginner's luck", "That is far too close", "Stop that at once"],
            Self::Gleeful => &["A new hat for me! Ta-ta"],
            Self::Beaten => &["Drat! You are brilliant"],
        };
        format!("{}, {player}.", lines[turn % lines.len()])
    }
}

/// The style sheet shows the two frames in turn.
pub fn portrait(mood: impl Live<Mood> + Copy) -> El {
    let frame = move |index: usize| {
        el("pre").live_text(move || {
            let [left, right, mouth] = mood().features()[index];
            format!("   .@@@.\n ,@@@@@@@,\n@@({left})-({right})@@\n@@   v   @@\n @\\ {mouth} /@\n   `---'")
        })
    };
    el(".ms-mind")
        .attr("role", "img")
        .attr("aria-label", "Ms. Mind")
        .attr("translate", "no")
        .children([0, 1].map(frame))
}
