//! The parsers under libFuzzer. `tests/fuzz/run` builds this and names the target.

#![no_main]
#![allow(clippy::unwrap_used, reason = "a target fails by panicking")]

mod cards;
mod cursors;
mod imports;
mod rounds;

use std::sync::LazyLock;

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("FUZZ_TARGET").unwrap().as_str() {
        "cards" => cards::fuzz,
        "cursors" => cursors::fuzz,
        "imports" => imports::fuzz_file,
        "rounds" => rounds::fuzz,
        "worksheets" => imports::fuzz_worksheet,
        other => panic!("there is no target {other}"),
    });

libfuzzer_sys::fuzz_target!(
    // libFuzzer's hook would also abort on a library's panic that the product turns into a refusal.
    init: drop(std::panic::take_hook()),
    |input: &[u8]| TARGET(input)
);
