//! The round in play. This is its only writer.

use std::sync::Arc;

use leptos::prelude::*;
use rand::Rng;

use super::any_game::{AnyGame, Erased, Progress};
use super::{documents, effect, memo};
use crate::engine::saved::{Document, Record, RoundId, Save, Ticket};
use crate::engine::{Ending, Millis, Round, Slot, Status, Tracked, Unreadable};
use crate::platform::{entropy, time};

/// One game's round, shared with its components through context.
pub struct GameState<G: Tracked> {
    pub any: AnyGame,
    save: Memo<Option<Opened<G>>>,
}

#[derive(PartialEq)]
struct Opened<G: Tracked> {
    save: Save<G>,
    /// The position on the board, which a review may have wound back.
    shown: G,
}

impl<G: Tracked> GameState<G> {
    /// Opens the round kept in `slot`. `deal` is what the start button does.
    pub fn provide(slot: Slot, deal: fn(Self)) -> Self {
        let any = AnyGame::provide(slot, G::CLOCKED);
        let open = move || {
            let save =
                documents::read(Document::Round(slot)).filter(|save: &Save<G>| !any.is_put_away(save.ticket.id))?;
            let earlier = any.coaching().rewound_to(&save.ticket.id.to_string()).map(|moves| save.round.rewound(moves));
            Some(Opened { shown: earlier.as_ref().unwrap_or(&save.round).game().clone(), save })
        };
        let state = Self { any, save: memo(open) };
        any.attach(Arc::new((state, deal)));
        provide_context(state);
        state
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Looks at the position on the board, if there is a round. Reactive.
    pub fn with<R>(self, look: impl FnOnce(&G) -> R) -> Option<R> {
        self.opened().as_ref().map(|opened| look(&opened.shown))
    }

    /// The time that goes with the position on the board. It changes with every tick.
    pub fn time_shown(self) -> Millis {
        if self.any.is_reviewing() { self.with(G::played).unwrap_or_default() } else { self.any.play_time() }
    }

    /// Replaces the round. One that had begun goes into the results as abandoned.
    pub fn start(self, level: &str, puzzle: G::Puzzle) {
        let old = self.stored();
        let id = new_id(old.as_ref().map(|old| old.ticket.id));
        self.any.add_result(old.filter(|old| old.round.status() == Status::Playing).and_then(|old| old.record()));
        let mut save = Save { ticket: Ticket::new(id, level), round: Round::new(puzzle) };
        add_reply(&mut save.round);
        self.write(&save);
        self.any.reset_clock(save.round.game().preview());
    }

    /// Makes a move, or says why not. Before the start, during a pause and after the end it does nothing.
    pub fn play(self, mv: G::Move) {
        let Some(mut save) = self.in_play().filter(|_| !self.any.is_paused() && !self.any.is_previewing()) else {
            return;
        };
        if let Err(refusal) = save.round.play(mv) {
            return self.any.say(&refusal.to_string(), "");
        }
        add_reply(&mut save.round);
        save.ticket.ms = save.round.game().played();
        save.ticket.draft.clear();
        save.ticket.assisted |= save.round.game().assisted();
        // The result goes first: if the page dies between the two writes, its id stops a second count.
        self.any.add_result(save.record().filter(|_| save.round.status() != Status::Playing));
        self.write(&save);
        self.any.note_live_move();
    }

    /// The last move, if it was made on this visit to the page. Reactive.
    pub fn live_move(self) -> Option<G::Move> {
        if self.any.last_move_was_live() { self.opened().as_ref()?.save.round.moves().last().copied() } else { None }
    }

    /// Calls `react` after each live move, with the position that it led to. A reload replays none.
    pub fn on_move(self, react: impl Fn(G::Move, &G) + 'static) {
        effect(move || {
            self.any.track_live_moves();
            untrack(|| self.live_move().zip(self.with(G::clone)).map(|(mv, game)| react(mv, &game)));
        });
    }

    fn opened(self) -> impl std::ops::Deref<Target = Option<Opened<G>>> {
        self.save.read()
    }

    /// Straight from storage, in case another tab wrote a moment ago.
    fn stored(self) -> Option<Save<G>> {
        untrack(|| documents::read(Document::Round(self.any.slot())))
    }

    fn in_play(self) -> Option<Save<G>> {
        self.stored().filter(|save| save.round.status() == Status::Playing && !self.any.is_put_away(save.ticket.id))
    }

    fn write(self, save: &Save<G>) {
        documents::write(Document::Round(self.any.slot()), save);
    }
}

fn new_id(after: Option<RoundId>) -> RoundId {
    RoundId::new(time::unix_ms(), entropy::rng().next_u32(), after)
}

/// In the same step as the move that it answers, so no reply can arrive in another round.
fn add_reply<G: Tracked>(round: &mut Round<G>) {
    if let Some(reply) = round.game().reply(&mut entropy::rng()) {
        let _ = round.play(reply);
    }
}

impl<G: Tracked> Clone for GameState<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Tracked> Copy for GameState<G> {}

impl<G: Tracked> Erased for (GameState<G>, fn(GameState<G>)) {
    fn deal(&self) {
        self.1(self.0);
    }

    fn progress(&self) -> Option<Progress> {
        let opened = self.0.opened();
        let Save { ticket, round } = &opened.as_ref()?.save;
        Some(Progress { id: ticket.id, moves: round.moves().len(), status: round.status() })
    }

    fn ticket(&self) -> Option<Ticket> {
        self.0.opened().as_ref().map(|opened| opened.save.ticket.clone())
    }

    fn ending(&self) -> Option<Ending> {
        self.0.opened().as_ref().map(|opened| opened.save.round.game().ending())
    }

    fn edit_ticket(&self, edit: &dyn Fn(&mut Ticket)) {
        if let Some(mut save) = self.0.in_play() {
            edit(&mut save.ticket);
            self.0.write(&save);
        }
    }

    fn question(&self) -> Option<(&'static str, String, usize)> {
        self.0.stored().map(|Save { round, .. }| (G::ID, round.to_string(), round.game().word_length()))
    }

    fn retry_from(&self, moves: usize) {
        if let Some(save) = self.0.stored() {
            self.0.write(&save.retried(moves, new_id(Some(save.ticket.id))));
            self.0.any.reset_clock(0);
        }
    }

    fn first_try(&self) -> Option<(String, Option<Record>)> {
        let save = self.0.stored()?.first_try();
        Some((save.round.puzzle().to_string(), save.record()))
    }

    fn check_puzzle(&self, text: &str) -> Result<(), Unreadable> {
        text.parse::<G::Puzzle>().map(drop)
    }

    fn start_from_text(&self, level: &str, text: &str) {
        if let Ok(puzzle) = text.parse() {
            self.0.start(level, puzzle);
        }
    }

    fn end_if_time_is_up(&self) {
        if let Some((_, time_up)) =
            self.0.with(G::time_limit).flatten().filter(|&(limit, _)| self.0.any.play_time() >= limit)
        {
            self.0.play(time_up);
        }
    }
}
