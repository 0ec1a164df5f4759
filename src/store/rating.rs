//! The skill and luck of the word round that has ended.

use leptos::prelude::*;

use super::{Coach, CurrentRound};
use crate::engine::jobs::GiveRating;
use crate::engine::saved::RoundId;
use crate::engine::word::Rating;
use crate::platform::loading::{NotLoaded, in_time};
use crate::platform::worker;

/// It is `None` until the worker has answered. A round that has just been played keeps the answer in its result.
pub fn follow_rating(id: RoundId) -> ArcRwSignal<Option<Result<Rating, NotLoaded>>> {
    let (round, coach) = (expect_context::<CurrentRound>(), expect_context::<Coach>());
    // A retry has no result.
    let record = untrack(|| round.results.with(|results| results.get(id).cloned())).flatten();
    let rating = ArcRwSignal::new(record.as_ref().and_then(|record| Rating::of(&record.tally)).map(Ok));
    if rating.read_untracked().is_some() {
        return rating;
    }
    let (answer, position, is_live) = (rating.clone(), coach.position(), untrack(|| round.is_live()));
    coach.page.spawn(async move {
        let work = async { worker::ask(GiveRating(position.await?.ok_or(NotLoaded)?)).await?.ok_or(NotLoaded) };
        let outcome = in_time(work).await;
        if let (Ok(rating), Some(record), true) = (outcome, record, is_live) {
            round.results.update(|results| results.add(record.with_score(rating.as_score())));
        }
        answer.set(Some(outcome));
    });
    rating
}
