//! The app's state, as typed signals in context. Nothing else writes to storage.
//!
//! A Leptos signal keeps an entry for every reader that it has ever had. So the signals that a page reads are made
//! with that page and go with it, and a page may write to those that last longer but never tracks them.

mod address;
mod announcer;
mod assignments;
mod attention;
mod backup;
mod board_games;
mod challenges;
mod clock;
mod coach;
mod current_player;
mod current_round;
mod daily;
mod documents;
mod drafts;
mod game_state;
mod lists;
mod mark_books;
mod messages;
mod old_lists;
mod own_lists;
mod page_owner;
mod persisted;
mod players;
mod rating;
mod saved_round;
pub mod settings;
#[cfg(test)]
mod tests;
mod translation;
mod undo;
mod update;
mod word_dealer;
mod word_stock;

pub use address::{Address, LinkInHand, Wish, current_route, follow_within, go_to, link_to, link_within};
pub use announcer::{Announcer, announce};
pub use assignments::Assignments;
pub use attention::Attention;
pub use board_games::BoardGames;
pub use challenges::{Challenges, Invitation};
pub use clock::Clock;
pub use coach::Coach;
pub use current_player::CurrentPlayer;
pub use current_round::CurrentRound;
pub use daily::DailyProgress;
pub use documents::Documents;
pub use drafts::{DraftSlot, Drafts};
pub use game_state::GameState;
pub use lists::Lists;
pub use mark_books::MarkBooks;
pub use messages::{Message, Messages};
pub use page_owner::PageOwner;
pub use persisted::Persisted;
pub use players::Players;
pub use rating::follow_rating;
pub use settings::Settings;
pub use translation::Translation;
pub use undo::Undo;
pub use update::Update;
pub use word_dealer::WordDealer;

/// Makes what the shell needs, for as long as the app runs.
pub fn provide_for_app() {
    Announcer::provide();
    Documents::provide();
    // The shell's own settings outlast every page, so they follow the player.
    let (player, settings) = (CurrentPlayer::provide(), Settings::provide());
    player.follow_roster(move |now| settings.0.reopen_for(now));
    Translation::provide();
    Address::provide();
    Update::provide();
}

/// Makes what every page needs, for as long as it is open.
pub fn provide_for_page(page: crate::route::Page) {
    Settings::provide();
    Attention::provide();
    LinkInHand::provide(page);
    Undo::provide();
}
