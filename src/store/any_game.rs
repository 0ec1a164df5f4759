//! The face of a `GameState` that has no `G`, for the parts that serve every game.

use std::sync::Arc;

use leptos::prelude::*;

use super::clock::Clock;
use super::coaching::Coaching;
use super::{announce, documents, effect, memo, update};
use crate::engine::saved::{Document, Record, Results, RoundId, Ticket};
use crate::engine::{Ending, Millis, Slot, Status, Unreadable, challenge, sentence_case};

/// What [`AnyGame`] asks of the `GameState` behind it.
pub(super) trait Erased: Send + Sync {
    fn deal(&self);
    fn progress(&self) -> Option<Progress>;
    fn ticket(&self) -> Option<Ticket>;
    fn ending(&self) -> Option<Ending>;
    /// Changes the ticket of a round in play, as it stands in storage.
    fn edit_ticket(&self, edit: &dyn Fn(&mut Ticket));
    fn end_if_time_is_up(&self);
    /// For the coach: the game's id, the round, and the length of any words that it needs.
    fn question(&self) -> Option<(&'static str, String, usize)>;
    fn retry_from(&self, moves: usize);
    /// The puzzle, and the result of the first try at it.
    fn first_try(&self) -> Option<(String, Option<Record>)>;
    fn check_puzzle(&self, text: &str) -> Result<(), Unreadable>;
    fn start_from_text(&self, level: &str, text: &str);
}

/// A point in a round.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Progress {
    pub id: RoundId,
    pub moves: usize,
    pub status: Status,
}

/// One handle, so that the many closures that hold it stay small. Reading it is reactive.
#[derive(Clone, Copy)]
pub struct AnyGame(StoredValue<Shared>);

#[derive(Clone)]
struct Shared {
    slot: Slot,
    game: Option<Arc<dyn Erased>>,
    clocked: bool,
    clock: Clock,
    coaching: Coaching,
    round: Memo<String>,
    /// Where the last move made here and now led.
    live_move: RwSignal<Option<Progress>>,
    /// A saved round that the page leaves off the board.
    put_away: RwSignal<Option<Progress>>,
    message: RwSignal<String>,
    /// The point that the message is about. It lapses when play moves on.
    message_at: RwSignal<Option<Progress>>,
}

impl AnyGame {
    pub(super) fn provide(slot: Slot, clocked: bool) -> Self {
        let any = Self(StoredValue::new(Shared {
            slot,
            game: None,
            clocked,
            clock: Clock::new(),
            coaching: Coaching::new(),
            round: memo(|| Self::get().round_id().map(|id| id.to_string()).unwrap_or_default()),
            live_move: RwSignal::new(None),
            put_away: RwSignal::new(None),
            message: RwSignal::new(String::new()),
            message_at: RwSignal::new(None),
        }));
        provide_context(any);
        any
    }

