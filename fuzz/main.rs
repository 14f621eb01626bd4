//! Fuzzes the parser that the `TARGET` variable names. See `run`.
#![no_main]

use std::sync::LazyLock;

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| tabuleiro::fuzz::target(&std::env::var("TARGET").expect("TARGET is set")));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
