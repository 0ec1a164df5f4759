//! The dialogs that every game has. Buttons open them from here, whether or not their code has loaded.

use leptos::prelude::*;

use super::on_demand::{Loader, OnDemand};
use super::props::Condition;
use crate::engine::RoundKind;
use crate::store::{CurrentRound, LinkInHand};

/// Whether each is open.
#[derive(Clone, Copy, Default)]
pub struct GameDialogs {
    pub rules: RwSignal<bool>,
    pub challenge: RwSignal<bool>,
}

impl GameDialogs {
    pub fn provide() {
        let dialogs = Self::default();
        expect_context::<RulesButton>().0.set_value(Some(dialogs));
        provide_context(dialogs);
    }
}

/// The top bar's way to open the rules of whichever game is on the page.
#[derive(Clone, Copy)]
pub struct RulesButton(StoredValue<Option<GameDialogs>>);

impl RulesButton {
    pub fn provide() {
        provide_context(Self(StoredValue::new(None)));
    }

    pub fn press(self) {
        if let Some(dialogs) = self.0.get_value() {
            dialogs.rules.set(true);
        }
    }
}

#[component]
pub fn RulesOnDemand(#[prop(into)] load: Loader) -> impl IntoView {
    let dialogs = expect_context::<GameDialogs>();
    view! { <OnceNeeded load when=move || dialogs.rules.get() /> }
}

/// Loads a game's challenges once one is sent, received or on the board.
#[component]
pub fn ChallengesOnDemand(#[prop(into)] load: Loader) -> impl IntoView {
    let (dialogs, link) = (expect_context::<GameDialogs>(), expect_context::<LinkInHand>());
    let round = expect_context::<CurrentRound>();
    let is_on_board = move || round.meta.read().as_ref().is_some_and(|meta| meta.kind == RoundKind::Challenge);
    view! { <OnceNeeded load when=move || dialogs.challenge.get() || link.get().is_some() || is_on_board() /> }
}

/// What it has loaded stays, since a dialog lasts as long as its page.
#[component]
fn OnceNeeded(load: Loader, #[prop(into)] when: Condition) -> impl IntoView {
    let is_needed = Memo::new(move |was_needed: Option<&bool>| was_needed == Some(&true) || when.holds());
    view! {
        <Show when=move || is_needed.get()>
            <div class="over-page">
                <OnDemand load=load.clone() />
            </div>
        </Show>
    }
}