    pub(super) fn attach(self, game: Arc<dyn Erased>) {
        self.0.write_value().game = Some(game);
        if self.is_clocked() {
            self.run_clock();
        }
        effect(move || {
            if self.is_playing() {
                update::hold_back();
            }
        });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// `None` before the first round.
    pub fn status(self) -> Option<Status> {
        self.progress().map(|progress| progress.status)
    }

    pub fn is_playing(self) -> bool {
        self.status() == Some(Status::Playing)
    }

    pub fn is_over(self) -> bool {
        self.status().is_some_and(|status| status != Status::Playing)
    }

    pub fn level(self) -> String {
        self.ticket().map(|ticket| ticket.level).unwrap_or_default()
    }

    /// The level as a player reads it, or in a challenge the result to beat.
    pub fn level_name(self) -> String {
        let target = self.ticket().and_then(|ticket| challenge::target(self.slot(), &ticket.rival?));
        target.unwrap_or_else(|| sentence_case(&self.level()))
    }

    pub fn slot(self) -> Slot {
        self.shared().slot
    }

    /// Clears the board of the saved round, which stays in storage until the next replaces it.
    pub fn put_away(self) {
        self.shared().put_away.set(self.progress());
    }

    pub(super) fn is_put_away(self, round: RoundId) -> bool {
        self.shared().put_away.get().is_some_and(|progress| progress.id == round)
    }

    pub fn results(self) -> Results {
        documents::read(Document::Results(self.slot())).unwrap_or_default()
    }

    pub fn ending(self) -> Ending {
        self.erased().and_then(|game| game.ending()).unwrap_or_default()
    }

    /// Makes the caller run again with each new round, but not with each move.
    pub fn track_round(self) {
        self.round_name();
    }

    pub(super) fn round_name(self) -> String {
        self.shared().round.get()
    }

    pub(super) fn coaching(self) -> Coaching {
        self.shared().coaching
    }

    pub(super) fn erased(self) -> Option<Arc<dyn Erased>> {
        self.shared().game
    }

    pub fn start_new(self) {
        self.erased().inspect(|game| game.deal());
    }

    /// Shows `message` in the page. A screen reader hears it too, and then `also_spoken`.
    pub fn say(self, message: &str, also_spoken: &str) {
        self.show(message);
        announce(format!("{message} {also_spoken}").trim_ascii());
    }

    pub(super) fn show(self, message: &str) {
        let shared = self.shared();
        shared.coaching.forget_hint();
        shared.message.set(message.to_owned());
        shared.message_at.set(untrack(|| self.progress()));
    }

    /// Plays the round again from after its first `moves` moves. Nothing of it is recorded.
    pub fn retry_from(self, moves: usize) {
        self.erased().inspect(|game| game.retry_from(moves));
        self.say("Try again from here. This does not count in your statistics.", "");
    }

    pub fn message(self) -> String {
        let shared = self.shared();
        if shared.message_at.get() == self.progress() { shared.message.get() } else { String::new() }
    }

    pub fn draft(self) -> String {
        self.ticket().map(|ticket| ticket.draft).unwrap_or_default()
    }

    pub fn set_draft(self, draft: &str) {
        self.edit_ticket(&|ticket| ticket.draft = draft.to_owned());
    }

    pub(super) fn save_time(self, round: RoundId, played: Millis) {
        self.edit_ticket(&|ticket| ticket.ms = ticket.ms.max(if ticket.id == round { played } else { 0 }));
    }

    pub(super) fn end_if_time_is_up(self) {
        self.erased().inspect(|game| game.end_if_time_is_up());
    }

    pub(super) fn is_clocked(self) -> bool {
        self.shared().clocked
    }

    pub(super) fn clock(self) -> Clock {
        self.shared().clock
    }

    pub(super) fn round_id(self) -> Option<RoundId> {
        self.progress().map(|progress| progress.id)
    }

    pub(super) fn edit_ticket(self, edit: &dyn Fn(&mut Ticket)) {
        self.erased().inspect(|game| game.edit_ticket(edit));
    }

    pub(super) fn note_live_move(self) {
        self.shared().live_move.set(untrack(|| self.progress()));
    }

    /// Stops the last move from being celebrated again.
    pub(super) fn forget_live_move(self) {
        self.shared().live_move.set(None);
    }

    pub(super) fn track_live_moves(self) {
        self.shared().live_move.get();
    }

    pub(super) fn last_move_was_live(self) -> bool {
        self.shared().live_move.get() == self.progress()
    }

    pub(super) fn add_result(self, record: Option<Record>) {
        if let Some(record) = record {
            documents::update(Document::Results(self.slot()), |results: &mut Results| results.add(record));
        }
    }

    fn shared(self) -> Shared {
        self.0.get_value()
    }

    pub(super) fn progress(self) -> Option<Progress> {
        self.erased()?.progress()
    }

    pub(super) fn ticket(self) -> Option<Ticket> {
        self.erased()?.ticket()
    }
}
