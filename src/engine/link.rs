//! What a link carries after its `?`: `KIND=VERSION.MASKED-TEXT`.

use super::Unreadable;
use super::saved::mask::{mask, unmask};
use super::saved::{VERSION, check_version};
use super::text::number;

/// Mail and chat programs cut longer links short.
pub(crate) const MAX_LINK: usize = 8000;

pub(crate) fn encode(kind: &str, text: &str) -> String {
    format!("{kind}={VERSION}.{}", mask(text))
}

pub(crate) fn decode(kind: &str, query: &str) -> Result<String, Unreadable> {
    if query.len() > MAX_LINK {
        return Err(Unreadable::TooLarge);
    }
    // Some apps add tracking parameters of their own.
    let query = query.split('&').next().unwrap_or_default();
    let (found, payload) = query.split_once('=').unwrap_or((query, ""));
    match payload.split_once('.') {
        _ if !kind.starts_with(found) => Err(Unreadable::Foreign),
        _ if payload.is_empty() => Err(Unreadable::Empty),
        None => Err(Unreadable::CutShort),
        Some((version, masked)) => check_version(number(version, "version")?).and_then(|()| unmask(masked)),
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    pub(crate) fn seeded() -> Config {
        Config { rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
    }

    #[test]
    fn each_kind_of_bad_link_is_named() {
        let good = encode("list", "some text");
        assert_eq!(decode("list", &format!("{good}&fbclid=1")).as_deref(), Ok("some text"));
        for (query, cause) in [
            ("", Unreadable::Empty),
            ("list=", Unreadable::Empty),
            (&good[..good.len() - 3], Unreadable::CutShort),
            (&"x".repeat(8001), Unreadable::TooLarge),
            (&good.replace("=1.", "=2."), Unreadable::Newer),
            (&encode("other", "some text"), Unreadable::Foreign),
        ] {
            assert_eq!(decode("list", query), Err(cause), "{query}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_text_makes_the_round_trip(text in "(?s).{0,200}") {
            prop_assert_eq!(decode("list", &encode("list", &text)), Ok(text));
        }

        #[test]
        fn made_up_links_are_refused_without_a_panic(start in "(list=(1\\.)?)?", bytes: Vec<u8>) {
            prop_assert!(decode("list", &(start + &String::from_utf8_lossy(&bytes))).is_err());
        }
    }
}
