//! Hints and reviews. The worker reasons; this keeps its answers tied to the round that asked.

use leptos::prelude::*;

use super::{AnyGame, announce};
use crate::engine::coach::Review;
use crate::engine::jobs::Job;
use crate::platform::device;

#[derive(Clone, Copy)]
pub(super) struct Coaching {
    /// The moves that the message on show suggests, if it is a hint.
    hinted: RwSignal<String>,
    /// The open review, as text, and the round that it is of.
    review: RwSignal<String>,
    reviewed_round: RwSignal<String>,
    /// How many moves the board shows during a review. `None` is all of them.
    rewound_to: RwSignal<Option<usize>>,
}

impl Coaching {
    pub(super) fn new() -> Self {
        let text = || RwSignal::new(String::new());
        Self { hinted: text(), review: text(), reviewed_round: text(), rewound_to: RwSignal::new(None) }
    }

    pub(super) fn forget_hint(self) {
        self.hinted.set(String::new());
    }

    pub(super) fn rewound_to(self, round: &str) -> Option<usize> {
        self.rewound_to.get().filter(|_| self.reviewed_round.get() == round)
    }
}

impl AnyGame {
    /// A hint plays nothing. Once it is shown, the round is assisted.
    pub fn ask_for_hint(self) {
        self.ask_coach(
            Job::Hint,
            Box::new(move |reply| {
                let (moves, reason) = reply.split_once('\t').unwrap_or_default();
                self.edit_ticket(&|ticket| ticket.assisted = true);
                self.say(reason, "");
                self.coaching().hinted.set(moves.to_owned());
            }),
        );
    }

    /// The moves of the hint on show, parted by spaces, or nothing.
    pub fn hinted(self) -> String {
        if self.message().is_empty() { String::new() } else { self.coaching().hinted.get() }
    }

    pub fn open_review(self) {
        self.ask_coach(
            Job::Review,
            Box::new(move |reply| {
                self.say("", "");
                self.forget_live_move();
                self.rewind_to(None);
                self.coaching().review.set(reply.to_owned());
                self.coaching().reviewed_round.set(self.round_name());
                announce(&self.review().lesson);
            }),
        );
    }

    pub fn close_review(self) {
        self.coaching().reviewed_round.set(String::new());
    }

    pub fn is_reviewing(self) -> bool {
        self.is_over() && self.coaching().reviewed_round.get() == self.round_name()
    }

    pub fn review(self) -> Review {
        self.coaching().review.get().parse().unwrap_or_default()
    }

    /// Shows the board as it stood after `moves` moves, or as it ended.
    pub fn rewind_to(self, moves: Option<usize>) {
        self.coaching().rewound_to.set(moves);
    }

    /// An answer that comes after play has moved on is dropped.
    fn ask_coach(self, job: Job, answered: Box<dyn Fn(&str)>) {
        let Some((game, round, word_length)) = self.erased().and_then(|game| game.question()) else { return };
        let asked_at = self.progress();
        self.show("Thinking…");
        let input = format!("{game}\n{}\n{round}", self.play_time());
        device::ask_worker_with_words(
            job,
            input.as_bytes(),
            word_length,
            Box::new(move |reply| match reply {
                _ if self.progress() != asked_at => {}
                Ok(reply) => answered(&reply),
                Err(problem) => self.say(&problem, ""),
            }),
        );
    }
}
